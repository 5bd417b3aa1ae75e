// Package demo populates an empty data directory with six weeks of sample data.
// It calls the same services as the transports do, on a simulated clock.
package demo

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/feature"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const dogID = "demo-dog"

//go:embed episodes
var transcripts embed.FS

// Deps are the services to populate. SetClock sets their current time.
type Deps struct {
	feature.Registry
	Store    *db.DB
	Queue    *job.Queue
	SetClock func(time.Time)
}

// Populate simulates each day from historyDayCount days ago until today.
func Populate(ctx context.Context, d Deps, today time.Time) error {
	_, err := prefs.Update(ctx, d.Store, func(p *prefs.Prefs) error { p.WeeklyGoalMeters = 20_000; return nil })
	if err != nil {
		return err
	}
	d.SetClock(today.AddDate(0, 0, -historyDayCount-1))
	if err := errors.Join(d.addDog(ctx), d.followShows(ctx)); err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(1, 2))
	for daysAgo := historyDayCount; daysAgo >= 0; daysAgo-- {
		if isRestDay(daysAgo) || daysAgo == 0 && today.Hour() < 9 { // The walk must not end in the future.
			continue
		}
		start := time.Date(today.Year(), today.Month(), today.Day()-daysAgo, 7+daysAgo%3*4, random.IntN(50), 0, 0, today.Location())
		if err := d.simulateDay(ctx, daysAgo, start, random); err != nil {
			return fmt.Errorf("simulate demo day %d: %w", -daysAgo, err)
		}
	}
	d.SetClock(today)
	return d.refreshShows(ctx)
}

func (d Deps) addDog(ctx context.Context) error {
	if err := d.Dogs.Save(ctx, dogID, dog.Profile{Name: "Luna", GoalMinutes: dog.DefaultGoalMinutes}); err != nil {
		return err
	}
	return d.Dogs.SetPhoto(ctx, dogID, generateDogJPEG())
}

func (d Deps) simulateDay(ctx context.Context, daysAgo int, start time.Time, random *rand.Rand) error {
	script, walkID := newDayScripts()[daysAgo], fmt.Sprintf("demo-walk-%d", daysAgo)
	fixes := generateFixes(daysAgo, start, random)
	end := fixes[len(fixes)-1].Time()
	d.SetClock(end)
	kind := []walk.Kind{walk.KindDog, walk.KindPodcast, walk.KindDog, walk.KindPlain}[daysAgo%4]
	if _, err := d.Walks.Upload(ctx, walkID, walk.Upload{Kind: kind, StartedAt: start, EndedAt: end, Fixes: fixes}); err != nil {
		return err
	}
	for i, text := range script.ideas {
		createdAt := fixes[len(fixes)*(i+1)/(len(script.ideas)+1)].Time()
		if _, err := d.Ideas.AddText(ctx, idea.TextInput{Text: text, At: createdAt}); err != nil {
			return err
		}
	}
	if script.photoCaption != "" {
		if err := d.addMissionPhoto(ctx, walkID, fixes[len(fixes)*4/5].Time(), script, random); err != nil {
			return err
		}
	}
	if script.routeName != "" {
		if err := d.nameRoute(ctx, walkID, script.routeName); err != nil {
			return err
		}
	}
	if script.manualMinutes > 0 {
		if err := d.logEveningWalk(ctx, walkID+"-manual", start, script.manualMinutes); err != nil {
			return err
		}
	}
	var episodeID string
	if script.episodeTitle != "" {
		var err error
		if episodeID, err = d.addEpisode(ctx, script.episodeTitle); err != nil {
			return err
		}
	}
	if err := d.Queue.Drain(ctx, end); err != nil || script.fieldAnswer == "" {
		return err
	}
	return d.takeQuiz(ctx, episodeID, script.fieldAnswer)
}

func (d Deps) nameRoute(ctx context.Context, walkID, name string) error {
	w, err := d.Walks.Find(ctx, d.Store, walkID)
	if err == nil {
		_, err = d.Walks.EditRoute(ctx, strconv.FormatInt(w.RouteID, 10), walk.RouteChange{Name: name})
	}
	return err
}

func (d Deps) logEveningWalk(ctx context.Context, id string, day time.Time, minutes float64) error {
	end := time.Date(day.Year(), day.Month(), day.Day(), 21, 0, 0, 0, day.Location())
	d.SetClock(end)
	_, err := d.Walks.SaveManual(ctx, id, walk.ManualEntry{DurationSeconds: 60 * minutes, DogIDs: []string{dogID}})
	return err
}

func (d Deps) addMissionPhoto(ctx context.Context, walkID string, takenAt time.Time, script dayScript, random *rand.Rand) error {
	addedPhoto, err := d.Photos.Add(ctx, photo.Upload{ID: walkID + "-photo", WalkID: walkID, At: takenAt, Caption: script.photoCaption}, generateLandscapeJPEG(random))
	if err == nil {
		_, err = d.Missions.Complete(ctx, walkID, script.missionID, mission.Proof{At: db.NewTime(takenAt), PhotoID: addedPhoto.ID})
	}
	return err
}

// takeQuiz answers the third question incorrectly, so that the demo has a question to review.
func (d Deps) takeQuiz(ctx context.Context, episodeID, fieldAnswer string) error {
	questions, err := d.Reviews.ListQuestionHistory(ctx, episodeID)
	if err != nil {
		return err
	}
	correctChoices := map[string]string{}
	for _, q := range questions {
		if q.Kind == quiz.KindChoice {
			correctChoices[q.Prompt] = q.Choices[q.AnswerIndex]
		}
	}
	firstTurn, err := d.Reviews.NextTurn(ctx, review.RoundRequest{EpisodeID: episodeID})
	for turn := &firstTurn; err == nil && turn != nil; {
		answer := fieldAnswer
		for i, choice := range turn.Choices {
			if (choice == correctChoices[turn.Prompt]) != (turn.Number == 3) {
				answer = review.FormatChoiceLetter(i)
			}
		}
		var result review.AnswerResult
		result, err = d.Reviews.SubmitAnswer(ctx, turn.ID, answer)
		turn = result.Next
	}
	return err
}
