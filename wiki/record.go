package wiki

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2"
)

// StateDirectory holds the last generated content of each file, which is the merge base
// for the owner's edits. It must be copied with the pages. Obsidian hides it.
const StateDirectory = ".leash"

// tempDirectory keeps incomplete writes out of the owner's directories. Loading empties it.
const tempDirectory = StateDirectory + "/drafts"

// record is the stored state of one generated file.
type record struct {
	// Page is zero for an index or the log.
	Page Page `json:"page"`
	// IndexDirectory is the directory whose index lists the page.
	IndexDirectory string `json:"shelf,omitempty"`
	// Path is the last known location of the file, and Revision its revision after the last write.
	// Revision is empty while a page's file is being created or removed; see isInterrupted.
	Path     string `json:"path"`
	Revision string `json:"stamp"`
	// Generated is the content of the last write, without the owner's edits.
	Generated content `json:"written"`
	// LinkTargets maps each link destination in Generated to its page ID.
	LinkTargets map[string]string `json:"links,omitempty"`
}

// getKey returns the key of r for getRecordPath.
func (r record) getKey() string { return cmp.Or(r.Page.ID, r.Path) }

func (w *Wiki) getAbsolutePath(path string) string {
	return filepath.Join(w.directory, filepath.FromSlash(path))
}

func hashKey(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:12])
}

func getRecordPath(key string) string {
	name := hashKey(key)
	return StateDirectory + "/" + name[:1] + "/" + name + ".json"
}

// loadRecord returns the zero record if the file at path is missing or corrupt. The
// whole page then counts as the owner's edit, so nothing is lost.
func (w *Wiki) loadRecord(path string) (record, error) {
	var r record
	encoded, err := w.readFile(path)
	if err != nil {
		return r, ignoreNotExist(err)
	}
	if isCorrupt := json.Unmarshal(encoded, &r) != nil; isCorrupt {
		r = record{}
	}
	return r, nil
}

func (w *Wiki) visitRecords(visit func(path string, r record)) error {
	paths, err := fs.Glob(os.DirFS(w.directory), StateDirectory+"/?/*.json*")
	if err != nil {
		return err
	}
	for _, path := range paths {
		path, _ = resolvePlaceholder(path)
		r, err := w.loadRecord(path)
		if err != nil {
			return err
		}
		visit(path, r)
	}
	return nil
}

// isInterrupted reports whether a crash left the record of a page without a file, during the page's
// creation or removal. Such a page does not exist, unlike one whose file the owner has deleted.
func (w *Wiki) isInterrupted(r record) bool {
	if r.Revision != "" || r.Path == "" {
		return false
	}
	c, err := w.readContent(r.Path)
	return ignoreNotExist(err) == nil && c.parseID() != r.Page.ID
}

// deleteObsoleteRecords is the last step of a removal, so that a crash before it leaves the removal to be resumed.
func (w *Wiki) deleteObsoleteRecords() error {
	for id := range w.obsoleteRecordIDs {
		if err := ignoreNotExist(w.removeFile(getRecordPath(id))); err != nil {
			return err
		}
		delete(w.obsoleteRecordIDs, id)
	}
	return nil
}

func (w *Wiki) saveRecord(r record) error {
	delete(w.obsoleteRecordIDs, r.Page.ID)
	encoded, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return w.writeFile(getRecordPath(r.getKey()), string(encoded))
}

// writeFile atomically writes text to path, unless the file already has that content.
func (w *Wiki) writeFile(path, text string) error {
	absolutePath := w.getAbsolutePath(path)
	if current, err := os.ReadFile(absolutePath); err == nil && string(current) == text {
		return nil
	}
	if err := w.createDirectories(filepath.Dir(path), tempDirectory); err != nil {
		return err
	}
	w.beforeFileChange()
	return renameio.WriteFile(absolutePath, []byte(text), 0o640, renameio.WithTempDir(w.getAbsolutePath(tempDirectory)))
}

func (w *Wiki) createDirectories(paths ...string) error {
	// A disk can be unmounted during a long operation, and MkdirAll would then start a wiki at its mount point.
	err := CheckDirectory(w.directory)
	for _, path := range paths {
		if err == nil {
			err = os.MkdirAll(w.getAbsolutePath(path), 0o750)
		}
	}
	return err
}

func (w *Wiki) readContent(path string) (content, error) {
	data, err := w.readFile(path)
	return parseContent(data), err
}

func ignoreNotExist(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// ListManagedFiles returns the slash-separated paths of the files in directory that
// this package generated: each page, followed by its attachments and its record. It is read-only.
func ListManagedFiles(directory string) (paths []string, err error) {
	w := &Wiki{directory: directory}
	err = w.visitRecords(func(path string, r record) {
		if fs.ValidPath(r.Path) && w.hasManagedFile(r) {
			paths = append(paths, r.Path)
		}
		for _, id := range listLinkTargets(r.Page.Body) {
			if name, isAttachment := strings.CutPrefix(id, attachmentPrefix); isAttachment && r.Page.Type == TypePhoto {
				paths = append(paths, getAttachmentPath(name))
			}
		}
		paths = append(paths, path)
	})
	return paths, err
}

// hasManagedFile reports whether r.Path still holds the generated file; the owner may have replaced it.
func (w *Wiki) hasManagedFile(r record) bool {
	c, err := w.readContent(r.Path)
	if r.Page.ID == "" {
		return err == nil && strings.Contains(c.Body, listingMarker)
	}
	return err == nil && c.parseID() == r.Page.ID
}
