// Package walk stores fixes from the app, logger streams and files, measures them as walks, and
// maintains totals, streaks, coverage and routes. Raw fixes are immutable; all other data is derived from them.
package walk

import (
	"fmt"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
	"github.com/idea-leash/leash/server/platform/job"
)

// Kind is the purpose of a walk.
type Kind string

// The kinds of walk.
const (
	KindPodcast Kind = "podcast"
	KindDog     Kind = "dog"
	KindPlain   Kind = "plain"
)

func (k Kind) validate() error {
	if k != KindPodcast && k != KindDog && k != KindPlain {
		return apperr.Invalid("walk.invalid_kind", "kind", fmt.Sprintf("%.40s", k))
	}
	return nil
}

// State indicates whether more fixes are expected.
type State string

// The states of a walk.
const (
	StateOpen State = "open"
	StateDone State = "done"
)

// The sources with special handling. The source of a logger app is its name.
const (
	SourceApp      = "app"
	SourceImport   = "import"
	SourceManual   = "manual"
	SourceTelegram = "telegram"
)

// Walk is the representation of a walk in lists, messages and events.
type Walk struct {
	Summary
	// SimplifiedRoute approximates the route with at most 40 points.
	SimplifiedRoute Polyline `json:"sketch,omitzero" db:"sketch"`
}

// Summary is a Walk without coordinates, which any token may read.
type Summary struct {
	ID        string  `json:"id"`
	Kind      Kind    `json:"kind"`
	Source    string  `json:"source"`
	State     State   `json:"state"`
	StartedAt db.Time `json:"started_at"`
	EndedAt   db.Time `json:"ended_at"`
	Zone      string  `json:"zone"`
	// Day is the local day on which the walk began, as 2006-01-02.
	Day string `json:"day"`
	track.Metrics
	// NewCoverageMeters is the distance in grid cells that this walk covered first.
	NewCoverageMeters float64 `json:"new_ground_m" db:"new_ground_m"`
	// IsCounted is true if the totals, streaks and badges include the walk.
	IsCounted bool `json:"counts" db:"counts"`
	// IsShort is true if the walk has under five minutes on foot.
	IsShort bool `json:"short" db:"short"`
	// IsRide is true if a live recording was too fast to be on foot. It then counts only if the owner says so.
	IsRide bool `json:"ride,omitempty"`
	// IsApproximate is true if the distance was measured from sparse fixes.
	IsApproximate bool `json:"approximate" db:"approximate"`
	// ClipCount is the number of voice clips that the app reports for the walk.
	ClipCount int `json:"clips" db:"clips"`
	// AlgorithmVersion is the track.AlgorithmVersion that produced Metrics.
	AlgorithmVersion int `json:"method" db:"method"`
	// DuplicateOf is the ID of the primary: the recording of the same walk that counts instead.
	DuplicateOf string `json:"duplicate_of,omitempty"`
	// DogIDs may include deleted dogs. A walk of KindDog without any includes every dog.
	DogIDs db.JSON[[]string] `json:"dog_ids,omitzero" db:"dog_ids"`
	// RouteID is shared by the walks that follow one path. It is 0 for a walk without a usable track.
	RouteID int64 `json:"route_id,omitempty"`
}

// LocalStart returns StartedAt in Zone.
func (w Walk) LocalStart() time.Time { return w.StartedAt.In(resolveZone(w.Zone)) }

// Trim is the measured range of a recording, in seconds from its start.
type Trim struct {
	FromSeconds float64 `json:"from_s"`
	ToSeconds   float64 `json:"to_s"`
}

// Detail is a Walk with its trim, full route and profile.
type Detail struct {
	Walk
	Trim *Trim `json:"trim"`
	// SuggestedTrim excludes a vehicle ride or a long stop at either end.
	SuggestedTrim *Trim `json:"suggested_trim"`
	// FullSeconds is the duration of the untrimmed recording.
	FullSeconds float64               `json:"full_s"`
	Legs        []track.Leg           `json:"legs"`
	Profile     []track.ProfileSample `json:"profile"`
	// NewCoverage holds the parts of the route that NewCoverageMeters measures.
	NewCoverage [][]track.Point `json:"new_ground"`
	// ConcurrentWalkID is another counted walk that was recorded at the same time in a different place.
	ConcurrentWalkID string           `json:"concurrent_with,omitempty"`
	RouteComparison  *RouteComparison `json:"route,omitempty"`
}

// Deps are the dependencies of a Service.
type Deps struct {
	Store *db.DB
	Queue *job.Queue
	Now   func() time.Time
	// Home is the data directory, which holds an archive during its import.
	Home string
}

// Changed is published when a recording is stored, edited, merged, deleted or restored.
type Changed struct{ WalkID string }

// Finished is published once for each live walk, when it ends. Imports do not publish it.
type Finished struct{ Walk Walk }

// Service stores, measures and queries walks.
type Service struct {
	Changed  event.Topic[Changed]
	Finished event.Topic[Finished]

	store *db.DB
	now   func() time.Time
	home  string
}

// NewService returns a Service and registers its periodic tasks.
func NewService(deps Deps) *Service {
	s := &Service{store: deps.Store, now: deps.Now, home: deps.Home}
	deps.Queue.AddPeriodicTask("walk.close_inactive", time.Minute, s.closeInactiveWalks)
	deps.Queue.AddPeriodicTask("walk.recompute_days", time.Minute, s.RecomputeDays)
	deps.Queue.AddPeriodicTask("walk.purge_expired", time.Hour, s.purgeExpiredFixes)
	deps.Queue.AddPeriodicTask("walk.assign_routes", 24*time.Hour, s.assignMissingRoutes)
	return s
}
