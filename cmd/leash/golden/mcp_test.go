package golden

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// toolCalls calls every tool, in an order in which each has something to act on.
const toolCalls = `status {}
	stats {}
	walks {}
	walks {"limit":1}
	route {"walk":"walk-short"}
	badges {}
	episodes {"limit":2}
	search {"text":"Sintra"}
	ask {"text":"Which gate in Sintra?"}
	resurface {}
	next {}
	hint {}
	answer {"text":"A"}
	audio {}
	audio {"quote":true}
	retire {"last":true}
	skip {}
	next {"review":true}
	next {"missed":true}
	next {"retake":true,"episode":"{Oaks}"}
	next {"heard":"soon"}
	idea {"text":"Fix the fence"}
	chat {"text":"Remind me on 3 May 2099 at 5 pm to prune the roses"}
	reminders {}
	chat {"text":"Undo"}
	undelete {"kind":"walk","id":"walk-deleted"}
	erase {"kind":"idea","id":"idea-deleted"}
	ideas {"limit":2}
	tasks {}
	trash {}
	summary {"episode":"Oaks"}
	digest {}
	remeasure {}
	dogs {}
	routes {}
	year {"year":2025}
	log {"duration":"40","start":"2025-03-04T18:30"}
	queue {"command":"add","episode":"Oaks"}
	shows {}
	follow {"link":"http://{services}/feeds/Followed"}
	ingest {"source":"http://{services}/feeds/MissingThird,MissingFourth","pick":2,"wait":true,"notes":true}
	import {"files":["park.gpx"]}`

// dateDependentPaths lists, by tool, the values that depend on the current date.
var dateDependentPaths = map[string][]string{
	"trash":  {"result.reply", "result.data.*.deleted_at", "result.data.*.expires_at"},
	"digest": {"result.reply", "result.data.episodes"},
}

// coordinatePattern matches the latitudes and longitudes in testdata, whatever key holds them, but not the seconds of a time.
var coordinatePattern = regexp.MustCompile(`([^\d:]|\D:)38\.[78]\d|-9\.\d`)

func TestMCPTools(t *testing.T) {
	t.Parallel()
	for _, caller := range []string{"stdio", "owner", "agent", "mapper"} {
		t.Run(caller, func(t *testing.T) {
			t.Parallel()
			in := startLatest(t)
			in.fixResurfaceChoice()
			in.waitUntilReady()
			in.aliases[selectText(t, in.send("GET /api/status", ""), "body.parts.0.detail")] = "{speech status}"
			session := in.connectMCP(caller)

			var calledTools []string
			for line := range strings.Lines(toolCalls) {
				name, args, _ := strings.Cut(strings.TrimSpace(line), " ")
				calledTools = append(calledTools, name)
				if name == "idea" {
					// An idea saved during a walk gets a location, which the tool must not return.
					in.send("PUT /api/walks/walk-now", buildWalk("plain", time.Now().Add(-5*time.Minute), -9.5, slices.Repeat([]float64{1.4}, 20)...))
				}
				result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: name, Arguments: parseJSON(t, in.expandAliases(args))})
				requireNoError(t, err)
				in.updateAliases()
				text := result.Content[0].(*mcp.TextContent).Text
				if diff := cmp.Diff(parseJSON(t, encodeJSON(t, result.StructuredContent)), parseJSON(t, text)); diff != "" {
					t.Errorf("%s: content (-structured +text):\n%s", name, diff)
				}
				if expected := name == "route" && caller != "agent"; coordinatePattern.MatchString(text) != expected {
					t.Errorf("%s: has coordinates = %t, expected %t: %s", name, !expected, expected, text)
				}
				in.record(name+" "+args, map[string]any{"isError": result.IsError, "result": result.StructuredContent, "attachments": result.Content[1:]},
					append([]string{"result.data.today", "attachments.*.data"}, dateDependentPaths[name]...)...)
			}

			tools, err := session.ListTools(t.Context(), nil)
			requireNoError(t, err)
			for _, tool := range tools.Tools {
				if !slices.Contains(calledTools, tool.Name) {
					t.Errorf("toolCalls does not call %s", tool.Name)
				}
				in.record("tool "+tool.Name, map[string]any{
					"description": tool.Description, "input": tool.InputSchema, "output": tool.OutputSchema,
					"readOnly": tool.Annotations.ReadOnlyHint, "destructive": tool.Annotations.DestructiveHint,
				})
			}
			server := session.InitializeResult()
			in.record("server", []string{server.ServerInfo.Name, server.ServerInfo.Title, server.Instructions})
		})
	}
}

// connectMCP connects through leash mcp for the caller stdio, and otherwise over HTTP with the caller's token, if it has one.
func (in *instance) connectMCP(caller string) *mcp.ClientSession {
	var transport mcp.Transport = &mcp.CommandTransport{Command: in.newCommand("mcp")}
	if caller != "stdio" {
		transport = &mcp.StreamableClientTransport{Endpoint: in.url + "/mcp", HTTPClient: &http.Client{Transport: bearerTransport(in.readTokens()[caller])}}
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "golden", Version: "1"}, nil).Connect(in.t.Context(), transport, nil)
	requireNoError(in.t, err)
	in.t.Cleanup(func() { _ = session.Close() })
	return session
}

// bearerTransport adds itself to each request as a bearer token, unless it is empty.
type bearerTransport string

func (token bearerTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	if token != "" {
		r = r.Clone(r.Context())
		r.Header.Set("Authorization", "Bearer "+string(token))
	}
	return http.DefaultTransport.RoundTrip(r)
}
