package wiki

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/i18n"
)

const (
	maxTitleBytes = 400
	maxIDRunes    = 410
)

// idPattern matches the IDs that YAML encodes on one line without quotes.
var idPattern = regexp.MustCompile(`^[a-z]+:[\pL\pN\pM_.:-]+$`)

// Wiki is a directory of pages. It is safe for concurrent use.
type Wiki struct {
	directory string
	prepare   func() error
	// beforeFileChange does nothing, except in the tests that simulate a crash.
	beforeFileChange func()
	// lastErr holds the result of the last attempt to connect.
	lastErr atomic.Pointer[error]

	mu sync.Mutex
	state
	// changedIDs holds the pending results of ListChanges while isTracking is true.
	changedIDs map[string]bool
	isTracking bool
	// generation increases with every write and scan.
	generation int
}

// state is what has been read from the directory. It is empty while the directory is unavailable.
type state struct {
	catalogue
	manifest manifest
	// files holds every known markdown file, including the owner's, by path.
	files map[string]fileState
	// orphanPaths holds, by ID, the files from the last scan that could become their page's file.
	orphanPaths map[string]string
	// stalePages (by ID) and staleIndexes (by directory) must be rewritten.
	stalePages, staleIndexes map[string]bool
	// failedPages holds the pages whose last write failed. Each Scan retries them.
	failedPages map[string]bool
	// obsoleteRecordIDs holds the pages that do not exist, but still have a record.
	obsoleteRecordIDs map[string]bool

	isLoaded, isScanned, isManifestStale bool
}

func newState() state {
	return state{
		files: map[string]fileState{}, stalePages: map[string]bool{}, staleIndexes: map[string]bool{},
		failedPages: map[string]bool{}, obsoleteRecordIDs: map[string]bool{},
	}
}

// Put creates a page, or merges p into the file that has p.ID, and updates the
// links to and from it. It does not recreate a file that the owner deleted.
func (w *Wiki) Put(ctx context.Context, p Page) error {
	return w.applyChange(ctx, "write "+p.ID, func() error { return w.putPage(ctx, p) })
}

// PutAll is Put for many pages, and writes the indexes only once.
func (w *Wiki) PutAll(ctx context.Context, pages []Page) error {
	return w.applyChange(ctx, "write pages", func() error {
		for _, p := range pages {
			if err := w.putPage(ctx, p); err != nil {
				return err
			}
		}
		return nil
	})
}

func (w *Wiki) putPage(ctx context.Context, p Page) error {
	if p.Type = TypeOf(p.ID); p.Type == "" || utf8.RuneCountInString(p.ID) > maxIDRunes || !idPattern.MatchString(p.ID) {
		return fmt.Errorf("invalid page ID %q", p.ID)
	}
	p.Title, p.Description = cmp.Or(collapseWhitespace(p.Title[:min(len(p.Title), maxTitleBytes)]), i18n.Format(ctx, "wiki.untitled")), collapseWhitespace(p.Description)
	p.Body = strings.ToValidUTF8(strings.ReplaceAll(p.Body, "\r\n", "\n"), "\uFFFD")
	r, err := w.loadRecord(getRecordPath(p.ID))
	if err != nil {
		return err
	}
	isRepeated := r.Page.Body == p.Body
	r.Page = p
	previous, isKnown := w.pages[p.ID]
	if isKnown {
		r.IndexDirectory, r.Path = previous.indexDirectory.Value(), previous.path
		w.removeEntry(previous)
	} else if r, err = w.createPage(ctx, p); err != nil {
		return err
	}
	e := newEntry(r)
	e.isWrittenSinceOpen = true
	w.addEntry(e)
	w.stalePages[p.ID] = true
	w.invalidateDependents(previous, e)
	if isKnown && isRepeated && !previous.isWrittenSinceOpen {
		w.invalidateDependents(nil, e)
	}
	return w.saveRecord(r)
}

// createPage writes the file of a new page, or adopts an existing file that has p.ID.
func (w *Wiki) createPage(ctx context.Context, p Page) (r record, err error) {
	r = record{Page: p, IndexDirectory: w.chooseIndexDirectory(p)}
	if r.Path = w.claimOrphanFile(p.ID); r.Path != "" {
		w.markMoved(p.ID, r.Path)
		return r, nil
	}
	if r.Path, err = w.findUnusedPath(r.IndexDirectory, p.Title); err != nil {
		return r, err
	}
	if r.Generated, r.LinkTargets, err = w.renderPage(ctx, p, r.Path); err != nil {
		return r, err
	}
	// The owner's edits of an earlier page with this ID return to it.
	notePath := getNotePath(p.ID)
	note, noteErr := w.readContent(notePath)
	if err := ignoreNotExist(noteErr); err != nil {
		return r, err
	}
	// The record precedes the file, because Remove cannot find a file that has none.
	if err := w.saveRecord(r); err != nil {
		return r, err
	}
	w.obsoleteRecordIDs[p.ID] = true // Until putPage has added the page.
	if err := w.writeFile(r.Path, appendNote(r.Generated, note).String()); err != nil {
		return r, err
	}
	w.files[r.Path] = fileState{id: p.ID}
	if errors.Is(noteErr, fs.ErrNotExist) {
		return r, nil
	}
	return r, w.removeFile(notePath)
}

// Remove deletes page id, and converts links to it to plain text. The owner's edits
// remain, but not under a file name that was derived from the page's words.
func (w *Wiki) Remove(ctx context.Context, id string) error {
	return w.applyChange(ctx, "remove "+id, func() error {
		e, isKnown := w.pages[id]
		if !isKnown {
			return nil
		}
		if err := w.deletePageFile(e); err != nil {
			return err
		}
		w.removeEntry(e)
		w.markChanged(id)
		w.markRemoved(e)
		return nil
	})
}

// markRemoved makes the next writeStaleFiles remove every other trace of e, whose file does not exist.
func (w *Wiki) markRemoved(e *entry) {
	w.invalidateDependents(e, nil)
	w.obsoleteRecordIDs[e.ID] = true
}

// applyChange calls apply under the lock, and then rewrites every stale file.
func (w *Wiki) applyChange(ctx context.Context, operation string, apply func() error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	err := w.connect(ctx)
	if err == nil && !w.isScanned {
		err = w.scanFiles()
	}
	if err == nil {
		err = apply()
	}
	w.generation++
	if err == nil {
		err = w.writeStaleFiles(ctx)
	}
	if err != nil {
		return fmt.Errorf("wiki: %s: %w", operation, err)
	}
	return nil
}

func (w *Wiki) writeStaleFiles(ctx context.Context) error {
	var errs []error
	// Writing one page can reveal that another has moved, which makes further pages stale.
	for len(w.stalePages) > 0 {
		for id := range w.stalePages {
			delete(w.stalePages, id)
			delete(w.failedPages, id)
			if err := w.writePage(ctx, id); err != nil {
				w.failedPages[id], errs = true, append(errs, err)
			}
		}
	}
	return errors.Join(append(errs, w.saveManifest(), w.writeIndexes(ctx), w.deleteObsoleteRecords())...)
}

// invalidateDependents marks as stale the index and the pages that refer to a page
// that changed from before to after. Either is nil if the page does not exist.
func (w *Wiki) invalidateDependents(before, after *entry) {
	e := cmp.Or(after, before)
	w.staleIndexes[e.indexDirectory.Value()] = true
	isMoved := before == nil || after == nil || before.path != after.path
	if isMoved {
		for _, source := range w.byLinkTarget[e.ID] {
			w.stalePages[source.ID] = true
		}
	}
	isRelabelled := isMoved || before.Title != after.Title || !before.At.Equal(after.At)
	for _, state := range []*entry{cmp.Or(before, after), e} {
		for _, id := range state.linkTargets {
			if isRelabelled || slices.Contains(before.linkTargets, id) != slices.Contains(after.linkTargets, id) {
				w.stalePages[id] = true
			}
		}
	}
}
