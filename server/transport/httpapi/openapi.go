package httpapi

import (
	"cmp"
	"context"
	"net/http"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/casing"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/conversation"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/setup"
	"github.com/idea-leash/leash/server/feature/trash"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const schemaRefPrefix = "#/components/schemas/"

// property identifies a JSON property of a struct type.
type property struct {
	owner reflect.Type
	name  string
}

// These tables hold what reflection cannot see in the features' types.
var (
	enumsByType = map[reflect.Type][]any{
		reflect.TypeFor[apperr.Kind]():        {"invalid", "forbidden", "not_found", "conflict", "too_large", "internal", "unavailable"},
		reflect.TypeFor[badge.Family]():       {"distance", "dog", "streak", "ideas", "quiz"},
		reflect.TypeFor[episode.AudioState](): {"stored", "downloading", "downloadable", "none"},
		reflect.TypeFor[episode.Stage]():      {"queued", "downloading", "transcribing", "quiz", "notes", "ready", "failed", "cancelled"},
		reflect.TypeFor[health.State]():       {"ready", "working", "off", "fault"},
		reflect.TypeFor[idea.Kind]():          {"note", "task", "reminder"},
		reflect.TypeFor[idea.ReminderState](): {"unscheduled", "scheduled", "done", "cancelled"},
		reflect.TypeFor[idea.State]():         {"waiting", "ready", "silent", "failed"},
		reflect.TypeFor[intent.Kind]():        conversation.ListIntents(),
		reflect.TypeFor[prefs.Units]():        {"km", "mi"},
		reflect.TypeFor[search.Kind]():        {"idea", "page", "transcript"},
		reflect.TypeFor[track.LegKind]():      {"walked", "gap", "vehicle"},
		reflect.TypeFor[trash.Kind]():         {"walk", "idea", "photo", "mark", "episode", "dog"},
		reflect.TypeFor[walk.Kind]():          {"podcast", "dog", "plain"},
		reflect.TypeFor[walk.State]():         {"open", "done"},
	}
	enumsByProperty = map[property][]any{
		{reflect.TypeFor[quiz.Note](), "kind"}:           {"idea", "definition", "fact", "insight"},
		{reflect.TypeFor[review.AnswerResult](), "kind"}: {quiz.KindChoice, quiz.KindField},
		{reflect.TypeFor[review.Card](), "kind"}:         {quiz.KindChoice, quiz.KindField},
		{reflect.TypeFor[review.Turn](), "kind"}:         {quiz.KindChoice, quiz.KindField},
	}
	nullableArrays = []property{{reflect.TypeFor[transcript.Transcript](), "segments"}}
	// requiredByRequestType lists the required properties of request bodies whose tags imply others.
	requiredByRequestType = map[reflect.Type][]string{
		reflect.TypeFor[idea.TextInput]():    {"text"},
		reflect.TypeFor[prefsChange]():       nil,
		reflect.TypeFor[review.CardAnswer](): {"card_id", "at", "choice"},
		reflect.TypeFor[setup.Change]():      nil,
		reflect.TypeFor[walk.Change]():       nil,
		reflect.TypeFor[walk.Upload]():       {"started_at", "fixes"},
	}
)

// pointSchema describes track.Point as a tuple.
type pointSchema struct{}

// Schema implements huma.SchemaProvider.
func (pointSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeArray, MinItems: new(2), MaxItems: new(2), Extensions: map[string]any{
		"prefixItems": []*huma.Schema{{Type: huma.TypeNumber, Title: "Latitude"}, {Type: huma.TypeNumber, Title: "Longitude"}},
	}}
}

func newSchemaRegistry() huma.Registry {
	registry := huma.NewMapRegistry(schemaRefPrefix, formatSchemaName)
	registry.RegisterTypeAlias(reflect.TypeFor[db.Time](), reflect.TypeFor[time.Time]())
	registry.RegisterTypeAlias(reflect.TypeFor[db.JSON[[]string]](), reflect.TypeFor[[]string]())
	registry.RegisterTypeAlias(reflect.TypeFor[track.Point](), reflect.TypeFor[pointSchema]())
	registry.RegisterTypeAlias(reflect.TypeFor[rawPrefsChange](), reflect.TypeFor[prefsChange]())
	return registry
}

// formatSchemaName prefixes a type from another package with that package's name,
// unless it already starts with it: walk.Detail is WalkDetail, and walk.Walk is Walk.
func formatSchemaName(t reflect.Type, hint string) string {
	name, prefix := huma.DefaultSchemaNamer(t, hint), casing.Camel(path.Base(dereferencePointer(t).PkgPath()))
	if prefix == "Httpapi" || strings.HasPrefix(name, prefix) {
		return name
	}
	return prefix + name
}

func dereferencePointer(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// buildDocument uses a temporary router, so that the server does not retain the schemas.
func (s *Server) buildDocument(context.Context) (any, error) {
	return s.buildDescribedRouter().api.OpenAPI(), nil
}

// buildDescribedRouter returns a router whose OpenAPI document is complete.
func (s *Server) buildDescribedRouter() *router {
	r := s.buildRouter()
	document, registry := r.api.OpenAPI(), r.api.OpenAPI().Components.Schemas
	document.Info = &huma.Info{Title: "Idea Leash", Version: s.deps.Version}
	for _, route := range r.routes {
		route.describeResponse(registry)
	}
	for name, schema := range registry.Map() {
		refineSchema(schema, registry.TypeFromRef(schemaRefPrefix+name))
	}
	for _, route := range r.routes {
		route.describeRequest(registry)
		if path, ok := strings.CutSuffix(route.Path, "...}"); ok { // OpenAPI has no syntax for ServeMux's wildcard.
			document.Paths[path+"}"] = document.Paths[route.Path]
			delete(document.Paths, route.Path)
		}
	}
	return r
}

func (r *route) describeRequest(registry huma.Registry) {
	if r.RequestBody != nil {
		r.RequestBody.Required = len(registry.SchemaFromRef(r.RequestBody.Content[jsonMediaType].Schema.Ref).Required) > 0
	} else if r.requestMediaTypes != nil {
		r.RequestBody = &huma.RequestBody{Content: describeRawContent(r.requestMediaTypes...)}
	}
}

func (r *route) describeResponse(registry huma.Registry) {
	switch response := r.Responses["200"]; {
	case r.outputType == reflect.TypeFor[noContent]():
		delete(r.Responses, "200")
		r.Responses["204"] = &huma.Response{Description: http.StatusText(http.StatusNoContent)}
	case r.outputType == reflect.TypeFor[http.Handler]():
		response.Content = describeRawContent(cmp.Or(r.responseMediaType, jsonMediaType))
	case r.outputType.Kind() == reflect.Pointer:
		response.Content = map[string]*huma.MediaType{jsonMediaType: {Schema: allowNull(registry.Schema(r.outputType, true, ""))}}
	default:
		response.Content = map[string]*huma.MediaType{jsonMediaType: {Schema: registry.Schema(r.outputType, true, "")}}
	}
}

// describeRawContent describes a body that has no Go type.
func describeRawContent(mediaTypes ...string) map[string]*huma.MediaType {
	content := map[string]*huma.MediaType{}
	for _, mediaType := range mediaTypes {
		schema := &huma.Schema{Type: huma.TypeString, Format: "binary"}
		switch mediaType {
		case jsonMediaType:
			schema = &huma.Schema{}
		case formMediaType:
			schema = &huma.Schema{Type: huma.TypeObject, Required: []string{"file"}, Properties: map[string]*huma.Schema{"file": schema}}
		}
		content[mediaType] = &huma.MediaType{Schema: schema}
	}
	return content
}

// refineSchema corrects huma's schema for the struct type t.
func refineSchema(schema *huma.Schema, t reflect.Type) {
	schema.AdditionalProperties = nil // A request may have unknown properties.
	if required, ok := requiredByRequestType[t]; ok {
		schema.Required = required
	}
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		fieldSchema, ok := schema.Properties[name]
		if !ok {
			continue
		}
		if fieldSchema.Enum = enumsByProperty[property{t, name}]; fieldSchema.Enum == nil {
			fieldSchema.Enum = enumsByType[dereferencePointer(field.Type)]
		}
		// A nil pointer encodes as null only if its property is never omitted.
		fieldSchema.Nullable = false
		if field.Type.Kind() == reflect.Pointer && slices.Contains(schema.Required, name) || slices.Contains(nullableArrays, property{t, name}) {
			schema.Properties[name] = allowNull(fieldSchema)
		}
	}
}

func allowNull(schema *huma.Schema) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{schema, {Type: huma.TypeNull}}}
}
