package walk

import (
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// Title returns the display name of k, capitalized for the start of a sentence.
func (k Kind) Title(ctx context.Context) string {
	if k.validate() != nil {
		k = KindPlain
	}
	return i18n.Format(ctx, "walk.kind."+string(k))
}

// FormatTitle is the Title of the walk's kind, with a label if the walk was logged by hand.
func (s Summary) FormatTitle(ctx context.Context) string {
	if s.IsManual() {
		return i18n.Format(ctx, "walk.manual.title", "kind", s.Kind.Title(ctx))
	}
	return s.Kind.Title(ctx)
}

func (s Summary) hasDistance() bool { return !s.IsManual() || s.DistanceMeters > 0 }

// FormatExtent returns the distance, or the duration of a walk that was logged without one.
func (s Summary) FormatExtent(ctx context.Context, preferences prefs.Prefs) string {
	if s.hasDistance() {
		return preferences.FormatDistance(s.DistanceMeters)
	}
	return formatSeconds(ctx, s.OutsideSeconds)
}

func formatSeconds(ctx context.Context, seconds float64) string {
	return prefs.FormatDuration(ctx, time.Duration(seconds)*time.Second)
}

func formatPlural(ctx context.Context, messageID string, count int) string {
	return i18n.Format(ctx, messageID, "count", count)
}

// formatHeadline returns a phrase such as "Dog walk: 3.20 km in 41 min".
func (w Walk) formatHeadline(ctx context.Context, preferences prefs.Prefs) string {
	return i18n.Format(ctx, "walk.headline", "kind", w.FormatTitle(ctx), "has_distance", w.hasDistance(), "distance", preferences.FormatDistance(w.DistanceMeters),
		"duration", formatSeconds(ctx, w.OutsideSeconds), "is_approximate", w.IsApproximate, "is_open", w.State == StateOpen)
}

// FormatSummary describes the walk in the owner's units, with any excluded or estimated distance. It includes no location.
func (w Walk) FormatSummary(ctx context.Context, preferences prefs.Prefs) string {
	const minReportedMeters, minReportedSeconds = 100, 60
	sentences := []string{i18n.Format(ctx, "walk.summary.headline", "headline", w.formatHeadline(ctx, preferences))}
	if w.UntrackedSeconds >= minReportedSeconds {
		sentences = append(sentences, i18n.Format(ctx, "walk.summary.untracked", "duration", formatSeconds(ctx, w.UntrackedSeconds),
			"is_bridged", w.BridgedMeters > 0, "distance", preferences.FormatDistance(w.BridgedMeters)))
	}
	if w.ExcludedMeters >= minReportedMeters {
		sentences = append(sentences, i18n.Format(ctx, "walk.summary.excluded", "distance", preferences.FormatDistance(w.ExcludedMeters)))
	}
	if w.NewCoverageMeters >= minReportedMeters {
		sentences = append(sentences, i18n.Format(ctx, "walk.summary.new_coverage", "distance", preferences.FormatDistance(w.NewCoverageMeters)))
	}
	if w.IsShort && !w.IsCounted && w.State == StateDone {
		sentences = append(sentences, i18n.Format(ctx, "walk.summary.too_short"))
	}
	if w.IsRide && !w.IsCounted && w.State == StateDone {
		sentences = append(sentences, i18n.Format(ctx, "walk.summary.too_fast"))
	}
	return strings.Join(sentences, " ")
}

// FormatList returns one line for each walk.
func FormatList(ctx context.Context, walks []Walk, preferences prefs.Prefs) string {
	if len(walks) == 0 {
		return i18n.Format(ctx, "walk.list.empty")
	}
	lines := make([]string, len(walks))
	for i, w := range walks {
		lines[i] = i18n.FormatTime(ctx, "walk.list.line", w.LocalStart(), "headline", w.formatHeadline(ctx, preferences), "is_uncounted", !w.IsCounted && w.State == StateDone)
	}
	return strings.Join(lines, "\n")
}

// FormatSummary describes the totals, the streak and the current week in the owner's units.
func (s Stats) FormatSummary(ctx context.Context, preferences prefs.Prefs) string {
	if s.WalkCount == 0 {
		return i18n.Format(ctx, "walk.stats.empty")
	}
	totals := i18n.Format(ctx, "walk.stats.totals", "walks", formatPlural(ctx, "walk.walk_count", s.WalkCount), "distance", preferences.FormatDistance(s.DistanceMeters),
		"duration", formatSeconds(ctx, s.OutsideSeconds), "has_dog_time", s.DogSeconds > 0, "dog_duration", formatSeconds(ctx, s.DogSeconds))
	return strings.Join([]string{totals, s.formatStreak(ctx), s.Week.formatProgress(ctx, preferences)}, "\n")
}

func (s Stats) formatStreak(ctx context.Context) string {
	bestDays := formatPlural(ctx, "walk.day_count", s.BestStreakDays)
	if s.StreakDays == 0 {
		return i18n.Format(ctx, "walk.stats.no_streak", "best_days", bestDays)
	}
	return i18n.Format(ctx, "walk.stats.streak", "days", formatPlural(ctx, "walk.day_count", s.StreakDays),
		"best_days", bestDays, "is_below_best", s.StreakDays < s.BestStreakDays, "walked_today", s.WalkedToday)
}

func (w Week) formatProgress(ctx context.Context, preferences prefs.Prefs) string {
	distance, goal := preferences.FormatDistance(w.DistanceMeters), preferences.FormatDistance(w.GoalMeters)
	switch {
	case w.GoalMeters == 0:
		return i18n.Format(ctx, "walk.stats.week", "distance", distance)
	case w.DistanceMeters >= w.GoalMeters:
		return i18n.Format(ctx, "walk.stats.week_goal_met", "distance", distance, "goal", goal)
	}
	return i18n.Format(ctx, "walk.stats.week_below_goal", "distance", distance, "goal", goal)
}
