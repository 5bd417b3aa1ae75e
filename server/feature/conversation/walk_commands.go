package conversation

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const maxListedRoutes = 10

func (s *Service) listDogs(ctx context.Context, _ *exchange) (Reply, error) {
	progress, err := s.deps.Dogs.ListProgress(ctx)
	return Reply{Text: dog.FormatProgress(ctx, progress)}, err
}

func (s *Service) listRoutes(ctx context.Context, _ *exchange) (Reply, error) {
	routes, routesErr := s.deps.Walks.ListRoutes(ctx)
	preferences, prefsErr := prefs.Load(ctx, s.deps.Store)
	return Reply{Text: walk.FormatRoutes(ctx, routes[:min(len(routes), maxListedRoutes)], preferences)}, errors.Join(routesErr, prefsErr)
}

// reviewYear reviews the year that the message gives, or else the current one.
func (s *Service) reviewYear(ctx context.Context, x *exchange) (Reply, error) {
	year, _ := strconv.Atoi(strings.TrimSpace(x.Request.Text))
	review, err := s.deps.Reports.GetYearReview(ctx, year)
	if err != nil {
		return Reply{}, err
	}
	preferences, err := prefs.Load(ctx, s.deps.Store)
	return Reply{Text: review.FormatText(ctx, preferences)}, err
}

// logWalk stores a hand-logged walk under the ID of the message.
func (s *Service) logWalk(ctx context.Context, x *exchange) (Reply, error) {
	entry, err := s.readManualEntry(ctx, x.Request.Text, x.Message.At)
	if err != nil {
		return Reply{}, err
	}
	logged, err := s.deps.Walks.SaveManual(ctx, x.Message.ID, entry)
	if err != nil {
		return Reply{}, err
	}
	if err := s.recordChange(ctx, x, Change{Kind: changeWalkLogged, TargetIDs: []string{logged.ID}}); err != nil {
		return Reply{}, err
	}
	text, err := s.deps.Dogs.FormatLoggedWalk(ctx, logged)
	return Reply{Text: text, Buttons: buildUndoButtons(ctx, x)}, err
}

func (s *Service) readManualEntry(ctx context.Context, message string, sentAt time.Time) (walk.ManualEntry, error) {
	dogs, dogsErr := s.deps.Dogs.List(ctx, s.deps.Store)
	preferences, prefsErr := prefs.Load(ctx, s.deps.Store)
	if err := errors.Join(dogsErr, prefsErr); err != nil {
		return walk.ManualEntry{}, err
	}
	stated := intent.ParseLoggedWalk(message)
	if stated.Duration == 0 {
		return walk.ManualEntry{}, apperr.Invalid("conversation.log.duration_missing")
	}
	entry := walk.ManualEntry{
		StartedAt:       resolveWalkStart(message, stated, sentAt.In(preferences.Location())),
		DurationSeconds: stated.Duration.Seconds(), DistanceMeters: stated.DistanceMeters,
	}
	for _, d := range dogs {
		if intent.MentionsPhrase(message, d.Name) {
			entry.DogIDs = append(entry.DogIDs, d.ID)
		}
	}
	switch {
	case stated.MentionsDog:
		entry.Kind = walk.KindDog
	case stated.MentionsPodcast:
		entry.Kind = walk.KindPodcast
	}
	return entry, nil
}

// resolveWalkStart uses the day and the clock time that message states. Without a
// clock time, a walk today ended at sentAt, and one on an earlier day began at noon.
func resolveWalkStart(message string, stated intent.LoggedWalk, sentAt time.Time) time.Time {
	day, clock := sentAt, 12*time.Hour
	if period, _, found := timeparse.FindPeriod(message, sentAt); found && !period.End.After(sentAt) {
		day = period.Start
	} else if stated.Clock == nil {
		return sentAt.Add(-stated.Duration)
	}
	if stated.Clock != nil {
		clock = *stated.Clock
	}
	return time.Date(day.Year(), day.Month(), day.Day(), 0, int(clock.Minutes()), 0, 0, sentAt.Location())
}
