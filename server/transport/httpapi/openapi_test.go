package httpapi

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"github.com/idea-leash/leash/server/testutil"
)

var shouldUpdate = flag.Bool("update", false, "rewrite docs/openapi.json and the route tables of docs/http.md")

const docsDirectory = "../../../docs/"

func assertFileContent(t *testing.T, path, expected string) {
	t.Helper()
	if *shouldUpdate {
		testutil.RequireNoError(t, os.WriteFile(path, []byte(expected), 0o644))
	} else if string(testutil.ReadFile(t, path)) != expected {
		t.Errorf("%s is out of date; run go test ./server/transport/httpapi -update", filepath.Base(path))
	}
}

func TestOpenAPI_MatchesCommittedDocument(t *testing.T) {
	response := httptest.NewRecorder()
	New(Deps{Version: "dev"}).ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/api/openapi.json", nil))
	var document bytes.Buffer
	testutil.RequireNoError(t, json.Indent(&document, response.Body.Bytes(), "", "  "))
	assertFileContent(t, docsDirectory+"openapi.json", document.String()+"\n")
}

func TestOpenAPI_MatchesRouteTables(t *testing.T) {
	const startMarker, endMarker = "<!-- routes:start -->\n", "<!-- routes:end -->\n"
	before, remainder, hasStart := strings.Cut(string(testutil.ReadFile(t, docsDirectory+"http.md")), startMarker)
	_, after, hasEnd := strings.Cut(remainder, endMarker)
	if !hasStart || !hasEnd {
		t.Fatalf("http.md must contain %q, then %q", startMarker, endMarker)
	}
	assertFileContent(t, docsDirectory+"http.md", before+startMarker+formatRouteTables(New(Deps{}).buildDescribedRouter())+"\n"+endMarker+after)
}

// A named string type in a body is an enumeration, whose values reflection cannot list.
func TestOpenAPI_ListsValuesOfNamedStringTypes(t *testing.T) {
	registry := New(Deps{}).buildDescribedRouter().api.OpenAPI().Components.Schemas
	for schemaName, schema := range registry.Map() {
		for _, field := range reflect.VisibleFields(registry.TypeFromRef(schemaRefPrefix + schemaName)) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			fieldType, fieldSchema := dereferencePointer(field.Type), schema.Properties[name]
			if fieldSchema != nil && fieldType.Kind() == reflect.String && fieldType.PkgPath() != "" && fieldSchema.Enum == nil {
				t.Errorf("%s.%s: %s is missing from enumsByType", schemaName, name, fieldType)
			}
		}
	}
}

func formatRouteTables(r *router) string {
	var tables strings.Builder
	registry, tag := r.api.OpenAPI().Components.Schemas, ""
	for _, route := range r.routes {
		if route.Tags[0] != tag {
			tag = route.Tags[0]
			fmt.Fprintf(&tables, "\n## %s\n\n| Route | Summary | Request | Response |\n|---|---|---|---|\n", tag)
		}
		var response []string
		if success := route.Responses["200"]; success != nil {
			response = formatContent(success.Content, formatSchemaType)
		}
		fmt.Fprintf(&tables, "| `%s %s` | %s | %s | %s |\n", route.Method, strings.Replace(route.Path, "...", "", 1),
			route.Summary, formatRequest(route.Operation, registry), strings.Join(response, ", "))
	}
	return tables.String()
}

// formatRequest lists the query parameters, then the body's media types or JSON properties.
func formatRequest(operation *huma.Operation, registry huma.Registry) string {
	var query, parts []string
	for _, parameter := range operation.Parameters {
		if parameter.In == "query" {
			query = append(query, parameter.Name+"=")
		}
	}
	if query != nil {
		parts = append(parts, "`?"+strings.Join(query, "&")+"`")
	}
	if operation.RequestBody != nil {
		parts = append(parts, formatContent(operation.RequestBody.Content, func(schema *huma.Schema) string {
			if object := registry.SchemaFromRef(schema.Ref); object != nil {
				return formatProperties(object)
			}
			return "JSON"
		})...)
	}
	return strings.Join(parts, ", ")
}

func formatContent(content map[string]*huma.MediaType, formatJSON func(*huma.Schema) string) (parts []string) {
	for _, mediaType := range slices.Sorted(maps.Keys(content)) {
		if mediaType == jsonMediaType {
			parts = append(parts, formatJSON(content[mediaType].Schema))
		} else {
			parts = append(parts, "`"+mediaType+"`")
		}
	}
	return parts
}

// formatProperties lists the required properties, then the optional ones with a question mark.
func formatProperties(object *huma.Schema) string {
	names := slices.Clone(object.Required)
	for _, name := range slices.Sorted(maps.Keys(object.Properties)) {
		if !slices.Contains(object.Required, name) {
			names = append(names, name+"?")
		}
	}
	return "`{" + strings.Join(names, ", ") + "}`"
}

func formatSchemaType(schema *huma.Schema) string {
	switch {
	case schema.OneOf != nil:
		return formatSchemaType(schema.OneOf[0]) + " or " + formatSchemaType(schema.OneOf[1])
	case schema.Items != nil:
		return formatSchemaType(schema.Items) + "[]"
	}
	return cmp.Or(strings.TrimPrefix(schema.Ref, schemaRefPrefix), schema.Type, "JSON")
}
