// Package mission lists the observation tasks offered at the start of a walk,
// and records their completion. The app selects the mission, since it may be offline.
package mission

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
)

const maxIDBytes = 100

// Deps are the dependencies of a Service.
type Deps struct {
	Store *db.DB
	Walks *walk.Service
}

// Changed is published when a mission is completed on a walk that the server has.
type Changed struct{ WalkID string }

// Service lists missions and records their completion.
type Service struct {
	Changed event.Topic[Changed]

	deps Deps
}

// NewService returns a Service.
func NewService(deps Deps) *Service { return &Service{deps: deps} }

// Proof identifies the idea or photo that completed a mission. Either may be uploaded later.
type Proof struct {
	At      db.Time `json:"at"`
	IdeaID  string  `json:"idea_id,omitempty"`
	PhotoID string  `json:"photo_id,omitempty"`
}

// Completion is a mission that was completed.
type Completion struct {
	Mission
	Proof
}

// FormatSummary returns the sentence that reports c to the owner.
func (c Completion) FormatSummary(ctx context.Context) string {
	return i18n.Format(ctx, "mission.completed", "title", c.Title)
}

// List returns every mission.
func (s *Service) List(ctx context.Context) ([]Mission, error) {
	missions := make([]Mission, len(catalog))
	for i, mission := range catalog {
		missions[i] = mission.localize(ctx)
	}
	return missions, nil
}

// Complete records mission id as completed on walkID, which may be uploaded
// later. It is idempotent per walk: a repeated call keeps the first proof.
func (s *Service) Complete(ctx context.Context, walkID, id string, proof Proof) (Mission, error) {
	mission, found := findMission(ctx, id)
	switch {
	case !found:
		return Mission{}, apperr.NotFound("mission.not_found", "mission_id", id)
	case cmp.Or(proof.IdeaID, proof.PhotoID) == "" || !track.IsPlausibleTime(proof.At.Time):
		return Mission{}, apperr.Invalid("mission.invalid_proof", "at", proof.At)
	case max(len(walkID), len(proof.IdeaID), len(proof.PhotoID)) > maxIDBytes:
		return Mission{}, apperr.Invalid("mission.id_too_long", "max_bytes", maxIDBytes)
	}
	return mission, s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		inserted, err := tx.ExecuteChanged(ctx, `INSERT INTO missions_done (walk_id, mission, at, idea_id, photo_id) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT DO NOTHING`, walkID, id, proof.At, proof.IdeaID, proof.PhotoID)
		if !inserted {
			return err
		}
		primary, found, err := s.deps.Walks.FindPrimary(ctx, tx, walkID)
		if !found {
			return err
		}
		return s.Changed.Publish(ctx, tx, Changed{primary.ID})
	})
}

// ListByWalk returns the missions completed on any recording of walkID, oldest first.
func (s *Service) ListByWalk(ctx context.Context, q db.Querier, walkID string) ([]Completion, error) {
	recordingIDs, err := s.deps.Walks.ListRecordingIDs(ctx, q, walkID)
	if err != nil {
		return nil, err
	}
	completions, err := db.QueryAll[Completion](ctx, q, `SELECT mission AS id, min(at) AS at, idea_id, photo_id FROM missions_done
		WHERE walk_id IN (SELECT value FROM json_each(?)) GROUP BY mission ORDER BY 2`, recordingIDs)
	if err != nil {
		return nil, fmt.Errorf("list missions of walk %s: %w", walkID, err)
	}
	for i := range completions {
		completions[i].Mission, _ = findMission(ctx, completions[i].ID)
	}
	return completions, nil
}

// findMission looks id up in catalog. An unknown mission has id as its title.
func findMission(ctx context.Context, id string) (Mission, bool) {
	if i := slices.IndexFunc(catalog, func(m Mission) bool { return m.ID == id }); i >= 0 {
		return catalog[i].localize(ctx), true
	}
	return Mission{ID: id, Title: id}, false
}

// Mission is something to notice on a walk.
type Mission struct {
	ID            string `json:"id"`
	Title         string `json:"title"`
	Text          string `json:"text"`
	NeedsDaylight bool   `json:"daylight"`
}

// catalog lists the missions without their titles and texts, which are in the
// message catalogue. IDs are stored, so they never change. A mission must suit any
// terrain and season, and must not ask to touch, taste or photograph anything unsafe or private.
var catalog = []Mission{
	{ID: "three-leaves", NeedsDaylight: true},
	{ID: "new-street"},
	{ID: "birdsong", NeedsDaylight: true},
	{ID: "oldest-thing"},
	{ID: "crack"},
	{ID: "farthest-sound"},
	{ID: "look-up"},
	{ID: "one-colour", NeedsDaylight: true},
	{ID: "next-season", NeedsDaylight: true},
	{ID: "who-was-here", NeedsDaylight: true},
	{ID: "water"},
	{ID: "sky"},
	{ID: "three-smells"},
	{ID: "small-world", NeedsDaylight: true},
	{ID: "care"},
	{ID: "shadow"},
	{ID: "wind"},
	{ID: "one-tree"},
	{ID: "face"},
	{ID: "underfoot"},
	{ID: "turn-around"},
	{ID: "postcard"},
}

func (m Mission) localize(ctx context.Context) Mission {
	prefix := "mission.catalog." + m.ID
	m.Title, m.Text = i18n.Format(ctx, prefix+".title"), i18n.Format(ctx, prefix+".text")
	return m
}
