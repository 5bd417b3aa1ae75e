package app

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/backup"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/testutil"
)

// homeFixture is a data directory whose wiki is in another directory.
type homeFixture struct {
	t      *testing.T
	config config.Config
}

func newHomeFixture(t *testing.T) homeFixture {
	cfg := newOfflineConfig(config.Home(t.TempDir()), "")
	cfg.Wiki = filepath.Join(t.TempDir(), "vault")
	return homeFixture{t, cfg}
}

// runApp opens the home, calls change, writes the stale pages, and closes the home.
func (f homeFixture) runApp(change func(*App)) {
	a := must(Open(f.t.Context(), f.config, testutil.NewLogger(f.t)))
	change(a)
	testutil.RequireNoError(f.t, a.Publisher.Refresh(f.t.Context()))
	_ = a.Publisher.Flush(f.t.Context()) // It fails while the wiki is unavailable.
	testutil.RequireNoError(f.t, a.Close())
}

func (f homeFixture) addIdeaAndPhoto(a *App, id string) {
	must(a.Ideas.AddText(f.t.Context(), idea.TextInput{ID: id, Text: "Idea " + id}))
	var picture bytes.Buffer
	testutil.RequireNoError(f.t, jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	must(a.Photos.Add(f.t.Context(), photo.Upload{ID: id, Caption: "Photo " + id}, &picture))
}

// readTree returns the names and the content of the files under directory.
func readTree(directory string) string {
	var text strings.Builder
	_ = filepath.WalkDir(directory, func(path string, _ fs.DirEntry, _ error) error {
		content, _ := os.ReadFile(path) // A directory has no content.
		text.WriteString(path + "\n" + string(content))
		return nil
	})
	return text.String()
}

func TestOpen_QueuesPagesWhileWikiIsUnmounted(t *testing.T) {
	for _, hasMountPoint := range []bool{false, true} {
		f, ctx := newHomeFixture(t), t.Context()
		f.runApp(func(a *App) { f.addIdeaAndPhoto(a, "first") })
		archivePath, diskPath := filepath.Join(t.TempDir(), "b.zip"), filepath.Join(t.TempDir(), "disk")
		must(backup.Write(ctx, ResolveDataPaths(f.config), archivePath, backup.ListSections(), time.Now()))
		archive := testutil.ReadFile(t, archivePath)
		testutil.RequireNoError(t, os.Rename(f.config.Wiki, diskPath))
		if hasMountPoint {
			testutil.RequireNoError(t, os.Mkdir(f.config.Wiki, 0o700))
		}

		f.runApp(func(a *App) {
			f.addIdeaAndPhoto(a, "second")
			must(a.Ideas.UpdateText(ctx, "first", "Edited text"))
			testutil.RequireNoError(t, a.Photos.Delete(ctx, "first"))
			for _, status := range []health.Status{a.Publisher.Status(ctx), checkWiki(ctx, f.config)} {
				if status.State != health.StateFailed || !strings.Contains(status.Detail, "Connect its disk") {
					t.Errorf("status = %+v, expected a fault with its remedy", status)
				}
			}
		})
		_, backupErr := backup.Write(ctx, ResolveDataPaths(f.config), archivePath, backup.ListSections(), time.Now())
		_, restoreErr := Restore(ctx, f.config, archivePath)
		testutil.AssertError(t, backupErr, apperr.KindUnavailable, "Connect its disk")
		testutil.AssertError(t, restoreErr, apperr.KindUnavailable, "Connect its disk")
		if err := os.Remove(f.config.Wiki); errors.Is(err, fs.ErrNotExist) == hasMountPoint || !bytes.Equal(archive, testutil.ReadFile(t, archivePath)) {
			t.Errorf("the mount point or the backup was written to; Remove = %v", err)
		}

		testutil.RequireNoError(t, os.Rename(diskPath, f.config.Wiki))
		f.runApp(func(*App) {})
		testutil.AssertContains(t, readTree(f.config.Wiki), "Edited text", "Idea second", photo.FormatFileName("second"))
		testutil.AssertNotContains(t, readTree(f.config.Wiki), "Photo first", photo.FormatFileName("first"))
	}
}

func TestRestore_NightlyBackupMakesPagesAndPhotosAgree(t *testing.T) {
	f, ctx := newHomeFixture(t), t.Context()
	f.runApp(func(a *App) {
		for _, id := range []string{"edited", "deleted", "erased"} {
			f.addIdeaAndPhoto(a, id)
		}
	})
	testutil.RequireNoError(t, backup.WriteNightly(ctx, f.config.Home, time.Now()))
	f.runApp(func(a *App) {
		f.addIdeaAndPhoto(a, "later")
		must(a.Ideas.UpdateText(ctx, "edited", "Newer text"))
		testutil.RequireNoError(t, errors.Join(a.Ideas.Delete(ctx, "deleted"), a.Photos.Delete(ctx, "deleted"),
			a.Photos.Delete(ctx, "erased"), a.Trash.Erase(ctx, trash.KindPhoto, "erased")))
	})
	plan := must(Restore(ctx, f.config, testutil.Glob(t, f.config.Home.Path("backups", "*.zip"))[0]))
	f.runApp(func(a *App) {
		photos := must(a.Photos.ListAll(ctx))
		if len(photos) != 2 || slices.ContainsFunc(photos, func(p photo.Photo) bool { return p.ID == "erased" }) {
			t.Errorf("photos = %+v, expected the two that have a file", photos)
		}
	})
	files := readTree(f.config.Wiki) + readTree(f.config.Home.Path("photos"))
	testutil.AssertContains(t, files, "Idea edited", "Idea deleted", "Photo deleted", "small-"+photo.FormatFileName("deleted"))
	testutil.AssertNotContains(t, files, "Newer text", "later", "Photo erased", photo.FormatFileName("later"), photo.FormatFileName("erased"))
	testutil.AssertContains(t, readTree(plan.ReplacedDirectory), "# Idea later", "small-"+photo.FormatFileName("later"))
}

func TestRefresh_RegeneratesPagesForNewUnitsAndNewWiki(t *testing.T) {
	f, ctx := newHomeFixture(t), t.Context()
	f.runApp(func(a *App) {
		must(a.Walks.Import(ctx, "a.gpx", tracktest.New(time.Unix(1_700_000_000, 0)).Walk(1609).EncodeGPX()))
	})
	f.runApp(func(a *App) {
		must(prefs.Update(ctx, a.Store, func(p *prefs.Prefs) error { p.Units = prefs.Miles; return nil }))
	})
	testutil.AssertNotContains(t, readTree(f.config.Wiki), " km")

	otherHome := newHomeFixture(t)
	otherHome.config.Wiki = f.config.Wiki
	otherHome.runApp(func(*App) {})
	testutil.AssertContains(t, readTree(f.config.Wiki), " mi")

	f.config.Wiki = t.TempDir()
	testutil.RequireNoError(t, os.RemoveAll(otherHome.config.Wiki))
	f.runApp(func(*App) {})
	testutil.AssertContains(t, readTree(f.config.Wiki), " mi")
}

func TestExport_WritesTrimmedFixesAndEarlierTextsButNoDeletedItem(t *testing.T) {
	f, ctx, directory := newHomeFixture(t), t.Context(), t.TempDir()
	walker := tracktest.New(time.Unix(1_700_000_000, 0)).Walk(1680)
	f.runApp(func(a *App) {
		must(a.Walks.Upload(ctx, "w", walk.Upload{StartedAt: walker.Fixes[0].Time(), EndedAt: walker.Now, Fixes: walker.Fixes}))
		must(a.Walks.Edit(ctx, "w", walk.Change{Trim: &walk.Trim{FromSeconds: 300, ToSeconds: 900}}))
		f.addIdeaAndPhoto(a, "edited")
		f.addIdeaAndPhoto(a, "deleted")
		must(a.Ideas.UpdateText(ctx, "edited", "Second version"))
		must(a.Ideas.UpdateText(ctx, "edited", "Third version"))
		testutil.RequireNoError(t, errors.Join(a.Ideas.Delete(ctx, "deleted"), a.Photos.Delete(ctx, "deleted")))
	})
	must(Export(ctx, ResolveDataPaths(f.config), directory, testutil.NewLogger(t)))
	files := readTree(directory)
	if fixCount := strings.Count(files, "<trkpt"); fixCount != len(walker.Fixes) {
		t.Errorf("%d fixes were exported, expected %d", fixCount, len(walker.Fixes))
	}
	testutil.AssertContains(t, files, `"from_s": 300`, `"to_s": 900`, ",300.0,900.0", "Second version", "shows.opml")
	testutil.AssertNotContains(t, files, "Idea deleted", "Photo deleted")
}
