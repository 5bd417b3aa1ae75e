package golden

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestReleasedDataIsReadable pins the plain GET routes; these tests pin parameters, writes and errors.

// recordRequests records each line of script: a method, a path and an optional body.
func (in *instance) recordRequests(script string, masks ...string) {
	in.t.Helper()
	for line := range strings.Lines(strings.TrimSpace(script)) {
		fields := append(strings.SplitN(strings.TrimSpace(line), " ", 3), "")
		in.recordRequest(fields[0]+" "+fields[1], fields[2], masks...)
	}
}

func TestWalkRoutes(t *testing.T) {
	t.Parallel()
	in := startLatest(t)
	in.recordRequest("PUT /api/walks/walk-new", buildWalk("dog", time.Date(2025, 7, 1, 9, 0, 0, 0, time.UTC), -9.3, slices.Repeat([]float64{1.4}, 20)...))
	in.recordRequests(`
		PUT /api/walks/walk-open {"started_at":"2025-07-02T09:00:00Z","clips":1,"fixes":[{"t":1751446800000,"lat":38.7,"lon":-9.4}]}
		PUT /api/walks/walk-open {"started_at":"2025-07-02T09:00:00Z","fixes":[],"unknown_field":1}
		PUT /api/walks/walk-open {"started_at":"2025-07-02T09:00:00Z","fixes":null,"ended_at":null}
		GET /api/walks?limit=2
		GET /api/walks?limit=1&before=2025-06-12T00:00:00Z
		GET /api/walks?before=2020-01-01T00:00:00Z&limit=
		PATCH /api/walks/walk-new {"kind":"plain","counts":false,"trim":{"from_s":30,"to_s":480}}
		PATCH /api/walks/walk-short {}
		DELETE /api/walks/walk-new
		GET /api/walks/walk-new
		POST /api/walks/walk-new/restore
		GET /api/print/walks/walk-podcast?ends=show
		GET /api/print/months/2025-06?ends=show
		GET /api/print/months/2024-01
		PUT /api/walks/walk-drive/missions/birdsong {"at":"2025-06-11T09:05:00Z","idea_id":"idea-spoken"}
		PUT /api/walks/bad!id {"started_at":"2025-07-02T09:00:00Z"}
		PUT /api/walks/walk-bad {}
		PUT /api/walks/walk-bad {"started_at":"2025-07-02T09:00:00Z","kind":"swim"}
		PATCH /api/walks/walk-new {"kind":"swim"}
		PATCH /api/walks/walk-new {"trim":{"from_s":500,"to_s":100}}
		PATCH /api/walks/missing {"counts":true}
		DELETE /api/walks/missing
		POST /api/walks/missing/restore
		GET /api/walks/missing/gpx
		GET /api/walks/missing/listening
		GET /api/walks?limit=many
		GET /api/walks?limit=-1
		GET /api/walks?before=yesterday
		GET /api/print/walks/missing
		GET /api/print/months/June
		PUT /api/walks/walk-drive/missions/missing {"at":"2025-06-11T09:05:00Z","idea_id":"idea-spoken"}
		PUT /api/walks/walk-drive/missions/crack {}
		POST /api/import {}`)
	in.recordForm("/api/import", "@park.gpx", "@oaks.txt")
	in.recordForm("/api/import", "@park.gpx")
	in.recordForm("/api/import", "name=value")

	// Only a walk of the last year appears in the calendar.
	in.send("PUT /api/walks/walk-recent", buildWalk("dog", time.Now().Add(-time.Hour), -9.5, slices.Repeat([]float64{1.4}, 20)...))
	in.record("GET /api/activity", listKeyPaths("", in.send("GET /api/activity", "")))
}

func TestLoggerRoutes(t *testing.T) {
	t.Parallel()
	in := startLatest(t)
	findToken := func(response any) string {
		return regexp.MustCompile(`token=(\w+)`).FindStringSubmatch(encodeJSON(t, response))[1]
	}
	in.aliases[findToken(in.send("GET /api/loggers", ""))] = "{old-token}"
	in.recordRequests(`
		GET /log?token={old-token}&lat=38.8&lon=-9.2&timestamp=1750000030&app=osmand
		POST /log?token={old-token} {"_type":"location","lat":38.8,"lon":-9.2,"tst":1750000060}
		POST /log?token={old-token} {"locations":[]}
		POST /log?token={old-token} lat=38.8&lon=-9.2&timestamp=1750000090
		GET /log?lat=38.8&lon=-9.2`)
	in.record("POST /log with a bearer token", in.send("POST /log", `{"locations":[]}`, "Authorization", in.expandAliases("Bearer {old-token}")))
	reset := in.recordRequest("POST /api/loggers/reset", "", "body.*.qr", "body.*.link")
	in.aliases[findToken(reset)] = "{new-token}"
	in.recordGets("/log?token={old-token}", "/log?token={new-token}")
}

func TestIdeaRoutes(t *testing.T) {
	t.Parallel()
	in := startLatest(t)
	in.recordRequests(`
		POST /api/ideas {"text":"Fix the fence"}
		POST /api/ideas {"id":"idea-new","text":"Sow acorns","at":"2025-06-10T09:12:00Z","episode_id":"{Oaks}","episode_s":200}
		POST /api/ideas {"id":"idea-new","text":"A repeat changes nothing"}
		POST /api/ideas {"id":"idea-future","text":"Remind me to prune the roses at 5 pm","at":"2090-03-01T09:00:00Z"}
		GET /api/reminders
		PUT /api/reminders/idea-future/done {"due_at":"2090-03-01T17:00:00Z"}
		GET /api/reminders
		PUT /api/clips/clip-new?walk=walk-drive&at=2025-06-11T09:02:00Z&lat=38.712&lon=-9.15&episode={Oaks}&episode_s=12.5 @silence.ogg
		PUT /api/clips/clip-empty
		PATCH /api/ideas/idea-new {"text":"Sow more acorns"}
		GET /api/ideas?limit=1&before=2025-06-10T09:06:00Z
		GET /api/ideas?q=nothing
		DELETE /api/ideas/idea-new
		GET /api/ideas/idea-new
		POST /api/ideas/idea-new/restore
		GET /api/ideas/idea-new
		GET /api/search
		POST /api/ask {"text":"What is a zeppelin?"}
		POST /api/ask {}
		POST /api/ideas
		POST /api/ideas {"text":" "}
		POST /api/ideas {"id":"bad id","text":"Fix the fence"}
		POST /api/ideas {"text":"Fix the fence","episode_s":-1}
		PATCH /api/ideas/missing {"text":"Fix the fence"}
		DELETE /api/ideas/missing
		POST /api/ideas/missing/restore
		GET /api/ideas/idea-titled/audio
		GET /api/ideas?limit=many
		PUT /api/clips/clip-bad?lat=north @silence.ogg
		PUT /api/clips/clip-bad?at=noon @silence.ogg
		PUT /api/reminders/idea-future/done {}
		GET /api/wiki/idea:missing
		GET /api/wiki/file:missing/page.md`)
	in.recordRequest("POST /api/ideas", `{"text":"`+strings.Repeat("a", 20_001)+`"}`)
	in.record("POST /api/ideas as curl -d sends it", in.send("POST /api/ideas", `{"id":"idea-form","text":"Fix the roof"}`, "Content-Type", "application/x-www-form-urlencoded"))
	in.record("GET a range of a recording", in.send("GET /api/ideas/idea-spoken/audio", "", "Range", "bytes=0-9"))
}

func TestPhotoRoutes(t *testing.T) {
	t.Parallel()
	in := startLatest(t)
	attachment := regexp.MustCompile(`/api/attachments/[^"]+`).FindString(selectText(t, in.send("GET /api/wiki/photo:photo-labelled", ""), "body.html"))
	in.recordGets(attachment)
	in.recordRequests(`
		PUT /api/photos/photo-new?walk=walk-drive&at=2025-06-11T09:02:00Z&lat=38.712&lon=-9.15 @photo.jpg
		PUT /api/photos/photo-plain @photo.jpg
		PATCH /api/photos/photo-new {"labels":["moss","wall"]}
		PATCH /api/photos/photo-new {}
		GET /api/photos?before=2025-06-11T00:00:00Z
		DELETE /api/photos/photo-new
		GET /api/photos/photo-new/picture
		PUT /api/photos/photo-bad @oaks.txt
		PUT /api/photos/photo-bad?lon=west @photo.jpg
		PATCH /api/photos/photo-plain {"labels":["a","b","c","d"]}
		PATCH /api/photos/missing {"labels":[]}
		DELETE /api/photos/missing
		GET /api/photos?before=yesterday
		GET /api/attachments/missing.jpg`)
}

func TestEpisodeRoutes(t *testing.T) {
	t.Parallel()
	in := startLatest(t)
	in.recordRequests(`
		GET /api/episodes?limit=1
		POST /api/episodes {"text":"http://{services}/feeds/MissingThird,MissingFourth"}
		POST /api/episodes {"token":"{choice:MissingThird}"}
		POST /api/episodes {"text":"http://{services}/feeds/MissingMoment starting at 3:00"}
		POST /api/episodes/{Stalled}/cancel
		POST /api/episodes/{MissingAudio}/retry
		DELETE /api/episodes/{Paths}
		GET /api/episodes/{Paths}
		POST /api/shows {"text":"http://{services}/feeds/Followed"}
		POST /api/shows/opml <opml version="2.0"><body><outline type="rss" text="Imported" xmlUrl="http://{services}/feeds/Imported"/></body></opml>
		DELETE /api/shows/{show:MissingNewShow}
		GET /api/shows
		PUT /api/heard/heard-2 {"episode_id":"{Oaks}","from_s":970,"to_s":990,"at":"2025-06-11T09:01:00Z","until":"2025-06-11T09:01:20Z"}
		PUT /api/marks/mark-2 {"episode_id":"{Oaks}","position_s":100,"at":"2025-06-11T09:02:00Z"}
		DELETE /api/marks/mark-1
		GET /api/episodes/{Oaks}/listening
		POST /api/episodes {}
		POST /api/episodes {"token":"missing"}
		POST /api/episodes {"text":"http://{services}/missing"}
		POST /api/episodes/upload {}
		GET /api/episodes?limit=many
		GET /api/episodes/missing/transcript
		GET /api/episodes/missing/listening
		GET /api/episodes/{MissingAudio}/audio
		POST /api/episodes/missing/cancel
		POST /api/episodes/missing/retry
		DELETE /api/episodes/missing
		POST /api/shows {"text":"no link"}
		DELETE /api/shows/missing
		PUT /api/heard/heard-bad {"episode_id":"{Oaks}","from_s":9,"to_s":1,"at":"2025-06-11T09:01:00Z","until":"2025-06-11T09:01:20Z"}
		PUT /api/marks/mark-bad {}
		DELETE /api/marks/missing
		POST /api/episodes/{Oaks}/excerpt {"from_s":0,"to_s":500}
		POST /api/episodes/missing/excerpt {"from_s":0,"to_s":5}
		POST /api/speech {}`)
	in.recordRequest("POST /api/shows/opml", "not OPML", "body.error.message")
	in.recordForm("/api/episodes/upload", "@lanes.txt")
	in.recordForm("/api/episodes/upload", "@photo.jpg")
	// The bytes depend on the version of ffmpeg.
	in.recordRequests(`
		POST /api/episodes/{Oaks}/excerpt {"from_s":10,"to_s":12}
		POST /api/speech {"text":"Hello"}`, "body")
}

func TestQuizRoutes(t *testing.T) {
	t.Parallel()
	in := startLatest(t)
	card := selectText(t, in.send("GET /api/cards", ""), "body.0.id")
	for _, action := range []string{"hint", `answer {"text":"perhaps"}`, `answer {"text":"A"}`, "skip", "retire"} {
		in.recordRequests("POST /api/turns/" + selectText(t, in.send("GET /api/round", ""), "body.id") + "/" + action)
	}
	in.recordRequests(fmt.Sprintf(`
		POST /api/round
		POST /api/round {"review":true}
		POST /api/round {"missed":true}
		POST /api/round {"episode_id":"{Oaks}","retake":true}
		PUT /api/reviews/review-1 {"card_id":%[1]s,"at":"2025-06-30T09:00:00Z","choice":"acorn"}
		PUT /api/reviews/review-2/spoken?card=%[1]s&at=2025-06-30T09:00:00Z&choice=one,+two&choice=three @silence.ogg
		POST /api/round {"episode_id":"missing"}
		POST /api/turns/9999/answer {"text":"A"}
		POST /api/turns/first/hint
		POST /api/turns/9999/skip
		POST /api/turns/9999/retire
		PUT /api/reviews/review-bad {}
		PUT /api/reviews/review-bad/spoken?card=%[1]s&at=2025-06-30T09:00:00Z&choice=one,two @silence.ogg
		PUT /api/reviews/review-bad/spoken?card=first @silence.ogg`, card))
	in.recordRequest("PUT /api/reviews/review-bad/spoken?at=2025-06-30T09:00:00Z&choice=one&choice=two", strings.Repeat("a", 1<<20+1))
}

func TestQuizRoutesAskForProgress(t *testing.T) {
	t.Parallel()
	in := newInstance(t).load(latestRelease).dropPendingWork()
	in.execSQL(`DELETE FROM rounds; DELETE FROM reviews; DELETE FROM reaches; UPDATE questions SET state = 'new'`)
	in.start().recordRequests(`
		GET /api/round
		POST /api/round {"episode_id":"{Paths}","may_ask":true}
		POST /api/round {"episode_id":"{Paths}","heard_s":720}`)
}

func TestServerRoutes(t *testing.T) {
	t.Parallel()
	in := startLatest(t)
	in.waitUntilReady()
	in.recordRequest("GET /api/status", "", "body.version", "body.parts.0.detail") // The detail names the processor's kernels.
	in.recordRequests(`
		GET /healthz
		PUT /api/prefs {"units":"km","weekly_goal_m":0,"base_map":false}
		PUT /api/prefs {"units":"leagues"}
		PUT /api/prefs {"zone":"Nowhere"}
		PUT /api/prefs {"quiet_from":24}
		PATCH /api/settings {"hostname":"not a name"}
		POST /api/ops/missing
		POST /api/ops/walks {"limit":1}
		POST /api/ops/import {"files":["park.gpx"]}
		GET /api/missing`)
	// These messages quote a JSON decoder's error.
	in.recordRequests(`
		PUT /api/prefs {"units":1}
		POST /api/ideas {"text":
		POST /api/ideas {"text":1}
		POST /api/ideas []
		POST /api/ideas {"text":"Fix the fence","at":"noon"}
		POST /api/ops/walks {"limit":"one"}`, "body.error.message", "body.reply")
	in.recordRequest("POST /api/ideas", `{"text":"`+strings.Repeat("a", 4<<20)+`"}`)
	in.recordRequest("PUT /api/walks/walk-bad", `{"fixes":[`+strings.Repeat("{},", 100_000)+`{}]}`)
	in.recordRequest("POST /api/ops/audio", "", "body.voice_ogg")
	in.recordForm("/api/ops/import", `args={"files":["park.gpx"]}`, "@park.gpx")
	in.recordForm("/api/ops/import", "@park.gpx")
	in.recordRequests(`
		DELETE /api/prefs
		POST /api/missing
		GET /
		GET /manifest.webmanifest`, "body")

	token := "Bearer " + in.readTokens()["agent"]
	in.record("a token outside /api/ops", in.send("GET /api/walks", "", "Authorization", token))
	in.record("an unknown token", in.send("POST /api/ops/stats", "", "Authorization", "Bearer leash_unknown"))
	in.record("another origin", in.send("GET /api/walks", "", "Origin", "https://example.org"))
	in.record("another host", in.send("GET /api/walks", "", "Host", "example.org"))

	in.recordRequest("POST /api/telegram/unpair", "")
	in.recordRequest("GET /api/status", "", "body.version", "body.parts.0.detail", "body.parts.*.link")
	// The server reopens after this, so it comes last.
	in.recordRequest("PATCH /api/settings", `{"model":"none","speech_model":"tiny","tailnet":false,"hostname":"renamed","logins":[],"auth_key":"",
		"telegram_token":"1:golden","serpapi_key":"","searxng_url":"http://{services}/","wiki":"moved"}`, "body.memory_bytes")
}

func TestEmptyHomeRoutes(t *testing.T) {
	t.Parallel()
	in := newInstance(t)
	in.env = append(in.env, "LEASH_LISTEN=127.0.0.1:0", "LEASH_SPEECH_MODEL=tiny")
	in.start().recordGets(strings.Fields(`/api/walks /api/map /api/ideas /api/reminders /api/search?q=oak /api/episodes /api/shows
		/api/round /api/cards /api/memory /api/photos /api/prefs`)...)
	in.recordActivity()
	in.recordRequest("POST /api/resurface", "")
	in.recordRequest("GET /api/settings", "", "body.memory_bytes")
}

func TestEnvironmentOverridesSettings(t *testing.T) {
	t.Parallel()
	in := newInstance(t)
	in.env = append(in.env, strings.Fields(in.expandAliases(`
		LEASH_LISTEN=127.0.0.1:0 LEASH_WIKI=pages LEASH_SPEECH_MODEL=tiny OLLAMA_HOST={services} LEASH_OWN_OLLAMA=true
		LEASH_TAILNET_OFF=true LEASH_TAILNET_HOSTNAME=golden LEASH_TAILNET_LOGINS=a@example.org,b@example.org
		LEASH_TAILNET_AUTH_KEY=fake LEASH_TAILNET_CONTROL_URL=http://{services}
		LEASH_TELEGRAM_TOKEN=1:golden LEASH_TELEGRAM_SERVER_URL=http://{services}
		LEASH_SEARCH_SEARXNG_URL=http://{services} LEASH_SEARCH_SERPAPI_KEY=fake
		LEASH_EPISODES_ALLOW_HOSTS=127.0.0.1 LEASH_EPISODES_DISK_BUDGET_GB=1`))...)
	settings := in.start().send("GET /api/settings", "")
	slices.SortFunc(selectValues(settings, "body.overrides")[0].([]any), func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
	in.record("GET /api/settings", settings, "body.memory_bytes")
}
