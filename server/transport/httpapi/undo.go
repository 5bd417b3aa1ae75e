package httpapi

import (
	"net/http"
	"slices"

	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/platform/db"
)

// trackedOperations lists the operations that change the entity in their path parameter id.
var trackedOperations = map[conversation.Resource][]string{
	conversation.ResourceIdea:       {"editIdea", "revertIdea", "pinIdea", "archiveIdea", "deleteIdea", "restoreIdea"},
	conversation.ResourceReminder:   {"moveReminder", "completeReminder", "snoozeReminder", "cancelReminder"},
	conversation.ResourceTask:       {"editTask"},
	conversation.ResourceWalk:       {"editWalk", "deleteWalk", "restoreWalk"},
	conversation.ResourceManualWalk: {"saveManualWalk"},
	conversation.ResourceRoute:      {"editRoute"},
	conversation.ResourceDog:        {"saveDog", "deleteDog", "restoreDog"},
	conversation.ResourcePhoto:      {"addPhoto", "setPhotoLabels", "deletePhoto", "restorePhoto"},
	conversation.ResourceEpisode:    {"updateEpisode", "deleteEpisode", "restoreEpisode", "enqueueEpisode", "dequeueEpisode"},
	conversation.ResourceShow:       {"updateShow", "unfollowShow"},
	conversation.ResourceMark:       {"addMark", "updateMark", "deleteMark", "restoreMark"},
	conversation.ResourcePrefs:      {"updatePrefs"},
}

// addingOperations create entities whose IDs are only in their output.
var addingOperations = []string{"addEpisode", "uploadEpisode", "importWalks", "followShow"}

// irreversibleOperations are the owner's actions that Undo reports instead of skipping to an older change.
var irreversibleOperations = []string{
	"answerTurn", "answerCard", "retireQuestion", "remeasureWalks", "dismissItem", "importShows", "setDogPhoto", "removeDogPhoto",
	"eraseTrashItem", "emptyTrash", "updateSettings",
}

// trackChange calls handle, and lets "undo" in the conversation reverse what it changes.
func (s *Server) trackChange(request *http.Request, operationID string, handle func() (any, error)) (output any, err error) {
	ctx := request.Context()
	for resource, operationIDs := range trackedOperations {
		if slices.Contains(operationIDs, operationID) {
			err = s.deps.Conversation.TrackChange(ctx, resource, request.PathValue("id"), func() (err error) {
				output, err = handle()
				return err
			})
			return output, err
		}
	}
	if slices.Contains(addingOperations, operationID) {
		return s.deps.Conversation.TrackAddition(ctx, handle)
	}
	if output, err = handle(); err == nil && slices.Contains(irreversibleOperations, operationID) {
		err = s.deps.Conversation.RecordChange(ctx, db.NewID(), conversation.Change{Kind: conversation.ChangeIrreversible})
	}
	return output, err
}
