package idea_test

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func TestAddClip_WaitsForTranscriberAndIsIdempotent(t *testing.T) {
	f := newFixture(t)
	f.transcriberErr = apperr.Unavailable("apperr.verbatim", "message", "The speech model is downloading.")
	assertEqual(t, "state", f.addClip(idea.Clip{ID: "a"}, "Paint the gate.").State, idea.StateWaiting)
	assertEqual(t, "processed", len(f.processed), 0)

	f.transcriberErr = nil
	f.AdvanceClock(time.Minute)
	actual := f.addClip(idea.Clip{ID: "a"}, "A repeated upload.")
	assertEqual(t, "confirmation", actual.FormatConfirmation(t.Context()), "Saved: Paint the gate.")
	assertEqual(t, "urgent", f.lastRequest.Urgent, true)
	assertEqual(t, "processed, recordings, spoken", [3]int{len(f.processed), f.countClipFiles(), f.countSpoken()}, [3]int{1, 1, 1})
	testutil.AssertContains(t, f.readPage("a"), "Paint the gate.\n\nSpoken on Wednesday 10 June 2026 at 12:00.")
}

func TestAddClip_WithoutSpeechPublishesNoPage(t *testing.T) {
	for name, test := range map[string]struct {
		recording      string
		transcriberErr error
		state          idea.State
		clipFileCount  int
	}{
		"wind":      {" ... ", nil, idea.StateSilent, 1},
		"empty":     {"", nil, idea.StateSilent, 0},
		"not audio": {"<html>", apperr.Invalid("apperr.verbatim", "message", "That file holds no audio."), idea.StateFailed, 1},
		"crashes":   {"boom", errors.New("signal: abort"), idea.StateFailed, 1},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			f.transcriberErr = test.transcriberErr
			assertEqual(t, "state", f.addClip(idea.Clip{ID: "a"}, test.recording).State, test.state)
			assertEqual(t, "processed, recordings, spoken", [3]int{len(f.processed), f.countClipFiles(), f.countSpoken()}, [3]int{1, test.clipFileCount, 0})
			assertEqual(t, "page", f.readPage("a"), "")
			assertEqual(t, "state once typed", f.updateText("a", "What I meant.").State, idea.StateReady)
		})
	}
}

type infiniteReader struct{}

func (infiniteReader) Read(p []byte) (int, error) { return len(p), nil }

func TestAdd_RejectsInvalidInputAndLeavesNoFile(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	expectKind := func(expected apperr.Kind) func(idea.Idea, error) {
		return func(_ idea.Idea, err error) {
			t.Helper()
			if !apperr.Is(err, expected) {
				t.Errorf("error = %v, expected kind %s", err, expected)
			}
		}
	}
	truncated := io.MultiReader(io.LimitReader(infiniteReader{}, 9000), iotest.ErrReader(io.ErrUnexpectedEOF))
	expectKind(apperr.KindInternal)(f.Ideas.AddClip(ctx, idea.Clip{ID: "a"}, truncated))
	expectKind(apperr.KindTooLarge)(f.Ideas.AddClip(ctx, idea.Clip{ID: "a"}, infiniteReader{}))
	expectKind(apperr.KindInvalid)(f.Ideas.AddClip(ctx, idea.Clip{ID: "../a"}, infiniteReader{}))
	expectKind(apperr.KindInvalid)(f.Ideas.AddClip(ctx, idea.Clip{ID: "a", EpisodeSeconds: math.NaN()}, infiniteReader{}))
	expectKind(apperr.KindInvalid)(f.Ideas.AddText(ctx, idea.TextInput{Text: " \n"}))
	expectKind(apperr.KindTooLarge)(f.Ideas.AddText(ctx, idea.TextInput{Text: strings.Repeat("a", idea.MaxTextRunes+1)}))
	expectKind(apperr.KindNotFound)(f.Ideas.Get(ctx, "a"))
	assertEqual(t, "recordings", f.countClipFiles(), 0)
}

func TestList_KeepsOrderWithinOneSecondAcrossPages(t *testing.T) {
	f := newFixture(t)
	for i := range 5 {
		f.addText(fmt.Sprint("Walking note ", i))
	}
	for _, query := range []string{"", `walks "not`} {
		var order string
		for filter := (idea.Filter{Query: query, Limit: 2}); ; {
			page, err := f.Ideas.List(t.Context(), filter)
			testutil.RequireNoError(t, err)
			if len(page) == 0 {
				break
			}
			for _, i := range page {
				order, filter.Before = order+strings.TrimPrefix(i.Text, "Walking note "), i.At
			}
		}
		assertEqual(t, "order for query "+query, order, "43210")
	}
}

func TestHandleWalkChanged_LocatesEarlierIdeaWithoutPublishingCoordinates(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	start := f.Now().Add(-time.Hour)
	f.addClip(idea.Clip{ID: "during", At: start.Add(5 * time.Minute)}, "A bench here.")
	f.addClip(idea.Clip{ID: "after", At: start.Add(50 * time.Minute)}, "Tea.")
	upload := walk.Upload{Kind: "dog", StartedAt: start, Zone: "UTC", EndedAt: start.Add(10 * time.Minute)}
	for second := 0; second <= 600; second += 5 {
		upload.Fixes = append(upload.Fixes, track.Fix{UnixMilli: start.UnixMilli() + int64(second)*1000, Lat: 51.5 + float64(second)*1e-5, Lon: -0.12})
	}
	_, err := f.Walks.Upload(ctx, "walk-0001", upload)
	testutil.RequireNoError(t, err)

	during := f.getIdea("during")
	if during.WalkID != "walk-0001" || during.Lat == nil || math.Abs(*during.Lat-51.503) > 2e-4 {
		t.Fatalf("the idea was located as %+v", during)
	}
	assertEqual(t, "walk of the later idea", f.getIdea("after").WalkID, "")
	testutil.AssertContains(t, f.readPage("during"), "on a walk")
	assertEqual(t, "coordinates on the page", strings.Contains(f.readPage("during"), "51.5"), false)
	pins, err := f.Ideas.ListPins(ctx)
	testutil.RequireNoError(t, err)
	assertEqual(t, "pins", len(pins), 1)

	testutil.RequireNoError(t, f.Walks.Delete(ctx, "walk-0001"))
	if during = f.getIdea("during"); during.WalkID != "" || during.Lat != nil {
		t.Errorf("the idea kept its deleted walk: %+v", during)
	}
	testutil.RequireNoError(t, f.Walks.Restore(ctx, "walk-0001"))
	assertEqual(t, "walk once restored", f.getIdea("during").WalkID, "walk-0001")
}

func TestUpdateText_KeepsRawAndExtendsVocabulary(t *testing.T) {
	f := newFixture(t)
	f.addClip(idea.Clip{ID: "a"}, "Ask shiv on about the vet.")
	actual := f.updateText("a", "Ask Siobhan about the vet at 10.")
	assertEqual(t, "raw", actual.Raw, "Ask shiv on about the vet.")
	testutil.AssertContains(t, f.readPage("a"), "Siobhan")
	assertEqual(t, "old words on the page", strings.Contains(f.readPage("a"), "shiv"), false)
	assertEqual(t, "processed", len(f.processed), 1)

	f.updateText("a", "Ask Siobhan whether Biscuit needs another rabies jab soon.")
	f.updateText(f.addText("Typed").ID, "Typed by Hand")
	f.addClip(idea.Clip{ID: "b"}, "Next.")
	assertEqual(t, "vocabulary", strings.Join(f.lastRequest.Vocabulary, " "), "Biscuit Siobhan")
}

func TestGenerateLabel_DropsUngroundedTitleAndTags(t *testing.T) {
	const note = "the old gate squeaks so oil the hinges"
	for reply, expected := range map[string]string{
		`{"title":"Oil the gate hinges.","tags":["Gate","old gate","gate","finance"]}`: "Oil the gate hinges [gate old-gate] fake-model",
		`{"title":"Oil the gate hinges for Anna","tags":["hinges"]}`:                   note + " [hinges] ",
		`{"title":"Fix the squeaking gate","tags":[]}`:                                 "Fix the squeaking gate [] fake-model",
		`{"title":"Oil 3 hinges","tags":[]}`:                                           note + " [] ",
		`{"title":"a note on home maintenance","tags":null}`:                           note + " [] ",
		`Sure! Here is a title`:                                                        note + " [] ",
	} {
		f := newFixture(t)
		id := f.addText(note).ID
		f.modelReply = reply
		f.AdvanceClock(time.Minute)
		actual := f.getIdea(id)
		assertEqual(t, reply, fmt.Sprint(actual.Title, " ", actual.Tags, " ", actual.TitledBy), expected)
		testutil.AssertContains(t, f.readPage(id), "# "+actual.Title+"\n\n"+note)
	}
}

func TestDelete_ErasesOnlyAfterUndoWindow(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.addClip(idea.Clip{ID: "a"}, "Paint the gate.")
	testutil.RequireNoError(t, f.Ideas.Delete(ctx, "a"))
	assertEqual(t, "page", f.readPage("a"), "")
	assertEqual(t, "spoken", f.countSpoken(), 0)

	f.AdvanceClock(idea.UndoWindow - time.Hour)
	testutil.RequireNoError(t, f.Ideas.Restore(ctx, "a"))
	testutil.AssertContains(t, f.readPage("a"), "Paint the gate.")
	testutil.RequireNoError(t, f.Ideas.Delete(ctx, "a"))
	f.AdvanceClock(2 * time.Hour)
	f.RunPeriodicTasks()
	assertEqual(t, "recordings within the second window", f.countClipFiles(), 1)

	f.AdvanceClock(idea.UndoWindow)
	f.RunPeriodicTasks()
	assertEqual(t, "recordings", f.countClipFiles(), 0)
	assertEqual(t, "restore", apperr.KindOf(f.Ideas.Restore(ctx, "a")), apperr.KindNotFound)
}

func TestPage_LinksToConceptsAndOlderIdeas(t *testing.T) {
	f := newFixture(t)
	f.Restart(func(d *app.Deps) {
		d.Embedder = apptest.Embedder(func(text string) llm.Vector {
			if strings.Contains(text, "tomato") {
				return llm.Vector{1, 0}
			}
			return llm.Vector{0, 1}
		})
	})
	for _, title := range []string{"Compost", "Fence"} {
		testutil.RequireNoError(t, f.Wiki.Put(t.Context(), wiki.Page{ID: wiki.TypeConcept.FormatID(wiki.Slugify(title)), Title: title}))
	}
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(t.Context(), `INSERT INTO episodes (id, title, transcribed) VALUES ('soil', 'Soil', 1);
			INSERT INTO episode_notes (episode_id, part, concept_slug, note) VALUES ('soil', 0, 'compost', '{"concept":"Compost"}'), ('soil', 0, 'fence', '{"concept":"Fence"}');
			INSERT INTO passages (origin, episode_id, title, text, keywords, marks) VALUES ('transcript', 'soil', 'Soil', 'Feed a tomato well.', '', '[]')`)
	})
	older, other := f.addText("Plant tomatoes by the fence"), f.addText("Mend the fence")
	f.AdvanceClock(time.Minute)
	newer := f.addText("The tomato plants need compost")
	testutil.RequireNoError(t, f.Search.CompleteIndex(t.Context()))
	f.DrainJobs()
	testutil.AssertContains(t, f.readPage(newer.ID), "## Related\n\n- [Compost](../../concepts/c/compost.md)\n- [Soil](", "\n- [Plant tomatoes by the fence](")
	testutil.AssertContains(t, f.readPage(older.ID), "## Linked from\n\n- [The tomato plants need compost](")
	assertEqual(t, "a link to an unrelated idea", strings.Contains(f.readPage(other.ID), "]("), false)
}

func TestEpisodePosition_GetsPassageAfterTranscription(t *testing.T) {
	f := newFixture(t)
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(t.Context(), `INSERT INTO episodes (id, title) VALUES ('e', 'Herons')`)
	})
	actual := f.addClip(idea.Clip{ID: "a", EpisodeID: "e", EpisodeSeconds: 754}, "Like our pond.")
	assertEqual(t, "confirmation", actual.FormatConfirmation(t.Context()), "Saved, at 12:34 in “Herons”: Like our pond.")
	const passage = "They hunt in still water."
	f.Write(func(tx *db.Tx) error {
		return errors.Join(
			tx.Execute(t.Context(), `INSERT INTO episode_segments (episode_id, start_s, end_s, text, speaker) VALUES ('e', 748, 753, ?, '')`, passage),
			f.Episodes.Transcribed.Publish(t.Context(), tx, episode.Transcribed{EpisodeID: "e"}))
	})
	assertEqual(t, "passage", f.getIdea("a").EpisodePosition.Passage, passage)
	testutil.AssertContains(t, f.readPage("a"), "At 12:34 in Herons.\n\n> They hunt in still water.")
}

func TestPage_RetriesUnwritableWiki(t *testing.T) {
	f := newFixture(t)
	blockingFile := filepath.Join(f.Home, "wiki", "ideas")
	testutil.RequireNoError(t, os.WriteFile(blockingFile, nil, 0o600))
	id := f.addText("Paint the gate.").ID
	assertEqual(t, "page", f.readPage(id), "")
	testutil.RequireNoError(t, os.Remove(blockingFile))
	f.RunPeriodicTasks()
	testutil.AssertContains(t, f.readPage(id), "Paint the gate.")
}

func TestGenerateLabel_WaitsForPendingTranscriptions(t *testing.T) {
	f := newFixture(t)
	f.transcriberErr = apperr.Unavailable("apperr.verbatim", "message", "The speech model is downloading.")
	f.addClip(idea.Clip{ID: "a"}, "Paint the gate.")
	f.modelReply = `{"title":"Oil the gate hinges","tags":[]}`
	id := f.addText("the old gate squeaks so oil the hinges").ID
	assertEqual(t, "while a clip waits", f.getIdea(id).TitledBy, "")

	f.transcriberErr = nil
	for range 2 {
		f.AdvanceClock(time.Minute)
		f.DrainJobs()
	}
	assertEqual(t, "afterwards", f.getIdea(id).TitledBy, "fake-model")
}

func TestGenerateLabel_EndsWhenModelIsTurnedOff(t *testing.T) {
	f := newFixture(t)
	f.addText("A bench by the weir would be good")

	var log strings.Builder
	f.Restart(func(d *app.Deps) { d.Model, d.Log = nil, slog.New(slog.NewTextHandler(&log, nil)) })
	testutil.RequireNoError(t, f.Queue.Drain(t.Context(), f.Now().Add(time.Hour)))
	if log.Len() > 0 {
		t.Errorf("the log holds %s", &log)
	}
}
