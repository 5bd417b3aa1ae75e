package bench

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// transport maps operation names to functions that send one input and block until the response.
type transport struct {
	name       string
	operations map[string]func(input string)
	// maxSampleCount applies to each operation. sampleDelay is an untimed wait before each sample.
	maxSampleCount int
	sampleDelay    time.Duration
}

func (d *daemon) newTransports() []transport {
	return []transport{d.newHTTPTransport(), d.newTelegramTransport(), d.newCLITransport(), d.newMCPTransport()}
}

func (d *daemon) newHTTPTransport() transport {
	withoutInput := func(route string) func(string) { return func(string) { d.callAPI(nil, route, nil) } }
	withID := func(route string) func(string) {
		return func(id string) { d.callAPI(nil, fmt.Sprintf(route, id), nil) }
	}
	withFile := func(route string) func(string) { return func(path string) { d.callAPI(nil, route, formFile(path)) } }
	withText := func(route string) func(string) { return func(text string) { d.callAPI(nil, route, textBody{text}) } }
	return transport{name: "app", maxSampleCount: 100, operations: map[string]func(string){
		"import": withFile("POST /api/import"), "ingest": withFile("POST /api/episodes/upload"),
		"idea": withText("POST /api/ideas"), "ask": withText("POST /api/ask"),
		"clip":   func(path string) { d.waitForTranscript(d.uploadClip(path, "")) },
		"next":   func(string) { d.callAPI(nil, "POST /api/round", struct{}{}) },
		"answer": func(turnID string) { d.callAPI(nil, "POST /api/turns/"+turnID+"/answer", textBody{"B"}) },
		"search": func(text string) { d.callAPI(nil, "GET /api/search?q="+url.QueryEscape(text), nil) },
		"walks":  withoutInput("GET /api/walks"), "stats": withoutInput("GET /api/activity"), "badges": withoutInput("GET /api/badges"),
		"resurface": withoutInput("POST /api/resurface"), "episodes": withoutInput("GET /api/episodes?limit=31"), "all episodes": withoutInput("GET /api/episodes"),
		"ideas": withoutInput("GET /api/ideas"), "map": withoutInput("GET /api/map"), "cards": withoutInput("GET /api/cards"),
		"one walk": withID("GET /api/walks/%s"), "GPX": withID("GET /api/walks/%s/gpx"), "print a walk": withID("GET /api/print/walks/%s"),
		"edit a walk":   func(id string) { d.callAPI(nil, "PATCH /api/walks/"+id, map[string]bool{"remeasure": true}) },
		"print a month": withoutInput("GET /api/print/months/" + computeWalkStart(90).Format("2006-01")),
		"one episode":   withID("GET /api/episodes/%s"), "transcript": withID("GET /api/episodes/%s/transcript"), "wiki page": withID("GET /api/wiki/source:%s"),
		"memory": withoutInput("GET /api/memory"), "reminders": withoutInput("GET /api/reminders"), "missions": withoutInput("GET /api/missions"), "status": withoutInput("GET /api/status"),
		"photo": func(path string) {
			d.callAPI(nil, "PUT /api/photos/"+db.NewID()+"?at="+time.Now().UTC().Format(time.RFC3339), testutil.ReadFile(d.b, path))
		},
	}}
}

func (d *daemon) newTelegramTransport() transport {
	waitForReply := func(sentMessageID int, expectedText string) {
		d.owner.WaitForMessage(fmt.Sprintf("a reply with %q", expectedText), func(m botapitest.Message) bool { return m.ID > sentMessageID && strings.Contains(m.Text, expectedText) })
	}
	sendText := func(command, expectedText string) func(string) {
		return func(text string) { waitForReply(d.owner.SendText(command+text), expectedText) }
	}
	sendFile := func(expectedText string) func(string) {
		return func(path string) {
			waitForReply(d.owner.SendFile(filepath.Base(path), testutil.ReadFile(d.b, path)), expectedText)
		}
	}
	// The bot's rate limit is one message per second, and some operations produce two.
	return transport{name: "Telegram", maxSampleCount: 3, sampleDelay: 600 * time.Millisecond, operations: map[string]func(string){
		"import": sendFile("Imported"), "ingest": sendFile("Talk"), "idea": sendText("/idea ", "Saved"),
		"clip":   func(path string) { waitForReply(d.owner.SendVoice(testutil.ReadFile(d.b, path)), "Saved") },
		"next":   sendText("/quiz", "Question"),
		"answer": func(string) { waitForReply(d.owner.SendText("B"), "") },
		"search": sendText("/find ", ""), "ask": sendText("/ask ", ""), "walks": sendText("/walks", "km"), "stats": sendText("/stats", "km"),
	}}
}

// newSharedOperations returns the operations of both the CLI and MCP. argument names the parameter that receives input.
func newSharedOperations(execute func(name, argument, input string)) map[string]func(string) {
	operations := map[string]func(string){"answer": func(string) { execute("answer", "text", "B") }}
	for name, argument := range map[string]string{
		"import": "files", "ingest": "source", "idea": "text", "search": "text", "ask": "text",
		"next": "", "walks": "", "stats": "", "badges": "", "resurface": "", "episodes": "",
	} {
		operations[name] = func(input string) { execute(name, argument, input) }
	}
	return operations
}

func (d *daemon) newCLITransport() transport {
	operations := newSharedOperations(func(name, argument, input string) {
		if argument == "" {
			d.runJSON(nil, name)
		} else {
			d.runJSON(nil, name, input)
		}
	})
	operations["track"] = func(path string) { d.runJSON(nil, "track", path) }
	operations["clip"] = func(path string) { d.runJSON(nil, "transcribe", path) }
	return transport{name: "CLI", maxSampleCount: 10, operations: operations}
}

func (d *daemon) newMCPTransport() transport {
	session, err := mcp.NewClient(&mcp.Implementation{Name: "bench"}, nil).Connect(d.b.Context(), &mcp.CommandTransport{Command: d.newCommand("mcp")}, nil)
	testutil.RequireNoError(d.b, err)
	d.b.Cleanup(func() { _ = session.Close() })
	return transport{name: "MCP", maxSampleCount: 20, operations: newSharedOperations(func(name, argument, input string) {
		arguments := map[string]any{}
		if argument == "files" {
			arguments[argument] = []string{input}
		} else if argument != "" {
			arguments[argument] = input
		}
		reply, err := session.CallTool(d.b.Context(), &mcp.CallToolParams{Name: name, Arguments: arguments})
		if testutil.RequireNoError(d.b, err); reply.IsError {
			d.b.Fatalf("the tool %s replied %v", name, reply.StructuredContent)
		}
	})}
}
