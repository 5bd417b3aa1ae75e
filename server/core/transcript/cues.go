package transcript

import (
	"html"
	"regexp"
	"slices"
	"strings"
)

const cueTimePattern = `(\d{1,6}(?::\d\d?){0,2}(?:[.,]\d{1,6})?)`

var (
	// arrowTimingLine matches a timing line of SRT or VTT, or a line of whisper's console output.
	arrowTimingLine = regexp.MustCompile(`^\s*\[?` + cueTimePattern + `\s*--?>\s*` + cueTimePattern + `(?:\](.*))?`)
	sbvTimingLine   = regexp.MustCompile(`^\s*(\d{1,3}:\d\d:\d\d\.\d+),\s*(\d{1,3}:\d\d:\d\d\.\d+)\s*()$`)
	voiceTag        = regexp.MustCompile(`<v(?:\.[^\s>]+)?\s+([^>]+)>`)
	styleTag        = regexp.MustCompile(`</?[a-zA-Z\d][^<>]*>|\{\\[^}]*\}`)
)

type cue struct {
	startSeconds, endSeconds float64
	speaker                  string
	lines                    []string
}

// hasCues reports whether text has a VTT signature or a timing line within maxHeaderLines.
func hasCues(text string) bool {
	const maxHeaderLines = 200
	lines := strings.SplitN(text, "\n", maxHeaderLines)
	return strings.HasPrefix(text, "WEBVTT") || slices.ContainsFunc(lines, func(line string) bool {
		_, ok := parseTiming(line)
		return ok
	})
}

// parseCues parses SRT, VTT and SBV, which differ only in their timing lines.
func parseCues(text string) Transcript {
	cues := readCues(text)
	if isRolling(cues) {
		cues = removeRolledLines(cues)
	}
	segments := make([]Segment, len(cues))
	for i, c := range cues {
		segments[i] = Segment{StartSeconds: c.startSeconds, EndSeconds: c.endSeconds, Speaker: c.speaker, Text: strings.Join(c.lines, " ")}
	}
	assignSpeakers(segments)
	return Transcript{Timed: true, Segments: segments}
}

func parseTiming(line string) (cue, bool) {
	match := arrowTimingLine.FindStringSubmatch(line)
	if match == nil {
		match = sbvTimingLine.FindStringSubmatch(line)
	}
	if match == nil {
		return cue{}, false
	}
	startSeconds, _ := parseTimestamp(match[1])
	endSeconds, _ := parseTimestamp(match[2])
	c := cue{startSeconds: startSeconds, endSeconds: max(startSeconds, endSeconds)}
	c.addLine(match[3])
	return c, true
}

func readCues(text string) []cue {
	var cues []cue
	lines := strings.Split(text, "\n")
	isCueOpen := false
	for i, line := range lines {
		if c, ok := parseTiming(line); ok {
			cues, isCueOpen = append(cues, c), true
			continue
		}
		if !isCueOpen || isCueNumber(lines, i) {
			continue
		}
		last := &cues[len(cues)-1]
		last.addLine(line)
		// YouTube puts a blank line between a cue's timing and its text.
		isCueOpen = strings.TrimSpace(line) != "" || len(last.lines) == 0
	}
	return slices.DeleteFunc(cues, func(c cue) bool { return len(c.lines) == 0 })
}

func isCueNumber(lines []string, i int) bool {
	line := strings.TrimSpace(lines[i])
	return line != "" && strings.Trim(line, "0123456789") == "" && i+1 < len(lines) && arrowTimingLine.MatchString(lines[i+1])
}

func (c *cue) addLine(line string) {
	if match := voiceTag.FindStringSubmatch(line); match != nil && c.speaker == "" {
		c.speaker = html.UnescapeString(strings.TrimSpace(match[1]))
	}
	line = collapseWhitespace(html.UnescapeString(styleTag.ReplaceAllString(line, "")))
	if line = strings.TrimPrefix(strings.TrimPrefix(line, ">> "), "- "); line != "" {
		c.lines = append(c.lines, line)
	}
}

// isRolling reports whether cues are roll-up captions, in which a cue repeats the previous cue's last line and
// adds another. Repeats in other files are kept: they are speech, or a recognizer loop that quiz must detect.
func isRolling(cues []cue) bool {
	scrollCount := 0
	for i := 1; i < len(cues); i++ {
		if overlap := countOverlappingLines(cues[i-1].lines, cues[i].lines); overlap > 0 && overlap < len(cues[i].lines) {
			scrollCount++
		}
	}
	return scrollCount*4 > len(cues)
}

func removeRolledLines(cues []cue) []cue {
	var deduplicated []cue
	var previousLines []string
	for _, c := range cues {
		lines := c.lines
		if c.lines = lines[countOverlappingLines(previousLines, lines):]; len(c.lines) > 0 {
			deduplicated = append(deduplicated, c)
		}
		previousLines = lines
	}
	return deduplicated
}

// countOverlappingLines returns the length of the longest suffix of previousLines
// that is a prefix of nextLines.
func countOverlappingLines(previousLines, nextLines []string) int {
	const maxVisibleLines = 4
	for n := min(len(previousLines), len(nextLines), maxVisibleLines); n > 0; n-- {
		if slices.Equal(previousLines[len(previousLines)-n:], nextLines[:n]) {
			return n
		}
	}
	return 0
}
