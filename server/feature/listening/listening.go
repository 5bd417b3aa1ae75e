// Package listening owns listening progress: the played ranges, marks and
// shared positions of each episode, and the walk during which they happened.
package listening

import (
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
)

const maxPositionSeconds = 1000 * 3600

// ideaMarkPrefix starts the ID of the mark that an idea creates. Clients may not use it.
const ideaMarkPrefix = "idea:"

// Deps are the dependencies of a Service.
type Deps struct {
	Store    *db.DB
	Now      func() time.Time
	Walks    *walk.Service
	Ideas    *idea.Service
	Episodes *episode.Service
}

// Changed is published when the listening history of an episode, of a walk or of both changes. The other ID is empty.
type Changed struct{ EpisodeID, WalkID string }

// Service records and reads listening progress.
type Service struct {
	Changed event.Topic[Changed]

	deps Deps
}

// NewService returns a Service on deps.Store.
func NewService(deps Deps) *Service { return &Service{deps: deps} }

// ValidateUpload checks the ID, time and episode positions, in seconds, of an upload from the app.
func ValidateUpload(id string, at time.Time, positions ...float64) error {
	if err := db.ValidateID(id); err != nil {
		return err
	}
	if strings.HasPrefix(id, ideaMarkPrefix) {
		return apperr.Invalid("listening.id_reserved", "id", id)
	}
	if !track.IsPlausibleTime(at) {
		return apperr.Invalid("listening.time_implausible", "at", at)
	}
	for _, seconds := range positions {
		if seconds < 0 || seconds > maxPositionSeconds {
			return apperr.Invalid("listening.position_out_of_range", "position_s", seconds)
		}
	}
	return nil
}

// publishChanged publishes Changed for episodeID and for the walk in progress at the given time, if any.
func (s *Service) publishChanged(ctx context.Context, tx *db.Tx, episodeID string, at time.Time) error {
	location, err := s.findLocation(ctx, tx, at)
	if err != nil {
		return err
	}
	return s.Changed.Publish(ctx, tx, Changed{episodeID, location.WalkID})
}
