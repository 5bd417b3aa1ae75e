package wiki

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"maps"
)

const manifestPath = StateDirectory + "/wiki.json"

// manifest is the stored state of the whole wiki.
type manifest struct {
	// ID is random.
	ID string `json:"id"`
	// Copies maps the path of each of the owner's copies of a generated page to its revision. A copy
	// has the ID of its page, so without this it would replace an original that is deleted or renamed.
	Copies map[string]string `json:"copies,omitempty"`
}

// ID changes when the wiki is moved to another directory, or replaced by a new one in the same directory.
func (w *Wiki) ID() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return hashKey(w.manifest.ID + w.directory)
}

func (w *Wiki) loadManifest() error {
	encoded, err := w.readFile(manifestPath)
	if json.Unmarshal(encoded, &w.manifest) != nil {
		w.manifest, w.isManifestStale = manifest{ID: rand.Text()}, true
	}
	return ignoreNotExist(err)
}

func (w *Wiki) saveManifest() error {
	if !w.isManifestStale {
		return nil
	}
	encoded, err := json.Marshal(w.manifest)
	if err == nil {
		err = w.writeFile(manifestPath, string(encoded))
	}
	w.isManifestStale = err != nil
	return err
}

// updateCopies classifies the files that have a page's ID but are not its file. One is a copy if it was
// one at the last scan, or if the page's file exists too. Among the others, orphanPaths gets the likeliest original.
func (w *Wiki) updateCopies() {
	renamedRevisions := map[string]bool{} // Renaming a file keeps its revision.
	for name, revision := range w.manifest.Copies {
		if _, exists := w.files[name]; !exists {
			renamedRevisions[revision] = true
		}
	}
	copies := map[string]string{}
	w.orphanPaths = map[string]string{}
	for name, f := range w.files {
		if f.id == "" || w.isPageFile(name) {
			continue
		}
		copies[name] = f.revision.String()
		_, wasCopy := w.manifest.Copies[name]
		if e, isKnown := w.pages[f.id]; wasCopy || renamedRevisions[copies[name]] || isKnown && w.files[e.path].id == f.id {
			continue
		}
		if otherName, hasOther := w.orphanPaths[f.id]; !hasOther || w.isOlderFile(name, otherName) {
			w.orphanPaths[f.id] = name
		}
	}
	for _, name := range w.orphanPaths {
		delete(copies, name)
	}
	if !maps.Equal(copies, w.manifest.Copies) {
		w.manifest.Copies, w.isManifestStale = copies, true
	}
}

func (w *Wiki) isOlderFile(name, otherName string) bool {
	return cmp.Or(cmp.Compare(w.files[name].revision.modifiedUnixNanos, w.files[otherName].revision.modifiedUnixNanos), cmp.Compare(name, otherName)) < 0
}
