package golden

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestReleasedDataIsComplete(t *testing.T) {
	runForEachRelease(t, func(t *testing.T, in *instance) {
		for _, table := range in.listTables() {
			if len(in.queryStrings(`SELECT 1 FROM `+table+` LIMIT 1`)) == 0 {
				t.Errorf("table %s is empty", table)
			}
		}
		for query, expected := range map[string]string{
			`SELECT DISTINCT args ->> 'name' FROM river_job ORDER BY 1`: `
				episode.fetch episode.file episode.listen episode.lookup episode.mark episode.morning episode.notes
				episode.pages episode.playback episode.quiz episode.rewrite episode.show episode.stock
				idea.erase idea.label idea.publish idea.search idea.transcribe listen.grade photo.guess photo.publish
				recap.pages recap.summarise reminder.fire round.grade telegram.handle telegram.perform telegram.transcribe`,
			`SELECT DISTINCT queue FROM river_job ORDER BY 1`: `download listen quick slow think voice`,
			`SELECT key FROM settings ORDER BY 1`: `
				episode.pace prefs recap.spoken resurfaced round.past_tally
				telegram.account telegram.offer telegram.sharing walk.day_starts_at walk.logger_token`,
		} {
			if diff := cmp.Diff(strings.Fields(expected), in.queryStrings(query)); diff != "" {
				t.Errorf("%s (-expected +actual):\n%s", query, diff)
			}
		}
		for pattern := range strings.FieldsSeq(`turn:*:A turn:*:hint turn:*:skip turn:*:bad heard:*:* idea:undo:* idea:restore:* idea:keep:*
			nudges:on nudges:off walk:trim:* walk:count:* review quiz: quiz:?* ep:retry:* ep:cancel:* ep:pick:*`) {
			if len(in.queryStrings(`SELECT 1 FROM notices, json_tree(message) AS node WHERE node.key = 'data' AND node.atom GLOB '`+pattern+`'`)) == 0 {
				t.Errorf("no stored message has callback data matching %s", pattern)
			}
		}
	})
}

func TestReleasedDataIsReadable(t *testing.T) {
	runForEachRelease(t, func(t *testing.T, in *instance) {
		in.dropPendingWork()
		in.recordCommand("export exported --json")
		in.recordFiles(filepath.Join(in.workDir, "exported"), func(name, _ string) bool { return !strings.HasPrefix(name, "wiki/") })
		in.recordCommand("token list --json")

		in.start().waitUntilUpgraded()
		in.recordGets(strings.Fields(`
			/api/prefs /api/walks /api/walks/walk-podcast /api/walks/walk-podcast/gpx /api/walks/walk-podcast/listening
			/api/walks/walk-duplicate /api/walks/walk-drive /api/walks/walk-trimmed /api/walks/walk-deleted /api/badges /api/map
			/api/ideas /api/ideas?q=gate /api/ideas/idea-spoken/audio /api/search?q=quinces /api/search?q=taproot /api/search?q=marmalade
			/api/wiki/walk:walk-podcast /api/wiki/file:Shopping.md
			/api/episodes /api/episodes/{Oaks} /api/episodes/{Oaks}/transcript /api/episodes/{Oaks}/audio /api/episodes/{Oaks}/listening
			/api/shows /api/round /api/missions /api/photos /api/photos/photo-labelled/picture /api/photos/photo-labelled/picture?small
			/api/print/walks/walk-podcast /api/print/months/2025-06`)...)
		in.recordRequest("GET /api/settings", "", "body.memory_bytes")
		in.recordRequest("GET /api/loggers", "", "body.*.qr", "body.*.link") // Both encode the server's port.
		in.recordRequest("POST /api/ask", `{"text":"What is a nurse plant?"}`)
		in.recordActivity()
		in.recordReviews()
		for name, token := range in.readTokens() {
			if response := in.send("POST /api/ops/route", "", "Authorization", "Bearer "+token); selectText(t, response, "body.ok") != map[string]string{"agent": "false", "mapper": "true"}[name] {
				t.Errorf("route with the token %s: %v", name, response)
			}
		}

		// These reach the stored values that no GET shows.
		in.recordRequest("POST /api/turns/"+in.queryStrings(`SELECT id FROM turns WHERE feedback != ''`)[0]+"/answer", `{"text":"A repeat"}`)
		in.recordRequest("POST /api/round", `{"episode_id":"{Oaks}","retake":true}`)
		in.recordRequest("POST /api/walks/walk-deleted/restore", "")
		in.recordRequest("POST /api/ideas/idea-deleted/restore", "")
		in.recordGets("/api/walks/walk-deleted", "/api/ideas/idea-deleted")
		in.recordRequest("PATCH /api/walks/walk-trimmed", `{"remeasure":true}`)
		in.recordRequest("POST /api/episodes", `{"token":"{choice:MissingFirst}"}`)
		in.recordForm("/api/episodes/upload", "@silence.ogg")
		in.fixResurfaceChoice()
		in.recordRequest("POST /api/resurface", "")
	})
}

func TestQueuedJobsRun(t *testing.T) {
	runForEachRelease(t, func(t *testing.T, in *instance) {
		clipCount := len(readTree(t, filepath.Join(in.home, "clips")))
		pagesBefore := readTree(t, filepath.Join(in.home, "notes"))
		// The page shows the feed's duration or the audio's, whichever is stored when it is written.
		in.execSQL(`UPDATE episodes SET duration_s = 1000 WHERE title = 'PendingFetch'`)
		in.start().waitUntilIdle()

		for _, job := range [][2]string{
			{"episode.fetch", "/api/episodes/{PendingFetch}"},
			{"episode.listen", "/api/episodes/{Stalled}"},
			{"episode.quiz", "/api/episodes/{PendingQuiz}"},
			{"episode.notes", "/api/episodes/{PendingNotes}"},
			{"episode.file", "/api/episodes/{PendingFile}"},
			{"episode.stock", "/api/episodes/{PendingStock}"},
			{"episode.mark", "/api/episodes/{PendingMark}"},
			{"episode.playback", "/api/episodes/{PendingPlayback}/audio"},
			{"episode.show", "/api/episodes/{MissingNew}"},
			{"idea.search", "/api/ideas/pending-search"},
			{"idea.transcribe", "/api/ideas/pending-transcribe"},
			{"round.grade", "/api/episodes/{PendingGrade}"},
		} {
			in.record(job[0], in.send("GET "+job[1], ""))
		}
		in.record("idea.erase", []any{in.send("POST /api/ideas/pending-erase/restore", ""), clipCount - len(readTree(t, filepath.Join(in.home, "clips")))})
		in.record("episode.rewrite", in.queryStrings(`SELECT awaits_model FROM episodes WHERE title = 'PendingRewrite'`))
		in.record("listen.grade", in.queryStrings(`SELECT typeof(audio) FROM listen_answers`))

		// The pages show idea.publish, photo.publish, episode.pages, episode.file and recap.pages.
		pagesAfter := readTree(t, filepath.Join(in.home, "notes"))
		in.recordFiles(filepath.Join(in.home, "notes"), func(name, content string) bool {
			return !strings.HasPrefix(name, ".leash/") && content != pagesBefore[name]
		})
		in.record("removed pages", slices.DeleteFunc(slices.Sorted(maps.Keys(pagesBefore)), func(name string) bool {
			return strings.HasPrefix(name, ".leash/") || pagesAfter[name] != ""
		}))

		// The messages show episode.morning, recap.summarise, reminder.fire and the three telegram jobs.
		var messages []string
		for _, message := range in.services.takeMessages() {
			// This one is sent only if telegram.transcribe starts before the speech model has loaded.
			if !strings.HasPrefix(message["text"].(string), "I have your voice note") {
				messages = append(messages, in.normalize(encodeJSON(t, message)))
			}
		}
		for _, message := range slices.Sorted(slices.Values(messages)) { // The queues run concurrently.
			in.record("message", parseJSON(t, message))
		}
		in.record("episode.lookup", in.send("POST /api/episodes", `{"token":"{choice:MissingLookup}"}`))
	})
}

// TestPendingPagesAreWritten runs each page job alone, so that no other job can write its page.
func TestPendingPagesAreWritten(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name      string
		jobFilter string // SQL condition for the jobs to keep
		episode   string // title of the pending episode to keep
		text      string // appears in the wiki, or disappears from it, when the job runs
	}{
		{"idea", `args ->> 'name' = 'idea.publish'`, "", "# Plant tulips"},
		{"photo", `args ->> 'name' = 'photo.publish'`, "", "# Photo, 24 June 2025"},
		{"episode", `args ->> 'name' = 'episode.pages' AND args ->> '$.arg.former' IS NULL`, "PendingPage", "## Passages you marked\n\nAt 0:00"},
		{"deleted episode", `args ->> '$.arg.former' IS NOT NULL`, "", "PendingRemoval"},
		{"episode notes", `args ->> 'name' = 'episode.file'`, "PendingFile", "PendingFileShow (17 min). These passages"},
		{"walk", `args ->> 'name' = 'recap.pages'`, "", "# Walk, 25 June 2025"},
		{"walk without job", `false`, "", "# Walk, 25 June 2025"},
	} {
		t.Run(test.name, func(t *testing.T) {
			runForEachRelease(t, func(t *testing.T, in *instance) {
				in.execSQL(`DELETE FROM river_job WHERE NOT (` + test.jobFilter + `);
					DELETE FROM episodes WHERE title LIKE 'Pending%' AND title != '` + test.episode + `'`)
				containsText := func() bool {
					for name, content := range readTree(t, filepath.Join(in.home, "notes")) {
						if filepath.Ext(name) == ".md" && strings.Contains(content, test.text) {
							return true
						}
					}
					return false
				}
				before := containsText()
				in.start()
				waitUntil(t, "the wiki changes in "+strconv.Quote(test.text), func() bool { return containsText() != before })
			})
		})
	}
}

func TestQueuedModelJobsRun(t *testing.T) {
	runForEachRelease(t, func(_ *testing.T, in *instance) {
		in.execSQL(`DELETE FROM river_job WHERE args ->> 'name' NOT IN ('idea.label', 'photo.guess');
			DELETE FROM ideas WHERE state = 'waiting'; DELETE FROM stale_walk_pages; DELETE FROM episodes WHERE title LIKE 'Pending%'`)
		in.env = append(in.env, "LEASH_MODEL=", "LEASH_EMBEDDING_MODEL=none") // config.toml names the fake Ollama's model.
		in.start().waitUntilIdle()
		in.recordGets("/api/ideas/pending-label", "/api/photos")
	})
}

func TestWikiKeepsOwnerEdits(t *testing.T) {
	runForEachRelease(t, func(t *testing.T, in *instance) {
		in.dropPendingWork().start().waitUntilUpgraded()
		in.send("PATCH /api/ideas/idea-spoken", `{"text":"Paint the gate green"}`)
		in.send("PATCH /api/walks/walk-podcast", `{"kind":"dog"}`)
		for page, text := range map[string]string{"idea:idea-spoken": "gate green", "walk:walk-podcast": "Dog walk"} {
			waitUntil(t, "the page "+page+" is rewritten", func() bool {
				return strings.Contains(selectText(t, in.send("GET /api/wiki/"+page, ""), "body.html"), text)
			})
		}
		in.waitUntilIdle()
		editedCount := 0
		in.recordFiles(filepath.Join(in.home, "notes"), func(name, content string) bool {
			isEdited := strings.Contains(content, "The owner") && !strings.HasPrefix(name, ".leash/")
			if isEdited {
				editedCount++
			}
			return isEdited || name == "walks/index.md"
		})
		if editedCount != 4 {
			t.Errorf("%d pages hold the owner's text, expected 4", editedCount)
		}
	})
}

func TestReleasedBackupRestores(t *testing.T) {
	runForEachRelease(t, func(t *testing.T, original *instance) {
		restored := &instance{recorder: original.recorder, t: t, workDir: original.workDir, home: filepath.Join(original.workDir, "restored")}
		restored.env = append(slices.Clone(original.env), "LEASH_HOME="+restored.home, "LEASH_WIKI=notes")
		writeFile(t, filepath.Join(restored.workDir, "backup.zip"), readFile(t, "testdata", original.release, "backup.zip"))
		restored.recordCommand("restore backup.zip --json", "stdout.0.kept")

		restoredFiles := readTree(t, restored.home)
		for name, content := range readTree(t, filepath.Join("testdata", original.release, "home")) {
			if isBackedUp := name != "last-wiki" && !strings.HasPrefix(name, "tokens/"); isBackedUp && restoredFiles[name] != content {
				t.Errorf("restored file %s differs from the original", name)
			}
		}
		// An export reads every feature's data and runs no job.
		original.runCommand("export from-original")
		restored.runCommand("export from-restored")
		// load replaced the fake services' address in the original, which changes feed URLs and the show IDs derived from them.
		readExport := func(directory string) map[string]string {
			files := readTree(t, filepath.Join(original.workDir, directory))
			files["shows.opml"] = strings.ReplaceAll(files["shows.opml"], original.services.address, recordedAddress)
			files["episodes.json"] = regexp.MustCompile(` *"show_id".*\n`).ReplaceAllString(files["episodes.json"], "")
			return files
		}
		if diff := cmp.Diff(readExport("from-original"), readExport("from-restored")); diff != "" {
			t.Errorf("export (-original +restored):\n%s", diff)
		}
		restored.db = openDatabase(t, restored.home)
		for _, table := range restored.listTables() {
			query := `SELECT count(*) FROM ` + table
			switch table {
			case "passages", "indexed_pages": // The server rebuilds the search index.
				continue
			case "settings":
				query += ` WHERE key IN ('` + strings.Join(original.queryStrings(`SELECT key FROM settings`), "', '") + `')`
			}
			if slices.Contains(original.listTables(), table) && !cmp.Equal(original.queryStrings(query), restored.queryStrings(query)) {
				t.Errorf("table %s has %s rows, expected %s", table, restored.queryStrings(query), original.queryStrings(query))
			}
		}
	})
}

func TestInterruptedRestoreCompletes(t *testing.T) {
	t.Parallel()
	in := newInstance(t).load(latestRelease).dropPendingWork()
	in.execSQL(`VACUUM INTO '{dir}/staged.db'; DELETE FROM ideas`)
	requireNoError(t, in.db.Close())
	in.db = nil
	writeFile(t, filepath.Join(in.home, "restoring", "plan.json"),
		in.expandAliases(`{"made_at":"2025-06-30T12:00:00Z","parts":[],"wiki":"{dir}/home/notes","kept":"{dir}/home/replaced/before"}`))
	requireNoError(t, os.Rename(filepath.Join(in.workDir, "staged.db"), filepath.Join(in.home, "restoring", "leash.db")))

	in.start().recordGets("/api/ideas/idea-titled")
	for _, pattern := range []string{"replaced/before/leash.db", "backups/leash-????-??-??.zip", "lock", "reserve"} {
		waitUntil(t, pattern+" exists", func() bool {
			matches, _ := filepath.Glob(filepath.Join(in.home, pattern))
			return len(matches) > 0
		})
	}
}

// listTables returns the program's own tables, without those of goose, River and the full-text indexes.
func (in *instance) listTables() []string {
	return in.queryStrings(`SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'river_*' AND name NOT GLOB 'goose_*'`)
}

// readTokens returns the secret of each token in the data directory. Only mapper has --routes.
func (in *instance) readTokens() map[string]string {
	secrets := strings.Fields(readFile(in.t, "testdata", in.release, "tokens.txt"))
	return map[string]string{"agent": secrets[0], "mapper": secrets[1]}
}

// recordFiles records each file under directory that include accepts. JSON files are parsed.
func (in *instance) recordFiles(directory string, include func(name, content string) bool) {
	in.t.Helper()
	files := readTree(in.t, directory)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch content := files[name]; {
		case !include(name, content):
		case filepath.Ext(name) == ".json":
			in.record(name, parseJSON(in.t, content))
		default:
			in.record(name, describeContent(content))
		}
	}
}

// fixResurfaceChoice stores a history that leaves one concept and one idea, so that the next choice is not random.
func (in *instance) fixResurfaceChoice() {
	in.execSQL(`UPDATE settings SET value = json_object(
		'Concepts', json((SELECT json_group_array(id) FROM indexed_pages WHERE id GLOB 'concept:*' AND id != 'concept:acorn')),
		'Ideas', json((SELECT json_group_array(id) FROM ideas WHERE id != 'idea-spoken'))) WHERE key = 'resurfaced'`)
}

func (in *instance) recordActivity() {
	in.recordRequest("GET /api/activity", "", "body.today", "body.weeks.*.start")
}

// recordReviews removes what changes daily: the order of a card's choices and the recall estimates.
func (in *instance) recordReviews() {
	cards := in.send("GET /api/cards", "")
	for _, value := range selectValues(cards, "body.*") {
		card := value.(map[string]any)
		choices := card["choices"].([]any)
		card["answer"] = choices[int(card["answer"].(float64))]
		slices.SortFunc(choices, func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
	}
	in.record("GET /api/cards", cards)
	memory := in.send("GET /api/memory", "")
	for _, list := range slices.Concat(selectValues(memory, "body.episodes"), selectValues(memory, "body.concepts")) {
		slices.SortFunc(list.([]any), func(a, b any) int { return strings.Compare(selectText(in.t, a, "title"), selectText(in.t, b, "title")) })
	}
	in.record("GET /api/memory", memory, "body.*.*.recall")
}
