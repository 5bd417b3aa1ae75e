// Package testutil provides assertions, fixture files, and a real database, job
// queue and outbox with a manual clock.
package testutil

import (
	"cmp"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// Env holds the platform components of one test, in a temporary data directory. Its
// clock starts at noon on Wednesday 10 June 2026, and its time zone is UTC.
type Env struct {
	Home   string
	Store  *db.DB
	Queue  *job.Queue
	Outbox *outbox.Outbox
	Log    *slog.Logger

	t                testing.TB
	clockOffsetNanos atomic.Int64
	lastMessageID    int
}

// NewEnv returns an Env that is removed when the test ends.
func NewEnv(t testing.TB) *Env {
	t.Helper()
	e := &Env{Home: t.TempDir(), Log: NewLogger(t), t: t}
	var err error
	e.Store, err = db.Open(t.Context(), filepath.Join(e.Home, "leash.db"))
	RequireNoError(t, err)
	t.Cleanup(func() { RequireNoError(t, e.Store.Close()) })
	e.Queue, err = job.Open(e.Store, e.Log)
	RequireNoError(t, err)
	e.Outbox = outbox.New(e.Store, e.Now)
	e.UpdatePrefs(func(p *prefs.Prefs) { p.Zone = "UTC" })
	return e
}

// Now returns the time on the manual clock.
func (e *Env) Now() time.Time {
	return time.Date(2026, time.June, 10, 12, 0, 0, 0, time.UTC).Add(time.Duration(e.clockOffsetNanos.Load()))
}

// AdvanceClock moves the manual clock forward by d.
func (e *Env) AdvanceClock(d time.Duration) { e.clockOffsetNanos.Add(int64(d)) }

// DrainJobs runs every due job. A job that waits for an unavailable component
// is due again after the clock has advanced one minute.
func (e *Env) DrainJobs() {
	e.t.Helper()
	RequireNoError(e.t, e.Queue.Drain(e.t.Context(), e.Now()))
}

// RunPeriodicTasks runs each periodic task once, and then the due jobs.
func (e *Env) RunPeriodicTasks() {
	e.t.Helper()
	RequireNoError(e.t, e.Queue.RunPeriodicTasks(e.t.Context()))
	e.DrainJobs()
}

// Write runs change in a transaction.
func (e *Env) Write(change func(*db.Tx) error) {
	e.t.Helper()
	RequireNoError(e.t, e.Store.Write(e.t.Context(), change))
}

// UpdatePrefs applies edit to the stored preferences.
func (e *Env) UpdatePrefs(edit func(*prefs.Prefs)) {
	e.t.Helper()
	_, err := prefs.Update(e.t.Context(), e.Store, func(p *prefs.Prefs) error { edit(p); return nil })
	RequireNoError(e.t, err)
}

// DrainOutbox marks the pending messages as sent, and returns them.
func (e *Env) DrainOutbox() []outbox.Message {
	e.t.Helper()
	var messages []outbox.Message
	for {
		next, found, err := e.Outbox.Peek(e.t.Context())
		RequireNoError(e.t, err)
		if !found {
			return messages
		}
		e.lastMessageID++
		RequireNoError(e.t, e.Outbox.MarkSent(e.t.Context(), next, cmp.Or(next.MessageID, e.lastMessageID)))
		messages = append(messages, next.Message)
	}
}

// NewLogger returns a logger that writes to the test's output.
func NewLogger(t testing.TB) *slog.Logger { return slog.New(slog.NewTextHandler(t.Output(), nil)) }
