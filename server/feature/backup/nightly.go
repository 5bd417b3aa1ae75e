package backup

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/platform/config"
)

const (
	nightlyDirectory      = "backups"
	nightlyRetentionCount = 7
	// nightlyStartOffset is the local time of day at which that day's backup becomes due.
	nightlyStartOffset = 3 * time.Hour
	// tempFileTTL exceeds the duration of any backup or restore.
	tempFileTTL = 24 * time.Hour
)

// WriteNightly backs up the database unless today's backup exists, and deletes backups beyond
// nightlyRetentionCount. Call it frequently, so that a backup missed during system sleep is still written.
func WriteNightly(ctx context.Context, home config.Home, now time.Time) error {
	todayName := nightlyDirectory + "/leash-" + now.Add(-nightlyStartOffset).Format(time.DateOnly) + ".zip"
	if pathExists(home.Path(todayName)) || IsRestorePending(home) {
		return nil
	}
	// Stale files are removed first, because the backup may need their disk space.
	cleanupErr := removeAll(home, listStaleTempFiles(home, now))
	if err := os.MkdirAll(home.Path(nightlyDirectory), 0o700); err != nil {
		return err
	}
	if _, err := Write(ctx, DataPaths{Home: home}, home.Path(todayName), nil, now); err != nil {
		return err
	}
	// Today's backup is retained even if a wrong clock has produced later dates.
	otherNames := slices.DeleteFunc(globHome(home, nightlyDirectory+"/leash-????-??-??.zip"), func(name string) bool { return name == todayName })
	return errors.Join(cleanupErr, removeAll(home, otherNames[:max(0, len(otherNames)-(nightlyRetentionCount-1))]))
}

// listStaleTempFiles returns the temporary files that crashed backups and restores left, relative to home.
func listStaleTempFiles(home config.Home, now time.Time) []string {
	tempNames := slices.Concat(globHome(home, tempDirectoryPrefix+"*"), globHome(home, nightlyDirectory+"/.leash-*"))
	return slices.DeleteFunc(tempNames, func(name string) bool {
		info, err := os.Stat(home.Path(name))
		return err != nil || now.Sub(info.ModTime()) <= tempFileTTL
	})
}

func removeAll(home config.Home, names []string) (err error) {
	for _, name := range names {
		err = errors.Join(err, os.RemoveAll(home.Path(name)))
	}
	return err
}

func globHome(home config.Home, pattern string) []string {
	names, _ := fs.Glob(os.DirFS(string(home)), pattern) // It fails only on a malformed pattern.
	return names
}
