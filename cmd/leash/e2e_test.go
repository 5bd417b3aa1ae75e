//go:build whisper

package main

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/testutil"
)

// endToEndTest runs the product with real Chromium, whisper.cpp, Ollama and
// SQLite. Only the Bot API and the podcast host are fakes.
type endToEndTest struct {
	*daemon
	owner *botapitest.User
}

func TestEndToEnd_WalkAndEpisode(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a browser and two models")
	}
	telegram := botapitest.New(t)
	e := endToEndTest{owner: telegram.GetUser(42), daemon: startDaemon(t,
		buildBotEnv(telegram, "LEASH_MODEL=tiny", "LEASH_SPEECH_MODEL=base", "LEASH_EPISODES_ALLOW_HOSTS=127.0.0.1")...)}
	testutil.WaitUntil(t, "every component is ready, off or offers a link", func() bool {
		return !slices.ContainsFunc(getJSON[struct{ Parts []health.Status }](e.daemon, "/api/status").Parts, func(status health.Status) bool {
			return !isReady(status) && status.State != health.StateOff && !hasLink(status)
		})
	})
	e.pairBot(e.owner)
	unpairedUser := telegram.GetUser(666)
	unpairedUser.SendText("my walks")

	e.recordWalk(testutil.FixturePath("speech/idea_garden.ogg"))
	e.ingestEpisode(testutil.FixturePath("speech/talk_bees.ogg"))
	e.playQuiz()

	if replies := unpairedUser.ListTexts(); len(replies) > 0 {
		t.Errorf("an unpaired user received %q", replies)
	}
}

// runBrowserScenario runs one scenario of pwa/e2e/loop.scenario.ts against the daemon.
func (e endToEndTest) runBrowserScenario(scenario string, env ...string) {
	e.t.Helper()
	browser := exec.Command("npm", "--prefix", "../../pwa", "run", "scenario", "--", "-t", scenario)
	browser.Env = slices.Concat(e.env, env, []string{"LEASH_URL=" + e.url})
	if out, err := browser.CombinedOutput(); err != nil || !strings.Contains(string(out), "1 passed") {
		e.t.Fatalf("browser scenario %q: %v\n%s", scenario, err, out)
	}
}

func (e endToEndTest) recordWalk(microphonePath string) {
	e.runBrowserScenario("offline walk uploads", "LEASH_MICROPHONE="+microphonePath)

	summary := e.owner.WaitForText("Dog walk").Text
	for _, expected := range []string{`0\.\d\d km`, `\d+ min`, `(?i)south fence`, `(?i)badge`} {
		if !regexp.MustCompile(expected).MatchString(summary) {
			e.t.Errorf("the summary lacks %s:\n%s", expected, summary)
		}
	}
	var stats struct {
		Walks      int
		StreakDays int `json:"streak_days"`
	}
	if e.callOperation(&stats, "stats"); stats.Walks != 1 || stats.StreakDays != 1 {
		e.t.Errorf("after one walk the stats are %+v", stats)
	}
	testutil.WaitUntil(e.t, "the idea is in the wiki", func() bool { return strings.Contains(e.readWiki("ideas"), "south fence") })
}

func (e endToEndTest) ingestEpisode(audioPath string) {
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/feed" {
			_, _ = w.Write([]byte(podcasttest.BuildFeed("Nature", podcasttest.Item{Title: "Honey bees", GUID: "1", AudioURL: "http://" + r.Host + "/1.ogg"})))
			return
		}
		http.ServeFile(w, r, audioPath)
	}))
	defer host.Close()

	e.owner.SendText(host.URL + "/feed")
	e.owner.WaitForMessage("the quiz is ready", func(m botapitest.Message) bool {
		return slices.ContainsFunc(m.Buttons, func(b botapitest.Button) bool { return strings.HasPrefix(b.Data, "quiz:") }) && strings.Contains(m.Text, "Honey bees")
	})
	testutil.WaitUntil(e.t, "quoted notes are in the wiki", func() bool { return strings.Contains(e.readWiki("sources"), "> ") })
}

// playQuiz plays one round across three transports: Telegram, the PWA and the CLI.
func (e endToEndTest) playQuiz() {
	e.owner.SendText("quiz me")
	e.owner.PressButton(e.owner.WaitForText("Question 1 of 5"), "A")
	e.owner.WaitForText("Question 2 of 5")
	e.runBrowserScenario("quiz continues round")
	if next := e.callOperation(nil, "answer", "C"); !strings.Contains(next, "Question 4 of 5") {
		e.t.Fatalf("leash answer printed %q, expected question 4 of 5", next)
	}
	e.owner.SendText("quiz me")
	e.owner.PressButton(e.owner.WaitForText("Question 4 of 5"), "D")
	e.owner.WaitForText("Question 5 of 5")
	e.owner.SendText(strings.TrimSpace(string(testutil.ReadFile(e.t, testutil.FixturePath("speech/answer_open.txt")))))
	e.owner.WaitForText("out of 6")
}
