package bench

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"mime/multipart"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

var (
	leashPath   = flag.String("leash", "../../bin/leash", "the path of the binary to measure, which may be another build or a release")
	speechModel = flag.String("speech-model", "base", "the Whisper model size")
)

// cli runs the binary with a temporary data directory, and without a language model unless env sets one.
type cli struct {
	b   *testing.B
	env []string
}

func newCLI(b *testing.B, env ...string) cli {
	// Inherited LEASH_ variables could point to the owner's bot, wiki or server.
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "LEASH_") })
	return cli{b, slices.Concat(inherited, []string{
		"LEASH_HOME=" + b.TempDir(), "LEASH_MODEL=none", "LEASH_SPEECH_MODEL=" + *speechModel,
		"LEASH_OWN_OLLAMA=true", "OLLAMA_HOST=", "LEASH_EPISODES_ALLOW_HOSTS=127.0.0.1",
	}, env)}
}

func (c cli) newCommand(args ...string) *exec.Cmd {
	command := exec.Command(*leashPath, args...)
	command.Env = c.env
	return command
}

// runJSON runs a command with --json and decodes its stdout into output, which may be nil.
func (c cli) runJSON(output any, args ...string) {
	c.b.Helper()
	if out := runCommand(c.b, c.newCommand(append(args, "--json")...)); output != nil {
		testutil.RequireNoError(c.b, json.Unmarshal(out, output))
	}
}

// daemon is a server on a loopback port, whose bot connects to a fake Bot API server.
type daemon struct {
	cli
	url, pid string
	stop     func()
	owner    *botapitest.User
}

// startDaemon returns when the models are ready. The bot is not paired.
func startDaemon(b *testing.B, env ...string) *daemon {
	telegram := botapitest.New(b)
	env = append(env, "LEASH_TELEGRAM_TOKEN="+botapitest.Token, "LEASH_TELEGRAM_SERVER_URL="+telegram.URL)
	d := &daemon{cli: newCLI(b, env...), owner: telegram.GetUser(42)}
	d.url, d.pid, d.stop = startServer(b, func(address string) *exec.Cmd { return d.newCommand("serve", "--local", "--listen", address) })
	waitUntil(b, "the daemon is ready", func() bool {
		return !slices.ContainsFunc(d.getStatus(), func(p health.Status) bool { return p.State == health.StateWorking && p.Link == "" })
	})
	return d
}

func (d *daemon) getStatus() []health.Status {
	var status struct{ Parts []health.Status }
	d.callAPI(&status, "GET /api/status", nil)
	return status.Parts
}

func (d *daemon) pairBot() {
	for _, component := range d.getStatus() {
		if strings.HasPrefix(component.Link, "https://t.me/") {
			d.owner.OpenStartLink(component.Link)
		}
	}
	d.owner.WaitForText("Paired")
}

// waitUntilIdle waits until the daemon uses under 2% of one core over sampleDuration.
func (d *daemon) waitUntilIdle(sampleDuration time.Duration) {
	waitUntil(d.b, "the daemon is idle", func() bool {
		before, _ := readSchedulerStats(d.pid)
		time.Sleep(sampleDuration)
		after, _ := readSchedulerStats(d.pid)
		return after-before < sampleDuration/50
	})
}

// formFile is the path of a file to upload as multipart/form-data.
type formFile string

// callAPI requests a route such as "GET /api/walks" and decodes the response into reply, which may be nil.
// body is sent raw if it is a []byte, as a form if it is a formFile, and otherwise as JSON.
func (d *daemon) callAPI(reply any, route string, body any) {
	d.b.Helper()
	method, path, _ := strings.Cut(route, " ")
	content, contentType := []byte(nil), "application/json"
	switch body := body.(type) {
	case nil:
	case []byte:
		content, contentType = body, "application/octet-stream"
	case formFile:
		content, contentType = encodeMultipart(d.b, string(body))
	default:
		var err error
		content, err = json.Marshal(body)
		testutil.RequireNoError(d.b, err)
	}
	responseBody := sendRequest(d.b, method, d.url+path, content, contentType)
	if reply != nil {
		testutil.RequireNoError(d.b, json.Unmarshal(responseBody, reply))
	}
}

func sendRequest(b *testing.B, method, url string, content []byte, contentType string) []byte {
	b.Helper()
	request, err := http.NewRequestWithContext(b.Context(), method, url, bytes.NewReader(content))
	testutil.RequireNoError(b, err)
	request.Header.Set("Content-Type", contentType)
	response, err := http.DefaultClient.Do(request)
	testutil.RequireNoError(b, err)
	defer response.Body.Close()
	responseBody, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= http.StatusMultipleChoices {
		b.Fatalf("%s %s: %s %s %v", method, url, response.Status, responseBody, err)
	}
	return responseBody
}

func encodeMultipart(b *testing.B, path string) (content []byte, contentType string) {
	var body bytes.Buffer
	writer := multipart.NewWriter(&body)
	part, _ := writer.CreateFormFile("file", filepath.Base(path)) // Writing to a bytes.Buffer cannot fail.
	_, _ = part.Write(testutil.ReadFile(b, path))
	_ = writer.Close()
	return body.Bytes(), writer.FormDataContentType()
}

// uploadClip uploads the audio file at path as a clip, and returns its ID.
func (d *daemon) uploadClip(path, walkID string) string {
	id := db.NewID()
	d.callAPI(nil, "PUT /api/clips/"+id+"?walk="+walkID+"&at="+time.Now().UTC().Format(time.RFC3339), testutil.ReadFile(d.b, path))
	return id
}

// waitForTranscript returns the raw transcript of the clip id.
func (d *daemon) waitForTranscript(id string) string {
	var clip idea.Idea
	waitUntil(d.b, "the clip is transcribed", func() bool {
		d.callAPI(&clip, "GET /api/ideas/"+id, nil)
		return clip.State != idea.StateWaiting
	})
	return clip.Raw
}
