package wiki

// Revisions maps page IDs to the revisions of their files. A deleted page has
// the revision "". Indexes and the log are not included.
type Revisions map[string]string

// TrackChanges starts change tracking for a consumer that already has the revisions in known.
func (w *Wiki) TrackChanges(known Revisions) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.isLoaded && !w.isScanned {
		_ = w.scanFiles() // Otherwise the owner's pages would appear deleted. The next Scan reports any error.
	}
	w.isTracking = true
	for name := range w.files {
		if id := w.getID(name); known[id] != w.getRevision(id) {
			w.markChanged(id)
		}
	}
	for id := range known {
		if w.getRevision(id) == "" {
			w.markChanged(id)
		}
	}
}

// ListChanges returns up to limit pages that were written or that a scan found
// modified. It returns them again until they are passed to AcknowledgeChanges.
func (w *Wiki) ListChanges(limit int) Revisions {
	w.mu.Lock()
	defer w.mu.Unlock()
	changes := Revisions{}
	for id := range w.changedIDs {
		if changes[id] = w.getRevision(id); len(changes) == limit {
			break
		}
	}
	return changes
}

// AcknowledgeChanges marks changes as consumed. A page that has since changed again stays pending.
func (w *Wiki) AcknowledgeChanges(changes Revisions) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for id, revision := range changes {
		if revision == w.getRevision(id) {
			delete(w.changedIDs, id)
		}
	}
	if len(w.changedIDs) == 0 {
		w.changedIDs = nil // An emptied map retains its buckets.
	}
}

func (w *Wiki) getRevision(id string) string {
	if f, isKnown := w.files[w.getPath(id)]; isKnown && !f.isListing {
		return f.revision.String()
	}
	return ""
}

func (w *Wiki) markChanged(id string) {
	if !w.isTracking {
		return
	}
	if w.changedIDs == nil {
		w.changedIDs = map[string]bool{}
	}
	w.changedIDs[id] = true
}

func (w *Wiki) markAllChanged() {
	for name, f := range w.files {
		if !f.isListing {
			w.markChanged(w.getID(name))
		}
	}
}

// trackFile stores the state of the file name, and marks its previous and its current page as changed.
func (w *Wiki) trackFile(name string, f fileState) {
	if previous, isKnown := w.files[name]; isKnown && previous == f {
		return
	}
	w.untrackFile(name)
	if w.files[name] = f; !f.isListing {
		w.markChanged(w.getID(name))
	}
}

func (w *Wiki) untrackFile(name string) {
	if f, isKnown := w.files[name]; isKnown && !f.isListing {
		w.markChanged(w.getID(name))
	}
	delete(w.files, name)
}

// markMoved records that the file of page id is now at newPath, which is empty if there is no file.
func (w *Wiki) markMoved(id, newPath string) {
	w.markChanged(id)
	if newPath != "" {
		w.markChanged(filePrefix + newPath) // The file may have been reported as an owner's page.
	}
}
