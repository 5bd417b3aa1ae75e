package transcript

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/idea-leash/leash/server/core/apperr"
)

// MaxBytes is the largest input that Parse accepts. It fits ten hours of JSON with one segment per word.
const MaxBytes = 16 << 20

// These limits bound memory for input with very many short lines or items. Real transcripts are far smaller.
const (
	maxTextBytes    = 3 << 20
	maxElementCount = 500_000
)

var (
	markupPrefix = regexp.MustCompile(`^<[a-zA-Z?!]`)
	htmlPrefix   = regexp.MustCompile(`(?i)^(?:(?s:<!--.*?-->|<\?.*?\?>)\s*)*<(?:!doctype html|html|head|body|meta|div|p|cite|time|h\d|article|section|span|b|strong)[\s>]`)
	// unsupportedFormatPrefix matches formats whose markup parseProse would mistake for speech.
	unsupportedFormatPrefix = regexp.MustCompile(`^(?:\{\\rtf|\[Script Info\]|start[\t,]end[\t,])`)
	// controlCode matches an ANSI color code or a non-whitespace control character.
	controlCode = regexp.MustCompile(`\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f]`)
	// codeFence matches the Markdown fence around text that was pasted from a chat.
	codeFence         = regexp.MustCompile("(?s)\\A```\\w* *\n(.*)\n```\\z")
	newlineNormalizer = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "")
)

// Parse reads a transcript and detects its format from the content. It rejects
// other input with an error of kind apperr.KindInvalid or apperr.KindTooLarge.
func Parse(r io.Reader) (Transcript, error) {
	text, err := readText(r)
	if err != nil {
		return Transcript{}, err
	}
	if match := codeFence.FindStringSubmatch(text); match != nil {
		text = match[1]
	}
	t, err := parseText(text)
	if err != nil {
		return Transcript{}, err
	}
	line := t.buildTimeline()
	if len(line.text) > maxTextBytes {
		return Transcript{}, newTooLongError()
	}
	if !isMostlyLetters(line.text) {
		return Transcript{}, apperr.Invalid("transcript.no_speech")
	}
	t.Segments = line.segments
	t.Language = DetectLanguage(line.text)
	return t, nil
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return "", fmt.Errorf("read transcript: %w", err)
	}
	if len(data) > MaxBytes {
		return "", apperr.TooLarge("transcript.file_too_large", "limit_mb", MaxBytes>>20)
	}
	text, _, err := transform.String(textunicode.BOMOverride(encoding.Nop.NewDecoder()), string(data))
	if err != nil || strings.ContainsRune(text, 0) {
		return "", apperr.Invalid("transcript.binary_file")
	}
	if !utf8.ValidString(text) {
		return "", apperr.Invalid("transcript.invalid_utf8")
	}
	return strings.TrimSpace(newlineNormalizer.Replace(removeControlCodes(text))), nil
}

func parseText(text string) (Transcript, error) {
	switch {
	case unsupportedFormatPrefix.MatchString(text):
		return Transcript{}, apperr.Invalid("transcript.unsupported_format")
	case strings.HasPrefix(text, "{"), strings.HasPrefix(text, "//"), strings.HasPrefix(text, "[") && json.Valid([]byte(text)):
		return parseJSON(text)
	case htmlPrefix.MatchString(text):
		return parseHTML(text)
	case markupPrefix.MatchString(text):
		return Transcript{}, apperr.Invalid("transcript.xml_file")
	case strings.Count(text, "\n") > maxElementCount:
		return Transcript{}, newTooLongError()
	case hasCues(text):
		return parseCues(text), nil
	default:
		return parseProse(text)
	}
}

func newTooLongError() error { return apperr.TooLarge("transcript.too_long") }

func removeControlCodes(text string) string { return controlCode.ReplaceAllString(text, "") }

// isMostlyLetters distinguishes speech from tables, logs and empty files.
func isMostlyLetters(text string) bool {
	letterSurplus := 0
	for _, r := range text {
		switch {
		case unicode.IsLetter(r), unicode.IsMark(r):
			letterSurplus++
		case r != ' ':
			letterSurplus--
		}
	}
	return letterSurplus > 0
}

// parseTimestamp converts H:MM:SS, MM:SS or SS, with an optional fraction, to seconds.
func parseTimestamp(timestamp string) (float64, bool) {
	var seconds float64
	for part := range strings.SplitSeq(strings.Replace(timestamp, ",", ".", 1), ":") {
		value, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil || !(value >= 0 && value < 1e7) {
			return 0, false
		}
		seconds = seconds*60 + value
	}
	return roundToMillisecond(seconds), true
}
