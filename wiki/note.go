package wiki

import (
	"path"
	"slices"
	"strings"
)

// A note is the file that keeps the owner's edits of a removed page.
const (
	// noteDirectory is as deep as the directory of a page, so that relative links stay valid.
	noteDirectory   = "notes/kept"
	noteFrontMatter = "type: Note\n"
)

func getNotePath(id string) string { return noteDirectory + "/note-" + hashKey(id)[:12] + ".md" }

// replaceWithNote removes the file of r, whose content is theirs, except for the owner's edits. They
// stay in the file if the owner has named it, and otherwise move to the note of the page.
func (w *Wiki) replaceWithNote(r record, theirs content) error {
	_, addedLines := partitionLines(splitLines(r.Generated.Body), splitLines(theirs.Body))
	frontMatterLines := strings.SplitAfter(mergeFrontMatter(r.Generated.FrontMatter, theirs.FrontMatter, noteFrontMatter), "\n")
	note := content{
		FrontMatter: strings.Join(slices.DeleteFunc(frontMatterLines, idLinePattern.MatchString), ""),
		Body:        w.updateLinks(r, joinLines(addedLines)),
	}
	if note.FrontMatter == noteFrontMatter && isBlank(note.Body) {
		return w.removeFile(r.Path)
	}
	if name := strings.TrimSuffix(path.Base(r.Path), ".md"); name != Slugify(name) {
		return w.writeNote(r.Path, note)
	}
	notePath := getNotePath(r.Page.ID)
	existing, err := w.readContent(notePath)
	if ignoreNotExist(err) != nil {
		return err
	}
	if err := w.writeNote(notePath, appendNote(note, existing)); err != nil {
		return err
	}
	return w.removeFile(r.Path)
}

func (w *Wiki) writeNote(notePath string, note content) error {
	err := w.writeFile(notePath, note.String())
	if err == nil {
		w.trackFile(notePath, fileState{})
	}
	return err
}

// appendNote adds the front matter of note to c, and the lines of note that c lacks.
func appendNote(c, note content) content {
	// Invalid YAML cannot be merged, and would replace the ID of c.
	if note.FrontMatter != "" && parseMapping(note.FrontMatter).Node == nil {
		note.Body = note.FrontMatter + "\n" + note.Body
	} else if note.FrontMatter != "" {
		c.FrontMatter = mergeFrontMatter(noteFrontMatter, note.FrontMatter, c.FrontMatter)
	}
	if _, addedLines := partitionLines(splitLines(c.Body), splitLines(note.Body)); len(addedLines) > 0 {
		c.Body = joinLines(slices.Concat(splitLines(c.Body), []string{""}, addedLines))
	}
	return c
}
