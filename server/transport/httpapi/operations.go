package httpapi

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/transport/operation"
)

// The routes that a token may call.
const (
	operationPattern = "POST /api/ops/{name}"
	mcpPath          = "/mcp"
)

func (s *Server) addOperationRoutes(r *router) {
	r.add(operationPattern, "executeOperation", "Run a command with its MCP tool's arguments; a form starts with the field args. Status 200 even if ok is false", s.executeOperation).
		setRequestMediaTypes(jsonMediaType, formMediaType)
	r.add("POST "+mcpPath, "callMCP", "Send an MCP message over Streamable HTTP", func(*http.Request, noInput) (http.Handler, error) { return s.deps.MCP, nil }).
		setRequestMediaTypes(jsonMediaType)
}

func (s *Server) executeOperation(r *http.Request, input struct {
	Name string `path:"name" doc:"The command's name, such as stats."`
}) (operation.Response, error) {
	args, files, err := readOperationArgs(r)
	if err != nil {
		return operation.Response{}, err
	}
	return s.deps.Operations.Execute(r.Context(), input.Name, args, files), nil
}

// readOperationArgs reads the arguments from a JSON body, or from the first field of a form of files.
func readOperationArgs(r *http.Request) (args json.RawMessage, files operation.Files, err error) {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		body, err := readJSONBody(r)
		if err != nil || len(body) == 0 {
			return nil, nil, err
		}
		if err := json.Unmarshal(body, &args); err != nil {
			return nil, nil, apperr.Invalid("httpapi.invalid_json", "cause", err)
		}
		return args, nil, nil
	}
	form, err := openForm(r)
	if err != nil {
		return nil, nil, err
	}
	firstPart, err := form.NextPart()
	if err != nil || firstPart.FormName() != "args" {
		return nil, nil, apperr.Invalid("httpapi.form_args_missing")
	}
	args, err = io.ReadAll(http.MaxBytesReader(nil, firstPart, maxJSONBytes))
	return args, iterateFiles(form), err
}
