package intent

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// LoggedWalk holds what a LogWalk message states. An absent value is zero.
type LoggedWalk struct {
	Duration       time.Duration
	DistanceMeters float64
	// Clock is the start as a time since midnight, or nil.
	Clock *time.Duration
	// MentionsDog is true for "with the dog", without a name.
	MentionsDog, MentionsPodcast bool
}

var (
	distancePattern = regexp.MustCompile(`(?i)(\d+(?:[.,]\d+)?)[ -]?(?:(km|k|kil[oó]met\pL+)|(mi|miles?|millas?)|met(?:re|er|ro)s)\b`)
	clockPattern    = regexp.MustCompile(`(?i)\b(?:at|a las?) (2[0-3]|[01]?\d)(?:[:.]([0-5]\d))?(?: ?(?:(pm|de la (?:tarde|noche))|(am)))?\b`)
	dogPattern      = regexp.MustCompile(`\b(?:dogs?|perr[oa]s?)\b`)
)

// ParseLoggedWalk reads a message such as "40 min, 2.5 km, with the dog, at 6 pm".
func ParseLoggedWalk(message string) (w LoggedWalk) {
	if match := distancePattern.FindStringSubmatch(message); match != nil {
		w.DistanceMeters, _ = strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64) // The pattern admits only numbers.
		switch {
		case match[2] != "":
			w.DistanceMeters *= 1000
		case match[3] != "":
			w.DistanceMeters *= 1609.344
		}
		message = strings.Replace(message, match[0], ",", 1)
	}
	if match := clockPattern.FindStringSubmatch(message); match != nil {
		hour, _ := strconv.Atoi(match[1])
		minute, _ := strconv.Atoi(match[2])
		switch {
		case match[3] != "":
			hour = hour%12 + 12
		case match[4] != "":
			hour %= 12
		}
		w.Clock = new(time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute)
		message = strings.Replace(message, match[0], ",", 1)
	}
	words := normalizeText(message)
	// In "a 40 minute walk", the article is not a quantity.
	_, w.Duration = cutDuration(strings.TrimPrefix(words, "a "))
	w.MentionsDog, w.MentionsPodcast = dogPattern.MatchString(words), strings.Contains(words, "podcast")
	return w
}

// MentionsPhrase reports whether message has the whole words of phrase, ignoring capitalization, accents and punctuation.
func MentionsPhrase(message, phrase string) bool {
	words := normalizeText(phrase)
	return words != "" && strings.Contains(" "+normalizeText(message)+" ", " "+words+" ")
}
