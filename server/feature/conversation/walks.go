package conversation

import (
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const maxListedWalks = 7

var (
	lastWalkPattern    = regexp.MustCompile(`(?i)\b(?:last|latest|previous|that) walk\b|[uú]ltim[oa] (?:paseo|caminata)\b`)
	walkMentionPattern = regexp.MustCompile(`(?i)\b(?:walk|paseo|caminata)\b`)
	longestPattern     = regexp.MustCompile(`(?i)longest|furthest|farthest|m[aá]s larg[oa]`)
)

func (s *Service) listWalks(ctx context.Context, x *exchange) (Reply, error) {
	preferences, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return Reply{}, err
	}
	if period := x.Request.Period; period != nil {
		walks, err := s.deps.Walks.ListByDays(ctx, period.Start, period.End, maxListedWalks)
		if err != nil {
			return Reply{}, err
		}
		reply, err := s.describeWalkPeriods(ctx, preferences, *period, nil)
		if len(walks) > 0 {
			reply.Text += "\n" + walk.FormatList(ctx, walks, preferences)
		}
		return reply, err
	}
	walks, err := s.deps.Walks.List(ctx, walk.PageRequest{Limit: maxListedWalks})
	return Reply{Text: walk.FormatList(ctx, walks, preferences)}, err
}

func (s *Service) reportWalkStats(ctx context.Context, x *exchange) (Reply, error) {
	preferences, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return Reply{}, err
	}
	if x.Request.Period != nil {
		return s.describeWalkPeriods(ctx, preferences, *x.Request.Period, x.Request.Baseline)
	}
	if lastWalkPattern.MatchString(x.Request.Text) {
		walks, err := s.deps.Walks.List(ctx, walk.PageRequest{Limit: 1})
		return Reply{Text: walk.FormatList(ctx, walks, preferences)}, err
	}
	stats, err := s.deps.Walks.GetStats(ctx)
	text := stats.FormatSummary(ctx, preferences)
	if stats.WalkCount > 0 && longestPattern.MatchString(x.Request.Text) {
		text = i18n.Format(ctx, "conversation.walks.longest", "distance", preferences.FormatDistance(stats.LongestMeters)) + "\n" + text
	}
	return Reply{Text: text}, err
}

// describeWalkPeriods states the totals of period and, unless baseline is nil, its totals and the difference.
func (s *Service) describeWalkPeriods(ctx context.Context, preferences prefs.Prefs, period timeparse.Period, baseline *timeparse.Period) (Reply, error) {
	total, err := s.deps.Walks.SumDays(ctx, period.Start, period.End)
	if err != nil {
		return Reply{}, err
	}
	lines := []string{s.formatWalkTotal(ctx, preferences, period, total)}
	if baseline == nil {
		if total.WalkCount > 1 {
			lines = append(lines, i18n.Format(ctx, "conversation.walks.longest", "distance", preferences.FormatDistance(total.LongestMeters)))
		}
		if total.DogSeconds > 0 {
			lines = append(lines, i18n.Format(ctx, "conversation.walks.dog_time", "duration", formatSeconds(ctx, total.DogSeconds)))
		}
		return Reply{Text: strings.Join(lines, " ")}, nil
	}
	baselineTotal, err := s.deps.Walks.SumDays(ctx, baseline.Start, baseline.End)
	difference, messageID := total.DistanceMeters-baselineTotal.DistanceMeters, "conversation.walks.more"
	if difference < 0 {
		difference, messageID = -difference, "conversation.walks.less"
	}
	if preferences.FormatDistance(difference) == preferences.FormatDistance(0) {
		messageID = "conversation.walks.same"
	}
	lines = append(lines, s.formatWalkTotal(ctx, preferences, *baseline, baselineTotal),
		i18n.Format(ctx, messageID, "distance", preferences.FormatDistance(difference), "period", s.formatPeriod(ctx, period)))
	return Reply{Text: strings.Join(lines, "\n")}, err
}

func (s *Service) formatWalkTotal(ctx context.Context, preferences prefs.Prefs, period timeparse.Period, total walk.PeriodTotal) string {
	if total.WalkCount == 0 {
		return i18n.Format(ctx, "conversation.walks.none", "period", s.formatPeriod(ctx, period))
	}
	return i18n.Format(ctx, "conversation.walks.total", "period", s.formatPeriod(ctx, period), "count", total.WalkCount,
		"distance", preferences.FormatDistance(total.DistanceMeters), "duration", formatSeconds(ctx, total.OutsideSeconds))
}

func formatSeconds(ctx context.Context, seconds float64) string {
	return prefs.FormatDuration(ctx, time.Duration(seconds)*time.Second)
}

// formatPeriod gives dates, so that the owner sees which period was understood.
func (s *Service) formatPeriod(ctx context.Context, period timeparse.Period) string {
	start, last := period.Start, period.End.AddDate(0, 0, -1)
	isWhole := start.Day() == 1 && period.End.Day() == 1 && start.Year() == last.Year()
	switch {
	case start.YearDay() == last.YearDay() && start.Year() == last.Year():
		return s.formatDay(ctx, start)
	case isWhole && start.Month() == last.Month():
		return i18n.FormatTime(ctx, "format.month", start)
	case isWhole && start.Month() == time.January && last.Month() == time.December:
		return start.Format("2006")
	}
	return i18n.Format(ctx, "conversation.period.range", "start", s.formatDay(ctx, start), "last", s.formatDay(ctx, last))
}

// formatDay includes the year unless it is the current one.
func (s *Service) formatDay(ctx context.Context, t time.Time) string {
	if t.Year() != s.deps.Now().In(t.Location()).Year() {
		return i18n.FormatTime(ctx, "format.short_date", t)
	}
	return i18n.FormatTime(ctx, "format.day", t)
}
