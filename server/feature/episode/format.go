package episode

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// FormatStatus describes the stage of e, followed by its error message or ETA.
func (e Episode) FormatStatus(ctx context.Context) string {
	status := i18n.Format(ctx, "episode.status."+string(e.Stage), "title", e.Title, "percent", e.Progress*100, "credit", formatCredit(ctx, e.MadeBy))
	switch {
	case e.ErrorMessage != "":
		return status + " " + e.ErrorMessage
	case e.ETASeconds > 0:
		return status + " " + i18n.Format(ctx, "episode.status.eta", "duration", formatDuration(ctx, max(60, e.ETASeconds)))
	}
	return status
}

// FormatConfirmation returns the reply to Follow.
func (s Show) FormatConfirmation(ctx context.Context) string {
	if !s.AutoPrepare {
		return i18n.Format(ctx, "episode.show.followed_list_only", "title", s.Title)
	}
	return i18n.Format(ctx, "episode.show.followed", "title", s.Title)
}

// BuildMessage returns r as a chat message with buttons.
func (r IngestResult) BuildMessage(ctx context.Context) outbox.Message {
	message := outbox.Message{Text: r.Reply, Subject: r.Subject}
	var row []outbox.Button
	for i, choice := range r.Choices {
		row = append(row, outbox.Button{Label: strconv.Itoa(i + 1), Data: CallbackPick + choice.Token})
	}
	if r.Episode != nil && r.Episode.QuizReady {
		message.Buttons = buildQuizButton(ctx, r.Episode.ID)
	} else if row != nil {
		message.Buttons = [][]outbox.Button{row}
	}
	return message
}

func buildQuizButton(ctx context.Context, id string) [][]outbox.Button {
	return buildButton(ctx, "episode.button.quiz", CallbackQuiz+id)
}

func buildRetryButton(ctx context.Context, id string) [][]outbox.Button {
	return buildButton(ctx, "episode.button.retry", CallbackRetry+id)
}

func buildButton(ctx context.Context, messageID, callbackData string) [][]outbox.Button {
	return [][]outbox.Button{{{Label: i18n.Format(ctx, messageID), Data: callbackData}}}
}

func formatStartedReply(ctx context.Context, e Episode) string {
	return i18n.Format(ctx, "episode.ingest.started", "title", e.Title, "details", joinNonEmpty(e.Show, formatDuration(ctx, e.DurationSeconds)))
}

func formatCredit(ctx context.Context, madeBy string) string {
	if madeBy == quiz.MadeByCode {
		return i18n.Format(ctx, "episode.credit.fallback")
	}
	return i18n.Format(ctx, "episode.credit.model", "model", madeBy)
}

// formatError returns the first line of the user message of err, as a complete sentence.
func formatError(ctx context.Context, err error) string {
	line, _, _ := strings.Cut(apperr.UserMessage(ctx, err), "\n")
	if strings.HasSuffix(line, ".") {
		return line
	}
	return i18n.Format(ctx, "episode.internal_error", "reason", line)
}

// FormatDetail returns the date and the duration of i.
func (i Item) FormatDetail(ctx context.Context) string {
	return formatChoiceDetail(ctx, i.PublishedAt.Time, i.DurationSeconds)
}

func formatChoiceDetail(ctx context.Context, publishedAt time.Time, durationSeconds float64) string {
	var date string
	if !publishedAt.IsZero() {
		date = i18n.FormatTime(ctx, "format.short_date", publishedAt)
	}
	return joinNonEmpty(date, formatDuration(ctx, durationSeconds))
}

// FormatQueue returns entries as a numbered list.
func FormatQueue(ctx context.Context, entries []QueueEntry) string {
	if len(entries) == 0 {
		return i18n.Format(ctx, "episode.queue.empty")
	}
	list := IngestResult{Reply: i18n.Format(ctx, "episode.queue.header")}
	for _, entry := range entries {
		list.addChoice(Choice{Title: entry.Title, Detail: joinNonEmpty(entry.Show, formatDuration(ctx, entry.DurationSeconds-entry.ResumeSeconds))})
	}
	return list.Reply
}

// formatDuration returns "" if seconds is not positive, which means unknown.
func formatDuration(ctx context.Context, seconds float64) string {
	if seconds <= 0 {
		return ""
	}
	return prefs.FormatDuration(ctx, toDuration(seconds))
}

func joinNonEmpty(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
