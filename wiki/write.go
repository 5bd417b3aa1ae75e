package wiki

import (
	"context"
	"os"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/i18n"
)

const maxBacklinkCount = 500

func formatBacklinksHeading(ctx context.Context) string {
	return "## " + i18n.Format(ctx, "wiki.backlinks_heading")
}

// writePage regenerates the file of page id from its record and its backlinks.
func (w *Wiki) writePage(ctx context.Context, id string) error {
	e, isKnown := w.pages[id]
	if !isKnown {
		return nil
	}
	theirs, err := w.readPageFile(e)
	if err != nil {
		return err
	}
	r, err := w.loadRecord(getRecordPath(id))
	if err != nil || r.Page.ID == "" {
		return err
	}
	if r.Path = e.path; e.path == "" {
		return w.saveRecord(r)
	}
	ours, links, err := w.renderPage(ctx, r.Page, e.path)
	if err != nil {
		return err
	}
	return w.mergeIntoFile(r, theirs, ours, links)
}

// mergeIntoFile merges ours into the file at r.Path, whose content is theirs. It then saves r
// with ours as the base of the next merge.
func (w *Wiki) mergeIntoFile(r record, theirs, ours content, links map[string]string) error {
	merged := content{
		FrontMatter: mergeFrontMatter(r.Generated.FrontMatter, theirs.FrontMatter, ours.FrontMatter),
		Body:        joinLines(mergeLines(splitLines(w.updateLinks(r, r.Generated.Body)), splitLines(w.updateLinks(r, theirs.Body)), splitLines(ours.Body))),
	}
	r.Generated, r.LinkTargets = ours, links
	if merged != theirs {
		defer w.deleteJournal()
		if err := w.writeFileWithJournal(r, merged); err != nil {
			return err
		}
	}
	info, err := os.Stat(w.getAbsolutePath(r.Path))
	if err != nil {
		return err
	}
	file := fileState{id: r.Page.ID, revision: newFileRevision(info), isListing: r.Page.ID == ""}
	w.trackFile(r.Path, file)
	if !file.isListing {
		r.Revision = file.revision.String()
	}
	return w.saveRecord(r)
}

// updateLinks points the generated links in body at the current paths of their pages,
// including links in lines that the owner has edited.
func (w *Wiki) updateLinks(r record, body string) string {
	return rewriteLinks(body, func(linkDestination string) (string, bool) {
		if id, isGenerated := r.LinkTargets[linkDestination]; isGenerated {
			return w.getLinkDestination(id, r.Path)
		}
		return linkDestination, true
	})
}

func (w *Wiki) getLinkDestination(id, sourcePath string) (string, bool) {
	if name, isAttachment := strings.CutPrefix(id, attachmentPrefix); isAttachment {
		return formatRelativeLink(sourcePath, getAttachmentPath(name)), true
	}
	if e, isKnown := w.pages[id]; isKnown && e.path != "" {
		return formatRelativeLink(sourcePath, e.path), true
	}
	return "", false
}

// resolveLinks replaces the IDs written by FormatLink with paths relative to sourcePath.
// It also returns the page ID of each such path.
func (w *Wiki) resolveLinks(body, sourcePath string) (string, map[string]string) {
	links := map[string]string{}
	return rewriteLinks(body, func(linkDestination string) (string, bool) {
		id, isGenerated := parseLinkID(linkDestination)
		if !isGenerated {
			return linkDestination, true
		}
		linkDestination, exists := w.getLinkDestination(id, sourcePath)
		if exists {
			links[linkDestination] = id
		}
		return linkDestination, exists
	}), links
}

func (w *Wiki) renderPage(ctx context.Context, p Page, path string) (content, map[string]string, error) {
	blocks := []string{"# " + EscapeText(p.Title)}
	if body := strings.Trim(p.Body, "\n"); !isBlank(body) {
		blocks = append(blocks, body)
	}
	linkTargets := listLinkTargets(p.Body)
	var items []string
	for _, source := range w.listBacklinks(p.ID) {
		if !slices.Contains(linkTargets, source.ID) {
			items = append(items, "- "+FormatLink(source.ID, source.Title))
		}
	}
	if omittedCount := len(items) - maxBacklinkCount; omittedCount > 0 {
		items = append(items[:maxBacklinkCount], "- "+i18n.Format(ctx, "wiki.backlinks_omitted", "omitted_count", omittedCount))
	}
	if len(items) > 0 {
		blocks = append(blocks, formatBacklinksHeading(ctx), strings.Join(items, "\n"))
	}
	body, links := w.resolveLinks(strings.Join(blocks, "\n\n")+"\n", path)
	frontMatter, err := renderFrontMatter(p)
	return content{FrontMatter: frontMatter, Body: body}, links, err
}

// deletePageFile deletes the file of e, but preserves the owner's edits.
func (w *Wiki) deletePageFile(e *entry) error {
	theirs, err := w.readPageFile(e)
	if err != nil || e.path == "" {
		return err
	}
	r, err := w.loadRecord(getRecordPath(e.ID))
	if err != nil {
		return err
	}
	r.Page.ID, r.IndexDirectory, r.Path, r.Revision = e.ID, e.indexDirectory.Value(), e.path, ""
	if err := w.saveRecord(r); err != nil {
		return err
	}
	return w.replaceWithNote(r, theirs)
}

func (w *Wiki) removeFile(path string) error {
	w.untrackFile(path)
	w.beforeFileChange()
	return os.Remove(w.getAbsolutePath(path))
}
