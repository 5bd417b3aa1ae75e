package text

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	onesPattern        = "one|two|three|four|five|six|seven|eight|nine"
	belowTwentyPattern = onesPattern + "|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
	tensPattern        = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
)

var (
	numberWords  = regexp.MustCompile(`\b(?:(` + tensPattern + `)(?:[ -](` + onesPattern + `))?|(` + belowTwentyPattern + `))\b`)
	quantityWord = regexp.MustCompile(`^(?:zero|` + belowTwentyPattern + `|` + tensPattern + `|(?:hundred|thousand|million|billion|trillion|dozen)s?|half|twice)$`)
)

// ReplaceNumberWords replaces the English numbers from one to ninety-nine in lower-case text with digits.
func ReplaceNumberWords(text string) string {
	findOrdinal := func(list, word string) int { return slices.Index(strings.Split(list, "|"), word) + 1 }
	return numberWords.ReplaceAllStringFunc(text, func(words string) string {
		match := numberWords.FindStringSubmatch(words)
		if match[1] == "" {
			return strconv.Itoa(findOrdinal(belowTwentyPattern, match[3]))
		}
		return strconv.Itoa(10 + 10*findOrdinal(tensPattern, match[1]) + findOrdinal(onesPattern, match[2]))
	})
}
