package text_test

import (
	"testing"

	"github.com/idea-leash/leash/server/core/text"
)

func TestHasUnsupportedEntity_DetectsNewNamesAndNumbers(t *testing.T) {
	const source = "Marta Ruiz counted 1,200 herons on three lakes, up 4.5 percent."
	for sentence, expected := range map[string]bool{
		"Ruiz counted 1200 herons.":          false,
		"Herons are up 4.5% on three lakes.": false,
		"It was Marta's count.":              false,
		"She counted 1,300 herons.":          true,
		"They are up 5.4 percent.":           true,
		"She visited four lakes.":            true,
		"She counted herons in Spain.":       true,
		"Darwin counted herons.":             true,
	} {
		if actual := text.HasUnsupportedEntity(sentence, source); actual != expected {
			t.Errorf("HasUnsupportedEntity(%q) = %v", sentence, actual)
		}
	}
}

func TestTerms_MatchAcrossInflectionAndAccents(t *testing.T) {
	terms := text.ExtractKeywords(`What did they say about the "Cafés" NEAR walking, and walks?`)
	if actual, expected := terms.BuildAllQuery(), `"cafés" "near" "walking"`; actual != expected {
		t.Errorf("query = %s, expected %s", actual, expected)
	}
	if actual := terms.CountMatches("We walked to a cafe."); actual != 2 {
		t.Errorf("%d terms found, expected 2", actual)
	}
	for term, form := range map[string]string{"die": "Dying", "sky": "skies", "sensible": "sensibility", "한국어": "한국어"} {
		if actual := (text.Terms{term}).CountMatches("the " + form); actual != 1 {
			t.Errorf("%q is not found in %q", term, form)
		}
	}
}

func TestTruncate_CutsAtWordBoundary(t *testing.T) {
	if actual, expected := text.Truncate("Mend the\n gate, tomorrow", 18), "Mend the gate…"; actual != expected {
		t.Errorf("Truncate = %q, expected %q", actual, expected)
	}
}

func TestReplaceNumberWords_ReplacesWholeWordsOnly(t *testing.T) {
	const content, expected = "someone has sixteen, twenty-five or ninety at ten five", "someone has 16, 25 or 90 at 10 5"
	if actual := text.ReplaceNumberWords(content); actual != expected {
		t.Errorf("ReplaceNumberWords = %q, expected %q", actual, expected)
	}
}
