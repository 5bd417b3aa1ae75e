package bench

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/testutil"
)

var operationPattern = flag.String("operations", "", "a regular expression that selects operations and transports, such as 'search app'")

// operation is a user action whose latency is measured.
type operation struct {
	name string
	// prepareInput returns the input of one sample. It is not timed.
	prepareInput func(*daemon) string
	// maxSampleCount, if not 0, limits an operation that is slow or adds data to the small directory.
	maxSampleCount int
}

func listOperations(b *testing.B) []operation {
	generator, directory, walkIndex := newTextGenerator(b, 2), b.TempDir(), *largeWalkCount
	writeTrack := func(*daemon) string {
		walkIndex++
		return writeFile(b, filepath.Join(directory, "walk.gpx"), generateGPX(walkIndex, 4500, 1))
	}
	// sampleWords starts at a random index, to include both frequent and rare words.
	sampleWords := func(count int) string {
		words := regexp.MustCompile(`\pL{4,}`).FindAllString(generator.generateText(60), -1)
		return strings.Join(words[generator.random.IntN(len(words)-count):][:count], " ")
	}
	photoPath := writeFile(b, filepath.Join(directory, "photo.jpg"), generatePhotoJPEG(b))
	noInput := func(*daemon) string { return "" }
	return []operation{
		{"track", writeTrack, 10},
		{"import", writeTrack, 10},
		{"idea", func(*daemon) string { return generator.generateIdea() }, 20},
		{"clip", func(*daemon) string { return testutil.CorpusPath(b, "speech/en/jfk.wav") }, 3},
		{"ingest", func(*daemon) string { return generator.writeTranscript(b, directory) }, 5},
		{"next", (*daemon).finishRound, 10},
		{"answer", (*daemon).openChoiceQuestion, 20},
		{"search", func(*daemon) string { return sampleWords(2) }, 0},
		{"ask", func(*daemon) string { return "What about " + sampleWords(4) + "?" }, 0},
		{"walks", noInput, 0}, {"stats", noInput, 0}, {"badges", noInput, 0}, {"resurface", noInput, 0},
		{"episodes", noInput, 0}, {"all episodes", noInput, 0}, {"ideas", noInput, 0}, {"map", noInput, 10}, {"cards", noInput, 0},
		{"one walk", queryNewestID("walks"), 0}, {"edit a walk", queryNewestID("walks"), 10}, {"GPX", queryNewestID("walks"), 0},
		{"print a walk", queryNewestID("walks"), 10}, {"print a month", noInput, 10},
		{"one episode", queryNewestID("episodes"), 0}, {"transcript", queryNewestID("episodes"), 0}, {"wiki page", queryNewestID("episodes"), 0},
		{"memory", noInput, 0}, {"reminders", noInput, 0}, {"missions", noInput, 0}, {"status", noInput, 0},
		{"photo", func(*daemon) string { return photoPath }, 3},
	}
}

// queryNewestID returns a prepareInput function that yields the ID of the first item of /api/{resource}.
func queryNewestID(resource string) func(*daemon) string {
	return func(d *daemon) string {
		var items []struct{ ID string }
		d.callAPI(&items, "GET /api/"+resource+"?limit=1", nil)
		return items[0].ID
	}
}

// generatePhotoJPEG returns a noisy 12-megapixel image.
func generatePhotoJPEG(b *testing.B) []byte {
	bitmap, random := image.NewRGBA(image.Rect(0, 0, 4000, 3000)), rand.New(rand.NewPCG(1, 2))
	for i := range bitmap.Pix {
		bitmap.Pix[i] = uint8(i/bitmap.Stride/16 + random.IntN(32))
	}
	var file bytes.Buffer
	testutil.RequireNoError(b, jpeg.Encode(&file, bitmap, nil))
	return file.Bytes()
}

// finishRound skips the remaining turns, so that the next question starts a new round.
func (d *daemon) finishRound() string {
	for {
		var turn *review.Turn
		if d.callAPI(&turn, "GET /api/round", nil); turn == nil {
			return ""
		}
		d.callAPI(nil, fmt.Sprintf("POST /api/turns/%d/skip", turn.ID), nil)
	}
}

// openChoiceQuestion returns the ID of an open multiple-choice turn.
func (d *daemon) openChoiceQuestion() string {
	for {
		var turn review.Turn
		if d.callAPI(&turn, "POST /api/round", struct{}{}); turn.Kind == quiz.KindChoice {
			return fmt.Sprint(turn.ID)
		}
		d.finishRound()
	}
}

// BenchmarkResponseLatency times each operation on each transport, alternating between a large daemon and one with a tenth of its data.
func BenchmarkResponseLatency(b *testing.B) {
	suppressDefaultMetric(b)
	daemons := [2]*daemon{startPopulatedDaemon(b, *largeWalkCount/10), startPopulatedDaemon(b, *largeWalkCount)}
	var transports [2][]transport
	for daemonIndex, d := range daemons {
		d.pairBot()
		transports[daemonIndex] = d.newTransports()
	}
	fmt.Printf("\nResponse latency in ms, with %d walks and a tenth of that\n  %-20s %7s %8s %8s %6s %10s\n", *largeWalkCount, "", "samples", "small", "large", "ratio", "large, 99%")
	for _, op := range listOperations(b) {
		for i, target := range transports[0] {
			name := op.name + " " + target.name
			if target.operations[op.name] == nil || !regexp.MustCompile(*operationPattern).MatchString(name) {
				continue
			}
			var durations [2][]time.Duration
			for range min(target.maxSampleCount, cmp.Or(op.maxSampleCount, target.maxSampleCount)) {
				for daemonIndex, d := range daemons {
					input := op.prepareInput(d)
					time.Sleep(target.sampleDelay)
					durations[daemonIndex] = append(durations[daemonIndex], measureDuration(func() { transports[daemonIndex][i].operations[op.name](input) }))
					if op.name == "ingest" || op.name == "idea" {
						d.waitUntilIdle(20 * time.Millisecond) // Its background jobs would slow the other daemon's sample.
					}
				}
			}
			smallMillis, largeMillis := toMilliseconds(computePercentile(durations[0], 50)), toMilliseconds(computePercentile(durations[1], 50))
			fmt.Printf("  %-20s %7d %8.1f %8.1f %5.1fx %10.1f\n", name, len(durations[1]), smallMillis, largeMillis, largeMillis/smallMillis, toMilliseconds(computePercentile(durations[1], 99)))
			daemons[1].waitUntilIdle(100 * time.Millisecond)
		}
	}
}
