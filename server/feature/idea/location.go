package idea

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
)

// walkMargin extends the time range of a changed walk within which ideas are
// located again. FindLocation decides which of them belong to it.
const walkMargin = time.Hour

// HandleWalkChanged locates again the ideas of the changed walk and those in its time range.
func (s *Service) HandleWalkChanged(ctx context.Context, tx *db.Tx, changed walk.Changed) error {
	walkID := changed.WalkID
	recording, err := s.deps.Walks.Find(ctx, tx, walkID)
	isDeleted := apperr.Is(err, apperr.KindNotFound)
	if err != nil && !isDeleted {
		return err
	}
	end := recording.StartedAt.Add(time.Duration(recording.ElapsedSeconds * float64(time.Second)))
	rows, err := db.QueryAll[row](ctx, tx, `SELECT * FROM ideas WHERE walk_id = ? OR at BETWEEN ? AND ?`,
		walkID, db.NewTime(recording.StartedAt.Add(-walkMargin)), db.NewTime(end.Add(walkMargin)))
	if err != nil {
		return fmt.Errorf("list ideas of walk %s: %w", walkID, err)
	}
	for _, r := range rows {
		if isDeleted && r.GivenWalkID == walkID {
			r.GivenWalkID = ""
		}
		walkChanged, err := s.locateIdea(ctx, tx, &r)
		if walkChanged {
			err = s.publishChanged(ctx, tx, r.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// locateIdea fills in the walk and coordinates that the client did not send, and
// reports whether r.WalkID changed.
func (s *Service) locateIdea(ctx context.Context, tx *db.Tx, r *row) (bool, error) {
	var location walk.Location
	var err error
	// FindLocation reads all fixes of the walk, and this runs for each idea on every upload.
	if r.GivenWalkID == "" || r.GivenLat == nil {
		if location, _, err = s.deps.Walks.FindLocation(ctx, tx, r.At.Time); err != nil {
			return false, fmt.Errorf("locate idea %s: %w", r.ID, err)
		}
	}
	previousWalkID := r.WalkID
	r.WalkID, r.Lat, r.Lon = cmp.Or(r.GivenWalkID, location.WalkID), cmp.Or(r.GivenLat, location.Lat), cmp.Or(r.GivenLon, location.Lon)
	err = tx.Execute(ctx, `UPDATE ideas SET walk_id = ?, lat = ?, lon = ? WHERE id = ?`, r.WalkID, r.Lat, r.Lon, r.ID)
	return err == nil && r.WalkID != previousWalkID, err
}
