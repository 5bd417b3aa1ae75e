package walk

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/walk/archive"
)

// maxEntryNotes limits the damaged files of an archive that are named to the owner.
const maxEntryNotes = 5

// inputResult accumulates the outcome of one uploaded track file or archive.
type inputResult struct {
	name    string
	walks   []ImportedWalk
	skipped track.SkipCounts
	// notes describes damaged content. omittedNoteCount counts the notes past maxEntryNotes.
	notes            []string
	omittedNoteCount int
	// err is the reason why the input as a whole was rejected, or was read only in part.
	err error
}

func (r *inputResult) addEntry(ctx context.Context, entry archive.Entry) {
	r.skipped.Add(entry.Skipped)
	note := entry.Note
	switch {
	case !entry.IsInArchive:
		r.err = entry.Err
	case entry.Err != nil && entry.Skipped == (track.SkipCounts{}):
		note = apperr.UserMessage(ctx, entry.Err)
	case note != "":
		note = i18n.Format(ctx, "walk.import.file_note", "file_name", entry.Name, "note", note)
	}
	switch {
	case note == "":
	case len(r.notes) < maxEntryNotes:
		r.notes = append(r.notes, note)
	default:
		r.omittedNoteCount++
	}
}

// summarize returns the note for an input that had walks, or else the reason why it had none.
func (r *inputResult) summarize(ctx context.Context) (note string, err error) {
	if len(r.walks) == 0 && r.err != nil {
		return "", r.err
	}
	sentences := append([]string{r.skipped.Format(ctx)}, r.notes...)
	appendCount := func(messageID string, count int) {
		if count > 0 {
			sentences = append(sentences, formatPlural(ctx, messageID, count))
		}
	}
	var joinedCount, concurrentCount int
	for _, w := range r.walks {
		if w.isJoined {
			joinedCount++
		} else if w.isConcurrent {
			concurrentCount++
		}
	}
	appendCount("walk.import.more_entry_notes", r.omittedNoteCount)
	appendCount("walk.import.joined", joinedCount)
	appendCount("walk.import.concurrent", concurrentCount)
	if r.err != nil {
		sentences = append(sentences, apperr.UserMessage(ctx, r.err))
	}
	note = strings.TrimSpace(strings.Join(sentences, " "))
	if len(r.walks) == 0 {
		return "", apperr.Invalid("walk.import.no_walks_in_archive", "file_name", filepath.Base(r.name), "note", note)
	}
	return note, nil
}

// refreshJoinedWalks gives each walk the metrics that it has after later files were merged into it.
func refreshJoinedWalks(results []*inputResult) {
	latestByID := map[string]Walk{}
	for _, result := range slices.Backward(results) {
		for i, w := range slices.Backward(result.walks) {
			if latest, found := latestByID[w.ID]; found {
				result.walks[i].Walk = latest
			} else {
				latestByID[w.ID] = w.Walk
			}
		}
	}
}
