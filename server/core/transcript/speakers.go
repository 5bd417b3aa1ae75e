package transcript

import (
	"regexp"
	"strings"
)

// speakerPattern matches a name of up to five words, such as "Speaker 2" or "Host, Ph.D".
const speakerPattern = `\p{Lu}[\pL\d_.'’-]*(?:,? (?:[\p{Lu}\d][\pL\d_.'’-]*|de|la|van|von|der)){0,4}`

var plainLabel = regexp.MustCompile(`^(` + speakerPattern + `):(?:\s+|$)`)

// assignSpeakers moves "Name:" labels from Text to Speaker, and gives an unlabeled segment the previous
// speaker. In a long transcript, a one-word label that occurs once, such as "Remember:", remains text.
func assignSpeakers(segments []Segment) {
	const minLongSegmentCount = 20
	labelCounts := map[string]int{}
	for _, segment := range segments {
		if match := plainLabel.FindStringSubmatch(segment.Text); match != nil {
			labelCounts[match[1]]++
		}
	}
	speaker := ""
	for i := range segments {
		segment := &segments[i]
		if segment.Speaker != "" {
			speaker = segment.Speaker
		} else if match := plainLabel.FindStringSubmatch(segment.Text); match != nil {
			if label := match[1]; labelCounts[label] > 1 || i == 0 || len(segments) < minLongSegmentCount || strings.Contains(label, " ") {
				speaker, segment.Text = label, segment.Text[len(match[0]):]
			}
		}
		segment.Speaker = speaker
	}
}
