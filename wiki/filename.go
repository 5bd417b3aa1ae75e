package wiki

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const maxNameBytes = 80

// reservedNamePattern matches the names that the Open Knowledge Format or Windows reserves.
var reservedNamePattern = regexp.MustCompile(`^(index|log|con|prn|aux|nul|com\d|lpt\d)$`)

// Slugify returns the words of title in lower case, joined by hyphens. It keeps
// the letters of every script.
func Slugify(title string) string {
	title = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(norm.NFC.String(title)))
	return strings.Join(strings.FieldsFunc(title, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mn, unicode.Mc) || unicode.Is(unicode.Variation_Selector, r)
	}), "-")
}

// formatFileName returns a file name, without extension, that is valid on every file system.
func formatFileName(title string) string {
	name := Slugify(title)
	if len(name) > maxNameBytes {
		name = strings.ToValidUTF8(name[:maxNameBytes], "")
		if hyphenIndex := strings.LastIndexByte(name, '-'); hyphenIndex > 0 {
			name = name[:hyphenIndex]
		}
	}
	if reservedNamePattern.MatchString(name) {
		return name + "-page"
	}
	return cmp.Or(name, "untitled")
}

// findUnusedPath returns a path in directory, derived from title, at which no file exists.
func (w *Wiki) findUnusedPath(directory, title string) (string, error) {
	name := formatFileName(title)
	for suffix, candidate := 2, name; ; suffix, candidate = suffix+1, fmt.Sprintf("%s-%d", name, suffix) {
		candidatePath := path.Join(directory, candidate+".md")
		if _, isUsed := w.files[candidatePath]; isUsed || w.hasPlaceholder(candidatePath) {
			continue
		}
		if _, err := os.Lstat(w.getAbsolutePath(candidatePath)); errors.Is(err, fs.ErrNotExist) {
			return candidatePath, nil
		} else if err != nil {
			return "", err
		}
	}
}
