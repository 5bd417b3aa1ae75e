package transcript

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Word is one word of a text.
type Word struct {
	// Key is the normalized form: NFC, lower case, with an ASCII apostrophe.
	Key string
	// From and To are its byte offsets in the text.
	From, To int
}

// SplitWords splits text into words without punctuation. In an unspaced script, each character is a word.
func SplitWords(text string) []Word {
	words := make([]Word, 0, len(text)/5)
	for offset := 0; offset < len(text); {
		r, size := utf8.DecodeRuneInString(text[offset:])
		end := offset + size
		if isWordRune(r) {
			if !IsUnspacedScript(r) {
				end = findWordEnd(text, end)
			}
			key := strings.ReplaceAll(strings.ToLower(text[offset:end]), "’", "'")
			words = append(words, Word{Key: norm.NFC.String(key), From: offset, To: end})
		}
		offset = end
	}
	return words
}

// IsUnspacedScript reports whether r belongs to a script that puts no space between words.
func IsUnspacedScript(r rune) bool {
	return r > unicode.MaxLatin1 &&
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

func findWordEnd(text string, offset int) int {
	for offset < len(text) {
		r, size := utf8.DecodeRuneInString(text[offset:])
		if r == '\'' || r == '’' {
			r, _ = utf8.DecodeRuneInString(text[offset+size:])
		}
		if !isWordRune(r) || IsUnspacedScript(r) {
			break
		}
		offset += size
	}
	return offset
}

func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

// joinKeys surrounds each key with spaces, so that a substring search matches only whole words.
func joinKeys(words []Word) string {
	var joined strings.Builder
	joined.WriteByte(' ')
	for _, word := range words {
		joined.WriteString(word.Key)
		joined.WriteByte(' ')
	}
	return joined.String()
}
