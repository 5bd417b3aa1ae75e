package episode_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/testutil"
)

func TestAudioBudget_EvictsOldestAudioAndKeepsTranscript(t *testing.T) {
	f := newFixture(t, func(d *app.Deps) { d.AudioBudgetBytes = 500_000 })
	f.serveFeed(f.Now(), 1, 2, 3)
	var ids []string
	for _, name := range []string{"1", "2", "3"} {
		ids = append(ids, f.ingestLink("https://cdn.fm/"+name+".wav").Episode.ID)
		f.DrainJobs()
		f.AdvanceClock(time.Hour)
	}
	if _, err := f.GetAudioPath(t.Context(), ids[0]); !apperr.Is(err, apperr.KindNotFound) || len(f.findFiles("episodes", "")) != 2 {
		t.Errorf("the oldest audio is still there: %v", err)
	}
	f.assertTranscript(ids[0], 4*time.Minute)

	_, err := f.Retry(t.Context(), ids[0])
	testutil.RequireNoError(t, err)
	f.DrainJobs()
	if first := f.getDetail(ids[0]); !first.HasAudio || first.TimesExact || f.getDetail(ids[1]).HasAudio || !f.getDetail(ids[2]).HasAudio {
		t.Errorf("a second download should be kept, as approximate, in place of the next oldest: %+v", first.Episode)
	}
}

func TestAudioBudget_EvictsAudioOfFailedEpisode(t *testing.T) {
	f := newFixture(t, func(d *app.Deps) { d.AudioBudgetBytes = 500_000 })
	f.serveFeed(f.Now(), 0, 1, 2)
	var ids []string
	for i := range 3 {
		f.transcriber.isSilent = i == 0
		ids = append(ids, f.ingestLink(fmt.Sprintf("https://cdn.fm/%d.wav", i)).Episode.ID)
		f.DrainJobs()
		f.AdvanceClock(time.Hour)
	}
	if failed := f.getDetail(ids[0]); failed.Stage != episode.StageFailed || failed.HasAudio || !f.getDetail(ids[1]).HasAudio {
		t.Errorf("a playable episode was evicted instead of %+v", failed.Episode)
	}
}

func TestAudioBudget_KeepsUploadsAndQueuedEpisodes(t *testing.T) {
	f := newFixture(t, func(d *app.Deps) { d.AudioBudgetBytes = 1 })
	f.serveFeed(f.Now(), 1, 2)
	queuedID, otherID := f.ingestLink("https://cdn.fm/1.wav").Episode.ID, f.ingestLink("https://cdn.fm/2.wav").Episode.ID
	testutil.RequireNoError(t, f.Enqueue(t.Context(), queuedID, episode.QueuePosition{}))
	keptIDs := []string{queuedID}
	for i := range 2 {
		keptIDs = append(keptIDs, f.ingestFile("talk.wav", buildWAV(time.Duration(i+1)*time.Minute)))
		f.DrainJobs()
		f.AdvanceClock(time.Hour)
	}
	f.RunPeriodicTasks()
	for _, id := range append(keptIDs, otherID) {
		if actual := f.getDetail(id); actual.HasAudio != (id != otherID) {
			t.Errorf("HasAudio of %q = %t", actual.Title, actual.HasAudio)
		}
	}
}

func TestClearMissingAudio_DeletesPartialTranscript(t *testing.T) {
	f := newFixture(t)
	f.transcriber.beforeChunk = func(_ context.Context, r stt.Request) error {
		if r.Offset > 0 {
			return apperr.Unavailable("apperr.verbatim", "message", "The speech model is unavailable.")
		}
		return nil
	}
	f.serveEpisode(8*time.Minute, "")
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()
	testutil.RequireNoError(t, episode.ClearMissingAudio(t.Context(), f.Store, func(string) bool { return false }))
	f.transcriber.beforeChunk, f.transcriber.requests = nil, nil
	f.AdvanceClock(time.Hour)
	f.DrainJobs()
	if actual := f.getDetail(id); actual.Stage != episode.StageCancelled || len(f.transcriber.requests) > 0 {
		t.Fatalf("actual %+v after transcribing %v", actual.Episode, f.transcriber.requests)
	}
	_, err := f.Retry(t.Context(), id)
	testutil.RequireNoError(t, err)
	f.DrainJobs()
	f.assertTranscript(id, 8*time.Minute)
	if offset := f.transcriber.requests[0].Offset; offset != 0 {
		t.Errorf("the new copy was transcribed from %s", offset)
	}
}
