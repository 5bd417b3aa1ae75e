// Package health tracks the status of optional components, so that the daemon can
// run without one and report why it is unavailable.
package health

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
)

// State is the condition of a component. Its values are part of the HTTP API.
type State string

// StateOff means that the owner disabled the component. StateFault requires the owner's action.
const (
	StateReady   State = "ready"
	StateWorking State = "working"
	StateOff     State = "off"
	StateFailed  State = "fault"
)

// Status describes one component. Detail is shown to the owner, and includes the remedy for a failure.
type Status struct {
	Component string `json:"part"`
	State     State  `json:"state"`
	Detail    string `json:"detail"`
	// Link is a URL for the owner to open, such as a login page. It is never logged.
	Link string `json:"link,omitempty"`
	// Progress is the completed fraction of a running download or conversion.
	Progress float64 `json:"progress,omitempty"`
}

// Tracker holds the latest Status of a component. It is safe for concurrent use.
type Tracker struct {
	log    *slog.Logger
	mu     sync.Mutex
	status Status
	// formatDetail renders Detail on each read, so that it follows a change of language.
	formatDetail func() string
}

// NewTracker returns a Tracker for component, in StateWorking.
func NewTracker(ctx context.Context, component string, log *slog.Logger) *Tracker {
	formatDetail := i18n.FormatLazily(ctx, "health.starting")
	return &Tracker{log: log, status: Status{Component: component, State: StateWorking, Detail: formatDetail()}, formatDetail: formatDetail}
}

// Status returns the latest status.
func (t *Tracker) Status() Status {
	t.mu.Lock()
	defer t.mu.Unlock()
	status := t.status
	status.Detail = t.formatDetail()
	return status
}

// Set replaces the status with state and the result of formatDetail.
func (t *Tracker) Set(state State, formatDetail func() string) {
	t.update(Status{State: state}, formatDetail)
}

// SetError sets StateFailed with the user message of err.
func (t *Tracker) SetError(ctx context.Context, err error) {
	t.Set(StateFailed, func() string { return apperr.UserMessage(ctx, err) })
}

// SetLink is Set with a link for the owner to open.
func (t *Tracker) SetLink(state State, formatDetail func() string, link string) {
	t.update(Status{State: state, Link: link}, formatDetail)
}

// SetProgress sets StateWorking with a Progress of completedCount / totalCount.
func (t *Tracker) SetProgress(formatDetail func() string, completedCount, totalCount int64) {
	t.update(Status{State: StateWorking, Progress: float64(completedCount) / float64(max(totalCount, 1))}, formatDetail)
}

// update logs only when Detail changes or Progress crosses a multiple of 10%.
func (t *Tracker) update(next Status, formatDetail func() string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	previous := t.status
	next.Component, next.Detail = previous.Component, formatDetail()
	t.status, t.formatDetail = next, formatDetail
	switch {
	case next.Detail != previous.Detail:
		t.log.Info(next.Detail, "part", next.Component)
	case int(next.Progress*10) != int(previous.Progress*10):
		t.log.Info(next.Detail, "part", next.Component, "percent", int(next.Progress*100))
	}
}

// FormatReport formats statuses one per line.
func FormatReport(statuses []Status) string {
	lines := make([]string, len(statuses))
	for i, status := range statuses {
		symbol := map[State]string{StateReady: "✓", StateWorking: "…", StateOff: "–", StateFailed: "✗"}[status.State]
		lines[i] = fmt.Sprintf("%s %s: %s", symbol, status.Component, status.Detail)
		if status.Progress > 0 {
			lines[i] += fmt.Sprintf(" %.0f%%", 100*status.Progress)
		}
		if status.Link != "" {
			lines[i] += " " + status.Link
		}
	}
	return strings.Join(lines, "\n")
}
