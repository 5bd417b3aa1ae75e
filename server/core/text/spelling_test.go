package text_test

import (
	"testing"

	"github.com/idea-leash/leash/server/core/text"
)

func TestIsTypo_AllowsOneEditAfterFirstLetter(t *testing.T) {
	for word, expected := range map[string]bool{
		"tuesay": true, "tuessday": true, "tuesdsy": true, "teusday": true, "tuesda": true,
		"tuesday": false, "ruesday": false, "tusedya": false, "thursday": false, "": false,
	} {
		if actual := text.IsTypo(word, "tuesday"); actual != expected {
			t.Errorf("IsTypo(%q) = %t, expected %t", word, actual, expected)
		}
	}
}

func TestRemoveHesitations_KeepsWords(t *testing.T) {
	for transcript, expected := range map[string]string{
		"Um, uh, call at, erm, two, hmm.": "call at two", "a las, eh, dos": "a las dos", "the umbrella is 5 mm wide": "the umbrella is 5 mm wide",
	} {
		if actual := text.RemoveHesitations(transcript); actual != expected {
			t.Errorf("RemoveHesitations(%q) = %q, expected %q", transcript, actual, expected)
		}
	}
}
