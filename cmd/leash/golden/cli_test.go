package golden

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// serverCommands is in an order in which each command has something to act on.
var serverCommands = []string{
	"walks", "walks --limit 1", "route", "route walk-short", "route missing", "badges", "episodes", "episodes --limit 1",
	"search taproot", "ask What is a nurse plant?", "resurface",
	"next", "hint", "answer perhaps", "answer A", "audio", "audio --quote", "audio --episode {Oaks} --start 5", "audio --episode {Oaks} --start 99999", "retire --last", "skip", "retire",
	"next --review", "next --missed", "next --retake --episode {Oaks}", "next --heard 8m --episode {Oaks}", "next --heard soon",
	"idea Search for walking sticks", "import park.gpx", "import missing.gpx", "follow http://{services}/feeds/Followed",
	"ingest http://{services}/feeds/MissingThird,MissingFourth", "ingest http://{services}/feeds/MissingFifth,MissingSixth --pick 2 --wait",
	"ingest lanes.txt --notes",
}

func TestServerCommands(t *testing.T) {
	t.Parallel()
	for name, flag := range map[string]string{"json": " --json", "text": ""} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in := startLatest(t)
			in.fixResurfaceChoice()
			in.waitUntilReady()
			in.aliases[selectText(t, in.send("GET /api/status", ""), "body.parts.0.detail")] = "{speech status}"
			in.recordCommand("status" + flag)
			in.recordCommand("stats"+flag, "stdout.0.data.today")
			for _, args := range serverCommands {
				in.recordCommand(args + flag)
			}
		})
	}
}

func TestServerCommandsFindServer(t *testing.T) {
	t.Parallel()
	in := startLatest(t)
	in.env = append(in.env, "LEASH_HOME="+filepath.Join(in.workDir, "elsewhere"))
	in.recordCommand("walks --json")
	in.env = append(in.env, "LEASH_URL="+in.url, "LEASH_TOKEN="+in.readTokens()["agent"])
	in.recordCommand("walks --limit 1 --json")
	in.recordCommand("route --json")
}

func TestFileCommands(t *testing.T) {
	t.Parallel()
	in := newInstance(t).load(latestRelease)
	writeFile(t, filepath.Join(in.workDir, "quiz.json"), encodeJSON(t, selectValues(in.runCommand("quiz make oaks.txt --json"), "stdout.0")[0]))
	for _, args := range []string{
		"track park.gpx", "track missing.gpx", "feed http://{services}/feeds/Oaks", "quiz make oaks.txt --seed 3",
		"quiz check quiz.json oaks.txt", "quiz check quiz.json paths.txt",
		"quiz grade quiz.json 1 A", "quiz grade quiz.json 5 I saw a jay bury an acorn", "quiz grade quiz.json 9 A",
	} {
		in.recordCommand(args)
		in.recordCommand(args + " --json")
	}
	in.recordCommand("quiz shuffle quiz.json --json", "stdout.0.questions.*.choices.*", "stdout.0.questions.*.answer")
	// The words and their times depend on the processor's kernels.
	in.record("leash transcribe", listKeyPaths("", in.runCommand("transcribe speech.ogg --language en --json")))
}

func TestInstallationCommands(t *testing.T) {
	t.Parallel()
	in := newInstance(t).load(latestRelease).dropPendingWork()
	in.recordCommand("version --json", "stdout.0.*")
	in.recordCommand("token create --routes new --json", "stdout.0.token")
	for _, args := range []string{
		"token create new", "token revoke new --json", "token revoke new", "token list",
		"skills install skills --json", "skills install skills --hermes --json",
		"setup --no-tailnet --hostname renamed --logins a@example.org --auth-key fake --json",
		"setup search wiki --no-input --searxng-url http://{services}/ --serpapi-key fake --wiki moved --json",
		"setup telegram wiki --skip wiki --telegram-token 1:golden",
	} {
		in.recordCommand(args)
	}
	in.record("config.toml", slices.Sorted(strings.Lines(readFile(t, in.home, "config.toml"))))
	in.recordCommand("setup --model none --speech-model tiny --json", "stdout.0.steps.0.reply")
	in.recordCommand("backup backup.zip --no-episode-audio --json", "stdout.0.bytes")
	in.recordCommand("restore backup.zip --json", "stdout.0.kept")
	for _, shell := range []string{"bash", "zsh", "fish"} {
		in.recordCommand("completion "+shell+" --json", "stdout.0.script")
	}
	// The findings depend on the machine.
	report := in.runCommand("doctor --json")
	in.record("leash doctor", []any{listKeyPaths("", selectValues(report, "stdout.0")), selectValues(report, "stdout.0.parts.*.part")})

	// The service's replies name launchd or systemd.
	in.env = append(in.env, "HOME="+in.workDir)
	in.recordCommand("service status --json")
	in.recordCommand("service install --local --json", "stdout.0.reply")
	in.recordCommand("service uninstall --json")
	// The parser library words these errors.
	in.recordCommand("missing", "stderr")
	in.recordCommand("walks --missing", "stderr")
}

func TestCommandHelp(t *testing.T) {
	t.Parallel()
	in := newInstance(t)
	for command := range strings.SplitSeq("status,walks,route,stats,badges,import,ingest,episodes,follow,next,answer,hint,skip,retire,audio,"+
		"idea,search,ask,resurface,serve,demo,mcp,track,transcribe,feed,quiz make,quiz check,quiz shuffle,quiz grade,setup,doctor,"+
		"service install,service uninstall,service status,completion,version,backup,restore,export,skills install,"+
		"token create,token list,token revoke", ",") {
		help := selectText(t, in.runCommand(command+" --help"), "stdout")
		in.record(command, strings.Join(strings.Fields(help), " "))
	}
}
