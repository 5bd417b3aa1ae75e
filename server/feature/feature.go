// Package feature holds the Registry of the features in its subdirectories.
package feature

import (
	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/push"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/feature/walk"
)

// Registry holds the features that the transports, the export and the demo call, in import order.
type Registry struct {
	Walks        *walk.Service
	Episodes     *episode.Service
	Ideas        *idea.Service
	Photos       *photo.Service
	Dogs         *dog.Service
	Missions     *mission.Service
	Listening    *listening.Service
	Reviews      *review.Service
	Badges       *badge.Service
	Search       *search.Service
	Reports      *report.Service
	Publisher    *publish.Service
	Trash        *trash.Service
	Conversation *conversation.Service
	Push         *push.Service
}
