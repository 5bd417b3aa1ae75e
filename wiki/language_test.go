package wiki_test

import (
	"strings"
	"testing"

	"golang.org/x/text/language"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func TestPut_LanguageSwitchReplacesHeadingsAndKeepsOwnerText(t *testing.T) {
	f := newFixture(t)
	f.putPage("concept:herons", "Herons", "They stand still.")
	f.putPage("idea:1", "A bench", wiki.FormatLink("concept:herons", "Herons"))
	f.editPage("concept:herons", "They stand still.", "They stand still.\n\nI saw two.")
	before := f.readDocument("concept:herons")

	spanishCtx := i18n.WithLanguage(t.Context(), language.Spanish)
	testutil.RequireNoError(t, f.Put(spanishCtx, newPage("concept:herons", "Herons", "They stand still.")))

	after := f.readDocument("concept:herons") // Read in English.
	f.assertContainsOnce(after.Body, "## Enlazado desde", "A bench", "I saw two.")
	if strings.Contains(after.Body, "Linked from") || after.Path != before.Path || after.GeneratedText != before.GeneratedText || after.OwnerText != before.OwnerText {
		t.Errorf("document = %+v, expected only the heading to differ from %+v", after, before)
	}
}
