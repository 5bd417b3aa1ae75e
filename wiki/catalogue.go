package wiki

import (
	"cmp"
	"slices"
	"unique"
)

// catalogue is the in-memory index of the generated pages. A wiki can have tens
// of thousands, so its sets are slices, sorted newest first, instead of maps.
type catalogue struct {
	pages            map[string]*entry
	byType           map[Type][]*entry
	byIndexDirectory map[string][]*entry
	// byLinkTarget holds the pages that link to each ID, whether or not that page exists.
	byLinkTarget map[string][]*entry
}

// entry describes one generated page.
type entry struct {
	Ref
	// path is empty if the owner has deleted the file or moved it out of the wiki.
	path           string
	indexDirectory unique.Handle[string]
	// slug is set only for TypeConcept.
	slug string
	// linkTargets holds the IDs that the page links to.
	linkTargets []string
	// isWrittenSinceOpen is false for a page loaded from an earlier run, whose last write a crash may have interrupted.
	isWrittenSinceOpen bool
}

func newEntry(r record) *entry {
	p := r.Page
	e := &entry{Ref: Ref{p.ID, p.Title, p.Description, p.At}, path: r.Path, indexDirectory: unique.Make(r.IndexDirectory), linkTargets: listLinkTargets(p.Body)}
	if p.Type == TypeConcept {
		e.slug = Slugify(p.Title)
	}
	return e
}

func newCatalogue(entries []*entry) catalogue {
	c := catalogue{make(map[string]*entry, len(entries)), map[Type][]*entry{}, map[string][]*entry{}, map[string][]*entry{}}
	slices.SortFunc(entries, compareNewestFirst) // Every insertion then appends.
	for _, e := range entries {
		c.addEntry(e)
	}
	return c
}

func (c catalogue) addEntry(e *entry) {
	c.pages[e.ID] = e
	insertSorted(c.byType, TypeOf(e.ID), e)
	insertSorted(c.byIndexDirectory, e.indexDirectory.Value(), e)
	for _, target := range e.linkTargets {
		insertSorted(c.byLinkTarget, target, e)
	}
}

func (c catalogue) removeEntry(e *entry) {
	delete(c.pages, e.ID)
	removeSorted(c.byType, TypeOf(e.ID), e)
	removeSorted(c.byIndexDirectory, e.indexDirectory.Value(), e)
	for _, target := range e.linkTargets {
		removeSorted(c.byLinkTarget, target, e)
	}
}

// listBacklinks returns the other pages that have a file and link to id, newest first.
func (c catalogue) listBacklinks(id string) []*entry {
	return slices.DeleteFunc(filterWithFile(c.byLinkTarget[id]), func(e *entry) bool { return e.ID == id })
}

func (e *entry) hasFile() bool { return e.path != "" }

// filterWithFile returns a new slice of the entries that have a file.
func filterWithFile(entries []*entry) []*entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool { return !e.hasFile() })
}

func compareNewestFirst(a, b *entry) int { return cmp.Or(b.At.Compare(a.At), cmp.Compare(a.ID, b.ID)) }

// insertSorted inserts e into lists[key], which is sorted newest first.
func insertSorted[K comparable](lists map[K][]*entry, key K, e *entry) {
	index, _ := slices.BinarySearchFunc(lists[key], e, compareNewestFirst)
	lists[key] = slices.Insert(lists[key], index, e)
}

func removeSorted[K comparable](lists map[K][]*entry, key K, e *entry) {
	if index, found := slices.BinarySearchFunc(lists[key], e, compareNewestFirst); found {
		lists[key] = slices.Delete(lists[key], index, index+1)
	}
	if len(lists[key]) == 0 {
		delete(lists, key)
	}
}
