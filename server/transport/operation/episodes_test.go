package operation_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/server/transport/operation"
)

func TestListEpisodes_DefaultLimitAppliesOnlyOverMCP(t *testing.T) {
	fixture, ctx := apptest.New(t), t.Context()
	fixture.Write(func(tx *db.Tx) error {
		return tx.Execute(ctx, `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 25)
			INSERT INTO episodes (id, title, added_at) SELECT n, 'Talk ' || n, n FROM numbers`)
	})
	executor := operation.NewExecutor(operation.Deps{Log: testutil.NewLogger(t), Episodes: fixture.Episodes})
	clientTransport, serverTransport := mcp.NewInMemoryTransports()
	_, err := operation.NewMCP(executor, "test").Connect(ctx, serverTransport, nil)
	testutil.RequireNoError(t, err)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(ctx, clientTransport, nil)
	testutil.RequireNoError(t, err)
	defer session.Close()

	type listResult = operation.Result[[]episode.Episode]
	callCommand := func(args map[string]any) (result listResult) {
		encoded, err := json.Marshal(executor.Call(ctx, "episodes", args))
		testutil.RequireNoError(t, err)
		testutil.RequireNoError(t, json.Unmarshal(encoded, &result))
		return result
	}
	callTool := func(args map[string]any) (result listResult) {
		toolResult, err := session.CallTool(ctx, &mcp.CallToolParams{Name: "episodes", Arguments: args})
		testutil.RequireNoError(t, err)
		testutil.RequireNoError(t, json.Unmarshal([]byte(toolResult.Content[0].(*mcp.TextContent).Text), &result))
		return result
	}
	for name, test := range map[string]struct {
		result        listResult
		expectedCount int
	}{
		"command":            {callCommand(nil), 25},
		"command with limit": {callCommand(map[string]any{"limit": 3}), 3},
		"MCP":                {callTool(map[string]any{}), 20},
		"MCP with limit":     {callTool(map[string]any{"limit": 100}), 25},
	} {
		actualCount, mentionsLimit := len(test.result.Data), strings.Contains(test.result.Action, "higher limit")
		if actualCount != test.expectedCount || mentionsLimit != (actualCount < 25) || !strings.HasPrefix(test.result.Reply, "“Talk 25”") {
			t.Errorf("%s: %d episodes, expected %d: %s\n%s", name, actualCount, test.expectedCount, test.result.Action, test.result.Reply)
		}
	}
}
