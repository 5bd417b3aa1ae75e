package wiki

import (
	"encoding/json"
	"os"
)

// journalPath exists while a file may be newer than its record. After a crash in that state, the
// next merge would take the generated changes for the owner's edits, and keep them permanently.
const journalPath = tempDirectory + "/journal.json"

// journal holds the record that belongs to a file whose content has ContentHash.
type journal struct {
	Record      record `json:"record"`
	ContentHash string `json:"content_hash"`
}

// writeFileWithJournal writes c to r.Path. The caller must save r, and then call deleteJournal.
// The journal is not synced, so it covers a crash of the process but not a power failure.
func (w *Wiki) writeFileWithJournal(r record, c content) error {
	encoded, err := json.Marshal(journal{r, hashKey(c.String())})
	if err == nil {
		err = w.createDirectories(tempDirectory)
	}
	if err == nil {
		err = os.WriteFile(w.getAbsolutePath(journalPath), encoded, 0o600)
	}
	if err != nil {
		return err
	}
	return w.writeFile(r.Path, c.String())
}

// deleteJournal ignores a failure, because the next write replaces the journal and the next load removes it.
func (w *Wiki) deleteJournal() { _ = os.Remove(w.getAbsolutePath(journalPath)) }

// replayJournal saves the record in the journal, if there is a complete one and its file was written.
func (w *Wiki) replayJournal() error {
	var j journal
	encoded, _ := w.readFile(journalPath)
	if isComplete := json.Unmarshal(encoded, &j) == nil; !isComplete {
		return nil
	}
	if written, _ := w.readFile(j.Record.Path); hashKey(string(written)) != j.ContentHash {
		return nil
	}
	return w.saveRecord(j.Record)
}
