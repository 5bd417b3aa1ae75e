package quiz_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/quiz/quiztest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
)

const fuzzText = `A single jay can bury five thousand acorns in one autumn. The bird carries them up to four kilometres from the parent tree.
It prefers open ground, where a seedling gets enough light. Ravens watch each other and steal from hidden stores.
Oaks advanced across Europe by several hundred metres a year. Squirrels bite out the embryo, so their acorns never sprout.
Foresters in Germany now put out trays of acorns for the birds. The hippocampus of a hoarding bird grows larger every autumn.`

func FuzzParseChoice(f *testing.F) {
	f.Add("my answer is B", "oak", "the ash")
	f.Add("2.", "1", "")
	f.Fuzz(func(t *testing.T, answer, first, second string) {
		if choice, ok := quiz.ParseChoice(answer, []string{first, second}); ok && choice != 0 && choice != 1 {
			t.Fatalf("index = %d, expected 0 or 1", choice)
		}
	})
}

func FuzzValidate(f *testing.F) {
	f.Add(`{"questions":[{"kind":"choice","prompt":"Who buries acorns?","choices":["jay","owl"],"answer":7,"quote":"A single jay can bury"}]}`)
	f.Add(`{"questions":[{"kind":"choice","choices":[],"answer":-1},{"kind":"field"}]}`)
	source, _ := transcript.Parse(strings.NewReader(fuzzText))
	f.Fuzz(func(t *testing.T, file string) {
		var submitted quiz.Quiz
		if json.Unmarshal([]byte(file), &submitted) != nil {
			return
		}
		violations := mustValidate(t, nil, submitted, source)
		quiz.ShuffleChoices(submitted, 1)
		for _, q := range submitted.Questions {
			if _, found := source.FindQuote(q.Quote); !found && len(violations) == 0 {
				t.Fatalf("Validate accepted the absent quote %q", q.Quote)
			}
		}
	})
}

func FuzzGenerate(f *testing.F) {
	f.Add(fuzzText)
	f.Add(strings.NewReplacer("e", "é", ".", "…", "s", "İ").Replace(fuzzText))
	f.Fuzz(func(t *testing.T, file string) {
		source, err := transcript.Parse(strings.NewReader(file))
		if err != nil {
			return
		}
		quiz.ExtractDigest(source, quiz.Options{})
		generated, err := quiz.Generate(t.Context(), quiz.Models{Language: &quiztest.Model{}}, source, quiz.Options{})
		if err != nil && !apperr.IsPermanent(err) {
			t.Fatal(err)
		}
		for _, q := range generated.Questions {
			if _, found := source.FindQuote(q.Quote); !found || q.Kind == quiz.KindChoice && (q.AnswerIndex < 0 || q.AnswerIndex >= len(q.Choices)) {
				t.Fatalf("invalid question %+v", q)
			}
		}
	})
}

func TestFindQuote_MatchesOnlyUnalteredPhrases(t *testing.T) {
	source, _ := transcript.Parse(strings.NewReader(fuzzText))
	words, random := strings.Fields(fuzzText), rand.New(rand.NewPCG(1, 2))
	for range 500 {
		from := random.IntN(len(words) - 5)
		phrase := slices.Clone(words[from : from+5+random.IntN(len(words)-from-4)])
		if _, found := source.FindQuote(strings.ToUpper(strings.Join(phrase, "  "))); !found {
			t.Fatalf("FindQuote did not find %q", phrase)
		}
		innerIndex := 1 + random.IntN(len(phrase)-2)
		for _, altered := range [][]string{slices.Insert(slices.Clone(phrase), innerIndex, "not"), slices.Delete(slices.Clone(phrase), innerIndex, innerIndex+1)} {
			if _, found := source.FindQuote(strings.Join(altered, " ")); found {
				t.Fatalf("FindQuote found the altered phrase %q", altered)
			}
		}
	}
}
