package conversation

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// undoWindow is how far back a typed "undo" reaches.
const undoWindow = 24 * time.Hour

// ChangeKind selects how a Change is reversed. Its values are stored.
type ChangeKind string

// The kinds of change that a transport records itself.
const (
	ChangePhotoAdded    ChangeKind = "photo_added"
	ChangeWalksImported ChangeKind = "walks_imported"
	// ChangeIrreversible stops an Undo from skipping a quiz answer and removing something older.
	ChangeIrreversible ChangeKind = "irreversible"
)

const (
	changeIdeaAdded    ChangeKind = "idea_added"
	changeIdeaEdited   ChangeKind = "idea_edited"
	changeReminder     ChangeKind = "reminder"
	changeTaskDone     ChangeKind = "task_done"
	changeEpisodeAdded ChangeKind = "episode_added"
	changeShowFollowed ChangeKind = "show_followed"
	changeWalkLogged   ChangeKind = "walk_logged"

	// The kinds that TrackChange records.
	changeCreated ChangeKind = "created"
	changeEdited  ChangeKind = "edited"
	changeDeleted ChangeKind = "deleted"
)

// Change is what a message changed. It is stored as JSON.
type Change struct {
	Kind             ChangeKind     `json:"kind"`
	TargetIDs        []string       `json:"target_ids,omitempty"`
	PreviousText     string         `json:"previous_text,omitempty"`
	PreviousReminder *idea.Reminder `json:"previous_reminder,omitempty"`
	IsUndone         bool           `json:"undone,omitempty"`
	// Resource and PreviousValues are set by TrackChange.
	Resource       Resource    `json:"resource,omitempty"`
	PreviousValues fieldValues `json:"previous_values,omitempty"`
}

// DescribeIngest returns the Change of result. An episode from before sentAt was only sent again, so Undo must not delete it.
func DescribeIngest(result episode.IngestResult, sentAt time.Time) *Change {
	if result.Episode == nil || result.Episode.AddedAt.Before(sentAt.Truncate(time.Second)) {
		return &Change{Kind: ChangeIrreversible}
	}
	return &Change{Kind: changeEpisodeAdded, TargetIDs: []string{result.Episode.ID}}
}

// describeFollow returns the Change of following show, which has no target if show is among those followed before.
func describeFollow(show episode.Show, followed []episode.Show) Change {
	if slices.ContainsFunc(followed, func(other episode.Show) bool { return other.ID == show.ID }) {
		return Change{Kind: ChangeIrreversible}
	}
	return Change{Kind: changeShowFollowed, TargetIDs: []string{show.ID}}
}

// RecordChange lets Undo reverse a change that the caller made. It is idempotent for one id.
func (s *Service) RecordChange(ctx context.Context, id string, change Change) error {
	_, err := s.insertExchange(ctx, &exchange{Message: Message{ID: id, At: s.deps.Now()}, Change: &change, Reply: &Reply{ID: id}})
	return err
}

// recordChange stores change before it is made, and keeps the first one if the handler runs again.
func (s *Service) recordChange(ctx context.Context, x *exchange, change Change) error {
	if x.Change != nil {
		return nil
	}
	x.Change = &change
	return s.saveExchange(ctx, x)
}

func buildUndoButtons(ctx context.Context, x *exchange) [][]outbox.Button {
	if x.Change == nil {
		return nil
	}
	return [][]outbox.Button{{buildButton(ctx, "conversation.button.undo", actionUndo+x.Message.ID)}}
}

// isChangeOfIdeaCondition matches a change that is not undone. Its arguments are a ChangeKind and an idea's ID.
const isChangeOfIdeaCondition = `body ->> '$.change.kind' = ? AND body ->> '$.change.target_ids[0]' = ? AND body ->> '$.change.undone' IS NULL`

// bindLastChange selects the idea that the message replies to, or else the last change.
// That may be an idea that was saved outside the conversation.
func (s *Service) bindLastChange(ctx context.Context, in situation, r request) (request, error) {
	if ideaID, isIdea := strings.CutPrefix(in.Subject, IdeaSubjectPrefix); isIdea {
		edit, isEdited, err := s.findExchange(ctx, isChangeOfIdeaCondition, changeIdeaEdited, ideaID)
		if r.TargetID = in.Subject; isEdited {
			r.TargetID = edit.Message.ID
		}
		return r, err
	}
	last, found, err := s.findExchange(ctx, isEarlierCondition+` AND body -> 'change' IS NOT NULL AND body ->> '$.change.undone' IS NULL`, in.ID)
	if err != nil {
		return r, err
	}
	since := in.At.Add(-undoWindow)
	if found && last.Message.At.After(since) {
		r.TargetID, since = last.Message.ID, last.Message.At
	}
	newer, err := s.deps.Ideas.List(ctx, idea.Filter{Since: since, Before: in.At.Add(time.Second), Limit: 1})
	if len(newer) == 0 {
		return r, err
	}
	_, isFromConversation, err := s.findExchange(ctx, isChangeOfIdeaCondition, changeIdeaAdded, newer[0].ID)
	if !isFromConversation {
		r.TargetID = IdeaSubjectPrefix + newer[0].ID
	}
	return r, err
}

func (s *Service) undoChange(ctx context.Context, x *exchange) (Reply, error) {
	targetID := x.Request.TargetID
	if ideaID, isIdea := strings.CutPrefix(targetID, IdeaSubjectPrefix); isIdea {
		if x.Request.Choice == actionDeleteIdea {
			return newRevisionReply(buildRemovalNotice(ctx, ideaID), ""), s.deleteIdea(ctx, ideaID)
		}
		return s.removeIdea(ctx, ideaID)
	}
	if targetID == "" {
		return Reply{}, apperr.NotFound("conversation.undo.nothing")
	}
	undone, err := s.loadExchange(ctx, targetID)
	if err != nil {
		return Reply{}, err
	}
	if undone.Change == nil || undone.Change.IsUndone {
		return Reply{}, apperr.Conflict("conversation.undo.repeated")
	}
	reply, err := s.reverseChange(ctx, *undone.Change)
	if err != nil && !apperr.IsPermanent(err) {
		return Reply{}, err
	}
	// A change that cannot be reversed is also marked, so that the next Undo reaches the one before it.
	undone.Change.IsUndone = true
	return reply, errors.Join(s.saveExchange(ctx, undone), err)
}

func (s *Service) reverseChange(ctx context.Context, change Change) (Reply, error) {
	deleteAll := func(messageID string, deleteOne func(context.Context, string) error) (Reply, error) {
		for _, id := range change.TargetIDs {
			if err := apperr.IgnoreNotFound(deleteOne(ctx, id)); err != nil {
				return Reply{}, err
			}
		}
		return Reply{Text: i18n.Format(ctx, messageID, "count", len(change.TargetIDs))}, nil
	}
	switch change.Kind {
	case changeIdeaAdded:
		return s.removeIdea(ctx, change.TargetIDs[0])
	case changeIdeaEdited:
		reverted, err := s.revertIdea(ctx, change.TargetIDs[0], change.PreviousText)
		return Reply{Text: i18n.Format(ctx, "conversation.undo.done", "state", reverted.FormatConfirmation(ctx)), IdeaID: reverted.ID}, err
	case changeReminder:
		reminder, err := s.deps.Ideas.RestoreReminder(ctx, *change.PreviousReminder)
		return Reply{Text: i18n.Format(ctx, "conversation.undo.done", "state", reminder.FormatConfirmation(ctx, s.deps.Now())), IdeaID: reminder.ID}, err
	case changeTaskDone:
		task, err := s.deps.Ideas.SetTaskDone(ctx, change.TargetIDs[0], false)
		return Reply{Text: i18n.Format(ctx, "conversation.undo.task", "task", task.Text), IdeaID: task.IdeaID}, err
	case changeCreated, changeEdited, changeDeleted:
		return s.reverseTrackedChange(ctx, change)
	case changeEpisodeAdded:
		return deleteAll("conversation.undo.episode", s.deps.Episodes.Delete)
	case changeShowFollowed:
		return deleteAll("conversation.undo.show", s.deps.Episodes.Unfollow)
	case ChangePhotoAdded:
		return deleteAll("conversation.undo.photo", s.deps.Photos.Delete)
	case changeWalkLogged:
		return deleteAll("conversation.log.undone", s.deps.Walks.DeleteUnlessReplaced)
	case ChangeWalksImported:
		return deleteAll("conversation.undo.walks", s.deps.Walks.DeleteUnlessReplaced)
	default:
		return Reply{}, apperr.Conflict("conversation.undo.irreversible")
	}
}

// revertIdea restores the newest revision that has previousText, with the reminder that it had.
func (s *Service) revertIdea(ctx context.Context, ideaID, previousText string) (idea.Idea, error) {
	revisions, err := s.deps.Ideas.ListRevisions(ctx, ideaID)
	if err != nil {
		return idea.Idea{}, err
	}
	for _, revision := range revisions {
		if revision.Text == previousText {
			return s.deps.Ideas.RevertText(ctx, ideaID, revision.ID)
		}
	}
	return s.deps.Ideas.Get(ctx, ideaID)
}

// removeIdea deletes an idea and quotes it, so that the owner sees which one it was.
func (s *Service) removeIdea(ctx context.Context, ideaID string) (Reply, error) {
	removed, err := s.deps.Ideas.Get(ctx, ideaID)
	if apperr.IgnoreNotFound(err) != nil {
		return Reply{}, err
	}
	reply := Reply{
		Text: i18n.Format(ctx, "conversation.idea.removed"), Revision: buildRemovalNotice(ctx, ideaID),
		Buttons: [][]outbox.Button{{buildButton(ctx, "conversation.button.restore", actionRecoverIdea+ideaID)}},
	}
	if removed.Text != "" {
		reply.Text = i18n.Format(ctx, "conversation.undo.idea", "text", text.Truncate(removed.Text, maxLineRunes))
	}
	return reply, s.deleteIdea(ctx, ideaID)
}

// deleteIdea also marks every change of the idea as undone.
func (s *Service) deleteIdea(ctx context.Context, ideaID string) error {
	if err := apperr.IgnoreNotFound(s.deps.Ideas.Delete(ctx, ideaID)); err != nil {
		return err
	}
	return s.deps.Store.Execute(ctx, `UPDATE conversation_exchanges SET body = json_set(body, '$.change.undone', json('true'))
		WHERE ? IN (body ->> '$.change.target_ids[0]', body ->> '$.change.previous_reminder.id')`, ideaID)
}
