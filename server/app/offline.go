package app

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/idea-leash/leash/server/feature/backup"
	"github.com/idea-leash/leash/server/feature/demo"
	"github.com/idea-leash/leash/server/feature/export"
	"github.com/idea-leash/leash/server/platform/config"
)

// OpenDemo populates an empty data directory with generated data. It reads no
// settings and no environment variable, and downloads no model.
func OpenDemo(ctx context.Context, home config.Home, listenAddress string, log *slog.Logger) (*App, error) {
	var simulatedTime time.Time // Written only by this function, before any goroutine starts.
	now := func() time.Time {
		if simulatedTime.IsZero() {
			return time.Now()
		}
		return simulatedTime
	}
	cfg, today := newOfflineConfig(home, listenAddress), time.Now()
	clients := newAdapters(ctx, cfg, log)
	clients.podcasts = demo.NewPodcastClient(today, now)
	a, err := openWithClock(ctx, cfg, log, now, clients)
	if err != nil {
		return nil, err
	}
	a.isDemo = true
	err = demo.Populate(ctx, demo.Deps{Registry: a.Registry, Store: a.Store, Queue: a.Queue, SetClock: func(t time.Time) { simulatedTime = t }}, today)
	if simulatedTime = (time.Time{}); err != nil {
		return nil, errors.Join(err, a.Close())
	}
	return a, nil
}

// newOfflineConfig returns settings that use no network and no path outside home.
func newOfflineConfig(home config.Home, listenAddress string) config.Config {
	return config.Config{
		Home: home, Wiki: home.Path("wiki"), Listen: listenAddress, Model: NoModel, Offline: true,
		Tailnet: config.Tailnet{Off: true}, Episodes: config.Episodes{DiskBudgetGB: 1},
	}
}

// Export writes the data at source to dir in open formats. It reads a database
// snapshot, so the export is consistent and does not block a running daemon.
func Export(ctx context.Context, source backup.DataPaths, dir string, log *slog.Logger) (export.Counts, error) {
	snapshot, removeSnapshot, err := backup.CreateSnapshot(ctx, source.Home)
	if err != nil {
		return export.Counts{}, err
	}
	defer removeSnapshot()
	home := config.Home(filepath.Dir(snapshot))
	for _, section := range backup.ListSections() {
		if section != backup.SectionSettings && section != backup.SectionWiki {
			err = cmp.Or(err, os.Symlink(source.Home.Path(string(section)), home.Path(string(section))))
		}
	}
	if err != nil {
		return export.Counts{}, err
	}
	a, err := Open(ctx, newOfflineConfig(home, ""), log)
	if err != nil {
		return export.Counts{}, err
	}
	defer a.Close()
	return export.Write(ctx, export.Deps{Registry: a.Registry, Store: a.Store, WikiDirectory: source.Wiki}, dir)
}
