package app

import (
	"cmp"
	"context"
	"time"

	"github.com/idea-leash/leash/server/feature/backup"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/platform/config"
)

// ResolveDataPaths returns the data paths of cfg.Home. The wiki path is the one that the
// daemon last used, which its own environment variables may have set.
func ResolveDataPaths(cfg config.Config) backup.DataPaths {
	return backup.DataPaths{Home: cfg.Home, Wiki: cmp.Or(setup.ReadLastWikiDirectory(cfg.Home), cfg.Wiki)}
}

// reopenTimeout far exceeds the time for which a reloading daemon releases its lock.
const reopenTimeout = 10 * time.Second

// Restore replaces the data of cfg.Home with the backup at backupPath. A running
// daemon swaps the files itself, between closing and reopening the directory.
func Restore(ctx context.Context, cfg config.Config, backupPath string) (backup.RestorePlan, error) {
	paths, unlockedTimeout := ResolveDataPaths(cfg), reopenTimeout
	if !isServing(cfg.Home) {
		paths.Wiki, unlockedTimeout = cfg.Wiki, 0 // The next daemon will use cfg.Wiki.
	}
	plan, err := backup.StageRestore(ctx, paths, backupPath, time.Now())
	if err != nil {
		return plan, err
	}
	for lastLockedAt := time.Now(); backup.IsRestorePending(cfg.Home) || !isServing(cfg.Home); {
		if isLocked(cfg.Home) {
			lastLockedAt = time.Now()
		} else if time.Since(lastLockedAt) >= unlockedTimeout {
			return plan, finishRestore(ctx, cfg.Home)
		}
		select {
		case <-ctx.Done():
			return plan, ctx.Err()
		case <-time.After(50 * time.Millisecond):
		}
	}
	return plan, nil
}

func finishRestore(ctx context.Context, home config.Home) error {
	lock, err := LockHome(ctx, home)
	if err != nil {
		return err
	}
	defer lock.Close()
	return backup.FinishRestore(ctx, home)
}
