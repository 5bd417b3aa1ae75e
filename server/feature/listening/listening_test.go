package listening_test

import (
	"context"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

// facts are spoken one a minute, for the first ten seconds of it.
var facts = strings.Split(`A hedgerow is a line of woody shrubs that farmers planted to keep their cattle inside a field.
Hawthorn became the favourite shrub because its thorns turn cattle away and it grows in poor soil.
Blackthorn flowers before its leaves open, so it feeds the first bumblebees of the spring.
The age of a hedgerow can be guessed by counting the woody species along thirty paces of it.
A laid hawthorn stays alive because a thin hinge of bark still carries sap from the roots.
Dormice refuse to cross open ground, so they use a hedgerow as a bridge between two woods.
Bats follow the shelter of a hedgerow at night because insects gather on its calm side.
A ditch beside the bank drains the winter rain and gives frogs a damp corridor to travel in.
The roots of hawthorn and hazel bind the soil, which stops heavy rain from washing it into rivers.
Sheep that shelter behind the shrubs lose fewer lambs during the cold storms of early spring.
Beetles spend the winter in the grassy bank and walk into the wheat to eat aphids in summer.
Thrushes arrive from Norway in October and depend on those berries until the ground thaws.
Ivy flowers in late autumn, which makes it the last source of nectar for bees and butterflies.
A coppice is a wood where hazel is cut to the ground so that straight poles grow back.
Farmers removed half of their hedges after the war because larger tractors needed larger fields.
The soil under an old hedgerow stores a third more carbon than the soil of the open field.
Earthworms are more common near the bank, and their tunnels let rain soak into the soil faster.
An oak left to grow tall inside a hedgerow gives owls a perch from which to hunt voles.
Rabbits strip the bark from young hazel, so each sapling needs a guard for its first three years.
A gap wider than a gate breaks the corridor, and dormice on either side then never meet.`, "\n")

// fixture has one episode ready, and a transcriber that returns the bytes of a recording as its text.
type fixture struct {
	*apptest.Fixture
	*listening.Service
	t                  *testing.T
	episodeID          string
	startedAt          time.Time
	transcriptionCount int
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (f *fixture) Transcribe(_ context.Context, r stt.Request) (stt.Result, error) {
	f.transcriptionCount++
	words, err := os.ReadFile(r.Path)
	return stt.Result{Segments: []transcript.Segment{{EndSeconds: 1, Text: string(words)}}}, err
}

func (f *fixture) ingestTranscript(name string, lines []string) string {
	captions := "WEBVTT\n"
	for minute, line := range lines {
		captions += fmt.Sprintf("\n00:%02d:00.000 --> 00:%02[1]d:10.000\n%s\n", minute, line)
	}
	outcome := must(f.Episodes.IngestFile(f.t.Context(), name, strings.NewReader(captions)))
	f.DrainJobs()
	return outcome.Episode.ID
}

func (f *fixture) computeTimeAt(seconds float64) time.Time {
	return f.startedAt.Add(time.Duration(seconds) * time.Second)
}

// addPlayback uploads what a phone would, in reverse order and each range twice.
func (f *fixture) addPlayback(from, to float64) {
	for end := to; end > from; end -= 30 {
		played := listening.Playback{FromSeconds: end - 30, ToSeconds: end, EpisodeID: f.episodeID, At: f.computeTimeAt(end - 30), Until: f.computeTimeAt(end)}
		for range 2 {
			testutil.RequireNoError(f.t, f.AddPlayback(f.t.Context(), fmt.Sprint("to-", end), played))
		}
	}
}

func (f *fixture) addMark(seconds float64) {
	testutil.RequireNoError(f.t, f.AddMark(f.t.Context(), fmt.Sprint("at-", seconds), listening.MarkInput{EpisodeID: f.episodeID, Seconds: seconds, At: f.computeTimeAt(seconds)}))
}

const startLat, degreesPerSecond = 51.56, 1.4 / 111_195

// uploadNorthwardWalk uploads twenty minutes at a steady pace.
func (f *fixture) uploadNorthwardWalk() {
	upload := walk.Upload{Kind: "podcast", StartedAt: f.startedAt, EndedAt: f.computeTimeAt(1200)}
	for s := 0.0; s <= 1200; s += 5 {
		upload.Fixes = append(upload.Fixes, track.Fix{UnixMilli: f.computeTimeAt(s).UnixMilli(), Lat: startLat + s*degreesPerSecond, Lon: -0.16, Accuracy: 5})
	}
	must(f.Walks.Upload(f.t.Context(), "north", upload))
	f.DrainJobs()
}

// playQuiz skips through a round, and returns the minutes that its choice questions came from.
func (f *fixture) playQuiz() (minutes []int) {
	for turn := new(must(f.Reviews.NextTurn(f.t.Context(), review.RoundRequest{}))); turn != nil; {
		v := must(f.Reviews.SkipTurn(f.t.Context(), turn.ID))
		if v.EpisodeID != f.episodeID {
			f.t.Fatalf("asked about episode %s, expected %s", v.EpisodeID, f.episodeID)
		}
		if turn = v.Next; v.Kind == quiz.KindChoice {
			minutes = append(minutes, int(v.StartSeconds/60))
		}
	}
	return minutes
}

func (f *fixture) wikiContains(words string) (found bool) {
	_ = filepath.WalkDir(filepath.Join(f.Home, "wiki"), func(path string, _ fs.DirEntry, _ error) error {
		text, _ := os.ReadFile(path)
		found = found || filepath.Ext(path) == ".md" && strings.Contains(string(text), words)
		return nil
	})
	return found
}

func TestQuiz_StartsAtMarkAndStaysInPlayedRanges(t *testing.T) {
	f := newFixture(t)
	asked := must(db.QueryAll[int](t.Context(), f.Store, `SELECT CAST(start_s / 60 AS INTEGER) FROM episode_quotes`))
	bare := 8
	for slices.Contains(asked, bare) {
		bare--
	}
	f.addPlayback(120, 570)
	f.addMark(float64(bare*60 + 15))
	f.ingestTranscript("for tomorrow.vtt", facts[10:])

	minutes := f.playQuiz()
	if minutes[0] != bare || slices.Min(minutes) < 2 || slices.Max(minutes) > 9 {
		t.Errorf("asked about minutes %v, expected %d first and all from 2 to 9", minutes, bare)
	}
	f.addPlayback(570, 1170)
	if minutes := f.playQuiz(); slices.Max(minutes) <= 9 {
		t.Errorf("after the second half, asked about minutes %v", minutes)
	}
}

func TestQuiz_IgnoresPlaybackUnder30Seconds(t *testing.T) {
	f := newFixture(t)
	briefPlayback := listening.Playback{ToSeconds: 8, EpisodeID: f.episodeID, At: f.computeTimeAt(0), Until: f.computeTimeAt(8)}
	testutil.RequireNoError(t, f.AddPlayback(t.Context(), "taste", briefPlayback))
	if minutes := f.playQuiz(); len(minutes) != 4 {
		t.Errorf("asked about minutes %v, expected four questions", minutes)
	}
}

func TestGetWalkHistory_LocatesMarksUploadedBeforeWalk(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.addPlayback(0, 600)
	f.addMark(315)
	savedIdea := must(f.Ideas.AddText(ctx, idea.TextInput{Text: "Count the shrubs in the lane", At: f.computeTimeAt(195), EpisodeID: f.episodeID, EpisodeSeconds: 195}))
	f.DrainJobs()
	f.uploadNorthwardWalk()

	heard := must(f.GetWalkHistory(ctx, "north"))
	if len(heard.Playbacks) != 1 || heard.Playbacks[0].PlayedRange != (listening.PlayedRange{ToSeconds: 600}) || len(heard.Marks) != 2 {
		t.Fatalf("heard %+v, expected one playback of ten minutes and two marks", heard)
	}
	for i, expected := range []struct {
		seconds float64
		passage string
	}{{195, facts[3]}, {315, facts[5]}} {
		m := heard.Marks[i]
		if off := math.Abs(*m.Lat-startLat)/degreesPerSecond - expected.seconds; m.Passage != expected.passage || math.Abs(off) > 10 || (m.Idea != nil) != (i == 0) {
			t.Errorf("mark %d is %.0f s of walking from its expected location: %+v", i, off, m)
		}
	}
	f.AdvanceClock(publish.WalkDebounce)
	f.DrainJobs()
	testutil.AssertContains(t, must(f.Wiki.Read(t.Context(), wiki.TypeWalk.FormatID("north"))).Body, "0:00 to 10:00", facts[5])
	if !f.wikiContains("At 5:15, on ") {
		t.Error("the episode's page does not name the walk of its mark")
	}

	testutil.RequireNoError(t, f.RemoveMark(ctx, "at-315"))
	testutil.RequireNoError(t, f.Ideas.Delete(ctx, savedIdea.ID))
	f.addMark(315)
	f.DrainJobs()
	if left := must(f.GetEpisodeHistory(ctx, f.episodeID)).Marks; len(left) != 0 || f.wikiContains("Passages you marked") {
		t.Errorf("removed marks are still shown: %+v", left)
	}
}

func TestAddSpokenAnswer_GradesOnceAndIgnoresUnrecognizedSpeech(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.playQuiz()
	f.AdvanceClock(48 * time.Hour)
	cards := must(f.Reviews.ListDueCards(ctx))
	for i, spokenText := range []string{"Lye answer is " + review.FormatChoiceLetter(cards[0].AnswerIndex) + ".", "come here, good dog"} {
		for range 2 {
			spoken := review.SpokenAnswer{ID: fmt.Sprint(i), CardID: cards[i].ID, At: f.Now(), Choices: cards[i].Choices}
			testutil.RequireNoError(t, f.Reviews.AddSpokenAnswer(ctx, spoken, strings.NewReader(spokenText)))
			f.DrainJobs()
		}
	}
	right, due := must(review.GetQuizTotals(ctx, f.Store)).CorrectCount, must(f.Reviews.ListDueCards(ctx))
	if right != 1 || f.transcriptionCount != 2 || len(due) != len(cards)-1 || due[0].ID != cards[1].ID {
		t.Errorf("%d right after %d transcriptions, with %d of %d cards due", right, f.transcriptionCount, len(due), len(cards))
	}
}

func TestUploads_RejectInvalidInputAndIgnoreDeletedEpisode(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	spoken := review.SpokenAnswer{ID: "a", At: f.startedAt, Choices: []string{"oak", "ash"}}
	for name, err := range map[string]error{
		"backwards":  f.AddPlayback(ctx, "a", listening.Playback{FromSeconds: 9, ToSeconds: 3, At: f.startedAt, Until: f.startedAt}),
		"no time":    f.AddMark(ctx, "a", listening.MarkInput{EpisodeID: f.episodeID}),
		"far future": f.AddMark(ctx, "a", listening.MarkInput{EpisodeID: f.episodeID, At: f.startedAt.AddDate(8000, 0, 0)}),
		"negative":   f.AddMark(ctx, "a", listening.MarkInput{Seconds: -1, At: f.startedAt}),
		"odd id":     f.AddMark(ctx, "../a", listening.MarkInput{At: f.startedAt}),
		"silent":     f.Reviews.AddSpokenAnswer(ctx, spoken, strings.NewReader("")),
		"no choices": f.Reviews.AddSpokenAnswer(ctx, review.SpokenAnswer{ID: "a", At: f.startedAt}, strings.NewReader("B")),
	} {
		if !apperr.Is(err, apperr.KindInvalid) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if err := f.Reviews.AddSpokenAnswer(ctx, spoken, strings.NewReader(strings.Repeat("B", 2<<20))); !apperr.Is(err, apperr.KindTooLarge) {
		t.Errorf("a long answer: %v", err)
	}
	testutil.RequireNoError(t, f.Episodes.Delete(ctx, f.episodeID))
	f.addPlayback(0, 30)
	f.addMark(20)
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	f := &fixture{t: t}
	f.Fixture = apptest.New(t, func(d *app.Deps) { d.Transcriber = f })
	f.Service = f.Listening
	f.episodeID, f.startedAt = f.ingestTranscript("hedges.vtt", facts), f.Now()
	f.AdvanceClock(time.Hour)
	return f
}
