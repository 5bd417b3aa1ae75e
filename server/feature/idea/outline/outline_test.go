package outline_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/idea/outline"
	"github.com/idea-leash/leash/server/testutil"
)

const (
	fenceWords  = "Okay, um, the the back fence is leaning, you know, after the storm. I need to call Marta about new posts."
	bakeryWords = "Oh, and another thing, the bakery could deliver bread by bicycle. I don't have to buy flour this week."
	note        = fenceWords + " " + bakeryWords

	extractedFence  = "The back fence is leaning after the storm. I need to call Marta about new posts."
	extractedBakery = "Another thing, the bakery could deliver bread by bicycle. I don't have to buy flour this week."
)

type fakeModel string

func (m fakeModel) Complete(context.Context, llm.Prompt) (llm.Reply, error) {
	return llm.Reply{Model: "fake-model", Text: string(m)}, nil
}

func assertEqual(t *testing.T, name string, actual any, expected string) {
	t.Helper()
	if formatted := fmt.Sprint(actual); formatted != expected {
		t.Errorf("%s = %q, expected %q", name, formatted, expected)
	}
}

func TestExtract_RemovesHesitationsAndFindsTasks(t *testing.T) {
	result := outline.Extract(note)
	assertEqual(t, "cleaned_text", result.CleanedText, extractedFence+"\n\n"+extractedBakery)
	assertEqual(t, "second quote", result.Thoughts[1].Quote, bakeryWords)
	assertEqual(t, "tasks", result.Tasks, "[{Call Marta about new posts I need to call Marta about new posts.}]")

	result = outline.Extract("Pues, eh, el huerto está seco. No tengo que regar los tomates. Tengo que comprar una manguera de 2.5 metros.")
	assertEqual(t, "Spanish cleaned_text", result.CleanedText, "El huerto está seco. No tengo que regar los tomates. Tengo que comprar una manguera de 2.5 metros.")
	assertEqual(t, "Spanish tasks", result.Tasks, "[{Comprar una manguera de 2.5 metros Tengo que comprar una manguera de 2.5 metros.}]")
}

func TestGenerate_KeepsSupportedOutputWithExactQuotes(t *testing.T) {
	result, err := outline.Generate(t.Context(), fakeModel(`{"thoughts":[
		{"cleaned_text":"The back fence is leaning after the storm, so I need to call Marta about new posts.","point":"The back fence is leaning."},
		{"cleaned_text":"The bakery could deliver bread by bicycle. I don't have to buy flour this week.","point":"The bakery could deliver by bicycle."}],
		"tasks":["Call Marta about posts","Buy flour","Call Peter about posts","Repaint the kitchen","Deliver bread by bicycle"]}`), note)
	testutil.RequireNoError(t, err)
	testutil.AssertContains(t, result.CleanedText, "after the storm, so I need to call Marta about new posts.\n\nThe bakery")
	assertEqual(t, "thoughts", result.Thoughts, "[{The back fence is leaning. "+fenceWords+"} {The bakery could deliver by bicycle. "+bakeryWords+"}]")
	assertEqual(t, "tasks", result.Tasks, "[{Call Marta about posts I need to call Marta about new posts.}]")
	assertEqual(t, "made by", result.MadeBy, "fake-model")
}

func TestGenerate_ReplacesUnsupportedCleanedText(t *testing.T) {
	for name, cleanedText := range map[string]string{
		"added number":      "The bakery could deliver 40 bread by bicycle. I don't have to buy flour this week.",
		"dropped negation":  "The bakery could deliver bread by bicycle. I have to buy flour this week.",
		"dropped sentence":  "I don't have to buy flour this week.",
		"invented sentence": "The bakery could deliver bread by bicycle. Customers love fresh pastries. I don't have to buy flour this week.",
	} {
		reply := fmt.Sprintf(`{"thoughts":[{"cleaned_text":%q},{"cleaned_text":%q,"point":"The bakery could deliver."}]}`, extractedFence, cleanedText)
		result, err := outline.Generate(t.Context(), fakeModel(reply), note)
		testutil.RequireNoError(t, err)
		assertEqual(t, name, result.CleanedText, extractedFence+"\n\n"+extractedBakery)
	}
}

func TestGenerate_FallsBackOnUnusableReply(t *testing.T) {
	for _, reply := range []string{"not JSON", `{}`, `{"thoughts":[{"cleaned_text":"La valla trasera está torcida.","point":"La valla."}]}`} {
		result, err := outline.Generate(t.Context(), fakeModel(reply), note)
		testutil.RequireNoError(t, err)
		assertEqual(t, reply, result, fmt.Sprint(outline.Extract(note)))
	}
}

func TestGenerate_KeepsEveryWordOfUnpunctuatedNote(t *testing.T) {
	long := strings.TrimSpace(strings.Repeat("herons nest above weirs ", 300))
	result, err := outline.Generate(t.Context(), fakeModel(`{"thoughts":[{"cleaned_text":"Kittens.","point":"Herons nest."}]}`), long)
	testutil.RequireNoError(t, err)
	assertEqual(t, "word count", len(strings.Fields(result.CleanedText)), "1200")
}
