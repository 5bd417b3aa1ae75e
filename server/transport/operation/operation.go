// Package operation defines the operations that the CLI and MCP both expose. Each returns
// text for the owner and the agent's next action, which small models follow better than prose.
package operation

import (
	"context"
	"encoding/json"
	"io"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/idea-leash/leash/server/core/apperr"
)

// Files calls visit with each file of a request. It is nil for a request without files.
type Files = func(visit func(name string, content io.Reader) error) error

// Operation is one CLI command and MCP tool.
type Operation struct {
	Name, Group, Help string
	// IsDestructive marks an operation that cannot be undone.
	IsReadOnly, IsDestructive bool
	// NewArgs returns a pointer to zero arguments, whose tags describe them to kong and JSON Schema.
	NewArgs func() any

	dataType reflect.Type
	execute  func(*Executor, context.Context, json.RawMessage, Files) (Reply, error)
	addTool  func(*mcp.Server, *mcp.Tool, Caller)
}

// Caller calls operations: an Executor inside the daemon, or a Client outside it.
type Caller interface {
	Call(ctx context.Context, name string, args any) Reply
}

// fileArgs is implemented by arguments that name files on the caller's machine.
type fileArgs interface {
	// listPaths returns the files for the Client to upload.
	listPaths() []string
	// setFiles receives the uploaded files in the daemon.
	setFiles(Files)
}

// ListOperations returns every operation.
func ListOperations() []Operation {
	return []Operation{
		defineOperation(Operation{Name: "walks", Group: "Walks", IsReadOnly: true, Help: "List walks, newest first: all, or those of a kind, a dog, a route or a period."}, (*Executor).listWalks),
		defineOperation(Operation{Name: "route", Group: "Walks", IsReadOnly: true, Help: "Give a walk's route as coordinates. A token needs the routes grant."}, (*Executor).getRoute),
		defineOperation(Operation{Name: "stats", Group: "Walks", IsReadOnly: true, Help: "Show totals, the streak and the weekly goal."}, (*Executor).getStats),
		defineOperation(Operation{Name: "year", Group: "Walks", IsReadOnly: true, Help: "Review a year of walks."}, (*Executor).getYearReview),
		defineOperation(Operation{Name: "dogs", Group: "Walks", Help: "Show each dog's progress toward today's goal, or add, change or delete a dog."}, (*Executor).editDogs),
		defineOperation(Operation{Name: "routes", Group: "Walks", Help: "List the routes that were walked more than once, or name one."}, (*Executor).editRoutes),
		defineOperation(Operation{Name: "log", Group: "Walks", Help: "Log a walk that was not recorded. It is labelled so, and has no track."}, (*Executor).logWalk),
		defineOperation(Operation{Name: "badges", Group: "Walks", IsReadOnly: true, Help: "Show badges earned and the next ones."}, (*Executor).listBadges),
		defineOperation(Operation{Name: "import", Group: "Walks", Help: "Import GPX, FIT or TCX files as walks."}, (*Executor).importTracks),
		defineOperation(Operation{Name: "remeasure", Group: "Walks", Help: "Show how the current method would change older walks' distances, or apply it."}, (*Executor).remeasureWalks),
		defineOperation(Operation{Name: "ingest", Group: "Episodes", Help: "Prepare an episode from a link, an audio file or a transcript."}, (*Executor).ingestEpisode),
		defineOperation(Operation{Name: "episodes", Group: "Episodes", IsReadOnly: true, Help: "List episodes and how far each is prepared, or every episode of a show."}, (*Executor).listEpisodes),
		defineOperation(Operation{Name: "summary", Group: "Episodes", IsReadOnly: true, Help: "Show an episode's summary, takeaways and chapters."}, (*Executor).getSummary),
		defineOperation(Operation{Name: "follow", Group: "Episodes", Help: "Follow a show, so that its new episodes are prepared overnight."}, (*Executor).followShow),
		defineOperation(Operation{Name: "shows", Group: "Episodes", IsReadOnly: true, Help: "List followed shows, or find one by name."}, (*Executor).listShows),
		defineOperation(Operation{Name: "queue", Group: "Episodes", Help: "List the Up next queue, or add or remove an episode."}, (*Executor).editQueue),
		defineOperation(Operation{Name: "next", Group: "Quiz", Help: "Ask the open question, starting a quiz or a review if none is open."}, (*Executor).getNextTurn),
		defineOperation(Operation{Name: "answer", Group: "Quiz", Help: "Answer the open question with a letter, a number or words."}, (*Executor).submitAnswer),
		defineOperation(Operation{Name: "hint", Group: "Quiz", Help: "Give a hint for the open question."}, (*Executor).getHint),
		defineOperation(Operation{Name: "skip", Group: "Quiz", Help: "Skip the open question and show its answer."}, (*Executor).skipTurn),
		defineOperation(Operation{Name: "retire", Group: "Quiz", IsDestructive: true, Help: "Drop a bad question for good and void its score."}, (*Executor).retireQuestion),
		defineOperation(Operation{Name: "audio", Group: "Quiz", Help: "Make a voice message of the open question, or cut a quote from an episode: the last answer's, or that of a takeaway or a source."}, (*Executor).createAudio),
		defineOperation(Operation{Name: "chat", Group: "Ideas", Help: "Do what the bot does with a message: save an idea, set a reminder, answer a question, undo."}, (*Executor).sendChatMessage),
		defineOperation(Operation{Name: "idea", Group: "Ideas", Help: "Save an idea. “Remind me …” sets a reminder and “search for …” searches the web."}, (*Executor).addIdea),
		defineOperation(Operation{Name: "ideas", Group: "Ideas", IsReadOnly: true, Help: "List the inbox, newest first, with the tidy version of each long note."}, (*Executor).listIdeas),
		defineOperation(Operation{Name: "reminders", Group: "Ideas", IsReadOnly: true, Help: "List reminders, earliest first."}, (*Executor).listReminders),
		defineOperation(Operation{Name: "tasks", Group: "Ideas", IsReadOnly: true, Help: "List open tasks."}, (*Executor).listTasks),
		defineOperation(Operation{Name: "search", Group: "Ideas", IsReadOnly: true, Help: "Search ideas, the wiki and transcripts."}, (*Executor).searchText),
		defineOperation(Operation{Name: "ask", Group: "Ideas", IsReadOnly: true, Help: "Answer a question from ideas, the wiki and transcripts, with citations."}, (*Executor).askQuestion),
		defineOperation(Operation{Name: "digest", Group: "Ideas", IsReadOnly: true, Help: "Review the last seven days: episodes, themes in ideas, and a link between them."}, (*Executor).getDigest),
		defineOperation(Operation{Name: "resurface", Group: "Ideas", Help: "Bring back one concept and one older note."}, (*Executor).resurfaceNotes),
		defineOperation(Operation{Name: "trash", Group: "Recently deleted", IsReadOnly: true, Help: "List the deleted items that can be restored."}, (*Executor).listTrash),
		defineOperation(Operation{Name: "undelete", Group: "Recently deleted", Help: "Restore a deleted walk, idea, photo, mark, episode or dog."}, (*Executor).restoreTrashItem),
		defineOperation(Operation{Name: "erase", Group: "Recently deleted", IsDestructive: true, Help: "Erase a deleted item now, for good. A token cannot."}, (*Executor).eraseTrashItem),
		defineOperation(Operation{Name: "status", Group: "Server", IsReadOnly: true, Help: "Show how each part of the running server is doing."}, (*Executor).getStatus),
	}
}

// defineOperation completes op with its handler. Agents read D, so it must not be able to hold a
// coordinate: a route reveals the owner's home. Only the route operation is exempt.
func defineOperation[A, D any](op Operation, handle func(*Executor, context.Context, A) (Result[D], error)) Operation {
	op.NewArgs = func() any { return new(A) }
	op.dataType = reflect.TypeFor[D]()
	op.execute = func(e *Executor, ctx context.Context, encodedArgs json.RawMessage, files Files) (Reply, error) {
		var args A
		if err := json.Unmarshal(encodedArgs, &args); len(encodedArgs) > 0 && err != nil {
			return Reply{}, apperr.Invalid("operation.invalid_args", "name", op.Name, "cause", err)
		}
		if withFiles, ok := any(&args).(fileArgs); ok {
			withFiles.setFiles(files)
		}
		result, err := handle(e, ctx, args)
		return result.toReply(), err
	}
	op.addTool = func(server *mcp.Server, tool *mcp.Tool, caller Caller) {
		mcp.AddTool(server, tool, func(ctx context.Context, _ *mcp.CallToolRequest, args A) (*mcp.CallToolResult, Reply, error) {
			if defaulter, ok := any(&args).(mcpDefaulter); ok {
				defaulter.applyMCPDefaults()
			}
			reply := caller.Call(ctx, op.Name, &args)
			result, err := newToolResult(reply)
			return result, reply, err
		})
	}
	return op
}

// FreeText is an argument that consumes the rest of the command line, so that it needs no quotes.
type FreeText string

// Decode implements kong.MapperValue.
func (t *FreeText) Decode(ctx *kong.DecodeContext) error {
	var words []string
	for _, word := range ctx.Scan.PopWhile(kong.Token.IsValue) {
		words = append(words, word.String())
	}
	*t = FreeText(strings.Join(words, " "))
	return nil
}

type noArgs struct{}

type textArgs struct {
	Text FreeText `arg:"" json:"text" help:"The owner's words." jsonschema:"the owner's words, unchanged"`
}
