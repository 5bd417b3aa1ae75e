package episode

import (
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// progressInterval is the minimum time between two edits that change only the percentage.
const progressInterval = 2 * time.Minute

// notifyProgress creates or edits the one progress message of an episode. An episode
// that is transcribed in one chunk gets none.
func (s *Service) notifyProgress(ctx context.Context, tx *db.Tx, r record) error {
	now, wasSent := s.deps.Now(), !r.ProgressSentAt.IsZero()
	message := outbox.Message{Key: "episode:" + r.ID + ":progress", Text: r.FormatStatus(ctx)}
	switch {
	case r.Stage == StageCancelled && r.MadeBy == "":
		message.Buttons = buildRetryButton(ctx, r.ID)
	case r.Stage == StageFailed && r.MadeBy == "":
		message.Text = i18n.Format(ctx, "episode.notification.stopped", "title", r.Title)
	case r.MadeBy != "":
		message.Text = i18n.Format(ctx, "episode.notification.transcribed", "title", r.Title)
	default:
		message.Buttons = buildButton(ctx, "episode.button.cancel", CallbackCancel+r.ID)
	}
	isProgressing := r.Stage == StageTranscribing && r.ErrorMessage == ""
	switch {
	case !wasSent && (r.IsBackground || r.Transcribed || r.Stage.IsStopped() || r.ErrorMessage == "" && r.TranscribedSeconds == 0):
		return nil
	case wasSent && isProgressing && now.Sub(r.ProgressSentAt.Time) < progressInterval:
		return nil
	}
	if !isProgressing {
		now = now.Add(-progressInterval) // The next percentage is then sent without delay.
	}
	if err := tx.Execute(ctx, `UPDATE episodes SET told_at = ? WHERE id = ?`, db.NewTime(now), r.ID); err != nil {
		return err
	}
	return s.deps.Outbox.Upsert(ctx, tx, message)
}

// notifyReady sends the message that the quiz is ready, or adds summary to it. Nobody waits for
// a background episode, so its message is sent only once it has a summary.
func (s *Service) notifyReady(ctx context.Context, tx *db.Tx, r record, summary string) error {
	text := i18n.Format(ctx, "episode.notification.quiz_ready", "title", r.Title, "show", r.Show, "credit", formatCredit(ctx, r.MadeBy))
	if r.AwaitsModel && r.MadeBy == quiz.MadeByCode {
		text += " " + i18n.Format(ctx, "episode.notification.regeneration_pending")
	}
	message := outbox.Message{
		Key: "episode:" + r.ID + ":ready", Text: strings.TrimSpace(text + "\n\n" + summary), Buttons: buildQuizButton(ctx, r.ID), AppPath: "/learn/" + r.ID,
	}
	switch {
	case !r.IsBackground:
		return s.deps.Outbox.Upsert(ctx, tx, message)
	case r.Summarized:
		return s.notifyOwner(ctx, tx, r, message)
	}
	return nil
}

func (s *Service) notifyQuizReplaced(ctx context.Context, tx *db.Tx, r record) error {
	text := i18n.Format(ctx, "episode.notification.quiz_regenerated", "title", r.Title, "credit", formatCredit(ctx, r.MadeBy))
	return s.deps.Outbox.Enqueue(ctx, tx, outbox.Message{Key: "episode:" + r.ID + ":rewritten", Text: text, Buttons: buildQuizButton(ctx, r.ID)})
}

func (s *Service) notifyOwner(ctx context.Context, tx *db.Tx, r record, message outbox.Message) error {
	if r.IsBackground {
		return s.deferredNotificationJob.Enqueue(ctx, tx, deferredNotification{r.ID, message})
	}
	return s.deps.Outbox.Enqueue(ctx, tx, message)
}

// deferredNotification is a message about a background episode.
type deferredNotification struct {
	EpisodeID string         `json:"episode_id"`
	Message   outbox.Message `json:"message"`
}

// sendDeferredNotification sends the message once the owner's quiet hours have ended.
func (s *Service) sendDeferredNotification(ctx context.Context, notification deferredNotification) error {
	owner, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return err
	}
	if owner.IsQuietTime(s.deps.Now()) {
		return job.Snooze(10 * time.Minute)
	}
	return s.writeRecord(ctx, notification.EpisodeID, func(tx *db.Tx, _ record) error {
		return s.deps.Outbox.Upsert(ctx, tx, notification.Message)
	})
}
