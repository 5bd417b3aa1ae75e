package golden

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// jsonSources lists, as queries, every JSON value that the database stores. Each row is a
// source name, a space and the JSON. The jobs that write wiki pages are left out: only their
// released form is fixed, and TestQueuedJobsRun covers that.
const jsonSources = `
	SELECT 'setting:' || key || ' ' || value FROM settings
	UNION ALL SELECT 'job:' || queue || ':' || kind || ':' || (args ->> 'name') || ' ' || json(args) FROM river_job
		WHERE args ->> 'name' IN ('episode.fetch', 'episode.quiz', 'episode.notes', 'episode.mark', 'episode.lookup', 'episode.playback',
			'episode.show', 'episode.morning', 'idea.search', 'idea.erase', 'recap.summarise', 'reminder.fire', 'telegram.handle', 'telegram.perform')
	UNION ALL SELECT 'message ' || message FROM notices
	UNION ALL SELECT 'search-results ' || results FROM ideas
	UNION ALL SELECT 'episode-source ' || source FROM episodes
	UNION ALL SELECT 'chapters ' || chapters FROM episodes
	UNION ALL SELECT 'note ' || note FROM episode_notes
	UNION ALL SELECT 'link ' || share FROM episode_links
	UNION ALL SELECT 'choice ' || source FROM episode_choices
	UNION ALL SELECT 'question ' || question FROM questions
	UNION ALL SELECT 'turn ' || question FROM turns
	UNION ALL SELECT 'badges ' || badges FROM recaps
	UNION ALL SELECT 'word-times ' || marks FROM passages
	UNION ALL SELECT 'walk-cells ' || cells FROM walk_shapes
	UNION ALL SELECT 'walk-cell-counts ' || prints FROM walk_shapes`

// TestEpisodeSourceKeepsEveryKey covers the keys that no feed of the fakes sets.
func TestEpisodeSourceKeepsEveryKey(t *testing.T) {
	t.Parallel()
	in := newInstance(t).load(latestRelease).dropPendingWork()
	in.execSQL(`UPDATE episode_choices SET source = json_patch(source, '{"video_id":"aaaaaaaaaaa","captions":"en","chapters":[{"title":"Opening","start_s":1}]}')`)
	in.start().send("POST /api/episodes", `{"token":"{choice:MissingFirst}"}`)
	in.record("source", parseJSON(t, in.queryStrings(`SELECT source FROM episodes WHERE title = 'MissingFirst'`)[0]))
}

// TestWrittenJSONHasReleasedKeys starts from an empty database, so the program under test writes every value.
func TestWrittenJSONHasReleasedKeys(t *testing.T) {
	t.Parallel()
	in := newInstance(t)
	writeFile(t, filepath.Join(in.home, "config.toml"), strings.ReplaceAll(readFile(t, "testdata", latestRelease, "home", "config.toml"), recordedAddress, in.services.address))
	in.start()
	in.db = openDatabase(t, in.home)
	// These keep rows that exist only briefly, and spare the test the bot's one message a second.
	in.execSQL(`CREATE TRIGGER keep_jobs BEFORE DELETE ON river_job BEGIN SELECT RAISE(IGNORE); END;
		CREATE TRIGGER keep_links BEFORE DELETE ON episode_links WHEN old.share ->> 'title' = 'Oaks' BEGIN SELECT RAISE(IGNORE); END;
		CREATE TRIGGER skip_delivery AFTER INSERT ON notices BEGIN UPDATE notices SET delivered = 1000 WHERE id = new.id; END`)
	sendText := func(text string) {
		in.sendUpdate("message", fmt.Sprintf(`{"text":%q}`, text))
		in.waitUntilIdle()
	}
	var pairingCode []string
	waitUntil(t, "the status has a pairing link", func() bool {
		pairingCode = regexp.MustCompile(`\?start=(\w+)`).FindStringSubmatch(encodeJSON(t, in.send("GET /api/status", "")))
		return pairingCode != nil
	})
	sendText("/start " + pairingCode[1])

	// In this zone it is 20:00 to 21:59, when a due review causes a nudge.
	zone := fmt.Sprintf("Etc/GMT%+d", (time.Now().UTC().Hour()-20+36)%24-12)
	in.send("PUT /api/prefs", `{"zone":"`+zone+`","day_starts_at":3,"quiet_from":5,"quiet_until":5,"route_picture":true}`)
	in.send("GET /api/loggers", "")
	in.send("PUT /api/walks/walk-1", buildWalk("podcast", time.Date(2025, 6, 10, 9, 0, 0, 0, time.UTC), -9.14, slices.Repeat([]float64{1.4}, 36)...))
	in.send("POST /api/ideas", `{"id":"idea-1","text":"Remind me to call the vet at 5 pm","at":"2025-06-10T09:05:00Z"}`)
	in.send("POST /api/ideas", `{"id":"idea-2","text":"Paint the gate"}`)
	in.send("POST /api/ideas", `{"id":"idea-3","text":"Sell the bicycle"}`)
	in.send("DELETE /api/ideas/idea-3", "")
	in.send("POST /api/shows", `{"text":"http://{services}/feeds/MissingNew"}`)
	in.send("POST /api/episodes", `{"text":"http://{services}/feeds/MissingFirst,MissingSecond"}`)
	in.send("POST /api/episodes", `{"text":"http://{services}/feeds/Paths"}`)
	sendText("http://{services}/feeds/Oaks") // A position shared before the quiz exists would snooze a job for a minute.
	sendText("Oaks\nhttp://{services}/feeds/Oaks?shared starting at 16:00")
	sendText("Search for dog boots")
	sendText("I'm driving, quiz me")
	sendText("skip")
	in.sendUpdate("message", `{"location":{"latitude":38.8,"longitude":-9.2,"live_period":3600}}`)
	in.send("POST /api/resurface", "")
	in.send("DELETE /api/episodes/{Paths}", "")
	in.waitUntilIdle()
	in.execSQL(`UPDATE questions SET due_at = 1 WHERE due_at IS NOT NULL; UPDATE shows SET queued_at = 1, seen_until = 1`)
	in.stop()
	in.start() // The periodic tasks that nudge and check shows run at startup.
	waitUntil(t, "the nudge and the show's message are posted", func() bool {
		return len(in.queryStrings(`SELECT 1 FROM notices WHERE message LIKE '%"review"%' OR message ->> 'text' LIKE 'I could not finish%'`)) == 2
	})
	in.waitUntilIdle()
	in.send("GET /api/search?q=oak", "") // A search indexes the wiki's pages.
	in.runCommand("token create agent")
	in.recordCommand("backup backup.zip --json", "stdout.0.files", "stdout.0.bytes")

	keyPaths := map[string][]string{}
	addDocument := func(source, document string) {
		keyPaths[source] = append(keyPaths[source], listKeyPaths("", parseJSON(t, document))...)
	}
	for _, row := range in.queryStrings(jsonSources) {
		source, document, _ := strings.Cut(row, " ")
		addDocument(source, document)
	}
	addDocument("token", readFile(t, in.home, "tokens", "agent.json"))
	for name, content := range readTree(t, filepath.Join(in.home, "notes", ".leash")) {
		if filepath.Ext(name) == ".json" {
			var record map[string]any
			requireNoError(t, json.Unmarshal([]byte(content), &record))
			if links, ok := record["links"].(map[string]any); ok {
				record["links"] = slices.Collect(maps.Values(links)) // Its keys are file names.
			}
			addDocument("wiki-record", encodeJSON(t, record))
		}
	}
	archive, err := zip.OpenReader(filepath.Join(in.workDir, "backup.zip"))
	requireNoError(t, err)
	defer archive.Close()
	manifest, err := fs.ReadFile(archive, "leash-backup.json")
	requireNoError(t, err)
	in.record("leash-backup.json", parseJSON(t, string(manifest)))
	entries, err := fs.Glob(archive, "*")
	requireNoError(t, err)
	in.record("backup entries", entries)
	for _, source := range slices.Sorted(maps.Keys(keyPaths)) {
		in.record(source, slices.Compact(slices.Sorted(slices.Values(keyPaths[source]))))
	}

	// The keys with "again" are left out: the bot repeats an open question some time after a restart.
	var keyForms []string
	for _, key := range in.queryStrings(`SELECT 'key ' || key FROM notices WHERE key NOT LIKE '%:again:%'
		UNION SELECT 'subject ' || (message ->> 'subject') FROM notices WHERE message ->> 'subject' IS NOT NULL`) {
		keyForms = append(keyForms, regexp.MustCompile(`\d+`).ReplaceAllString(in.normalize(key), "N"))
	}
	in.record("message keys and subjects", slices.Compact(slices.Sorted(slices.Values(keyForms))))
}
