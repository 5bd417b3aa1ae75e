package intent

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/text"
)

const maxPlayedDuration = 24 * time.Hour

var (
	durationUnits = map[string]time.Duration{
		"m": time.Minute, "min": time.Minute, "mins": time.Minute, "minute": time.Minute, "minutes": time.Minute, "minuto": time.Minute, "minutos": time.Minute,
		"h": time.Hour, "hr": time.Hour, "hour": time.Hour, "hours": time.Hour, "hora": time.Hour, "horas": time.Hour,
	}
	fractionReplacer = strings.NewReplacer(
		"half an hour", "30 minutes", "hour and a half", "hour 30 minutes", "hours and a half", "hours 30 minutes",
		"a quarter of an hour", "15 minutes",
		"media hora", "30 minutes", "una hora y media", "90 minutes", "hora y media", "90 minutes", "un cuarto de hora", "15 minutes",
	)
	durationPrefixPattern = regexp.MustCompile(`(?:\b(?:but|and|i|ive|have|only|just|heard|listened|got|to|on|up|about|the|first|pero|y|solo|he|oido|escuchado|escuche|de|los|primeros) )*$`)
	tokenPattern          = regexp.MustCompile(`[0-9]+(?:\.[0-9]+)?|\pL+`)
)

// cutDuration removes the first duration from words, with a prefix such as "i heard". It returns 0 if there is none.
func cutDuration(words string) (remainder string, duration time.Duration) {
	words = fractionReplacer.Replace(words)
	spans := tokenPattern.FindAllStringIndex(words, -1)
	for i := range spans {
		if duration, endIndex := parseDuration(words, spans[i:]); duration > 0 {
			return durationPrefixPattern.ReplaceAllString(words[:spans[i][0]], "") + words[endIndex:], duration
		}
	}
	return words, 0
}

// parseDuration parses "20 min", "twenty five minutes" or "1 hour and 5 minutes" from the leading spans of words.
func parseDuration(words string, spans [][]int) (duration time.Duration, endIndex int) {
	const maxTokenCount = 8
	var quantity float64
	for _, span := range spans[:min(len(spans), maxTokenCount)] {
		word := words[span[0]:span[1]]
		if number, ok := parseNumber(word); ok {
			quantity += number
		} else if unit, ok := durationUnits[word]; ok && quantity > 0 {
			duration += time.Duration(min(quantity*float64(unit), float64(maxPlayedDuration)))
			quantity, endIndex = 0, span[1]
		} else if word != "and" || duration == 0 {
			break
		}
	}
	return duration, endIndex
}

func parseNumber(word string) (float64, bool) {
	if word == "a" || word == "an" || word == "una" {
		return 1, true
	}
	word = text.ReplaceNumberWords(word)
	number, err := strconv.ParseFloat(word, 64)
	return number, err == nil && word[0] <= '9' // ParseFloat also accepts "nan" and "infinity".
}
