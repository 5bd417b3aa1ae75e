package wiki

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
)

// filePrefix starts the ID of a file that is not a generated page.
const filePrefix = "file:"

// IndexID is the ID of the wiki's root index.
const IndexID = filePrefix + "index.md"

// Len returns the number of known markdown files.
func (w *Wiki) Len() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.files)
}

// ListConcepts returns the concept pages, newest first.
func (w *Wiki) ListConcepts() []Ref {
	w.mu.Lock()
	defer w.mu.Unlock()
	return collectRefs(filterWithFile(w.byType[TypeConcept]))
}

// FindConcepts returns the concepts whose titles appear in text, longest first.
func (w *Wiki) FindConcepts(text string) []Ref {
	slugText := "-" + Slugify(text) + "-"
	w.mu.Lock()
	defer w.mu.Unlock()
	matches := slices.DeleteFunc(filterWithFile(w.byType[TypeConcept]), func(e *entry) bool {
		singular := strings.TrimSuffix(e.slug, "s")
		return singular == "" || !strings.Contains(slugText, singular) ||
			!strings.Contains(slugText, "-"+singular+"-") && !strings.Contains(slugText, "-"+singular+"s-")
	})
	slices.SortStableFunc(matches, func(a, b *entry) int { return len(b.Title) - len(a.Title) })
	return collectRefs(matches)
}

// ListBacklinks returns the generated pages that link to id, newest first.
func (w *Wiki) ListBacklinks(id string) []Ref {
	w.mu.Lock()
	defer w.mu.Unlock()
	return collectRefs(w.listBacklinks(id))
}

// ListReferrerIDs returns the other generated pages that link to id, including those whose file the owner deleted.
func (w *Wiki) ListReferrerIDs(id string) (referrerIDs []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, e := range w.byLinkTarget[id] {
		if e.ID != id {
			referrerIDs = append(referrerIDs, e.ID)
		}
	}
	return referrerIDs
}

// ListPageIDs returns the IDs of all generated pages.
func (w *Wiki) ListPageIDs() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Sorted(maps.Keys(w.pages))
}

func collectRefs(entries []*entry) []Ref {
	refs := make([]Ref, len(entries))
	for i, e := range entries {
		refs[i] = e.Ref
	}
	return refs
}

func (w *Wiki) getID(name string) string {
	if w.isPageFile(name) {
		return w.files[name].id
	}
	return filePrefix + name
}

// getPath returns the path of page id, or "". It returns only paths recorded by a
// scan or a write, so id cannot escape the wiki directory.
func (w *Wiki) getPath(id string) string {
	if e, isKnown := w.pages[id]; isKnown {
		return e.path
	}
	name, isFile := strings.CutPrefix(id, filePrefix)
	if _, isKnown := w.files[name]; !isFile || !isKnown || w.isPageFile(name) {
		return ""
	}
	return name
}

// Read returns the current content of page id, or fs.ErrNotExist.
func (w *Wiki) Read(ctx context.Context, id string) (Document, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	var c content
	var r record
	var err error
	if e, isGenerated := w.pages[id]; isGenerated {
		if c, err = w.readPageFile(e); err == nil {
			r, err = w.loadRecord(getRecordPath(id))
		}
	} else if name := w.getPath(id); name != "" {
		c, err = w.readContent(name)
	}
	name := w.getPath(id)
	if err != nil || name == "" {
		return Document{}, cmp.Or(err, fs.ErrNotExist)
	}
	generated, added := partitionLines(splitLines(r.Generated.Body), splitLines(c.Body))
	if backlinksIndex := findBacklinksHeading(ctx, generated); backlinksIndex >= 0 {
		generated = generated[:backlinksIndex]
	}
	// Generated headings are titles and labels, not content.
	generated = slices.DeleteFunc(generated, func(line string) bool { return strings.HasPrefix(line, "#") })
	return Document{
		ID: id, Title: extractTitle(c, name), Path: name, Body: c.Body,
		OwnerText: strings.TrimSpace(joinLines(added)), GeneratedText: strings.TrimSpace(joinLines(generated)),
	}, nil
}

// findBacklinksHeading returns the index of the heading in lines, or -1. The page may have been written in any language.
func findBacklinksHeading(ctx context.Context, lines []string) int {
	index := -1
	for _, tag := range i18n.Languages {
		index = max(index, slices.Index(lines, formatBacklinksHeading(i18n.WithLanguage(ctx, tag))))
	}
	return index
}

func extractTitle(c content, name string) string {
	var heading string
	if rest, hasHeading := strings.CutPrefix(c.Body, "# "); hasHeading {
		heading, _, _ = strings.Cut(rest, "\n")
	}
	return cmp.Or(c.getField("title"), collapseWhitespace(heading), strings.TrimSuffix(path.Base(name), path.Ext(name)))
}

// ResolveLink returns the ID of the page that destination, in the file at sourcePath,
// refers to. It tries a relative path, a path from the wiki's root and then, like
// Obsidian, a base name. It never resolves to a file outside the wiki.
func (w *Wiki) ResolveLink(sourcePath, destination string) (string, bool) {
	link, err := url.Parse(destination)
	if err != nil || link.Scheme != "" || link.Host != "" || link.Path == "" {
		return "", false
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	candidates := []string{path.Join(path.Dir(sourcePath), link.Path), path.Join(".", link.Path)}
	if path.IsAbs(link.Path) {
		candidates = candidates[1:]
	}
	for _, name := range candidates {
		if _, isKnown := w.files[name]; isKnown {
			return w.getID(name), true
		}
	}
	var matchedName string
	for name := range w.files {
		if strings.EqualFold(path.Base(name), link.Path) && (matchedName == "" || name < matchedName) {
			matchedName = name
		}
	}
	return w.getID(matchedName), matchedName != ""
}
