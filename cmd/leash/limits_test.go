//go:build linux && !race

package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
)

// stopAndAssertPeakMemory stops the daemon, and checks that its peak RSS is at most maxMegabytes.
func (d *daemon) stopAndAssertPeakMemory(maxMegabytes int64) {
	d.t.Helper()
	// The rusage of the exited process would include the memory of the test that forked it.
	_, status, _ := strings.Cut(string(testutil.ReadFile(d.t, fmt.Sprintf("/proc/%d/status", d.process.Process.Pid))), "VmHWM:")
	var kilobytes int64
	_, err := fmt.Sscan(status, &kilobytes)
	testutil.RequireNoError(d.t, err)
	d.stop(syscall.SIGTERM)
	if d.t.Logf("peak memory: %d MB", kilobytes>>10); kilobytes>>10 > maxMegabytes {
		d.t.Errorf("peak RSS exceeds %d MB", maxMegabytes)
	}
}

// buildGzipBomb returns a gzip file that decompresses to head and 4 GB of repeated unit.
func buildGzipBomb(head, unit string) []byte {
	compress := func(text string) []byte {
		var compressed bytes.Buffer
		w := gzip.NewWriter(&compressed)
		_, _ = w.Write([]byte(text)) // Writes to a bytes.Buffer cannot fail.
		_ = w.Close()
		return compressed.Bytes()
	}
	return slices.Concat(compress(head), bytes.Repeat(compress(strings.Repeat(unit, 4<<20/len(unit))), 1000))
}

func TestOversizeInput_IsRejectedInBoundedMemory(t *testing.T) {
	t.Parallel()
	const feed = `<rss version="2.0" xmlns:x="x:x"><channel><item>`
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = w.Write(buildGzipBomb(map[string]string{"/feed": feed, "/page": "<html><p>"}[r.URL.Path], " "))
	}))
	defer host.Close()
	d := startDaemon(t, "LEASH_EPISODES_ALLOW_HOSTS=127.0.0.1")
	newUpload := func(head, unit string, megabytes int) request {
		return newFileRequest("POST /api/episodes/upload", "big", []byte(head+strings.Repeat(unit, megabytes<<20/len(unit))))
	}
	for name, test := range map[string]struct {
		request
		expected string
	}{
		"a track that unpacks to 4 GB": {newFileRequest("POST /api/import", "a.gpx.gz", buildGzipBomb("<gpx>", " ")), "larger than 128 MB"},
		"a row of commas":              {newFileRequest("POST /api/import", "a.csv", []byte("unix_ms,lat,lon\n"+strings.Repeat(",", 30<<20))), "row longer"},
		"a feed that unpacks to 4 GB":  {newJSONRequest("POST /api/shows", map[string]string{"text": host.URL + "/feed"}), "limit of 50 M"},
		"a page that unpacks to 4 GB":  {newJSONRequest("POST /api/episodes", map[string]string{"text": host.URL + "/page"}), "limit of 20 M"},
		"a feed of nested tags":        {newUpload(feed, "<x:a>", 3), "limit of 1,000 nested"},
		"a feed of empty episodes":     {newUpload(feed, "</item><item>", 3), "limit of 50,000 elements"},
		"a feed of one endless tag":    {newUpload(feed+"<a", " b", 20), "limit of 250,000 words"},
		"an export of nested tags":     {newUpload("<opml>", "<a>", 2), "limit of 1,000 nested"},
		"a transcript of zeros":        {newUpload(`{"segments":[`, "0,", 15), "one episode at a time"},
		"a request of empty fixes":     {request{"PUT /api/walks/w1", "application/json", []byte(`{"fixes":[` + strings.Repeat("{},", 1<<20) + "{}]}")}, "limit of 100,000 list items"},
		"a transcript of 17 MB":        {newUpload("", "Words. ", 17), "larger than 16 MB"},
		"a transcript of short lines":  {newUpload("", "ab\n", 15), "one episode at a time"},
		"a transcript of empty tags":   {newUpload("<html>", "<p>ab", 15), "one episode at a time"},
		"a transcript of empty JSON":   {newUpload(`{"segments":[`, "{},", 15), "one episode at a time"},
	} {
		var reply any
		if err := d.sendRequest(test.request, &reply); !strings.Contains(fmt.Sprint(err, reply), test.expected) {
			t.Errorf("%s: response = %.300s, expected %q", name, fmt.Sprint(err, reply), test.expected)
		}
	}
	d.stopAndAssertPeakMemory(450)
}

// buildSubtitles repeats the sentences of jays.txt for duration, with different word suffixes in each repetition.
func buildSubtitles(t testing.TB, duration time.Duration) []byte {
	sentences := strings.Split(strings.Join(strings.Fields(string(testutil.ReadFile(t, "testdata/jays.txt"))), " "), ". ")
	var file bytes.Buffer
	for n := range int(duration / (6 * time.Second)) {
		words := strings.Fields(sentences[n%len(sentences)])
		for i := 2; i < len(words); i += 3 {
			words[i] += string([]byte{'a' + byte(n/len(sentences)%26), 'a' + byte(n/len(sentences)/26%26)})
		}
		fmt.Fprintf(&file, "%d --> %d\n%s.\n\n", 6*n, 6*n+6, strings.Join(words, " "))
	}
	return file.Bytes()
}

// measureCPUTime returns the CPU time that a new daemon spends on one episode and one walk of the given durations.
func measureCPUTime(t testing.TB, episodeDuration, walkDuration time.Duration) time.Duration {
	d := startDaemon(t)
	id := d.uploadEpisode("lecture.srt", buildSubtitles(t, episodeDuration))
	start := time.Now().Add(-walkDuration)
	walker := tracktest.New(start)
	for walker.DriftMeters = 3; walker.Now.Sub(start) < walkDuration; {
		walker.Walk(300).Turn(37)
	}
	for batch := range slices.Chunk(walker.Fixes, walk.MaxUploadFixes) {
		d.requireSuccess(newJSONRequest("PUT /api/walks/long", walk.Upload{StartedAt: start, Fixes: batch}), nil)
	}
	d.requireSuccess(newJSONRequest("PUT /api/walks/long", walk.Upload{StartedAt: start, EndedAt: walker.Now}), nil)
	d.waitUntilIdle()
	detail, storedWalk := getJSON[episode.Detail](d, "/api/episodes/"+id), getJSON[walk.Walk](d, "/api/walks/long")
	if speed := storedWalk.DistanceMeters / walkDuration.Seconds(); detail.Stage != episode.StageReady || speed < 1.2 || speed > 1.4 {
		t.Errorf("the episode is %s (%s), and the walk went at %.2f m/s", detail.Stage, detail.ErrorMessage, speed)
	}
	d.stopAndAssertPeakMemory(250)
	return d.process.ProcessState.UserTime() + d.process.ProcessState.SystemTime()
}

// BenchmarkLongInputs reports the CPU time of the longest inputs, and its ratio to that of inputs a tenth as long.
func BenchmarkLongInputs(b *testing.B) {
	for b.Loop() {
		short, long := measureCPUTime(b, time.Hour, 144*time.Minute), measureCPUTime(b, 10*time.Hour, 24*time.Hour)
		b.ReportMetric(long.Seconds(), "cpu-s")
		b.ReportMetric(float64(long)/float64(short), "cpu-ratio")
	}
}
