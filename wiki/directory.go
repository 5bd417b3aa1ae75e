package wiki

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/idea-leash/leash/server/core/apperr"
)

// New returns the wiki in directory, without accessing it. While the directory is unavailable, as on
// an unmounted disk, the wiki has no pages and every write fails with a KindUnavailable error.
// prepare is called before each attempt to load the directory, and may call Create.
func New(directory string, prepare func() error) *Wiki {
	return &Wiki{directory: directory, prepare: prepare, beforeFileChange: func() {}, state: newState()}
}

// Open creates the wiki in directory if necessary, and loads it.
func Open(ctx context.Context, directory string) (*Wiki, error) {
	if err := Create(directory); err != nil {
		return nil, err
	}
	w := New(directory, func() error { return nil })
	return w, w.Connect(ctx)
}

// Create makes directory a wiki, unless it is one.
func Create(directory string) error {
	return os.MkdirAll(filepath.Join(directory, StateDirectory), 0o750)
}

// CheckDirectory returns a KindUnavailable error unless directory is readable and holds a wiki.
// An unmounted disk leaves either no directory or an empty one.
func CheckDirectory(directory string) error {
	_, err := os.Stat(filepath.Join(directory, StateDirectory))
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Join(directory, "index.md"))
	}
	if err == nil {
		// macOS permits stat in a protected directory, but not open.
		var file *os.File
		if file, err = os.Open(directory); err == nil {
			err = file.Close()
		}
	}
	return describeAccessError(directory, err)
}

// describeAccessError returns a KindUnavailable error that names the remedy for err, or nil if err is nil.
func describeAccessError(directory string, err error) error {
	switch {
	case err == nil || apperr.Is(err, apperr.KindUnavailable):
		return err
	case errors.Is(err, fs.ErrNotExist):
		return apperr.Unavailable("wiki.directory_missing", "directory", directory)
	case errors.Is(err, syscall.EPERM): // The privacy controls of macOS return EPERM, and file modes EACCES.
		program, _ := os.Executable()
		return apperr.Unavailable("wiki.directory_protected", "directory", directory, "program", program)
	}
	return apperr.Unavailable("wiki.directory_unusable", "directory", directory, "cause", err)
}

// Connect loads the directory if necessary. It returns a KindUnavailable error if the directory is unavailable.
func (w *Wiki) Connect(ctx context.Context) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.connect(ctx)
}

// Err returns the error of the last Connect, Scan or write, if the directory was then unavailable. It does not block.
func (w *Wiki) Err() error {
	if err := w.lastErr.Load(); err != nil {
		return *err
	}
	return nil
}

func (w *Wiki) connect(ctx context.Context) (err error) {
	if !w.isLoaded {
		err = w.prepare()
	}
	if err == nil {
		err = CheckDirectory(w.directory)
	}
	if err == nil && !w.isLoaded {
		err = w.load(ctx)
	}
	if err = describeAccessError(w.directory, err); err != nil {
		w.markAllChanged()
		w.state = newState()
		w.generation++
	}
	w.lastErr.Store(&err)
	return err
}

func (w *Wiki) load(ctx context.Context) error {
	if err := errors.Join(w.replayJournal(), os.RemoveAll(w.getAbsolutePath(tempDirectory)), w.loadManifest()); err != nil {
		return err
	}
	var entries, interrupted []*entry
	err := w.visitRecords(func(_ string, r record) {
		if r.Page.ID == "" {
			return
		}
		if w.isInterrupted(r) {
			interrupted = append(interrupted, newEntry(r))
		} else if entries = append(entries, newEntry(r)); r.Path != "" {
			w.files[r.Path] = fileState{id: r.Page.ID, revision: parseFileRevision(r.Revision)}
		}
	})
	if err != nil {
		return err
	}
	w.catalogue, w.isLoaded = newCatalogue(entries), true
	for _, e := range interrupted {
		w.markRemoved(e)
	}
	w.markAllChanged()
	return errors.Join(w.saveManifest(), w.writeIndexes(ctx))
}
