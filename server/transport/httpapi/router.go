package httpapi

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/idea-leash/leash/server/core/apperr"
)

// huma has no per-API options for its error type or for array nullability.
func init() {
	huma.NewError = func(int, string, ...error) huma.StatusError { return errorResponse{} }
	huma.NewErrorWithContext = translateInputError
	huma.DefaultArrayNullable = false
}

// handler handles one route. huma fills I from its path, query and Body fields.
// O is encoded as JSON, unless it is noContent or an http.Handler.
type handler[I, O any] = func(*http.Request, I) (O, error)

// route is a registered operation and the data that completes its description.
type route struct {
	*huma.Operation
	outputType reflect.Type
	// requestMediaTypes and responseMediaType describe bodies that are not typed JSON.
	requestMediaTypes []string
	responseMediaType string
}

func (r *route) setRequestMediaTypes(mediaTypes ...string) { r.requestMediaTypes = mediaTypes }

func (r *route) setResponseMediaType(mediaType string) { r.responseMediaType = mediaType }

// router registers typed routes with huma.
type router struct {
	mux    *http.ServeMux
	api    huma.API
	log    *slog.Logger
	routes []*route
	// intercept runs the handler of every operation.
	intercept interceptor
}

type interceptor func(request *http.Request, operationID string, handle func() (any, error)) (any, error)

func newRouter(log *slog.Logger, intercept interceptor) *router {
	r := &router{mux: http.NewServeMux(), log: log, intercept: intercept}
	// Unlike huma.DefaultConfig, this adds no documentation page, $schema property or Link header.
	r.api = humago.New(r.mux, huma.Config{
		OpenAPI: &huma.OpenAPI{
			Components: &huma.Components{Schemas: newSchemaRegistry()},
			OnAddOperation: []huma.AddOpFunc{func(_ *huma.OpenAPI, operation *huma.Operation) {
				r.routes = append(r.routes, &route{Operation: operation})
			}},
		},
		Formats: map[string]huma.Format{jsonMediaType: {Marshal: huma.DefaultJSONFormat.Marshal, Unmarshal: json.Unmarshal}},
	})
	r.api.UseMiddleware(r.prepareRequest)
	return r
}

// addGroup calls each of addRoutes, and gives tag to the routes that they add.
func (r *router) addGroup(tag string, addRoutes ...func(*router)) {
	firstIndex := len(r.routes)
	for _, add := range addRoutes {
		add(r)
	}
	for _, route := range r.routes[firstIndex:] {
		route.Tags = []string{tag}
	}
	r.api.OpenAPI().Tags = append(r.api.OpenAPI().Tags, &huma.Tag{Name: tag})
}

// add registers handle for a ServeMux pattern. huma parses the input but does not validate
// it, because each feature validates its own. The output bypasses huma, so that response
// schemas are built only for the OpenAPI document and use no memory otherwise.
func (r *router) add[I, O any](pattern, operationID, summary string, handle handler[I, O]) *route {
	method, path, _ := strings.Cut(pattern, " ")
	huma.Register(r.api, huma.Operation{
		Method: method, Path: path, OperationID: operationID, Summary: summary,
		SkipValidateParams: true, SkipValidateBody: true, MaxBodyBytes: -1, BodyReadTimeout: -1,
	}, func(_ context.Context, input *I) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(ctx huma.Context) {
			request, w := humago.Unwrap(ctx)
			output, err := r.intercept(request, operationID, func() (any, error) { return handle(request, *input) })
			r.writeResult(w, request, output, err)
		}}, nil
	})
	route := r.routes[len(r.routes)-1]
	route.outputType = reflect.TypeFor[O]()
	if route.RequestBody != nil {
		route.RequestBody.Required = false // An empty body decodes as the zero value.
	}
	return route
}

// prepareRequest applies the limits on a JSON body and overrides its Content-Type, which curl -d sets to a form.
func (r *router) prepareRequest(ctx huma.Context, next func(huma.Context)) {
	request, w := humago.Unwrap(ctx)
	w.Header().Set("Cache-Control", "no-store")
	request.URL.RawQuery = request.URL.Query().Encode() // huma would read a name without "=" as "true".
	if ctx.Operation().RequestBody != nil {
		body, err := readJSONBody(request)
		if err != nil {
			r.writeResult(w, request, nil, err)
			return
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
		request.Header.Set("Content-Type", jsonMediaType)
	}
	next(ctx)
}

func (r *router) writeResult(w http.ResponseWriter, request *http.Request, output any, err error) {
	if err != nil {
		// The log has the pattern and not the URL, whose query may contain a token.
		if newErrorResponse(request.Context(), err).Detail.Kind == apperr.KindInternal && request.Context().Err() == nil {
			r.log.Error("request failed", "route", request.Pattern, "error", err)
		}
		writeError(request.Context(), w, err)
		return
	}
	switch output := output.(type) {
	case noContent:
		w.WriteHeader(http.StatusNoContent)
	case http.Handler:
		output.ServeHTTP(w, request)
	default:
		writeJSON(request.Context(), w, http.StatusOK, output)
	}
}
