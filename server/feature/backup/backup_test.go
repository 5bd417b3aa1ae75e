package backup

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func mustSucceed[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	testutil.RequireNoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	testutil.RequireNoError(t, os.WriteFile(path, []byte(text), 0o600))
}

// readTree returns the content of every file under directory, except the database files.
func readTree(directory string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(directory), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && !strings.Contains(name, databaseName) {
			files[name] = string(mustSucceed(os.ReadFile(filepath.Join(directory, name))))
		}
		return nil
	})
	return files
}

func newDataPaths(t *testing.T) DataPaths {
	directory := t.TempDir()
	return DataPaths{config.Home(filepath.Join(directory, "home")), filepath.Join(directory, "my vault", "Idea Leash")}
}

// populateHome adds an episode, a clip and a page named marker, and writes marker to the files that all calls share.
func populateHome(t *testing.T, paths DataPaths, marker string) {
	t.Helper()
	writeFile(t, paths.Home.Path("clips", marker+".ogg"), marker)
	writeFile(t, paths.Home.Path("episodes", marker+".mp3"), marker)
	writeFile(t, paths.Home.SettingsPath(), "# mine\nmodel = '"+marker+"'\nwiki = '"+paths.Wiki+"'\n")
	writeFile(t, filepath.Join(paths.Wiki, "mine.md"), marker)
	writeFile(t, filepath.Join(paths.Wiki, ".obsidian", "app.json"), marker)
	pages := mustSucceed(wiki.Open(t.Context(), paths.Wiki))
	testutil.RequireNoError(t, pages.Put(t.Context(), wiki.Page{ID: "idea:" + marker, Title: marker, Body: marker}))
	testutil.RequireNoError(t, pages.Put(t.Context(), wiki.Page{ID: "idea:shared", Title: "Shared", Body: "Said " + marker}))
	executeSQL(t, paths.Home, `INSERT INTO episodes (id, title, audio_file) VALUES (?1, ?1, ?1 || '.mp3')`, marker)
}

func executeSQL(t *testing.T, home config.Home, statement string, args ...any) {
	database := mustSucceed(db.Open(t.Context(), home.DatabasePath()))
	defer database.Close()
	testutil.RequireNoError(t, database.Write(t.Context(), func(tx *db.Tx) error { return tx.Execute(t.Context(), statement, args...) }))
}

func queryEpisodes(t *testing.T, home config.Home) string {
	database := mustSucceed(db.Open(t.Context(), home.DatabasePath()))
	defer database.Close()
	return strings.Join(mustSucceed(db.QueryAll[string](t.Context(), database, `SELECT id || ':' || audio_file FROM episodes ORDER BY rowid`)), " ")
}

func writeBackup(t *testing.T, paths DataPaths, sections []ArchiveSection) string {
	return mustSucceed(Write(t.Context(), paths, filepath.Join(t.TempDir(), "leash.zip"), sections, time.Now())).Path
}

func restoreBackup(t *testing.T, paths DataPaths, file string) {
	mustSucceed(StageRestore(t.Context(), paths, file, time.Now()))
	testutil.RequireNoError(t, FinishRestore(t.Context(), paths.Home))
}

func TestFinishRestore_ResumesAfterAnyStepWithoutDataLoss(t *testing.T) {
	for completedCount, stepCount := 0, 1; completedCount <= stepCount; completedCount++ {
		paths := newDataPaths(t)
		populateHome(t, paths, "old")
		file, expectedWiki, settings := writeBackup(t, paths, ListSections()), readTree(paths.Wiki), readTree(string(paths.Home))["config.toml"]
		populateHome(t, paths, "new")
		writeFile(t, filepath.Join(paths.Wiki, "ideas", "later.md"), "the owner's")
		expectedWiki["mine.md"], expectedWiki[".obsidian/app.json"], expectedWiki["ideas/later.md"] = "new", "new", "the owner's"
		newWiki := readTree(paths.Wiki)

		plan := mustSucceed(StageRestore(t.Context(), paths, file, time.Now()))
		steps := mustSucceed(listRemainingSteps(paths.Home))
		stepCount = len(steps)
		for _, step := range steps[:completedCount] {
			testutil.RequireNoError(t, step())
		}
		testutil.RequireNoError(t, FinishRestore(t.Context(), paths.Home))

		if diff := cmp.Diff(expectedWiki, readTree(paths.Wiki)); diff != "" {
			t.Fatalf("after %d steps, the wiki (-expected +actual):\n%s", completedCount, diff)
		}
		home, replaced := readTree(string(paths.Home)), readTree(plan.ReplacedDirectory)
		if queryEpisodes(t, paths.Home) != "old:old.mp3" || home["clips/old.ogg"] != "old" || home["clips/new.ogg"] != "" || home["config.toml"] != settings || IsRestorePending(paths.Home) {
			t.Fatalf("after %d steps, home files = %v", completedCount, home)
		}
		if queryEpisodes(t, config.Home(plan.ReplacedDirectory)) != "old:old.mp3 new:new.mp3" || replaced["clips/new.ogg"] != "new" || replaced["episodes/new.mp3"] != "new" || !strings.Contains(replaced["config.toml"], "'new'") {
			t.Fatalf("after %d steps, replaced files = %v", completedCount, replaced)
		}
		for name, text := range newWiki {
			if expectedWiki[name] != text && replaced["wiki/"+name] != text {
				t.Fatalf("after %d steps, %s is lost", completedCount, name)
			}
		}
	}
}

func TestRestore_UsesWikiDirectoryOfTargetHome(t *testing.T) {
	source, target := newDataPaths(t), newDataPaths(t)
	target.Wiki = target.Home.Path("wiki")
	populateHome(t, source, "old")
	testutil.RequireNoError(t, os.Symlink(t.TempDir(), filepath.Join(source.Wiki, "elsewhere")))
	result := mustSucceed(Write(t.Context(), source, filepath.Join(t.TempDir(), "b"), ListSections(), time.Now()))
	if mode := mustSucceed(os.Stat(result.Path)).Mode(); mode != 0o600 || len(result.SkippedLinks) != 1 {
		t.Errorf("result = %+v, mode = %v; expected one skipped link and mode 0600", result, mode)
	}
	restoreBackup(t, target, result.Path)

	expected := readTree(source.Wiki)
	delete(expected, ".obsidian/app.json")
	if diff := cmp.Diff(expected, readTree(target.Wiki)); diff != "" {
		t.Errorf("the wiki (-expected +actual):\n%s", diff)
	}
	if settings := readTree(string(target.Home))["config.toml"]; settings != "# mine\nmodel = 'old'\n" {
		t.Errorf("settings = %q, expected no wiki key", settings)
	}
}

func TestRestore_ReusesLocalAudioMissingFromBackup(t *testing.T) {
	paths, target := newDataPaths(t), newDataPaths(t)
	populateHome(t, paths, "old")
	file := writeBackup(t, paths, nil)
	populateHome(t, paths, "new")
	restoreBackup(t, paths, file)
	restoreBackup(t, target, file)
	if home := readTree(string(paths.Home)); queryEpisodes(t, paths.Home) != "old:old.mp3" || home["episodes/old.mp3"] != "old" || home["clips/new.ogg"] != "" {
		t.Errorf("files of the original home = %v", home)
	}
	if actual := queryEpisodes(t, target.Home); actual != "old:" {
		t.Errorf("episodes of the new home = %q, expected no audio file", actual)
	}
}

func TestWrite_ArchivesOnlyCommittedRows(t *testing.T) {
	env, target := testutil.NewEnv(t), newDataPaths(t)
	env.Write(func(tx *db.Tx) error {
		return tx.Execute(t.Context(), `INSERT INTO episodes (id, title) VALUES ('saved', '')`)
	})
	env.Write(func(tx *db.Tx) error {
		testutil.RequireNoError(t, tx.Execute(t.Context(), `INSERT INTO episodes (id, title) VALUES ('uncommitted', '')`))
		restoreBackup(t, target, writeBackup(t, DataPaths{Home: config.Home(env.Home)}, nil))
		return nil
	})
	if actual := queryEpisodes(t, target.Home); actual != "saved:" {
		t.Errorf("restored episodes = %q, expected only the committed one", actual)
	}
}

func TestWrite_OverwritesOnlyBackups(t *testing.T) {
	paths := newDataPaths(t)
	populateHome(t, paths, "old")
	mustSucceed(Write(t.Context(), paths, writeBackup(t, paths, nil), nil, time.Now()))
	for _, archivePath := range []string{paths.Home.DatabasePath(), paths.Wiki} {
		if _, err := Write(t.Context(), paths, archivePath, nil, time.Now()); !apperr.Is(err, apperr.KindConflict) {
			t.Errorf("Write to %s: error = %v, expected a conflict", archivePath, err)
		}
	}
}

// prependEntries returns archive with entryCount unnamed entries at the start of its central directory.
func prependEntries(archive []byte, entryCount int) []byte {
	directoryOffset := int(binary.LittleEndian.Uint32(archive[len(archive)-6:]))
	entry := append([]byte(entrySignature), make([]byte, 42)...)
	file := slices.Concat(archive[:directoryOffset], bytes.Repeat(entry, entryCount), archive[directoryOffset:])
	sizeField := file[len(file)-10:]
	binary.LittleEndian.PutUint32(sizeField, binary.LittleEndian.Uint32(sizeField)+uint32(entryCount*len(entry)))
	return file
}

func TestStageRestore_InvalidArchiveChangesNothing(t *testing.T) {
	paths, newerPaths := newDataPaths(t), newDataPaths(t)
	populateHome(t, paths, "old")
	populateHome(t, newerPaths, "new")
	executeSQL(t, newerPaths.Home, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	validArchive := mustSucceed(os.ReadFile(writeBackup(t, paths, ListSections())))
	// replaceEntry returns validArchive with one entry added or replaced.
	replaceEntry := func(header zip.FileHeader, text string) []byte {
		var file bytes.Buffer
		w := zip.NewWriter(&file)
		for _, f := range mustSucceed(zip.NewReader(bytes.NewReader(validArchive), int64(len(validArchive)))).File {
			if f.Name != header.Name {
				testutil.RequireNoError(t, w.Copy(f))
			}
		}
		createEntry := w.CreateHeader
		if header.UncompressedSize64 > 0 {
			createEntry = w.CreateRaw
		}
		mustSucceed(mustSucceed(createEntry(&header)).Write([]byte(text)))
		testutil.RequireNoError(t, w.Close())
		return file.Bytes()
	}
	replaceFile := func(name, text string) []byte { return replaceEntry(zip.FileHeader{Name: name}, text) }
	linkHeader := zip.FileHeader{Name: "wiki/link"}
	linkHeader.SetMode(fs.ModeSymlink)
	originalFiles := readTree(filepath.Dir(string(paths.Home)))

	for name, test := range map[string]struct {
		file            []byte
		expectedMessage string
	}{
		"plain text":       {[]byte("hello"), "not a backup"},
		"truncated":        {validArchive[:len(validArchive)/2], "cut short"},
		"parent path":      {replaceFile("clips/../../out", "x"), "would not have put"},
		"absolute path":    {replaceFile("/out", "x"), "would not have put"},
		"token file":       {replaceFile("tokens/x.json", "x"), "would not have put"},
		"Obsidian plugin":  {replaceFile("wiki/.obsidian/main.js", "x"), "would not have put"},
		"symbolic link":    {replaceEntry(linkHeader, ".."), "would not have put"},
		"too many files":   {prependEntries(validArchive, maxFileCount+maxFileCount/100), "limit of 1,000,000 files"},
		"oversized file":   {replaceEntry(zip.FileHeader{Name: "clips/x", UncompressedSize64: 1 << 41}, "x"), "limit of 1 TiB"},
		"wrong size":       {replaceEntry(zip.FileHeader{Name: "clips/x", UncompressedSize64: 1}, "longer"), "damaged"},
		"wrong checksum":   {replaceEntry(zip.FileHeader{Name: "clips/x", UncompressedSize64: 1, CRC32: 1}, "x"), "damaged"},
		"corrupt database": {replaceFile(databaseName, strings.Repeat("x", 9000)), "damaged"},
		"empty database":   {replaceFile(databaseName, ""), "damaged"},
		"invalid settings": {replaceFile("config.toml", "no_such_setting = 1"), "config.toml, line 1"},
		"newer format":     {replaceFile(manifestName, `{"format":2}`), "newer"},
		"newer schema":     {replaceFile(databaseName, string(mustSucceed(os.ReadFile(newerPaths.Home.DatabasePath())))), "newer"},
	} {
		file := filepath.Join(t.TempDir(), "bad.zip")
		writeFile(t, file, string(test.file))
		if _, err := StageRestore(t.Context(), paths, file, time.Now()); err == nil || !apperr.IsPermanent(err) || !strings.Contains(apperr.UserMessage(t.Context(), err), test.expectedMessage) {
			t.Errorf("%s: error = %v, expected %q", name, err, test.expectedMessage)
		}
		if diff := cmp.Diff(originalFiles, readTree(filepath.Dir(string(paths.Home)))); diff != "" {
			t.Fatalf("%s changed files:\n%s", name, diff)
		}
	}
}

func TestWriteNightly_RetainsSevenBackups(t *testing.T) {
	paths := newDataPaths(t)
	populateHome(t, paths, "old")
	writeFile(t, paths.Home.Path(nightlyDirectory, "mine.zip"), "the owner's")
	startTime := time.Date(2020, time.March, 1, 12, 0, 0, 0, time.UTC)
	for hours := 0; hours <= 9*24+14; hours += 2 { // Until 02:00 on the 11th, before that day's backup is due.
		testutil.RequireNoError(t, WriteNightly(t.Context(), paths.Home, startTime.Add(time.Duration(hours)*time.Hour)))
	}
	retained := globHome(paths.Home, nightlyDirectory+"/*")
	if len(retained) != 8 || retained[0] != "backups/leash-2020-03-04.zip" || retained[6] != "backups/leash-2020-03-10.zip" {
		t.Fatalf("retained backups = %v", retained)
	}
	populateHome(t, paths, "new")
	if restoreBackup(t, paths, paths.Home.Path(retained[0])); queryEpisodes(t, paths.Home) != "old:old.mp3" {
		t.Errorf("episodes restored from a nightly backup = %q", queryEpisodes(t, paths.Home))
	}
}

func TestWrite_RejectsMissingDestinationDirectory(t *testing.T) {
	paths := newDataPaths(t)
	populateHome(t, paths, "old")
	_, err := Write(t.Context(), paths, filepath.Join(t.TempDir(), "missing", "leash.zip"), nil, time.Now())
	testutil.AssertError(t, err, apperr.KindInvalid, "Nothing can be written in", "no such file")
}

func TestCopyFile_PreservesModificationTimeAndTargetMode(t *testing.T) {
	sourcePath, targetPath := filepath.Join(t.TempDir(), "source"), filepath.Join(t.TempDir(), "target")
	modifiedAt := time.Date(2020, time.March, 1, 12, 0, 0, 0, time.UTC)
	writeFile(t, sourcePath, "new")
	writeFile(t, targetPath, "old")
	testutil.RequireNoError(t, os.Chtimes(sourcePath, modifiedAt, modifiedAt))
	testutil.RequireNoError(t, os.Chmod(targetPath, 0o640))
	testutil.RequireNoError(t, copyFile(sourcePath, targetPath))
	if info := mustSucceed(os.Stat(targetPath)); info.Mode() != 0o640 || !info.ModTime().Equal(modifiedAt) {
		t.Errorf("mode = %v, modification time = %v; expected 0640 and %v", info.Mode(), info.ModTime(), modifiedAt)
	}
}
