package review

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// FormatChoiceLetter returns the letter of the choice at index.
func FormatChoiceLetter(index int) string { return string(rune('A' + index)) }

// FormatSpeech returns the question as text for speech synthesis.
func (t Turn) FormatSpeech(ctx context.Context) string {
	var text strings.Builder
	text.WriteString(i18n.Format(ctx, "review.spoken_question", "number", t.Number, "prompt", blankPattern.ReplaceAllString(t.Prompt, i18n.Format(ctx, "review.spoken_blank"))))
	for i, choice := range t.Choices {
		fmt.Fprintf(&text, "\n%s: %s.", FormatChoiceLetter(i), strings.TrimSuffix(choice, "."))
	}
	return text.String()
}

var blankPattern = regexp.MustCompile(`_{2,}`)

// FormatText returns the question as a chat message.
func (t Turn) FormatText(ctx context.Context) string {
	headingID := "review.heading_by_model"
	if t.MadeBy == quiz.MadeByCode {
		headingID = "review.heading_by_code"
	}
	lines := []string{i18n.Format(ctx, headingID, "number", t.Number, "total", t.TurnCount, "episode", t.Episode, "model", t.MadeBy), "", t.Prompt, ""}
	for i, choice := range t.Choices {
		lines = append(lines, FormatChoiceLetter(i)+". "+choice)
	}
	if t.Kind == quiz.KindField {
		lines = append(lines, i18n.Format(ctx, "review.field_instruction"))
	}
	return strings.Join(lines, "\n")
}

// FormatText returns the result as a chat message, with the score if the round has ended. It omits r.Next.
func (r AnswerResult) FormatText(ctx context.Context) string {
	text := r.formatOutcome(ctx)
	if r.Kind == quiz.KindChoice && !r.Correct && !r.Retired {
		if r.Explanation != "" {
			text += "\n" + r.Explanation
		}
		text += "\n“" + r.Quote + "”"
		if r.EndSeconds > 0 {
			text += " (" + prefs.FormatPosition(r.StartSeconds) + ")"
		}
	}
	if r.Result != nil {
		text += "\n\n" + i18n.Format(ctx, "review.round_score", "score", r.Result.Score, "total", r.Result.OutOf)
	}
	return text
}

func (r AnswerResult) formatOutcome(ctx context.Context) string {
	messageID := "review.choice_wrong"
	switch {
	case r.Retired:
		return i18n.Format(ctx, "review.retired")
	case r.Kind == quiz.KindField && r.Skipped:
		return i18n.Format(ctx, "review.field_skipped")
	case r.Kind == quiz.KindField:
		return i18n.Format(ctx, "review.field_graded", "points", r.Points, "max_points", r.MaxPoints, "feedback", r.Feedback)
	case r.Correct:
		messageID = "review.choice_correct"
	case r.Skipped:
		messageID = "review.choice_skipped"
	}
	return i18n.Format(ctx, messageID, "letter", FormatChoiceLetter(*r.AnswerIndex), "choice", strings.TrimSuffix(r.AnswerText, "."))
}
