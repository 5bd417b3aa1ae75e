package walk

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// ImportReport has the result of each file, in input order.
type ImportReport []FileReport

// FileReport is the result of importing one file.
type FileReport struct {
	FileStatus
	// Walks excludes duplicates.
	Walks []Walk `json:"walks"`
}

// FileStatus is a FileReport without coordinates, which any token may read.
type FileStatus struct {
	Name string `json:"name"`
	// DuplicateCount is the number of the file's walks that were already stored.
	DuplicateCount int `json:"duplicates"`
	// Note describes any part of the file that was skipped or unusable.
	Note string `json:"note,omitempty"`
	// Error is the reason why the file was rejected.
	Error string `json:"error,omitempty"`
}

func newFileReport(ctx context.Context, result *inputResult) FileReport {
	note, err := result.summarize(ctx)
	report := FileReport{Name: result.name, Walks: []Walk{}, Note: note}
	if err != nil {
		report.Error = apperr.UserMessage(ctx, err)
	}
	for _, w := range result.walks {
		if w.IsDuplicate {
			report.DuplicateCount++
		} else {
			report.Walks = append(report.Walks, w.Walk)
		}
	}
	return report
}

// HasFailures reports whether any file was rejected.
func (r ImportReport) HasFailures() bool {
	return slices.ContainsFunc(r, func(file FileReport) bool { return file.Error != "" })
}

// FormatSummary returns the totals of the import, then one line for each file with an Error or a Note.
func (r ImportReport) FormatSummary(ctx context.Context, preferences prefs.Prefs) string {
	var walkCount, duplicateCount, uncountedCount int
	var distanceMeters float64
	var fileLines []string
	for _, file := range r {
		walkCount, duplicateCount = walkCount+len(file.Walks), duplicateCount+file.DuplicateCount
		for _, w := range file.Walks {
			if distanceMeters += w.DistanceMeters; !w.IsCounted {
				uncountedCount++
			}
		}
		if file.Error != "" {
			fileLines = append(fileLines, file.Error)
		} else if file.Note != "" {
			fileLines = append(fileLines, i18n.Format(ctx, "walk.import.file_note", "file_name", filepath.Base(file.Name), "note", file.Note))
		}
	}
	summary := i18n.Format(ctx, "walk.import.no_new_walks")
	if walkCount > 0 {
		summary = i18n.Format(ctx, "walk.import.new_walks", "walks", formatPlural(ctx, "walk.walk_count", walkCount), "distance", preferences.FormatDistance(distanceMeters))
	}
	if uncountedCount > 0 {
		summary += " " + formatPlural(ctx, "walk.import.uncounted", uncountedCount)
	}
	if duplicateCount > 0 {
		summary += " " + formatPlural(ctx, "walk.import.duplicates", duplicateCount)
	}
	return strings.Join(append([]string{summary}, fileLines...), "\n")
}
