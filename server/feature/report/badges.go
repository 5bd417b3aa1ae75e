package report

import (
	"context"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// AnnounceBadges sends a message about newly earned badges, if there are any.
func (s *Service) AnnounceBadges(ctx context.Context, tx *db.Tx) error {
	earned, err := s.deps.Badges.RecordNewlyEarned(ctx, tx)
	if err != nil || len(earned) == 0 {
		return err
	}
	return s.deps.Outbox.Enqueue(ctx, tx, outbox.Message{Text: formatBadges(ctx, earned)})
}

// isSummaryPending reports whether a walk has just ended and has no message yet.
// That message will announce any new badges.
func (s *Service) isSummaryPending(ctx context.Context, q db.Querier) (bool, error) {
	return db.QueryOne[bool](ctx, q, `SELECT EXISTS (SELECT 1 FROM recaps WHERE NOT posted AND finished_at >= ?)`,
		db.NewTime(s.deps.Now().Add(-ClipTimeout)))
}

// mergeBadges appends the earned badges that are not already in announced.
func mergeBadges(announced, earned []badge.Badge) []badge.Badge {
	for _, b := range earned {
		if !slices.ContainsFunc(announced, func(old badge.Badge) bool { return old.ID == b.ID }) {
			announced = append(announced, b)
		}
	}
	return announced
}

// badgeDebounce is how long walks must stay unchanged before their badges are announced, so that an import gets one message.
const badgeDebounce = 2 * time.Second

// announceImported posts the badges from walks that have no message of their
// own, unless an after-walk message is about to carry them.
func (s *Service) announceImported(ctx context.Context, _ struct{}) error {
	if s.deps.Now().Sub(time.UnixMilli(s.lastWalkChangeMilli.Load())).Abs() < badgeDebounce {
		return job.Snooze(badgeDebounce)
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if pending, err := s.isSummaryPending(ctx, tx); err != nil || pending {
			return err
		}
		return s.AnnounceBadges(ctx, tx)
	})
}
