package report

import (
	"context"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

const (
	// totalIdeaRunes is divided among the ideas of a walk, so that the summary fits one message.
	totalIdeaRunes  = 2000
	maxIdeaRunes    = 400
	maxListedIdeas  = 25
	maxListedBadges = 5
)

// walkSummary is the content of the after-walk message, which never includes a location.
type walkSummary struct {
	summaryRow
	walk     walk.Walk
	ideas    []idea.Idea
	missions []mission.Completion
	photos   []photo.Photo
	prefs    prefs.Prefs
	dogLines []string
	route    walk.RouteComparison
	canTrim  bool
}

// countPendingClips counts the clips and searches that have not arrived or finished.
func (s walkSummary) countPendingClips() int {
	return len(slices.DeleteFunc(slices.Clone(s.ideas), func(i idea.Idea) bool { return i.Processed })) + max(s.walk.ClipCount-s.ClipsSeen, 0)
}

func (s walkSummary) formatText(ctx context.Context) string {
	lines := []string{s.walk.FormatSummary(ctx, s.prefs)}
	if s.walk.DuplicateOf != "" {
		lines = append(lines, i18n.Format(ctx, "report.duplicate"))
	}
	if s.canTrim {
		lines = append(lines, i18n.Format(ctx, "report.trim_suggested"))
	}
	if comparison := s.route.FormatSummary(ctx, s.walk); comparison != "" {
		lines = append(lines, comparison)
	}
	lines = append(lines, s.dogLines...)
	if s.walk.IsCounted && s.StreakDays > 1 {
		lines = append(lines, i18n.Format(ctx, "report.streak", "count", s.StreakDays))
	}
	for _, completion := range s.missions {
		lines = append(lines, completion.FormatSummary(ctx))
	}
	if len(s.photos) > 0 {
		lines = append(lines, i18n.Format(ctx, "report.photos", "count", len(s.photos)))
	}
	return wiki.JoinParagraphs(strings.Join(lines, "\n"), s.formatIdeas(ctx), s.formatClips(ctx), formatBadges(ctx, s.Badges.V))
}

func (s walkSummary) buildButtons(ctx context.Context) [][]outbox.Button {
	var row []outbox.Button
	if s.walk.Kind == walk.KindPodcast {
		row = append(row, outbox.Button{Label: i18n.Format(ctx, "report.quiz_button"), Data: episode.CallbackQuiz})
	}
	if s.canTrim {
		row = append(row, outbox.Button{Label: i18n.Format(ctx, "report.trim_button"), Data: CallbackTrim + s.walk.ID})
	}
	if !s.walk.IsCounted && s.walk.DuplicateOf == "" {
		row = append(row, outbox.Button{Label: i18n.Format(ctx, "report.count_button"), Data: CallbackCount + s.walk.ID})
	}
	if row == nil {
		return nil
	}
	return [][]outbox.Button{row}
}

func (s walkSummary) formatIdeas(ctx context.Context) string {
	ideas := filterByState(s.ideas, idea.StateReady)
	if len(ideas) == 0 {
		return ""
	}
	shown := ideas[:min(len(ideas), maxListedIdeas)]
	lines := []string{i18n.Format(ctx, "report.ideas_heading", "count", len(ideas))}
	for _, i := range shown {
		lines = append(lines, "• "+text.Truncate(i.Text, min(totalIdeaRunes/len(shown), maxIdeaRunes)))
		if i.RemindAt != nil {
			lines = append(lines, "   "+i18n.Format(ctx, "report.reminder_set", "due", i.Reminder.FormatSchedule(ctx, i.At)))
		}
		for _, result := range i.Results {
			lines = append(lines, "   "+result.Title, "   "+result.URL)
		}
		if i.SearchNote != "" {
			lines = append(lines, "   "+i.SearchNote)
		}
	}
	if omittedCount := len(ideas) - len(shown); omittedCount > 0 {
		lines = append(lines, i18n.Format(ctx, "report.more_ideas", "count", omittedCount))
	}
	return strings.Join(lines, "\n")
}

// formatClips reports the recordings that formatIdeas does not list.
func (s walkSummary) formatClips(ctx context.Context) string {
	var lines []string
	for _, group := range []struct {
		count     int
		messageID string
	}{
		{len(filterByState(s.ideas, idea.StateSilent)), "report.clips_silent"},
		{len(filterByState(s.ideas, idea.StateFailed)), "report.clips_failed"},
		{s.countPendingClips(), "report.clips_pending"},
	} {
		if group.count > 0 {
			lines = append(lines, i18n.Format(ctx, group.messageID, "count", group.count))
		}
	}
	return strings.Join(lines, "\n")
}

func formatBadges(ctx context.Context, earned []badge.Badge) string {
	var lines []string
	for _, b := range earned[:min(len(earned), maxListedBadges)] {
		lines = append(lines, i18n.Format(ctx, "report.new_badge", "name", b.Name, "description", b.Description))
	}
	if omittedCount := len(earned) - maxListedBadges; omittedCount > 0 {
		lines = append(lines, i18n.Format(ctx, "report.more_badges", "count", omittedCount))
	}
	return strings.Join(lines, "\n")
}

func filterByState(ideas []idea.Idea, state idea.State) []idea.Idea {
	return slices.DeleteFunc(slices.Clone(ideas), func(i idea.Idea) bool { return i.State != state })
}
