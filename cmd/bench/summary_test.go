package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
)

// BenchmarkWalkSummary uploads a walk and its three clips at its end, as the app does after being offline.
func BenchmarkWalkSummary(b *testing.B) {
	suppressDefaultMetric(b)
	const repeatCount = 3
	clips := loadAudioSet(b, "en").paths[2:5]
	d := startDaemon(b, formatModelEnv())
	d.pairBot()
	measureMedian := func(run func() time.Duration) time.Duration {
		var durations []time.Duration
		for range repeatCount {
			time.Sleep(2 * time.Second) // The bot's rate limit is one message per second.
			durations = append(durations, run())
		}
		return computePercentile(durations, 50)
	}
	walkCount := 0
	stopNextWalk := func() time.Duration {
		walkCount++
		return d.measureSummaryLatency(time.Now().Add(time.Duration(-2*walkCount)*time.Hour), clips)
	}

	// The baseline is transcription alone, on a daemon without a language model.
	baselineDaemon := startDaemon(b)
	baseline := measureMedian(func() time.Duration {
		return measureDuration(func() {
			var ids []string
			for _, clip := range clips {
				ids = append(ids, baselineDaemon.uploadClip(clip, ""))
			}
			for _, id := range ids {
				baselineDaemon.waitForTranscript(id)
			}
		})
	})
	fmt.Printf("\nStop to Telegram summary, median of %d\n  %-42s %8.2f s\n", repeatCount, "the three clips alone", baseline.Seconds())
	printLatency := func(name string) {
		elapsed := measureMedian(stopNextWalk)
		fmt.Printf("  %-42s %8.2f s  %+.2f s\n", name, elapsed.Seconds(), (elapsed - baseline).Seconds())
	}
	printLatency("with no episode in progress")

	for _, scenario := range []struct {
		name          string
		stage         episode.Stage
		ingestEpisode func(*episode.IngestResult)
	}{
		{"while an episode is transcribed", episode.StageTranscribing, func(o *episode.IngestResult) {
			d.callAPI(o, "POST /api/episodes/upload", formFile(loadAudioSet(b, "long").concatenate(b, 3).paths[0]))
		}},
		{"while the model writes a quiz", episode.StageQuiz, func(o *episode.IngestResult) {
			d.callAPI(o, "POST /api/episodes/upload", formFile(writeFile(b, b.TempDir()+"/Lecture.txt", []byte(loadLectureText(b, halfHourWordCount)))))
		}},
	} {
		var ingested episode.IngestResult
		scenario.ingestEpisode(&ingested)
		isInStage := func() bool {
			d.callAPI(ingested.Episode, "GET /api/episodes/"+ingested.Episode.ID, nil)
			return ingested.Episode.Stage == scenario.stage
		}
		waitUntil(b, "the episode reaches the stage", isInStage)
		if printLatency(scenario.name); !isInStage() {
			fmt.Println("    (the episode left the stage during the measurement)")
		}
		d.callAPI(nil, "POST /api/episodes/"+ingested.Episode.ID+"/cancel", nil)
	}
}

// measureSummaryLatency returns the time from the start of the upload of a one-hour walk to its Telegram summary.
func (d *daemon) measureSummaryLatency(start time.Time, clips []string) time.Duration {
	id, walker := db.NewID(), tracktest.New(start).Walk(4500)
	upload := walk.Upload{Kind: walk.KindDog, StartedAt: start, Zone: "UTC", Fixes: walker.Fixes, EndedAt: walker.Now, ClipCount: len(clips)}
	return measureDuration(func() {
		d.callAPI(nil, "PUT /api/walks/"+id, upload)
		for _, clip := range clips {
			d.uploadClip(clip, id)
		}
		d.owner.WaitForText("Dog walk")
	})
}
