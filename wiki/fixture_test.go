package wiki_test

import (
	"context"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"go.yaml.in/yaml/v3"

	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

// fixture is a wiki with direct access to its files, which simulates the owner's editor.
type fixture struct {
	*wiki.Wiki
	t         testing.TB
	directory string
}

func newFixture(t testing.TB) *fixture {
	f := &fixture{t: t, directory: t.TempDir()}
	f.reopenWiki()
	return f
}

func (f *fixture) reopenWiki() {
	var err error
	f.Wiki, err = wiki.Open(context.Background(), f.directory)
	testutil.RequireNoError(f.t, err)
}

func newPage(id, title, body string, tags ...string) wiki.Page {
	return wiki.Page{ID: id, Type: wiki.TypeOf(id), Title: title, Body: body, Tags: tags, At: time.Date(2026, 6, 10, 12, 0, 0, 0, time.UTC)}
}

func (f *fixture) putPage(id, title, body string, tags ...string) {
	f.t.Helper()
	testutil.RequireNoError(f.t, f.Put(context.Background(), newPage(id, title, body, tags...)))
}

func (f *fixture) readDocument(id string) wiki.Document {
	f.t.Helper()
	document, err := f.Read(context.Background(), id)
	testutil.RequireNoError(f.t, err)
	return document
}

func (f *fixture) readFile(name string) string {
	f.t.Helper()
	return string(testutil.ReadFile(f.t, filepath.Join(f.directory, name)))
}

func (f *fixture) writeFile(name, text string) {
	f.t.Helper()
	testutil.RequireNoError(f.t, os.MkdirAll(filepath.Dir(filepath.Join(f.directory, name)), 0o750))
	testutil.RequireNoError(f.t, os.WriteFile(filepath.Join(f.directory, name), []byte(text), 0o600))
}

// editPage applies pairs of old and new text to the file of page id. An empty old text appends.
func (f *fixture) editPage(id string, pairs ...string) {
	f.t.Helper()
	name := f.readDocument(id).Path
	content := f.readFile(name)
	for pair := range slices.Chunk(pairs, 2) {
		f.assertContainsOnce(content, pair[0])
		if pair[0] == "" {
			content += pair[1]
		} else {
			content = strings.Replace(content, pair[0], pair[1], 1)
		}
	}
	f.writeFile(name, content)
}

func (f *fixture) moveFile(sourcePath, targetPath string) {
	f.t.Helper()
	f.writeFile(targetPath, f.readFile(sourcePath))
	testutil.RequireNoError(f.t, os.Remove(filepath.Join(f.directory, sourcePath)))
}

func (f *fixture) assertContainsOnce(text string, substrings ...string) {
	f.t.Helper()
	for _, expected := range substrings {
		if expected != "" && strings.Count(text, expected) != 1 {
			f.t.Errorf("expected %q once in:\n%s", expected, text)
		}
	}
}

func (f *fixture) readAllFiles() map[string]string {
	files := map[string]string{}
	testutil.RequireNoError(f.t, fs.WalkDir(os.DirFS(f.directory), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = f.readFile(name)
		}
		return err
	}))
	return files
}

// validateWiki checks that every page has a type and that no link is dangling.
func (f *fixture) validateWiki() (pageCount int) {
	f.t.Helper()
	files := f.readAllFiles()
	for name, content := range files {
		if path.Ext(name) != ".md" {
			continue
		}
		if base := path.Base(name); base != "index.md" && base != "log.md" {
			pageCount++
			var frontMatter struct{ Type string }
			frontMatterText, body, _ := strings.Cut(strings.TrimPrefix(content, "---\n"), "\n---\n")
			if err := yaml.Unmarshal([]byte(frontMatterText), &frontMatter); err != nil || frontMatter.Type == "" {
				f.t.Errorf("%s has no type (%v):\n%s", name, err, content)
			}
			content = body
		}
		testutil.RequireNoError(f.t, ast.Walk(goldmark.DefaultParser().Parse(text.NewReader([]byte(content))), func(node ast.Node, _ bool) (ast.WalkStatus, error) {
			if link, ok := node.(*ast.Link); ok && !strings.HasPrefix(string(link.Destination), "http") {
				target, err := url.PathUnescape(string(link.Destination))
				if _, exists := files[path.Join(path.Dir(name), target)]; err != nil || !exists {
					f.t.Errorf("%s has a dangling link to %s", name, link.Destination)
				}
			}
			return ast.WalkContinue, nil
		}))
	}
	return pageCount
}
