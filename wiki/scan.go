package wiki

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
)

// maxFileBytes is the size above which a file is not read by a scan.
const maxFileBytes = 4 << 20

// fileState is the last known state of a markdown file.
type fileState struct {
	// id is "" unless the front matter has the ID of a generated page.
	id       string
	revision fileRevision
	// isListing is true for a generated index or log.
	isListing bool
}

// fileRevision changes whenever a file is modified.
type fileRevision struct{ sizeBytes, modifiedUnixNanos int64 }

const revisionFormat = "%x-%x"

func newFileRevision(info fs.FileInfo) fileRevision {
	return fileRevision{info.Size(), info.ModTime().UnixNano()}
}

func parseFileRevision(text string) (r fileRevision) {
	_, _ = fmt.Sscanf(text, revisionFormat, &r.sizeBytes, &r.modifiedUnixNanos) // An invalid revision matches no file, which forces a read.
	return r
}

func (r fileRevision) String() string {
	return fmt.Sprintf(revisionFormat, r.sizeBytes, r.modifiedUnixNanos)
}

// fileListing is the result of listFiles.
type fileListing struct {
	revisions map[string]fileRevision
	// unreadablePaths holds the files and directories that exist but cannot be read now. Their last known state stays valid.
	unreadablePaths map[string]bool
}

func (l fileListing) mayContain(name string) bool {
	_, exists := l.revisions[name]
	for ; !exists && name != "."; name = path.Dir(name) {
		exists = l.unreadablePaths[name]
	}
	return exists
}

// Scan detects the files that the owner has added, modified, moved or deleted, and updates the
// affected links. It reads only the files that have changed. Err reports an unavailable directory.
func (w *Wiki) Scan(ctx context.Context) error {
	if isAvailable := w.Connect(ctx) == nil; !isAvailable {
		return nil
	}
	w.mu.Lock()
	generation, fileCount := w.generation, len(w.files)
	w.mu.Unlock()
	// Listing takes most of the time, so it runs without the lock.
	listing, err := w.listFiles(fileCount)
	return w.applyChange(ctx, "scan files", func() error {
		maps.Copy(w.stalePages, w.failedPages)
		if err != nil || w.generation != generation {
			return w.scanFiles()
		}
		w.reconcileFiles(listing)
		return nil
	})
}

func (w *Wiki) scanFiles() error {
	listing, err := w.listFiles(len(w.files))
	if err == nil {
		w.reconcileFiles(listing)
	}
	return err
}

// listFiles lists the markdown files of the wiki, of which there are about expectedCount.
func (w *Wiki) listFiles(expectedCount int) (fileListing, error) {
	listing := fileListing{make(map[string]fileRevision, expectedCount), map[string]bool{}}
	// If the disk was unmounted meanwhile, every page would appear deleted.
	return listing, errors.Join(w.addDirectory(listing, "."), CheckDirectory(w.directory))
}

func (w *Wiki) addDirectory(listing fileListing, directory string) error {
	directoryEntries, err := os.ReadDir(w.getAbsolutePath(directory))
	if err != nil {
		return err
	}
	for _, directoryEntry := range directoryEntries {
		switch name, isPlaceholder := resolvePlaceholder(strings.TrimPrefix(directory+"/", "./") + directoryEntry.Name()); {
		case isPlaceholder:
			listing.unreadablePaths[name] = true
		case directoryEntry.IsDir() && !strings.HasPrefix(directoryEntry.Name(), "."):
			listing.unreadablePaths[name] = ignoreNotExist(w.addDirectory(listing, name)) != nil
		case directoryEntry.Type().IsRegular() && strings.EqualFold(path.Ext(name), ".md"):
			if info, err := directoryEntry.Info(); err == nil && info.Size() <= maxFileBytes {
				listing.revisions[name] = newFileRevision(info)
			} else {
				listing.unreadablePaths[name] = !errors.Is(err, fs.ErrNotExist)
			}
		}
	}
	return nil
}

// reconcileFiles updates w.files and the catalogue to match listing.
func (w *Wiki) reconcileFiles(listing fileListing) {
	w.generation++
	w.isScanned = true
	for name, revision := range listing.revisions {
		if w.files[name].revision == revision {
			continue
		}
		if c, err := w.readContent(name); err == nil {
			w.trackFile(name, fileState{id: strings.Clone(c.parseID()), revision: revision, isListing: strings.Contains(c.Body, listingMarker)})
		} else if errors.Is(err, fs.ErrNotExist) {
			w.untrackFile(name)
		}
	}
	for name := range w.files {
		if !listing.mayContain(name) {
			w.untrackFile(name)
		}
	}
	w.updateCopies()
	for id, e := range w.pages {
		if w.files[e.path].id != id && e.path != w.orphanPaths[id] {
			before := *e
			e.path = w.orphanPaths[id]
			w.stalePages[id] = true
			w.markMoved(id, e.path)
			w.invalidateDependents(&before, e)
		}
	}
}

// isPageFile reports whether name is the current file of a generated page.
func (w *Wiki) isPageFile(name string) bool {
	e, isKnown := w.pages[w.files[name].id]
	return isKnown && e.path == name
}

// claimOrphanFile returns the file that has id but no record, as after the loss of
// StateDirectory, or "".
func (w *Wiki) claimOrphanFile(id string) string {
	name := w.orphanPaths[id]
	delete(w.orphanPaths, id)
	if c, err := w.readContent(name); name == "" || err != nil || c.parseID() != id {
		return ""
	}
	return name
}

// readPageFile reads the file of e, and scans the wiki only if it is no longer at
// e.path. It sets e.path to "" if the file does not exist.
func (w *Wiki) readPageFile(e *entry) (content, error) {
	if e.path == "" {
		return content{}, nil
	}
	c, err := w.readContent(e.path)
	if err == nil && c.parseID() == e.ID {
		return c, nil
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return c, err
	}
	w.untrackFile(e.path)
	if err := w.scanFiles(); err != nil || e.path == "" {
		return content{}, err
	}
	return w.readContent(e.path)
}
