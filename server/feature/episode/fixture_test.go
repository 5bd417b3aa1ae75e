package episode_test

import (
	"context"
	"encoding/binary"
	"fmt"
	"io/fs"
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
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

// fixture records the generated questions by episode ID.
type fixture struct {
	*apptest.Fixture
	*episode.Service
	t           *testing.T
	transcriber *fakeTranscriber
	questions   map[string][]quiz.Question
}

func newFixture(t *testing.T, options ...func(*app.Deps)) *fixture {
	t.Helper()
	f := &fixture{t: t, transcriber: &fakeTranscriber{}, questions: map[string][]quiz.Question{}}
	f.Fixture = apptest.New(t, append(options, func(d *app.Deps) { d.Transcriber = f.transcriber })...)
	f.Service = f.Episodes
	f.QuestionsGenerated.Subscribe(func(_ context.Context, _ *db.Tx, e episode.QuestionsGenerated) error {
		retained := slices.DeleteFunc(f.questions[e.EpisodeID], func(q quiz.Question) bool { return e.ReplaceFallback && q.MadeBy == quiz.MadeByCode })
		f.questions[e.EpisodeID] = append(retained, e.Questions...)
		return nil
	})
	return f
}

func (f *fixture) ingestLink(text string) episode.IngestResult {
	f.t.Helper()
	result, err := f.Ingest(f.t.Context(), text)
	testutil.RequireNoError(f.t, err)
	return result
}

func (f *fixture) ingestFile(name, content string) string {
	f.t.Helper()
	result, err := f.IngestFile(f.t.Context(), name, strings.NewReader(content))
	testutil.RequireNoError(f.t, err)
	return result.Episode.ID
}

func (f *fixture) getDetail(id string) episode.Detail {
	f.t.Helper()
	detail, err := f.Get(f.t.Context(), id)
	testutil.RequireNoError(f.t, err)
	return detail
}

func (f *fixture) listTitles() []string {
	f.t.Helper()
	episodes, err := f.List(f.t.Context())
	testutil.RequireNoError(f.t, err)
	titles := []string{}
	for _, e := range episodes {
		titles = append(titles, e.Title)
	}
	return titles
}

// findFiles returns, by path, the content of each file in a subdirectory of Home that contains substring.
func (f *fixture) findFiles(directory, substring string) map[string]string {
	found := map[string]string{}
	_ = filepath.WalkDir(filepath.Join(f.Home, directory), func(path string, _ fs.DirEntry, _ error) error {
		if text, err := os.ReadFile(path); err == nil && strings.Contains(string(text), substring) {
			found[path] = string(text)
		}
		return nil
	})
	return found
}

// findPages returns the wiki's pages of one type by path.
func (f *fixture) findPages(pageType wiki.Type) map[string]string {
	found := f.findFiles("wiki", "\ntype: "+string(pageType)+"\n")
	for path := range found {
		if filepath.Ext(path) != ".md" {
			delete(found, path)
		}
	}
	return found
}

func (f *fixture) readSourcePage() (path, text string) {
	f.t.Helper()
	pages := f.findPages(wiki.TypeSource)
	if len(pages) != 1 {
		f.t.Fatalf("the wiki has %d source pages, expected one", len(pages))
	}
	for path, text = range pages {
	}
	return path, text
}

// formatMessages joins messages with the data of their buttons.
func formatMessages(messages ...outbox.Message) string {
	var b strings.Builder
	for _, m := range messages {
		fmt.Fprintln(&b, m.Text, m.Buttons)
	}
	return b.String()
}

// fakeTranscriber returns buildSegments for any audio, or no segments if isSilent.
type fakeTranscriber struct {
	requests []stt.Request
	// beforeChunk runs before each chunk, and may fail it.
	beforeChunk func(ctx context.Context, r stt.Request) error
	isSilent    bool
}

func (f *fakeTranscriber) Transcribe(ctx context.Context, r stt.Request) (stt.Result, error) {
	if f.beforeChunk != nil {
		if err := f.beforeChunk(ctx, r); err != nil {
			return stt.Result{}, err
		}
	}
	f.requests = append(f.requests, r)
	audio, err := os.ReadFile(r.Path)
	total := time.Duration(len(audio)-len(buildWAV(0))) * time.Second / sampleRate
	result := stt.Result{NextOffset: min(total, r.Offset+r.MaxDuration), Done: r.Offset+r.MaxDuration >= total}
	result.Language, result.Timed = "en", true
	for _, s := range buildSegments(result.NextOffset) {
		if s.StartSeconds >= r.Offset.Seconds() && !f.isSilent {
			result.Segments = append(result.Segments, s)
		}
	}
	return result, err
}

const sentenceSeconds = 10

// buildSegments returns a synthetic transcript with a different sentence every sentenceSeconds.
func buildSegments(duration time.Duration) []transcript.Segment {
	animals := strings.Fields("otter heron badger beetle salmon falcon lizard beaver sparrow weasel spider turtle rabbit")
	habitats := strings.Fields("marsh forest meadow river canyon glacier orchard harbour valley desert island")
	foods := strings.Fields("acorns berries mussels clover lichen barley thistles seaweed walnuts fungus nectar plankton bark moss roots pollen cones")
	templates := []string{
		"The %s survives the winter in the %s because it stores %s under the frozen ground.",
		"Researchers found that the %s of the northern %s depends on %s for most of its energy.",
		"A young %s learns to cross the %s by following the smell of %s at dusk.",
		"When the %s leaves the %s in spring, the supply of %s doubles within two seasons.",
		"Farmers once protected the %s near the %s since it kept %s from spreading into their fields.",
		"Fossils show that the %s reached the %s long before %s became common there.",
		"Drought forces the %s out of the %s, which means that %s must replace its usual diet.",
	}
	var segments []transcript.Segment
	for i := range int(duration.Seconds()) / sentenceSeconds {
		segments = append(segments, transcript.Segment{
			StartSeconds: float64(i * sentenceSeconds), EndSeconds: float64((i + 1) * sentenceSeconds),
			Text: fmt.Sprintf(templates[i%len(templates)], animals[i%len(animals)], habitats[i%len(habitats)], foods[i%len(foods)]),
		})
	}
	return segments
}

func buildVTT(segments []transcript.Segment) string {
	formatTimestamp := func(s float64) string { return time.Unix(int64(s), 0).UTC().Format("15:04:05.000") }
	text := "WEBVTT\n"
	for _, s := range segments {
		text += fmt.Sprintf("\n%s --> %s\n%s\n", formatTimestamp(s.StartSeconds), formatTimestamp(s.EndSeconds), s.Text)
	}
	return text
}

// sampleRate is low enough to keep recordings small.
const sampleRate = 1000

// buildWAV returns 8-bit mono silence.
func buildWAV(duration time.Duration) string {
	sizeBytes := uint32(duration.Seconds()) * sampleRate
	b := binary.LittleEndian.AppendUint32([]byte("RIFF"), 36+sizeBytes)
	b, _ = binary.Append(append(b, "WAVEfmt "...), binary.LittleEndian, []uint32{16, 1<<16 | 1, sampleRate, sampleRate, 8<<16 | 1})
	b = binary.LittleEndian.AppendUint32(append(b, "data"...), sizeBytes)
	return string(b) + strings.Repeat("\x80", int(sizeBytes))
}
