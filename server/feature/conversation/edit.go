package conversation

import (
	"context"
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
)

// HandleEdit handles a new text for the earlier message edited.ID. It corrects the idea
// that the message saved, and otherwise handles the text as a new message. It ignores
// an unchanged text, which Telegram reports for a reaction or a link preview.
func (s *Service) HandleEdit(ctx context.Context, edited Message, originalAt time.Time) error {
	originalID := edited.ID
	edited.Text = strings.TrimSpace(edited.Text)
	// The edits of a message share this prefix, and a repeated edit has the same ID.
	idPrefix := originalID + ".edit."
	edited.ID = fmt.Sprintf("%s%d.%x", idPrefix, edited.At.Unix(), crc32.ChecksumIEEE([]byte(edited.Text)))
	last, isKnown, err := s.findExchange(ctx, `(id = ? OR instr(id, ?) = 1) AND body -> 'reply' IS NOT NULL`, originalID, idPrefix)
	if err != nil || edited.Text == "" || isKnown && last.Message.Text == edited.Text {
		return err
	}
	isKnown = isKnown && last.Message.Text != "" // An erasure blanks the text.
	ideaID := originalID
	if isKnown && last.Change != nil && (last.Change.Kind == changeIdeaAdded || last.Change.Kind == changeIdeaEdited) {
		ideaID = last.Change.TargetIDs[0]
	}
	current, err := s.deps.Ideas.Get(ctx, ideaID)
	if apperr.IgnoreNotFound(err) != nil {
		return err
	}
	if err == nil {
		correction := request{Intent: intent.CorrectIdea, Text: edited.Text, TargetID: ideaID}
		if r, isMatched := (situation{Message: edited, previous: &exchange{}}).matchRules(); isMatched && isCapture(r.Intent) && r.Text != "" {
			correction.Text = r.Text // Without "/idea" or "Note:".
		}
		// Without the last text, an edit of an old message could undo a later correction.
		if correction.Text == current.Text || !isKnown && correction.Text == current.Raw {
			return nil
		}
		if _, err := s.insertExchange(ctx, &exchange{Message: edited, Language: i18n.GetLanguage(ctx).String(), Request: correction}); err != nil {
			return err
		}
	} else if isNewCaption := edited.Role != "" && edited.At.Sub(originalAt) < exchangeRetention; !isKnown && !isNewCaption {
		return nil
	}
	_, err = s.Handle(ctx, edited)
	return err
}
