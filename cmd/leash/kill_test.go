//go:build whisper && linux

package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
)

var (
	killCount = flag.Int("kills", 5, "number of times that the kill test kills the daemon")
	seed      = flag.Uint64("seed", 1, "random seed for the kill times")
)

// crashTest writes to a daemon that is killed repeatedly. Like the PWA,
// it resends each request until it is acknowledged, and never afterwards.
type crashTest struct {
	*daemon
	owner             *botapitest.User
	audio, transcript []byte
	// pendingRequests holds one FIFO queue for each resource type.
	pendingRequests                               map[string]*[]request
	walkCount, noteCount, clipCount, episodeCount int
	answerResults                                 []review.AnswerResult
}

func TestKill_LosesNoAcknowledgedWrite(t *testing.T) {
	telegram, tempDirectory := botapitest.New(t), t.TempDir()
	c := &crashTest{
		audio: testutil.ReadFile(t, testutil.FixturePath("speech/idea_garden.ogg")), transcript: testutil.ReadFile(t, "testdata/jays.txt"),
		daemon: startDaemon(t, buildBotEnv(telegram, "TMPDIR="+tempDirectory)...), owner: telegram.GetUser(42),
		pendingRequests: map[string]*[]request{"walks": {}, "notes": {}, "clips": {}, "episodes": {}, "changes": {}},
	}
	c.pairBot(c.owner)
	random := rand.New(rand.NewPCG(*seed, 0))
	for iteration := range *killCount {
		c.enqueueWrites(iteration)
		var clients sync.WaitGroup
		c.startClients(&clients)
		// The log-uniform delay of 1 to 1,500 ms interrupts both uploads and the jobs that follow them.
		time.Sleep(time.Duration(math.Pow(1500, random.Float64()) * float64(time.Millisecond)))
		c.stop(syscall.SIGKILL)
		clients.Wait()
		if iteration%10 == 3 {
			c.process = c.newServeCommand()
			testutil.RequireNoError(t, c.process.Start())
			time.Sleep(time.Duration(random.IntN(150)) * time.Millisecond)
			c.stop(syscall.SIGKILL)
		}
		c.start()
	}
	var clients sync.WaitGroup
	c.startClients(&clients)
	clients.Wait()
	telegram.WaitUntilConfirmed()
	restoredCount := (*killCount + 2) / 3
	testutil.WaitUntil(t, "every note has arrived", func() bool { return len(c.listIdeas()) >= 2*c.noteCount+c.clipCount+restoredCount })
	c.waitUntilIdle()
	// No episode may have been ready so far, so answer questions before one more kill.
	c.startClients(&clients)
	clients.Wait()
	c.stop(syscall.SIGKILL)
	c.start()

	c.assertWalks()
	c.assertIdeas()
	c.assertEpisodes()
	c.assertAnswers()
	c.assertChanges()
	c.stop(syscall.SIGKILL)
	testutil.WaitUntil(t, "every child process has exited", func() bool { return c.countProcesses() == 0 })
	c.assertTempFilesRemoved(tempDirectory)
	c.assertErased()
	t.Logf("%d kills: %d walks, %d notes, %d clips, %d episodes, %d answers", *killCount, c.walkCount, 2*c.noteCount, c.clipCount, c.episodeCount, len(c.answerResults))
}

const (
	walkMeters           = 750
	firstWalkUnixSeconds = 1_700_000_000
)

func (c *crashTest) enqueue(queueName string, r request) {
	*c.pendingRequests[queueName] = append(*c.pendingRequests[queueName], r)
}

// enqueueWrites queues the requests of one iteration.
func (c *crashTest) enqueueWrites(iteration int) {
	walkID, start := fmt.Sprint("walk-", c.walkCount), time.Unix(firstWalkUnixSeconds, 0).AddDate(0, 0, c.walkCount)
	walker := tracktest.New(start).Walk(walkMeters)
	for batch := range slices.Chunk(walker.Fixes, 250) {
		c.enqueue("walks", newJSONRequest("PUT /api/walks/"+walkID, walk.Upload{StartedAt: start, Zone: "UTC", Fixes: batch}))
	}
	c.enqueue("walks", newJSONRequest("PUT /api/walks/"+walkID, walk.Upload{StartedAt: start, EndedAt: walker.Now}))
	c.walkCount++
	c.enqueueChanges(iteration, walkID)

	c.enqueue("notes", newJSONRequest("POST /api/ideas", map[string]string{"id": fmt.Sprint("note-", iteration), "text": fmt.Sprintf("Typed thought %d ends here.", iteration)}))
	c.owner.SendText(fmt.Sprintf("Sent thought %d ends here.", iteration))
	c.noteCount++

	if iteration%8 == 0 {
		at := start.Add(time.Minute).UTC().Format(time.RFC3339)
		c.enqueue("clips", request{fmt.Sprintf("PUT /api/clips/clip-%d?walk=%s&at=%s", iteration, walkID, at), "audio/ogg", c.audio})
		c.clipCount++
	}
	if iteration%4 == 1 {
		content := fmt.Appendf(slices.Clone(c.transcript), "\nThat was part %d of the series.\n", iteration)
		c.enqueue("episodes", newFileRequest("POST /api/episodes/upload", fmt.Sprintf("Jays %d.txt", iteration), content))
		c.episodeCount++
	}
	if iteration%20 == 2 {
		content := append(slices.Clone(c.audio), byte(iteration/20)) // A byte after the last Ogg page changes the content hash, but not the audio.
		c.enqueue("episodes", newFileRequest("POST /api/episodes/upload", fmt.Sprintf("Speech %d.ogg", iteration), content))
		c.episodeCount++
	}
}

// startClients sends each queue and answers questions concurrently, until a request fails.
func (c *crashTest) startClients(clients *sync.WaitGroup) {
	for _, queue := range c.pendingRequests {
		clients.Go(func() {
			for len(*queue) > 0 && c.tryWrite((*queue)[0], nil) {
				*queue = (*queue)[1:]
			}
		})
	}
	clients.Go(func() {
		for range 3 {
			var turn review.Turn
			var result review.AnswerResult
			if !c.tryWrite(request{route: "POST /api/round"}, &turn) || !c.tryWrite(newAnswerRequest(turn.ID, "B"), &result) {
				return
			}
			c.answerResults = append(c.answerResults, result)
		}
	})
}

// tryWrite reports whether r was acknowledged. Any HTTP error fails the test, except 404 for a
// repeated erasure, and for a round or a turn while no episode with questions is listed.
func (c *crashTest) tryWrite(r request, result any) bool {
	err := c.sendRequest(r, result)
	rejection, isRejected := errors.AsType[httpError](err)
	isNotFound := isRejected && rejection.statusCode == http.StatusNotFound
	switch {
	case isNotFound && strings.HasPrefix(r.route, "DELETE /api/trash/"):
		return true
	case isNotFound && (r.route == "POST /api/round" || strings.HasPrefix(r.route, "POST /api/turns/")):
	case isRejected:
		c.t.Errorf("%s: %v", r.route, err)
	}
	return err == nil
}

func (c *crashTest) listIdeas() (ideas []idea.Idea) {
	for before := ""; ; before = ideas[len(ideas)-1].At.UTC().Format(time.RFC3339Nano) {
		page := getJSON[[]idea.Idea](c.daemon, "/api/ideas?limit=500&before="+before)
		if len(page) == 0 {
			return ideas
		}
		ideas = append(ideas, page...)
	}
}

func (c *crashTest) assertWalks() {
	walks := getJSON[[]walk.Walk](c.daemon, "/api/walks?limit=100000")
	var totalMeters float64
	for _, w := range walks {
		if totalMeters += w.DistanceMeters; w.State != walk.StateDone || w.Kind != walk.KindDog || math.Abs(w.DistanceMeters-walkMeters) > 5 {
			c.t.Errorf("%s walk %s is %s at %.0f m", w.Kind, w.ID, w.State, w.DistanceMeters)
		}
	}
	var stats struct {
		Walks          int
		DistanceMeters float64 `json:"distance_m"`
	}
	if c.callOperation(&stats, "stats"); len(walks) != c.walkCount || stats.Walks != c.walkCount || math.Abs(stats.DistanceMeters-totalMeters) > 1 {
		c.t.Errorf("%d walks were acknowledged; %d are listed with %.0f m, and the totals are %+v", c.walkCount, len(walks), totalMeters, stats)
	}
}

func (c *crashTest) assertIdeas() {
	expected := map[string]int{"south fence": c.clipCount}
	for n := range c.noteCount {
		expected[fmt.Sprintf("Typed thought %d ends", n)], expected[fmt.Sprintf("Sent thought %d ends", n)] = 1, 1
	}
	var texts, pages []string
	for _, i := range c.listIdeas() {
		texts = append(texts, i.Text)
	}
	for _, path := range c.listFiles("wiki/ideas/*/*.md") {
		if filepath.Base(path) != "index.md" {
			pages = append(pages, string(testutil.ReadFile(c.t, path)))
		}
	}
	for substring, count := range expected {
		if actual := countContaining(texts, substring); actual != count {
			c.t.Errorf("%d ideas contain %q, expected %d", actual, substring, count)
		}
		if countContaining(pages, substring) < count {
			c.t.Errorf("the wiki lacks %q", substring)
		}
	}
	if len(pages) != len(texts) {
		c.t.Errorf("%d ideas have %d pages", len(texts), len(pages))
	}
}

func countContaining(texts []string, substring string) int {
	return len(slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !strings.Contains(text, substring) }))
}

func (c *crashTest) assertEpisodes() {
	episodes, pages := getJSON[[]episode.Episode](c.daemon, "/api/episodes"), c.readWiki("sources")
	if len(episodes) != c.episodeCount {
		c.t.Errorf("%d episodes were acknowledged, and %d are listed", c.episodeCount, len(episodes))
	}
	for _, e := range episodes {
		var text string
		for _, segment := range getJSON[struct{ Segments []struct{ Text string } }](c.daemon, "/api/episodes/"+e.ID+"/transcript").Segments {
			text += segment.Text + " "
		}
		// The audio is too short for a quiz, so its episode may fail.
		isDone := e.Stage == episode.StageReady || e.HasAudio && e.Stage.IsStopped()
		if markers := regexp.MustCompile(`(?i)south fence|That was part`).FindAllString(text, -1); !isDone || len(markers) != 1 || !strings.Contains(pages, e.Title) {
			c.t.Errorf("episode %s: stage %s (%s), markers %q; expected a final stage, one marker and a wiki page", e.Title, e.Stage, e.ErrorMessage, markers)
		}
	}
}

func (c *crashTest) assertAnswers() {
	if len(c.answerResults) == 0 {
		c.t.Error("no answer was acknowledged")
	}
	for _, first := range c.answerResults {
		var repeated review.AnswerResult
		if c.requireSuccess(newAnswerRequest(first.TurnID, "C"), &repeated); !repeated.Repeated || repeated.Points != first.Points {
			c.t.Errorf("the answer to turn %d earned %d points, and now gives %+v", first.TurnID, first.Points, repeated)
		}
	}
}

// countProcesses returns the number of processes whose LEASH_HOME is c.home.
func (c *crashTest) countProcesses() (count int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/environ")
	for _, path := range paths {
		if env, _ := os.ReadFile(path); bytes.Contains(env, []byte("LEASH_HOME="+c.home+"\x00")) {
			count++
		}
	}
	return count
}

// assertTempFilesRemoved backdates the temporary files by two days, and checks that a restart removes them.
func (c *crashTest) assertTempFilesRemoved(tempDirectory string) {
	modTime := time.Now().AddDate(0, 0, -2)
	for _, path := range c.listTempFiles(tempDirectory) {
		testutil.RequireNoError(c.t, os.Chtimes(path, modTime, modTime))
	}
	testutil.RequireNoError(c.t, os.RemoveAll(filepath.Join(c.home, "backups")))
	c.start()
	testutil.WaitUntil(c.t, "the nightly backup is made", func() bool { return len(c.listFiles("backups/*.zip")) > 0 })
	c.stop(syscall.SIGTERM)
	if tempFiles, clips := c.listTempFiles(tempDirectory), c.listFiles("clips/*"); len(tempFiles) > 0 || len(clips) != c.clipCount {
		c.t.Errorf("%d clips have %d files, and these temporary files remain: %q", c.clipCount, len(clips), tempFiles)
	}
}

func (c *crashTest) listTempFiles(tempDirectory string) (paths []string) {
	tempFilePattern := regexp.MustCompile(`^incoming-|^\..*\d$|\.new$`)
	for _, root := range []string{c.home, tempDirectory} {
		testutil.RequireNoError(c.t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && tempFilePattern.MatchString(entry.Name()) {
				paths = append(paths, path)
			}
			return err
		}))
	}
	return paths
}
