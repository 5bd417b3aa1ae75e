package ollama

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/ollama/ollama/api"
	"github.com/pbnjay/memory"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/testutil"
)

func TestRun_ReconnectsAfterOutage(t *testing.T) {
	fake := newFakeServer(t, testModel)
	fake.updateState(func(s *fakeState) { s.isDown = true })
	client := runClient(t, fake.newClient(t, testModel))
	waitForStatus(t, client, health.StateFailed, "not answering")
	for range 2 { // The server is down at start-up, then again after the client is ready.
		fake.updateState(func(s *fakeState) { s.isDown = true })
		if _, err := client.Complete(t.Context(), llm.Prompt{}); !apperr.Is(err, apperr.KindUnavailable) {
			t.Fatalf("while down: %v, expected Unavailable", err)
		}
		fake.updateState(func(s *fakeState) { s.isDown = false })
		waitForStatus(t, client, health.StateReady, testModel)
		if _, err := client.Complete(t.Context(), llm.Prompt{}); err != nil {
			t.Fatalf("after recovery: %v", err)
		}
	}
}

func TestPrepare_PrefersHostToProbeHost(t *testing.T) {
	configuredServer, probedServer := newFakeServer(t, testModel), newFakeServer(t, testModel)
	for host, expected := range map[string]*fakeServer{configuredServer.URL: configuredServer, "": probedServer} {
		client := prepareClient(t, New(t.Context(), Config{Model: testModel, Host: host, ProbeHost: probedServer.URL}, slog.New(slog.DiscardHandler)))
		if detail := client.Status().Detail; !strings.Contains(detail, expected.Listener.Addr().String()) {
			t.Errorf("Host %q: detail = %q, expected %s", host, detail, expected.URL)
		}
	}
	configuredServer.updateState(func(s *fakeState) { s.isDown = true })
	client := New(t.Context(), Config{Model: testModel, Host: configuredServer.URL, ProbeHost: probedServer.URL}, slog.New(slog.DiscardHandler))
	if err := client.Prepare(t.Context()); !apperr.Is(err, apperr.KindUnavailable) {
		t.Errorf("with Config.Host down: %v, expected Unavailable", err)
	}
}

func TestComplete_SendsNothingToCloudModel(t *testing.T) {
	fake := newFakeServer(t, testModel, "alias:latest")
	fake.updateState(func(s *fakeState) { s.installed[1].RemoteHost = "https://cloud.invalid" })
	for _, model := range []string{"gemma4:31b-cloud", "gemma4:CLOUD", "Alias"} {
		client := fake.newClient(t, model)
		if err := client.Prepare(t.Context()); !apperr.Is(err, apperr.KindForbidden) {
			t.Errorf("Prepare(%s) = %v, expected Forbidden", model, err)
		}
		_, _ = client.Complete(t.Context(), llm.Prompt{User: "private"})
	}
	aliasedClient := prepareClient(t, fake.newClient(t, testModel))
	fake.updateState(func(s *fakeState) { s.installed = []api.ListModelResponse{{Name: testModel, RemoteModel: "big"}} })
	_, _ = aliasedClient.Complete(t.Context(), llm.Prompt{User: "private"})

	if state := fake.getState(); len(state.chatRequests)+len(state.pulledModels) != 0 {
		t.Errorf("chats = %v, pulls = %v; expected none", state.chatRequests, state.pulledModels)
	}
}

func TestRun_SumsLayerProgressAndRetriesPull(t *testing.T) {
	fake := newFakeServer(t)
	pullResults := make(chan bool)
	fake.updateState(func(s *fakeState) {
		s.handlePull = func(w io.Writer) bool {
			fmt.Fprint(w, `{"status":"pulling manifest"}
				{"digest":"a","total":300,"completed":10}
				{"digest":"b","total":100}
				{"digest":"a","total":300,"completed":100}`+"\n")
			w.(http.Flusher).Flush()
			return <-pullResults
		}
	})
	client := runClient(t, fake.newClient(t, testModel))
	testutil.WaitUntil(t, "the progress is 0.25", func() bool { return client.Status().Progress == 0.25 })
	if _, err := client.Complete(t.Context(), llm.Prompt{}); !apperr.Is(err, apperr.KindUnavailable) {
		t.Errorf("during the download: %v, expected Unavailable", err)
	}
	pullResults <- false
	waitForStatus(t, client, health.StateFailed, "broke off")
	pullResults <- true
	waitForStatus(t, client, health.StateReady, testModel)
}

func TestPrepare_UsesFallbackUntilGemmaIsInstalled(t *testing.T) {
	skipUnlessGemmaFitsMemory(t)
	smallName := languageModels.resolve(ModelSmall).name
	fake := newFakeServer(t, smallName)
	fake.updateState(func(s *fakeState) {
		s.handlePull = func(w io.Writer) bool {
			fmt.Fprintln(w, `{"error":"pull model manifest: no route"}`)
			return false
		}
	})
	client := prepareClient(t, fake.newClient(t, ""))
	reply, _ := client.Complete(t.Context(), llm.Prompt{})
	if detail := client.Status().Detail; reply.Model != smallName || !strings.Contains(detail, "could not be downloaded") {
		t.Errorf("model = %q, status = %q; expected %s and the reason", reply.Model, detail, smallName)
	}
	fake.updateState(func(s *fakeState) { s.handlePull = func(io.Writer) bool { return true } })
	if reply, _ := prepareClient(t, client).Complete(t.Context(), llm.Prompt{}); !strings.HasPrefix(reply.Model, "gemma4:") {
		t.Errorf("model after the download = %q, expected Gemma", reply.Model)
	}
}

func TestPrepare_DownloadsFallbackWhenGemmaPullFails(t *testing.T) {
	skipUnlessGemmaFitsMemory(t)
	err := newFakeServer(t).newClient(t, "").Prepare(t.Context())
	if repo := languageModels.resolve(ModelSmall).repo; err == nil || !strings.Contains(apperr.UserMessage(t.Context(), err), repo) {
		t.Errorf("Prepare = %v, expected a download error for %s", err, repo)
	}
}

func skipUnlessGemmaFitsMemory(t *testing.T) {
	if chooseGemma(memory.TotalMemory(), "0.40.4", nil) == ModelSmall {
		t.Skip("no Gemma fits in this machine's memory")
	}
}

func TestParseHost_NormalizesOrRejectsEachFormat(t *testing.T) {
	for host, expected := range map[string]string{
		"studio":                   "http://studio:11434",
		`"studio:9000"`:            "http://studio:9000",
		":9000":                    "http://127.0.0.1:9000",
		"0.0.0.0":                  "http://127.0.0.1:11434",
		"::1":                      "http://[::1]:11434",
		"[::1]:9000":               "http://[::1]:9000",
		"https://studio.lan/proxy": "https://studio.lan/proxy",
		"ftp://studio":             string(apperr.KindInvalid),
		"studio:port":              string(apperr.KindInvalid),
		"https://Ollama.com.":      string(apperr.KindForbidden),
	} {
		baseURL, err := parseHost(host)
		actual := string(apperr.KindOf(err))
		if err == nil {
			actual = baseURL.String()
		}
		if actual != expected {
			t.Errorf("parseHost(%q) = %s, expected %s", host, actual, expected)
		}
	}
}
