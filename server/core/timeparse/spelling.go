package timeparse

import (
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/text"
)

var (
	// correctedWords are the words whose typos are read. "Lunes" and "martes" resemble too many other words.
	correctedWords = strings.Fields(`monday tuesday wednesday thursday friday saturday sunday tomorrow tonight morning afternoon evening weekend minutes
		january february august september october november december remind reminder
		miercoles jueves viernes sabado domingo manana mediodia semana minutos proximo proxima febrero agosto septiembre octubre noviembre diciembre
		recuerdame recordatorio`)
	// similarWords are the dictionary words, other than plurals, that are one edit from one of correctedWords.
	similarWords = strings.Fields(`monda sundry sundae mourning moaning mooning minute minuto minuets minuses minuted minutas minutest augusta augusto
		rebind rewind remand remainder reminded jeeves jueces vienes vieres viertes sobado sacado salado sanado sabido domino dominio dominga
		macana marana manzana manada semanal projimo proximal ferrero angosto acosto aposto agoto recuerdate`)
)

// correctSpelling returns the word of the grammar that the normalized word abbreviates or misspells, or else word.
func correctSpelling(word string) string {
	if !slices.Contains(similarWords, word) && !slices.Contains(correctedWords, word) && !slices.Contains(correctedWords, strings.TrimSuffix(word, "s")) {
		if index := slices.IndexFunc(correctedWords, func(target string) bool { return text.IsTypo(word, target) }); index >= 0 {
			return correctedWords[index]
		}
	}
	return text.ExpandAbbreviation(word)
}
