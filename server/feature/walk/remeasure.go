package walk

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	// outdatedCondition selects the finished walks whose algorithm version is below the parameter.
	outdatedCondition = visibleCondition + ` AND state = 'done' AND source != '` + SourceManual + `' AND method < ?`
	// maxListedChanges limits Remeasurement.LargestChanges.
	maxListedChanges = 10
	// minListedChangeMeters is the resolution of a displayed distance.
	minListedChangeMeters = 10
)

// OutdatedWalks counts the walks that an earlier algorithm measured.
type OutdatedWalks struct {
	WalkCount int `json:"walks"`
}

// Remeasurement is the effect of applying the current algorithm to every outdated walk.
type Remeasurement struct {
	OutdatedWalks
	// OldMeters and NewMeters are the total distance of those walks that count.
	OldMeters float64 `json:"old_distance_m"`
	NewMeters float64 `json:"new_distance_m"`
	// LargestChanges is in descending order of absolute change.
	LargestChanges []DistanceChange `json:"largest_changes"`
	// IsApplied is false for a preview.
	IsApplied bool `json:"applied"`
}

// DistanceChange is one walk's distance under its stored algorithm and the current one.
type DistanceChange struct {
	ID        string  `json:"id"`
	Day       string  `json:"day"`
	OldMeters float64 `json:"old_distance_m"`
	NewMeters float64 `json:"new_distance_m"`
}

func (c DistanceChange) absoluteMeters() float64 { return math.Abs(c.NewMeters - c.OldMeters) }

// CountOutdated counts the walks that Remeasure would change, without measuring them.
func (s *Service) CountOutdated(ctx context.Context) (OutdatedWalks, error) {
	walkCount, err := db.QueryOne[int](ctx, s.store, `SELECT count(*) FROM walks WHERE `+outdatedCondition, track.AlgorithmVersion)
	return OutdatedWalks{walkCount}, err
}

// PreviewRemeasure returns the result that Remeasure would have, and stores nothing.
func (s *Service) PreviewRemeasure(ctx context.Context) (Remeasurement, error) {
	result := Remeasurement{LargestChanges: []DistanceChange{}}
	records, err := queryRecords(ctx, s.store, `WHERE `+outdatedCondition+` ORDER BY started_at`, track.AlgorithmVersion)
	if err != nil {
		return Remeasurement{}, err
	}
	for _, r := range records {
		if err := result.remeasureRecord(ctx, s.store, r); err != nil {
			return Remeasurement{}, err
		}
		r.unsavedGeometry = nil
	}
	return result, nil
}

// Remeasure applies the current algorithm to every outdated walk. Each walk commits
// separately, so that recording is not blocked and an interrupted call can be repeated.
func (s *Service) Remeasure(ctx context.Context) (Remeasurement, error) {
	result := Remeasurement{LargestChanges: []DistanceChange{}, IsApplied: true}
	ids, err := db.QueryAll[string](ctx, s.store, `SELECT id FROM walks WHERE `+outdatedCondition+` ORDER BY started_at`, track.AlgorithmVersion)
	if err != nil {
		return Remeasurement{}, err
	}
	for _, id := range ids {
		err := s.store.Write(ctx, func(tx *db.Tx) error {
			// The walk may have been deleted or trimmed since the first query.
			records, err := queryRecords(ctx, tx, `WHERE id = ? AND `+outdatedCondition, id, track.AlgorithmVersion)
			if err != nil || len(records) == 0 {
				return err
			}
			if err := result.remeasureRecord(ctx, tx, records[0]); err != nil {
				return err
			}
			return s.saveRecord(ctx, tx, records[0])
		})
		if err != nil {
			return Remeasurement{}, err
		}
	}
	return result, nil
}

// remeasureRecord measures r without saving it, and adds the change to m.
func (m *Remeasurement) remeasureRecord(ctx context.Context, q db.Querier, r *record) error {
	merged, err := loadMergedRecording(ctx, q, r)
	if err != nil {
		return err
	}
	r.measure(merged)
	change := DistanceChange{r.ID, r.Day, r.stored.DistanceMeters, r.DistanceMeters}
	if m.WalkCount++; r.stored.IsCounted {
		m.OldMeters += change.OldMeters
	}
	if r.qualifiesForTotals() {
		m.NewMeters += change.NewMeters
	}
	if change.absoluteMeters() >= minListedChangeMeters {
		m.LargestChanges = append(m.LargestChanges, change)
		slices.SortStableFunc(m.LargestChanges, func(a, b DistanceChange) int { return cmp.Compare(b.absoluteMeters(), a.absoluteMeters()) })
		m.LargestChanges = m.LargestChanges[:min(len(m.LargestChanges), maxListedChanges)]
	}
	return nil
}

// FormatSummary returns the change in the total, then one line for each of LargestChanges.
func (m Remeasurement) FormatSummary(ctx context.Context, preferences prefs.Prefs) string {
	if m.WalkCount == 0 {
		return i18n.Format(ctx, "walk.remeasure.up_to_date")
	}
	messageID := "walk.remeasure.preview"
	if m.IsApplied {
		messageID = "walk.remeasure.applied"
	}
	lines := []string{i18n.Format(ctx, messageID, "walks", formatPlural(ctx, "walk.walk_count", m.WalkCount),
		"old_distance", preferences.FormatDistance(m.OldMeters), "new_distance", preferences.FormatDistance(m.NewMeters))}
	for _, change := range m.LargestChanges {
		lines = append(lines, i18n.Format(ctx, "walk.remeasure.change", "day", change.Day,
			"old_distance", preferences.FormatDistance(change.OldMeters), "new_distance", preferences.FormatDistance(change.NewMeters)))
	}
	if !m.IsApplied {
		lines = append(lines, i18n.Format(ctx, "walk.remeasure.confirm"))
	}
	return strings.Join(lines, "\n")
}
