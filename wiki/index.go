package wiki

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
)

const (
	// maxDirectoryPageCount bounds a directory, and therefore the index that each write regenerates.
	maxDirectoryPageCount = 250
	maxLogEntryCount      = 100

	// listingMarker distinguishes a generated listing (an index or the log) from an owner's file of the same name.
	listingMarker   = "<!-- Kept up to date by Idea Leash. -->"
	rootFrontMatter = "okf_version: \"0.2\"\n"
)

// chooseIndexDirectory returns the directory of a new page. Concepts are grouped by
// first letter, sources by year, and other types by month.
func (w *Wiki) chooseIndexDirectory(p Page) string {
	var label string
	switch {
	case p.Type == TypeConcept:
		if label = formatFileName(p.Title)[:1]; label < "a" || label > "z" {
			label = "other"
		}
	case p.At.IsZero():
		label = "undated"
	case p.Type == TypeSource:
		label = p.At.Format("2006")
	default:
		label = p.At.Format("2006-01")
	}
	baseDirectory := p.Type.getDirectoryName() + "/" + label
	directory := baseDirectory
	for part := 2; len(w.byIndexDirectory[directory]) >= maxDirectoryPageCount; part++ {
		directory = fmt.Sprintf("%s-part-%d", baseDirectory, part)
	}
	return directory
}

func (w *Wiki) writeIndexes(ctx context.Context) error {
	if len(w.staleIndexes) == 0 && w.isScanned {
		return nil
	}
	for directory := range w.staleIndexes {
		if err := w.writeListing(directory+"/index.md", "", w.renderDirectoryIndex(ctx, directory)); err != nil {
			return err
		}
	}
	if err := w.writeListing("index.md", rootFrontMatter, w.renderRootIndex(ctx)); err != nil {
		return err
	}
	if err := w.writeListing("log.md", "", w.renderLog(ctx)); err != nil {
		return err
	}
	clear(w.staleIndexes)
	return nil
}

// writeListing writes an index or the log. It deletes the file if body is empty and the
// owner has not edited it. It never modifies a file that lacks listingMarker.
func (w *Wiki) writeListing(path, frontMatter, body string) error {
	r, err := w.loadRecord(getRecordPath(path))
	if err != nil {
		return err
	}
	r.Path = path
	theirs, err := w.readContent(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if r.Generated = (content{}); body == "" {
			return ignoreNotExist(w.removeFile(getRecordPath(path)))
		}
	case err != nil || !strings.Contains(theirs.Body, listingMarker):
		return err
	case body == "" && theirs == r.Generated:
		return errors.Join(w.removeFile(path), w.removeFile(getRecordPath(path)))
	}
	body, links := w.resolveLinks(strings.TrimLeft(body+"\n"+listingMarker+"\n", "\n"), path)
	return w.mergeIntoFile(r, theirs, content{FrontMatter: frontMatter, Body: body}, links)
}

func (w *Wiki) renderDirectoryIndex(ctx context.Context, directory string) string {
	entries := filterWithFile(w.byIndexDirectory[directory])
	if len(entries) == 0 {
		return ""
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return strings.Compare(a.slug, b.slug) })
	var index strings.Builder
	fmt.Fprintf(&index, "# %s: %s\n\n", TypeOf(entries[0].ID).formatHeading(ctx), formatDirectoryLabel(ctx, directory))
	for _, e := range entries {
		index.WriteString("* " + FormatLink(e.ID, e.Title))
		if e.Description != "" && !strings.HasPrefix(e.Description, strings.TrimSuffix(e.Title, "…")) {
			index.WriteString(" - " + EscapeText(e.Description))
		}
		index.WriteByte('\n')
	}
	return index.String()
}

func formatDirectoryLabel(ctx context.Context, directory string) string {
	_, label, _ := strings.Cut(directory, "/")
	label, part, hasPart := strings.Cut(label, "-part-")
	if month, err := time.Parse("2006-01", label); err == nil {
		label = i18n.FormatTime(ctx, "format.month", month)
	}
	if label = strings.ToUpper(label[:1]) + label[1:]; hasPart {
		return i18n.Format(ctx, "wiki.index_part", "label", label, "part", part)
	}
	return label
}

func (w *Wiki) renderRootIndex(ctx context.Context) string {
	var index strings.Builder
	fmt.Fprintf(&index, "# Idea Leash\n\n* [%s](log.md) - %s\n", i18n.Format(ctx, "wiki.log_title"), i18n.Format(ctx, "wiki.log_description"))
	directories := slices.Sorted(maps.Keys(w.byIndexDirectory))
	for _, t := range listTypes() {
		var items []string
		for _, directory := range directories {
			if strings.HasPrefix(directory, t.getDirectoryName()) && slices.ContainsFunc(w.byIndexDirectory[directory], (*entry).hasFile) {
				items = append(items, fmt.Sprintf("* [%s](%s/index.md)\n", formatDirectoryLabel(ctx, directory), directory))
			}
		}
		if t != TypeConcept {
			slices.Reverse(items)
		}
		if len(items) > 0 {
			fmt.Fprintf(&index, "\n## %s\n\n%s", t.formatHeading(ctx), strings.Join(items, ""))
		}
	}
	return index.String()
}

// listNewest returns the latest maxLogEntryCount dated pages that have a file.
func (w *Wiki) listNewest() []*entry {
	var newest []*entry
	for _, entries := range w.byType {
		limit := len(newest) + maxLogEntryCount
		for _, e := range entries {
			if len(newest) == limit || e.At.IsZero() {
				break
			} else if e.hasFile() {
				newest = append(newest, e)
			}
		}
	}
	slices.SortFunc(newest, compareNewestFirst)
	return newest[:min(len(newest), maxLogEntryCount)]
}

func (w *Wiki) renderLog(ctx context.Context) string {
	newest := w.listNewest()
	// In different time zones, local dates can be in a different order than instants.
	formatDate := func(e *entry) string { return e.At.Format(time.DateOnly) }
	slices.SortStableFunc(newest, func(a, b *entry) int { return strings.Compare(formatDate(b), formatDate(a)) })
	var log strings.Builder
	log.WriteString("# " + i18n.Format(ctx, "wiki.log_title") + "\n")
	for i, e := range newest {
		if i == 0 || formatDate(e) != formatDate(newest[i-1]) {
			fmt.Fprintf(&log, "\n## %s\n\n", formatDate(e))
		}
		fmt.Fprintf(&log, "* **%s**: %s\n", TypeOf(e.ID), FormatLink(e.ID, e.Title))
	}
	return log.String()
}
