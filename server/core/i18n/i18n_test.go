package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/template"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

func TestFormat_RendersParametersAsPlainText(t *testing.T) {
	const expected = "<b>{{.message}}</b> %s"
	if actual := Format(t.Context(), "apperr.verbatim", "message", expected); actual != expected {
		t.Errorf("Format = %q, expected %q", actual, expected)
	}
}

func TestFormat_SelectsPluralFormAndGroupsDigits(t *testing.T) {
	for count, expected := range map[int]string{0: "0 ideas", 1: "1 idea", 1000: "1,000 ideas"} {
		if actual := Format(t.Context(), "badge.ideas", "count", count); actual != expected {
			t.Errorf("Format(count = %d) = %q, expected %q", count, actual, expected)
		}
	}
}

var (
	templateAction    = regexp.MustCompile(`\{\{.*?\}\}`)
	templateParameter = regexp.MustCompile(`[\s({|-]\.(\w+)`)
	// messageFunction matches the functions that take a message ID and its parameters.
	messageFunction = regexp.MustCompile(`^(i18n\.Format(Lazily)?|apperr\.(New|Invalid|NotFound|Conflict|TooLarge|Forbidden|Unavailable))$`)
)

// loadParameterNames returns the parameters that each message in tag uses, by message ID.
func loadParameterNames(t *testing.T, tag language.Tag) map[string][]string {
	t.Helper()
	paths, _ := fs.Glob(catalogues, "locales/*."+tag.String()+".toml")
	names := map[string][]string{}
	for _, path := range paths {
		content, _ := catalogues.ReadFile(path)
		file, err := goi18n.ParseMessageFileBytes(content, path, map[string]goi18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatalf("parse %s: %v", path, err)
		}
		for _, message := range file.Messages {
			source := message.One + message.Other
			if _, err := template.New(message.ID).Parse(source); err != nil {
				t.Error(err)
			}
			if _, duplicate := names[message.ID]; duplicate {
				t.Errorf("%s: message %s is defined twice", path, message.ID)
			}
			names[message.ID] = nil
			for _, match := range templateParameter.FindAllStringSubmatch(strings.Join(templateAction.FindAllString(source, -1), ""), -1) {
				names[message.ID] = append(names[message.ID], match[1])
			}
		}
	}
	return names
}

func parseSourceFiles(t *testing.T, fileSet *token.FileSet) (files []*ast.File) {
	t.Helper()
	err := filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules" || entry.Name() == ".git":
			if entry.IsDir() {
				return fs.SkipDir
			}
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			file, err := parser.ParseFile(fileSet, path, nil, parser.SkipObjectResolution)
			files = append(files, file)
			return err
		}
		return nil
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("parsed %d source files: %v", len(files), err)
	}
	return files
}

func unquoteLiteral(node ast.Node) (value string, ok bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	value, err := strconv.Unquote(literal.Value)
	return value, err == nil
}

// A message counts as used if the source has its ID, or a prefix of it that ends in a dot, as a string literal.
func TestCatalogues_MatchSource(t *testing.T) {
	parameterNames, fileSet := loadParameterNames(t, language.English), token.NewFileSet()
	unused := maps.Clone(parameterNames)
	for _, file := range parseSourceFiles(t, fileSet) {
		for node := range ast.Preorder(file) {
			if literal, ok := unquoteLiteral(node); ok {
				delete(unused, literal)
				if len(literal) > 1 && strings.HasSuffix(literal, ".") {
					maps.DeleteFunc(unused, func(id string, _ []string) bool { return strings.HasPrefix(id, literal) })
				}
			}
			call, ok := node.(*ast.CallExpr)
			if !ok || !messageFunction.MatchString(types.ExprString(call.Fun)) {
				continue
			}
			args := call.Args
			if name := types.ExprString(call.Fun); name == "apperr.New" || strings.HasPrefix(name, "i18n.") {
				args = args[1:]
			}
			messageID, ok := unquoteLiteral(args[0])
			if !ok {
				continue
			}
			position := fileSet.Position(call.Pos())
			expected, defined := parameterNames[messageID]
			if !defined {
				t.Errorf("%s: message %.50q is in no catalogue", position, messageID)
			}
			if !defined || call.Ellipsis.IsValid() {
				continue
			}
			var actual []string
			for pair := range slices.Chunk(args[1:], 2) {
				name, ok := unquoteLiteral(pair[0])
				if !ok || len(pair) != 2 {
					t.Errorf("%s: the parameters of %s are not pairs of a name and a value", position, messageID)
				}
				actual = append(actual, name)
			}
			for _, name := range expected {
				if !slices.Contains(actual, name) {
					t.Errorf("%s: message %s needs the parameter %q", position, messageID, name)
				}
			}
		}
	}
	for messageID := range unused {
		t.Errorf("message %s is not used", messageID)
	}
}
