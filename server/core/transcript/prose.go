package transcript

import (
	"regexp"
	"strings"
)

const (
	proseTimePattern     = `\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?`
	bracketedTimePattern = `[\[(](` + proseTimePattern + `)[\])]`
	// noTimestamp is the StartSeconds of a paragraph without a timestamp.
	noTimestamp = -1
	// A line longer than maxParagraphBytes is treated as paragraphs that were joined without spaces.
	maxParagraphBytes = 4000
)

var (
	frontMatter = regexp.MustCompile(`(?s)\A---\n.*?\n---\n`)
	// timedLabel matches "Name (12:34):", "Name: [12:34]", or "Name 12:34" at the end of a line.
	timedLabel        = regexp.MustCompile(`^(` + speakerPattern + `):? *(?:` + bracketedTimePattern + `:?| (` + proseTimePattern + `)$)`)
	heading           = regexp.MustCompile(`^#+\s`)
	boldLabel         = regexp.MustCompile(`^\*\*([^*]{1,60}?)(?::\*\*|\*\*:)`)
	leadingTimestamp  = regexp.MustCompile(`^(?:` + bracketedTimePattern + `:?|(` + proseTimePattern + `)(?:$|\s+[-–|]?))`)
	inlineTimestamp   = regexp.MustCompile(` \[(` + proseTimePattern + `)\]`)
	joinedSentences   = regexp.MustCompile(`(\p{Ll}[.?!]["”’)\]]?)(["“]?\p{Lu}[\p{Ll} ’'])`)
	markdownUnescaper = strings.NewReplacer(`\[`, "[", `\]`, "]", `\*`, "*", `\_`, "_", `\-`, "-", `\.`, ".")
)

// parseProse parses plain text and Markdown, with optional speakers and timestamps.
func parseProse(text string) (Transcript, error) {
	if len(text) > maxTextBytes {
		return Transcript{}, newTooLongError()
	}
	paragraphs := readParagraphs(frontMatter.ReplaceAllString(text, ""))
	assignSpeakers(paragraphs)
	t := Transcript{Segments: paragraphs}
	t.Timed = interpolateTimes(paragraphs)
	t.Segments = t.SplitSentences()
	return t, nil
}

func readParagraphs(text string) []Segment {
	var paragraphs []Segment
	next := Segment{StartSeconds: noTimestamp}
	for line := range strings.Lines(inlineTimestamp.ReplaceAllString(markdownUnescaper.Replace(text), "\n[$1]")) {
		if len(line) > maxParagraphBytes {
			line = joinedSentences.ReplaceAllString(line, "$1 $2")
		}
		if heading.MatchString(line) {
			continue
		}
		// A speaker or timestamp on its own line applies to the next paragraph.
		if next.Text = consumeLabels(collapseWhitespace(line), &next); len(SplitWords(next.Text)) > 0 {
			paragraphs = append(paragraphs, next)
			next = Segment{StartSeconds: noTimestamp}
		}
	}
	return paragraphs
}

// consumeLabels stores the leading speaker and timestamp of line in paragraph, and returns the remainder.
func consumeLabels(line string, paragraph *Segment) string {
	consume := func(pattern *regexp.Regexp) []string {
		match := pattern.FindStringSubmatch(line)
		if match != nil {
			line = strings.TrimSpace(line[len(match[0]):])
		}
		return match
	}
	if match := consume(leadingTimestamp); match != nil {
		paragraph.StartSeconds, _ = parseTimestamp(match[1] + match[2])
	}
	if match := consume(boldLabel); match != nil {
		paragraph.Speaker = match[1]
	}
	if line = strings.ReplaceAll(line, "**", ""); paragraph.Speaker == "" {
		if match := consume(timedLabel); match != nil {
			paragraph.Speaker = match[1]
			paragraph.StartSeconds, _ = parseTimestamp(match[2] + match[3])
		}
	}
	return strings.TrimLeft(line, ":> ")
}

// interpolateTimes sets the times of each paragraph, assuming a constant speaking rate
// between timestamps. With fewer than two timestamps, it zeroes all times and reports false.
func interpolateTimes(paragraphs []Segment) bool {
	var timestampIndexes []int
	latestSeconds := 0.0
	for i, paragraph := range paragraphs {
		if paragraph.StartSeconds >= latestSeconds {
			timestampIndexes, latestSeconds = append(timestampIndexes, i), paragraph.StartSeconds
		}
	}
	if len(timestampIndexes) < 2 {
		for i := range paragraphs {
			paragraphs[i].StartSeconds = 0
		}
		return false
	}
	from, start := 0, 0.0
	for _, to := range timestampIndexes {
		end := paragraphs[to].StartSeconds
		distributeTimes(paragraphs[from:to], start, end)
		from, start = to, end
	}
	distributeTimes(paragraphs[from:], start, start+countWords(paragraphs[from:])/WordsPerSecond)
	return true
}

func distributeTimes(paragraphs []Segment, start, end float64) {
	secondsPerWord := (end - start) / max(1, countWords(paragraphs))
	for i := range paragraphs {
		paragraphs[i].StartSeconds = start
		start += secondsPerWord * countWords(paragraphs[i:i+1])
		paragraphs[i].EndSeconds = start
	}
}

func countWords(segments []Segment) float64 {
	count := 0
	for _, segment := range segments {
		count += len(SplitWords(segment.Text))
	}
	return float64(count)
}
