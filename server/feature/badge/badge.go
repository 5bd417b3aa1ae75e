// Package badge awards badges for distance, dog time, streaks, ideas and quizzes.
// They are computed from the current totals, so deleting or trimming a walk can revoke one.
package badge

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// Badge is one award and the progress towards it.
type Badge struct {
	ID     string `json:"id"`
	Family Family `json:"family"`
	// Tier runs from 1, the easiest, to 5.
	Tier        int    `json:"tier"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Earned      bool   `json:"earned"`
	// EarnedAt is when the badge was first announced.
	EarnedAt time.Time `json:"earned_at,omitzero"`
	// Progress runs from 0 to 1.
	Progress     float64 `json:"progress"`
	ProgressText string  `json:"progress_text"`
}

// Deps are the dependencies of a Service.
type Deps struct {
	Store *db.DB
	Now   func() time.Time
	Walks *walk.Service
	Ideas *idea.Service
}

// Service computes badges.
type Service struct{ deps Deps }

// NewService returns a Service on deps.Store.
func NewService(deps Deps) *Service { return &Service{deps} }

// List returns every badge, earned or not, by family and tier.
func (s *Service) List(ctx context.Context) ([]Badge, error) {
	return s.computeBadges(ctx, s.deps.Store)
}

// RecordNewlyEarned returns the earned badges that it has not returned before,
// including those that were revoked and earned again.
func (s *Service) RecordNewlyEarned(ctx context.Context, tx *db.Tx) ([]Badge, error) {
	badges, err := s.computeBadges(ctx, tx)
	if err != nil {
		return nil, err
	}
	newlyEarned, earnedIDs := []Badge{}, []string{}
	for _, badge := range badges {
		if !badge.Earned {
			continue
		}
		earnedIDs = append(earnedIDs, badge.ID)
		if badge.EarnedAt.IsZero() {
			badge.EarnedAt = s.deps.Now()
			newlyEarned = append(newlyEarned, badge)
			if err := tx.Execute(ctx, `INSERT INTO badges_told (id, told_at) VALUES (?, ?)`, badge.ID, db.NewTime(badge.EarnedAt)); err != nil {
				return nil, fmt.Errorf("record badge %s: %w", badge.ID, err)
			}
		}
	}
	return newlyEarned, tx.Execute(ctx, `DELETE FROM badges_told WHERE id NOT IN (SELECT value FROM json_each(?))`, db.JSON[[]string]{V: earnedIDs})
}

func (s *Service) computeBadges(ctx context.Context, q db.Querier) ([]Badge, error) {
	walks, walksErr := s.deps.Walks.QueryStats(ctx, q)
	spokenIdeaCount, ideasErr := s.deps.Ideas.CountSpoken(ctx, q)
	quiz, quizErr := review.GetQuizTotals(ctx, q)
	p, prefsErr := prefs.Load(ctx, q)
	announcedAt, announcedErr := db.QueryOne[db.JSON[map[string]int64]](ctx, q, `SELECT json_group_object(id, told_at) FROM badges_told`)
	if err := errors.Join(walksErr, ideasErr, quizErr, prefsErr, announcedErr); err != nil {
		return nil, fmt.Errorf("read totals for badges: %w", err)
	}
	var badges []Badge
	for _, rule := range buildRules(ctx, walks, spokenIdeaCount, quiz, p) {
		badge := rule.evaluate(ctx)
		if unixMilli, found := announcedAt.V[badge.ID]; found && badge.Earned {
			badge.EarnedAt = time.UnixMilli(unixMilli).UTC()
		}
		badges = append(badges, badge)
	}
	return badges, nil
}
