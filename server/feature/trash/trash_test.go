package trash_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// Each word occurs in the content of one item only.
const (
	episodeWord = "zorblat"
	ideaWord    = "quixmoor"
	editedWord  = "vandrelk"
	photoWord   = "plimsork"
)

// fixture has one item of each kind, all from the same walk, and a second idea that links to the first.
type fixture struct {
	*apptest.Fixture
	t     *testing.T
	ids   map[trash.Kind]string
	fixes []track.Fix
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newFixture(t *testing.T) *fixture {
	f, ctx := &fixture{t: t}, t.Context()
	f.Fixture = apptest.New(t, func(d *app.Deps) {
		d.Embedder = apptest.Embedder(func(text string) llm.Vector { return llm.Vector{1, float32(len(text) % 2)} })
		d.Transcriber = apptest.Transcriber(func(_ context.Context, r stt.Request) (stt.Result, error) {
			words, err := os.ReadFile(r.Path)
			return stt.Result{Segments: []transcript.Segment{{EndSeconds: 1, Text: string(words)}}}, err
		})
	})
	episodeID, start := f.ingestEpisode(episodeWord), f.Now().Add(-time.Hour)
	f.ids = map[trash.Kind]string{trash.KindWalk: "w", trash.KindIdea: "i", trash.KindPhoto: "p", trash.KindMark: "m", trash.KindEpisode: episodeID}
	walker, at := tracktest.New(start).Walk(1000), start.Add(time.Minute)
	f.fixes = walker.Fixes
	must(f.Walks.Upload(ctx, "w", walk.Upload{StartedAt: start, EndedAt: walker.Now, Fixes: f.fixes}))
	testutil.RequireNoError(t, f.Listening.AddMark(ctx, "m", listening.MarkInput{EpisodeID: episodeID, Seconds: 70, At: at}))
	must(f.Ideas.AddClip(ctx, idea.Clip{ID: "i", At: at}, strings.NewReader("Paint the garden gate "+ideaWord+" green.")))
	f.DrainJobs()
	must(f.Ideas.UpdateText(ctx, "i", "Paint the garden gate "+editedWord+" green."))
	must(f.Ideas.AddText(ctx, idea.TextInput{ID: "other", At: at.Add(time.Minute), Text: "The garden gate needs paint.", EpisodeID: episodeID, EpisodeSeconds: 70}))
	var picture bytes.Buffer
	testutil.RequireNoError(t, jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8)), nil))
	must(f.Photos.Add(ctx, photo.Upload{ID: "p", At: at}, &picture))
	must(f.Photos.SetLabels(ctx, "p", []string{photoWord}))
	must(f.Reviews.SubmitAnswer(ctx, must(f.Reviews.NextTurn(ctx, review.RoundRequest{})).ID, "A"))
	must(f.Search.Resurface(ctx))
	f.runBackgroundWork()
	return f
}

// ingestEpisode adds an episode whose title and sentences contain word.
func (f *fixture) ingestEpisode(word string) string {
	captions := "WEBVTT\n"
	text := strings.ReplaceAll(string(testutil.ReadFile(f.t, "../demo/episodes/How jays plant forests.txt")), "acorn", word)
	for i, sentence := range strings.SplitAfter(strings.Join(strings.Fields(text), " "), ". ") {
		captions += fmt.Sprintf("\n00:%02d:%02d.000 --> 00:%02[1]d:%02[3]d.000\n%[4]s\n", i/6, i%6*10, i%6*10+9, sentence)
	}
	result := must(f.Episodes.IngestFile(f.t.Context(), word+".vtt", strings.NewReader(captions)))
	f.DrainJobs()
	return result.Episode.ID
}

func (f *fixture) runBackgroundWork() {
	f.DrainJobs()
	f.AdvanceClock(publish.WalkDebounce)
	f.DrainJobs()
	f.RunPeriodicTasks()
}

func (f *fixture) deleteItem(kind trash.Kind) {
	testutil.RequireNoError(f.t, map[trash.Kind]func(context.Context, string) error{
		trash.KindWalk: f.Walks.Delete, trash.KindIdea: f.Ideas.Delete, trash.KindPhoto: f.Photos.Delete,
		trash.KindMark: f.Listening.RemoveMark, trash.KindEpisode: f.Episodes.Delete,
	}[kind](f.t.Context(), f.ids[kind]))
}

// readFiles returns the content of each file under a directory of the home, by relative path.
func (f *fixture) readFiles(directory string) map[string]string {
	files := map[string]string{}
	testutil.RequireNoError(f.t, fs.WalkDir(os.DirFS(f.Home), directory, func(name string, entry fs.DirEntry, err error) error {
		// Closing a file releases this process's locks on it, and SQLite has locks on the shared-memory file.
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, "-shm") {
			files[name] = string(testutil.ReadFile(f.t, filepath.Join(f.Home, name)))
		}
		return err
	}))
	return files
}

// findFiles returns the files under directory whose name or content contains word, in any case.
func (f *fixture) findFiles(directory, word string) (names []string) {
	for name, content := range f.readFiles(directory) {
		if strings.Contains(strings.ToLower(name+content), word) {
			names = append(names, name)
		}
	}
	return names
}

func (f *fixture) listKinds() (kinds []trash.Kind) {
	for _, item := range must(f.Trash.List(f.t.Context())) {
		kinds = append(kinds, item.Kind)
	}
	slices.Sort(kinds)
	return kinds
}

var wordsByKind = map[trash.Kind][]string{trash.KindEpisode: {episodeWord}, trash.KindIdea: {ideaWord, editedWord}, trash.KindPhoto: {photoWord}}

func TestErase_LeavesNoWordInAnyFile(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	page := filepath.Join(f.Home, "wiki", must(f.Wiki.Read(ctx, "idea:i")).Path)
	testutil.RequireNoError(t, os.WriteFile(page, append(testutil.ReadFile(t, page), "\nMy own line.\n"...), 0o600))
	f.runBackgroundWork()
	// The idea is last, so that the owner's line on its page is what remains for the other idea to link to.
	for _, kind := range []trash.Kind{trash.KindEpisode, trash.KindPhoto, trash.KindIdea} {
		words := wordsByKind[kind]
		if len(f.findFiles("wiki", words[0])) == 0 || len(must(f.Search.Search(ctx, words[len(words)-1]))) == 0 {
			t.Fatalf("%s is not in the wiki or the search index before its deletion", kind)
		}
		f.deleteItem(kind)
		f.runBackgroundWork()
		for _, word := range words {
			if names := f.findFiles("wiki", word); len(names) > 0 {
				t.Errorf("%s of the deleted %s is in %q", word, kind, names)
			}
			testutil.AssertNotContains(t, strings.ToLower(fmt.Sprint(must(f.Search.Search(ctx, word)), must(f.Search.Ask(ctx, word)).Quote)), word)
		}
		testutil.RequireNoError(t, f.Trash.Erase(ctx, kind, f.ids[kind]))
		for _, word := range words {
			// The search index stores stems, and omits the prefix that a term shares with the previous one.
			if names := f.findFiles(".", word[1:len(word)-1]); len(names) > 0 {
				t.Errorf("%s of the erased %s is in %q", word, kind, names)
			}
		}
		testutil.AssertError(t, f.Trash.Restore(ctx, kind, f.ids[kind]), apperr.KindNotFound)
	}
	if notes, media := f.findFiles("wiki", "my own line"), slices.Concat(f.findFiles("clips", ""), f.findFiles(".", ".jpg\xff")); len(notes) != 1 || len(media) > 0 {
		t.Errorf("the owner's line is in %q, and the media files are %q; expected one note and no media", notes, media)
	}
}

// ingestEpisodesWithSharedConcept adds two episodes with a note each about one concept, which the first names episodeWord.
func (f *fixture) ingestEpisodesWithSharedConcept() (firstID, secondID string) {
	ctx := f.t.Context()
	firstID, secondID = f.ingestEpisode("walnut"), f.ingestEpisode("hazelnut")
	f.Write(func(tx *db.Tx) error {
		return errors.Join(
			tx.Execute(ctx, `INSERT INTO episode_notes (episode_id, part, concept_slug, note)
				VALUES (?1, 0, ?3, json_object('concept', ?3)), (?2, 0, 'seed-caching', json_object('concept', 'Seed caching'))`, firstID, secondID, episodeWord),
			f.Episodes.MergeConcept(ctx, tx, "seed-caching", episodeWord))
	})
	f.runBackgroundWork()
	testutil.AssertContains(f.t, must(f.Wiki.Read(ctx, "source:"+secondID)).Body, episodeWord+".md")
	return firstID, secondID
}

func TestErase_RenamesSharedConceptNamedByEpisode(t *testing.T) {
	f, ctx := &fixture{Fixture: apptest.New(t), t: t}, t.Context()
	erasedID, keptID := f.ingestEpisodesWithSharedConcept()
	testutil.RequireNoError(t, f.Episodes.Delete(ctx, erasedID))
	testutil.RequireNoError(t, f.Trash.Erase(ctx, trash.KindEpisode, erasedID))
	if names := f.findFiles(".", episodeWord); len(names) > 0 {
		t.Errorf("%s of the erased episode is in %q", episodeWord, names)
	}
	testutil.AssertContains(t, must(f.Wiki.Read(ctx, "source:"+keptID)).Body, "seed-caching.md")
}

func TestErase_RemovesConceptNameFromOtherDeletedEpisode(t *testing.T) {
	f, ctx := &fixture{Fixture: apptest.New(t), t: t}, t.Context()
	erasedID, keptID := f.ingestEpisodesWithSharedConcept()
	testutil.RequireNoError(t, errors.Join(f.Episodes.Delete(ctx, keptID), f.Episodes.Delete(ctx, erasedID), f.Trash.Erase(ctx, trash.KindEpisode, erasedID)))
	if names := f.findFiles(".", episodeWord); len(names) > 0 {
		t.Errorf("%s of the erased episode is in %q", episodeWord, names)
	}
	testutil.RequireNoError(t, f.Trash.Restore(ctx, trash.KindEpisode, keptID))
	f.runBackgroundWork()
	testutil.AssertContains(t, must(f.Wiki.Read(ctx, "source:"+keptID)).Body, "seed-caching.md")
}

func TestRestore_RejectsPhotoWhoseErasureWasInterrupted(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.deleteItem(trash.KindPhoto)
	errCrash := errors.New("crash before the commit")
	if err := f.Store.Write(ctx, func(tx *db.Tx) error { return errors.Join(f.Photos.Erase(ctx, tx, "p"), errCrash) }); !errors.Is(err, errCrash) {
		t.Fatalf("Write = %v, expected %v", err, errCrash)
	}
	testutil.AssertError(t, f.Trash.Restore(ctx, trash.KindPhoto, "p"), apperr.KindNotFound)
	testutil.RequireNoError(t, errors.Join(f.Publisher.Flush(ctx), f.Trash.Erase(ctx, trash.KindPhoto, "p")))
}

func TestErase_RemovesCoordinatesOfWalk(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	must(f.Walks.Upload(ctx, "duplicate", walk.Upload{StartedAt: f.fixes[0].Time(), EndedAt: f.Now(), Fixes: f.fixes}))
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(ctx, `INSERT INTO walk_streams (source, hour, heard_at, fixes) VALUES ('owntracks', ?, ?, ?)`,
			f.fixes[0].UnixMilli/3_600_000, db.NewTime(f.Now()), track.PackFixes(f.fixes))
	})
	f.deleteItem(trash.KindWalk)
	testutil.RequireNoError(t, f.Trash.Erase(ctx, trash.KindWalk, "w"))
	if names := f.findFiles(".", strings.ToLower(string(track.PackFixes(f.fixes)[:200]))); len(names) > 0 {
		t.Errorf("the fixes are in %q", names)
	}

	must(f.Walks.Upload(ctx, "w", walk.Upload{StartedAt: f.fixes[0].Time(), Fixes: f.fixes}))
	f.runBackgroundWork()
	if count := must(db.QueryOne[int](ctx, f.Store, `SELECT count(*) FROM walk_fixes`)); count > 0 || len(f.listKinds()) > 0 {
		t.Errorf("after a repeated upload, %d recordings have fixes and the trash has %q; expected none", count, f.listKinds())
	}
}

func TestRestore_ReturnsPagesAndQuizHistory(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	episodeID := f.ids[trash.KindEpisode]
	linkPattern := regexp.MustCompile(`]\(.*?\)`) // A page that is written again is named after its current title.
	readPage := func(id string) string {
		return linkPattern.ReplaceAllString(must(f.Wiki.Read(ctx, id)).Body, "](link)")
	}
	readState := func() []any {
		episodePage, _, _ := strings.Cut(readPage("source:"+episodeID), "## Linked from") // Backlinks include links by similarity.
		return []any{
			must(f.Episodes.Get(ctx, episodeID)), must(f.Episodes.GetTranscript(ctx, episodeID)), must(f.Reviews.ListQuestionHistory(ctx, episodeID)),
			must(review.GetQuizTotals(ctx, f.Store)), must(f.Listening.GetWalkHistory(ctx, "w")), must(f.Photos.ListAll(ctx)),
			readPage("walk:w"), episodePage, must(f.Wiki.Read(ctx, "photo:p")).Body, len(must(f.Search.Search(ctx, episodeWord))) > 0,
		}
	}
	expected := readState()
	kinds := []trash.Kind{trash.KindMark, trash.KindPhoto, trash.KindIdea, trash.KindWalk, trash.KindEpisode}
	for _, kind := range kinds {
		f.deleteItem(kind)
		f.runBackgroundWork()
		if actual := f.listKinds(); !slices.Equal(actual, []trash.Kind{kind}) {
			t.Errorf("the trash has %q, expected one %s", actual, kind)
		}
		if kind == trash.KindEpisode { // Another episode takes the row IDs of the deleted one.
			f.ingestEpisode("hazelnut")
		}
		for range 2 {
			testutil.RequireNoError(t, f.Trash.Restore(ctx, kind, f.ids[kind]))
		}
		f.runBackgroundWork()
		if diff := cmp.Diff(expected, readState()); diff != "" {
			t.Errorf("after restoring the %s (-expected +actual):\n%s", kind, diff)
		}
	}
}

func TestPurge_ErasesEachKindAfterItsRetention(t *testing.T) {
	f := newFixture(t)
	for _, kind := range []trash.Kind{trash.KindMark, trash.KindPhoto, trash.KindIdea, trash.KindWalk} {
		f.deleteItem(kind)
	}
	f.AdvanceClock(idea.UndoWindow)
	f.runBackgroundWork()
	if actual := f.listKinds(); !slices.Equal(actual, []trash.Kind{"mark", "photo", "walk"}) || len(f.findFiles(".", editedWord)) > 0 {
		t.Errorf("after a day the trash has %q, and the idea is in %q", actual, f.findFiles(".", editedWord))
	}
	f.deleteItem(trash.KindEpisode)
	f.AdvanceClock(trash.Retention)
	f.runBackgroundWork()
	if names := slices.Concat(f.findFiles(".", episodeWord), f.findFiles(".", photoWord)); len(names) > 0 || len(f.listKinds()) > 0 {
		t.Errorf("after the retention the trash has %q, and its words are in %q", f.listKinds(), names)
	}
}

func TestErase_RejectsItemThatIsNotDeleted(t *testing.T) {
	f := apptest.New(t)
	saved := must(f.Ideas.AddText(t.Context(), idea.TextInput{Text: "Plant an oak."}))
	testutil.AssertError(t, f.Trash.Erase(t.Context(), trash.KindIdea, saved.ID), apperr.KindNotFound)
	testutil.AssertError(t, f.Trash.Erase(t.Context(), "ideas", saved.ID), apperr.KindInvalid, "walk, idea")
	must(f.Ideas.Get(t.Context(), saved.ID))
}
