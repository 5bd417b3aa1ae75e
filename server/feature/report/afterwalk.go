package report

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	// ClipTimeout is how long the message waits for clips. Later clips are edited into it.
	ClipTimeout = 5 * time.Minute
	// summaryRetention is how long the message is updated when its walk changes.
	summaryRetention = 7 * 24 * time.Hour
)

// summaryRow holds what cannot be recomputed when the message is edited, such as the badges that were new.
type summaryRow struct {
	FinishedAt db.Time
	Posted     bool
	ClipsSeen  int
	StreakDays int
	Badges     db.JSON[[]badge.Badge]
}

// HandleWalkFinished schedules the after-walk message.
func (s *Service) HandleWalkFinished(ctx context.Context, tx *db.Tx, finished walk.Finished) error {
	w, now := finished.Walk, s.deps.Now()
	inserted, err := tx.ExecuteChanged(ctx, `INSERT INTO recaps (walk_id, finished_at) VALUES (?, ?) ON CONFLICT DO NOTHING`, w.ID, db.NewTime(now))
	if err != nil || !inserted {
		return err
	}
	if err := s.summaryJob.Enqueue(ctx, tx, w.ID); err != nil {
		return err
	}
	return s.summaryJob.EnqueueAt(ctx, tx, w.ID, now.Add(ClipTimeout))
}

// summarizeWalk sends the message of a walk once its clips are processed, and edits it afterwards.
func (s *Service) summarizeWalk(ctx context.Context, walkID string) error {
	err := s.postSummary(ctx, walkID)
	if apperr.Is(err, apperr.KindNotFound) {
		err = s.removeWalkPicture(ctx, walkID) // The walk was deleted.
	}
	if err == nil || errors.Is(err, db.ErrNoRows) {
		return nil // ErrNoRows: the summary has expired.
	}
	return fmt.Errorf("summarize walk %s: %w", walkID, err)
}

func (s *Service) postSummary(ctx context.Context, walkID string) error {
	detail, err := s.deps.Walks.Get(ctx, walkID)
	if err != nil {
		return err
	}
	needsPicture, err := s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (bool, error) {
		summary, err := s.loadSummary(ctx, tx, walkID)
		if err != nil || !summary.isReady(s.deps.Now()) {
			return false, err
		}
		// A changed duration means that the walk was trimmed after detail was read.
		summary.canTrim = detail.SuggestedTrim != nil && detail.ElapsedSeconds == summary.walk.ElapsedSeconds
		return summary.prefs.RoutePictureEnabled && !summary.Posted, s.upsertMessage(ctx, tx, summary)
	})
	if err != nil || !needsPicture {
		return err
	}
	return s.postPicture(ctx, walkID, detail.Legs)
}

func (s *Service) loadSummary(ctx context.Context, tx *db.Tx, walkID string) (walkSummary, error) {
	w, walkErr := s.deps.Walks.Find(ctx, tx, walkID)
	ideas, ideasErr := s.deps.Ideas.ListByWalk(ctx, tx, walkID)
	missions, missionsErr := s.deps.Missions.ListByWalk(ctx, tx, walkID)
	photos, photosErr := s.deps.Photos.ListByWalk(ctx, tx, walkID)
	p, prefsErr := prefs.Load(ctx, tx)
	dogLines, dogsErr := s.deps.Dogs.DescribeWalk(ctx, tx, w)
	route, _, routeErr := s.deps.Walks.CompareWithRoute(ctx, tx, w)
	if err := errors.Join(walkErr, ideasErr, missionsErr, photosErr, prefsErr, dogsErr, routeErr); err != nil {
		return walkSummary{}, err
	}
	clipCount := len(slices.DeleteFunc(slices.Clone(ideas), func(i idea.Idea) bool { return !i.HasAudio && i.State != idea.StateSilent }))
	row, err := db.QueryOne[summaryRow](ctx, tx, `UPDATE recaps SET clips_seen = max(clips_seen, ?) WHERE walk_id = ?
		RETURNING finished_at, posted, clips_seen, streak_days, badges`, clipCount, walkID)
	return walkSummary{summaryRow: row, walk: w, ideas: ideas, missions: missions, photos: photos, prefs: p, dogLines: dogLines, route: route}, err
}

// isReady is false for a duplicate recording, because the primary has the message.
func (s walkSummary) isReady(now time.Time) bool {
	if s.Posted {
		return true
	}
	if s.walk.DuplicateOf != "" {
		return false
	}
	return s.countPendingClips() == 0 || !now.Before(s.FinishedAt.Add(ClipTimeout))
}

func (s *Service) upsertMessage(ctx context.Context, tx *db.Tx, summary walkSummary) error {
	if !summary.Posted {
		stats, err := s.deps.Walks.QueryStats(ctx, tx)
		if err != nil {
			return err
		}
		summary.StreakDays = stats.StreakDays
	}
	pending, err := s.isSummaryPending(ctx, tx)
	if err != nil {
		return err
	}
	if !summary.Posted || !pending {
		earned, err := s.deps.Badges.RecordNewlyEarned(ctx, tx)
		if err != nil {
			return err
		}
		summary.Badges.V = mergeBadges(summary.Badges.V, earned)
	}
	err = tx.Execute(ctx, `UPDATE recaps SET posted = 1, streak_days = ?, badges = ? WHERE walk_id = ?`, summary.StreakDays, summary.Badges, summary.walk.ID)
	if err != nil {
		return err
	}
	return s.deps.Outbox.Upsert(ctx, tx, outbox.Message{
		Key: "walk:" + summary.walk.ID, Text: summary.formatText(ctx), Buttons: summary.buildButtons(ctx), AppPath: "/walks/" + summary.walk.ID,
	})
}

// ApplySuggestedTrim applies the trim that the message of a walk offered.
func (s *Service) ApplySuggestedTrim(ctx context.Context, walkID string) error {
	detail, err := s.deps.Walks.Get(ctx, walkID)
	if err != nil || detail.SuggestedTrim == nil {
		return err
	}
	_, err = s.deps.Walks.Edit(ctx, walkID, walk.Change{Trim: detail.SuggestedTrim})
	return err
}

func (s *Service) deleteExpiredSummaries(ctx context.Context) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		pictures, err := db.QueryAll[string](ctx, tx, `DELETE FROM recaps WHERE finished_at < ? RETURNING picture`, db.NewTime(s.deps.Now().Add(-summaryRetention)))
		for _, name := range pictures {
			if err := s.removePicture(name); err != nil {
				return err
			}
		}
		return err
	})
}
