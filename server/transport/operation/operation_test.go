package operation

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/walk"
)

var coordinateNamePattern = regexp.MustCompile(`(^|[a-z_])(Lat|Lon|Lng|Latitude|Longitude|Coord\w*)([A-Z]|$)|(^|_)(lat|lon|lng|latitude|longitude)(_|$)`)

// findCoordinatePaths returns each path within dataType that can hold a coordinate: a field named
// like one, a list of floats such as track.Point, or a value whose content the type does not fix.
func findCoordinatePaths(dataType reflect.Type, path string) (paths []string) {
	if dataType == reflect.TypeFor[json.RawMessage]() {
		return []string{path}
	}
	switch dataType.Kind() {
	case reflect.Interface, reflect.Map:
		return []string{path}
	case reflect.Pointer:
		return findCoordinatePaths(dataType.Elem(), path)
	case reflect.Slice, reflect.Array:
		if reflect.Zero(dataType.Elem()).CanFloat() {
			return []string{path}
		}
		return findCoordinatePaths(dataType.Elem(), path+"[]")
	case reflect.Struct:
		for field := range dataType.Fields() {
			jsonName, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if coordinateNamePattern.MatchString(field.Name) || coordinateNamePattern.MatchString(jsonName) {
				paths = append(paths, path+"."+field.Name)
			} else if field.IsExported() || field.Anonymous {
				paths = append(paths, findCoordinatePaths(field.Type, path+"."+field.Name)...)
			}
		}
	}
	return paths
}

func TestListOperations_OnlyRouteDataCanHoldCoordinates(t *testing.T) {
	var actual []string
	for _, op := range ListOperations() {
		actual = append(actual, findCoordinatePaths(op.dataType, op.Name)...)
	}
	if expected := []string{"route.Legs[].Points[]"}; !slices.Equal(actual, expected) {
		t.Errorf("coordinate paths = %q, expected %q", actual, expected)
	}
}

func TestFindCoordinatePaths_DetectsFeatureTypes(t *testing.T) {
	for _, value := range []any{walk.Walk{}, walk.ImportReport{}, idea.Idea{}, search.Resurfaced{}, track.Fix{}, Reply{}, json.RawMessage{}} {
		if findCoordinatePaths(reflect.TypeOf(value), "") == nil {
			t.Errorf("found no coordinate in %T", value)
		}
	}
}
