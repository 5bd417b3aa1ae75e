package badge

import (
	"context"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// Family groups the badges that share an illustration.
type Family string

// The families.
const (
	FamilyDistance Family = "distance"
	FamilyDog      Family = "dog"
	FamilyStreak   Family = "streak"
	FamilyIdeas    Family = "ideas"
	FamilyQuiz     Family = "quiz"
)

// rule defines a badge. id is stored, and also keys its name and description in the message catalogue.
type rule struct {
	id     string
	family Family
	tier   int
	metric metric
	goal   float64
}

// metric is a total, with the function that formats an amount of it.
type metric struct {
	value  float64
	format func(float64) string
}

func newCountMetric(ctx context.Context, count int, messageID string) metric {
	return metric{float64(count), func(amount float64) string { return i18n.Format(ctx, messageID, "count", int(amount)) }}
}

func formatSeconds(ctx context.Context, seconds float64) string {
	if seconds < 3600 {
		return i18n.Format(ctx, "badge.minutes", "count", int(seconds/60))
	}
	return i18n.Format(ctx, "badge.hours", "count", int(seconds/3600))
}

// buildRules returns every rule, with its metric taken from the given totals.
func buildRules(ctx context.Context, walks walk.Stats, spokenIdeaCount int, quiz review.QuizTotals, p prefs.Prefs) []rule {
	const km, hour = 1000, 3600
	var (
		totalDistance  = metric{walks.DistanceMeters, p.FormatDistance}
		longestWalk    = metric{walks.LongestMeters, p.FormatDistance}
		newCoverage    = metric{walks.NewCoverageMeters, p.FormatDistance}
		dogWalks       = newCountMetric(ctx, walks.DogWalkCount, "badge.walks")
		dogTime        = metric{walks.DogSeconds, func(seconds float64) string { return formatSeconds(ctx, seconds) }}
		streak         = newCountMetric(ctx, walks.BestStreakDays, "badge.days")
		ideas          = newCountMetric(ctx, spokenIdeaCount, "badge.ideas")
		quizzes        = newCountMetric(ctx, quiz.RoundCount, "badge.quizzes")
		perfectQuizzes = newCountMetric(ctx, quiz.PerfectCount, "badge.quizzes")
		correctAnswers = newCountMetric(ctx, quiz.CorrectCount, "badge.questions")
	)
	return []rule{
		{"out-the-door", FamilyDistance, 1, totalDistance, 1 * km},
		{"slow-marathon", FamilyDistance, 2, totalDistance, 42_195},
		{"long-way-round", FamilyDistance, 2, longestWalk, 10 * km},
		{"here-be-dragons", FamilyDistance, 3, newCoverage, 50 * km},
		{"worn-soles", FamilyDistance, 3, totalDistance, 200 * km},
		{"pilgrim", FamilyDistance, 4, totalDistance, 800 * km},
		{"seven-league-boots", FamilyDistance, 5, totalDistance, 3000 * km},

		{"walkies", FamilyDog, 1, dogWalks, 1},
		{"sniffari", FamilyDog, 2, dogTime, 5 * hour},
		{"lamp-post-inspector", FamilyDog, 3, dogTime, 24 * hour},
		{"good-human", FamilyDog, 4, dogTime, 100 * hour},
		{"best-friend", FamilyDog, 5, dogTime, 500 * hour},

		{"hat-trick", FamilyStreak, 1, streak, 3},
		{"rain-or-shine", FamilyStreak, 2, streak, 7},
		{"creature-of-habit", FamilyStreak, 3, streak, 30},
		{"desire-path", FamilyStreak, 4, streak, 100},
		{"round-the-sun", FamilyStreak, 5, streak, 365},

		{"thinking-aloud", FamilyIdeas, 1, ideas, 1},
		{"pocketful", FamilyIdeas, 2, ideas, 10},
		{"magpie", FamilyIdeas, 3, ideas, 50},
		{"peripatetic", FamilyIdeas, 4, ideas, 200},
		{"sandwalk", FamilyIdeas, 5, ideas, 1000},

		{"all-ears", FamilyQuiz, 1, quizzes, 1},
		{"clean-sweep", FamilyQuiz, 2, perfectQuizzes, 1},
		{"retriever", FamilyQuiz, 3, correctAnswers, 50},
		{"wise-owl", FamilyQuiz, 4, perfectQuizzes, 10},
		{"elephant", FamilyQuiz, 5, correctAnswers, 500},
	}
}

func (r rule) evaluate(ctx context.Context) Badge {
	goal := r.metric.format(r.goal)
	b := Badge{
		ID: r.id, Family: r.family, Tier: r.tier,
		Name: i18n.Format(ctx, "badge.names."+r.id), Description: i18n.Format(ctx, "badge.descriptions."+r.id, "goal", goal),
		Earned: r.metric.value >= r.goal, Progress: min(r.metric.value/r.goal, 1), ProgressText: goal,
	}
	if !b.Earned {
		b.ProgressText = i18n.Format(ctx, "badge.progress", "amount", r.metric.format(r.metric.value), "goal", goal)
	}
	return b
}
