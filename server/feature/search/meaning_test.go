package search_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/ollama/ollamatest"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func TestMeaning_WorksAcrossLanguagesWithRealModel(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.indexEpisode("bees", "Insects", "A honeybee dances to tell the hive where the blossoms are.")
	f.indexEpisode("money", "Economy", "The central bank raised its interest rate to slow inflation.")
	for _, idea := range [][2]string{
		{"tomatoes", "Grow tomatoes in pots on the balcony"}, {"dance", "Las abejas bailan para indicar dónde hay flores"},
		{"garden", "Plantar un huerto de tomates en la terraza"}, {"piano", "Practise the piano sonata slowly"},
	} {
		f.addIdea(idea[0], idea[1])
		f.AdvanceClock(time.Minute)
	}
	f.setEmbedder(ollamatest.GetEmbedder(t))
	f.completeIndex()

	f.assertHits("subida de los tipos de interés", "transcript money")
	f.assertHits("submarine warfare", "")
	if actual := f.ask("¿Por qué subió el banco central los intereses?"); actual.EpisodeID != "money" || len(actual.Sources) != 1 {
		t.Errorf("answer = %+v, expected the passage about the bank", actual)
	}
	if actual := f.ask("¿Cuál es la capital de Perú?"); actual.Quote != "" {
		t.Errorf("answer = %+v, expected none", actual)
	}
	for ideaID, expected := range map[string]string{"garden": "earlier idea “Grow tomatoes", "dance": "episode “Insects”, at 0:00", "tomatoes": "", "piano": ""} {
		related, err := f.ListRelated(ctx, ideaID)
		testutil.RequireNoError(t, err)
		if actual := related.FormatEcho(ctx); !strings.Contains(actual, expected) || (actual == "") != (expected == "") {
			t.Errorf("echo of %s = %q, expected %q", ideaID, actual, expected)
		}
	}
	digest, err := f.BuildRecentDigest(ctx)
	testutil.RequireNoError(t, err)
	if c := digest.Connection; len(digest.Episodes) != 2 || len(digest.Themes) != 1 || len(digest.Themes[0].Ideas) != 2 || c == nil || c.Idea.ID != "dance" || c.Passage.ID != "bees" {
		t.Errorf("digest:\n%s\nexpected two episodes, the theme of tomatoes and the connection about bees", digest.Format(ctx))
	}
}

// newTopicEmbedder has one dimension for each group of words, and one for any other text.
func newTopicEmbedder(topics ...string) apptest.Embedder {
	return func(text string) llm.Vector {
		vector := make(llm.Vector, len(topics)+1)
		for i, topic := range topics {
			for word := range strings.FieldsSeq(topic) {
				if strings.Contains(strings.ToLower(text), word) {
					vector[i] = 1
					return vector
				}
			}
		}
		vector[len(topics)] = 1
		return vector
	}
}

type unavailableEmbedder struct{}

func (unavailableEmbedder) Embed(context.Context, llm.Role, ...string) (llm.Embeddings, error) {
	return llm.Embeddings{}, apperr.Unavailable("test.model_unavailable")
}

func TestCompleteIndex_FollowsEmbeddingModel(t *testing.T) {
	f := newFixture(t)
	f.indexEpisode("sea", "Deep sea", fact)
	f.addIdea("a", "Draw an octopus")
	f.setEmbedder(unavailableEmbedder{})
	f.completeIndex()
	f.assertHits("octopus", "idea a, transcript sea")
	f.assertHits("pulpo", "")

	for _, embedder := range []apptest.Embedder{newTopicEmbedder("octopus pulpo"), newTopicEmbedder("zebra", "octopus pulpo")} {
		f.setEmbedder(embedder)
		f.assertHits("pulpo", "")
		f.completeIndex()
		f.assertHits("pulpo", "idea a, transcript sea")
	}
}

func TestCompleteIndex_PublishesIdeaAgainAfterItsRelatedPassages(t *testing.T) {
	f := newFixture(t)
	f.addIdea("a", "Draw an octopus")
	for i := range 20 {
		f.indexEpisode(fmt.Sprint("sea", i), "Deep sea", fact)
	}
	f.setEmbedder(newTopicEmbedder("octopus"))
	pendingCount := -1
	f.IdeaEmbedded.Subscribe(func(ctx context.Context, tx *db.Tx, _ search.IdeaEmbedded) (err error) {
		pendingCount, err = db.QueryOne[int](ctx, tx, `SELECT count(*) FROM unembedded_passages`)
		return err
	})
	f.completeIndex()
	if pendingCount != 0 {
		t.Errorf("the last IdeaEmbedded was published with %d passages pending", pendingCount)
	}
}

func TestDelete_HidesItemUntilRestored(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.setEmbedder(newTopicEmbedder("octopus pulpo"))
	f.indexEpisode("sea", "Deep sea", fact)
	f.addIdea("a", "Draw an octopus")
	f.AdvanceClock(time.Minute)
	f.addIdea("b", "Un pulpo")
	f.completeIndex()
	testutil.RequireNoError(t, f.Ideas.Delete(ctx, "a"))
	testutil.RequireNoError(t, f.Episodes.Delete(ctx, "sea"))
	f.assertHits("octopus", "idea b")
	if echo, answer := f.FormatEcho(ctx, "b"), f.ask("How many hearts has an octopus?"); echo != "" || len(answer.Sources) != 1 || answer.Sources[0].ID != "b" {
		t.Errorf("echo = %q, answer = %+v; expected no deleted item", echo, answer)
	}
	testutil.RequireNoError(t, f.Ideas.Restore(ctx, "a"))
	testutil.RequireNoError(t, f.Episodes.Restore(ctx, "sea"))
	f.completeIndex()
	f.assertHits("pulpo", "idea b, idea a, transcript sea")
}

func TestCompleteIndex_MergesConceptsWithRealModel(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.setEmbedder(ollamatest.GetEmbedder(t))
	for id, concepts := range [][]string{{"natural selection", "short-term memory"}, {"selección natural", "long-term memory", "sexual selection"}} {
		f.indexEpisode(fmt.Sprint(id), fmt.Sprint("Lecture ", id))
		f.Write(func(tx *db.Tx) (err error) {
			for _, concept := range concepts {
				note := db.JSON[quiz.Note]{V: quiz.Note{Concept: concept, Text: "About " + concept, Quote: "Words."}}
				err = errors.Join(err, tx.Execute(ctx, `INSERT INTO episode_notes (episode_id, part, concept_slug, note) VALUES (?, 0, ?, ?)`, fmt.Sprint(id), wiki.Slugify(concept), note))
			}
			return errors.Join(err, f.Publisher.Invalidate(ctx, tx, wiki.TypeSource, fmt.Sprint(id)))
		})
	}
	f.DrainJobs()
	f.completeIndex()
	f.DrainJobs()
	if concepts := f.Wiki.ListConcepts(); len(concepts) != 4 {
		t.Errorf("concepts = %v, expected four", concepts)
	}
	for pageID, expected := range map[string][]string{
		"concept:natural-selection": {"Also called selección natural.", "Lecture 0", "Lecture 1"},
		"source:1":                  {`concept:natural-selection">selección natural`},
	} {
		page, err := f.RenderPage(ctx, pageID)
		testutil.RequireNoError(t, err)
		for _, substring := range expected {
			if !strings.Contains(page.HTML, substring) {
				t.Errorf("page %s lacks %q:\n%s", pageID, substring, page.HTML)
			}
		}
	}
}

func TestSearch_RebuildsIndexWhenModelChangesWhileRunning(t *testing.T) {
	f, current := newFixture(t), newTopicEmbedder("zebra")
	f.setEmbedder(apptest.Embedder(func(text string) llm.Vector { return current(text) }))
	f.indexEpisode("sea", "Deep sea", fact)
	f.completeIndex()
	current = newTopicEmbedder("zebra", "octopus pulpo")
	f.assertHits("pulpo", "")
	f.completeIndex()
	f.assertHits("pulpo", "transcript sea")
}
