package search_test

import (
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/feature/notes"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func TestListRelated_OmitsAdvert(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.setEmbedder(newTopicEmbedder("mattress"))
	f.indexEpisode("advert", "Deep sea", "This mattress has five layers.")
	f.indexEpisode("talk", "Sleep", "A hard mattress does not help your back.")
	f.Write(func(tx *db.Tx) error {
		return notes.SaveSummary(ctx, tx, "advert", quiz.Summary{Adverts: []quiz.TimeRange{{EndSeconds: 30}}})
	})
	f.addIdea("a", "A softer mattress might help")
	f.completeIndex()
	if related, err := f.ListRelated(ctx, "a"); err != nil || len(related) != 1 || related[0].ID != "talk" {
		t.Errorf("related = %+v, %v; expected only the episode about sleep", related, err)
	}
}

func TestCompleteEpisodeIndex_EmbedsOnlyThatEpisode(t *testing.T) {
	f := newFixture(t)
	f.indexEpisode("old", "Reefs", fact)
	f.indexEpisode("new", "Deep sea", fact)
	f.setEmbedder(newTopicEmbedder("octopus pulpo"))
	testutil.RequireNoError(t, f.CompleteEpisodeIndex(t.Context(), "new"))
	f.assertHits("pulpo", "transcript new")
}

func TestDigestPage_FollowsEditsAndDeletions(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.setEmbedder(newTopicEmbedder("octopus pulpo"))
	f.indexEpisode("sea", "Deep *sea*", fact)
	f.Write(func(tx *db.Tx) error { return f.Publisher.Invalidate(ctx, tx, wiki.TypeSource, "sea") })
	f.addIdea("a", "Draw an octopus")
	f.addIdea("b", "Un pulpo")
	f.completeIndex()
	monday := f.Now().AddDate(0, 0, -int(f.Now().Weekday()+6)%7)
	readDigest := func() string {
		testutil.RequireNoError(t, f.Publisher.Flush(ctx))
		doc, _ := f.Wiki.Read(ctx, wiki.TypeDigest.FormatID(monday.Format(time.DateOnly)))
		return doc.Body
	}
	if f.RunPeriodicTasks(); readDigest() != "" {
		t.Error("the current week has a page")
	}
	f.AdvanceClock(3 * 7 * 24 * time.Hour)
	f.RunPeriodicTasks()
	t.Log(readDigest())
	testutil.AssertContains(t, readDigest(), "# Week of", "## What you heard", "Draw an octopus", "Un pulpo", "connects with", fact)

	_, err := f.Ideas.UpdateText(ctx, "b", "Un pulpo azul")
	testutil.RequireNoError(t, err)
	f.completeIndex()
	testutil.AssertContains(t, readDigest(), "Un pulpo azul")

	testutil.RequireNoError(t, f.Episodes.Delete(ctx, "sea"))
	if page := readDigest(); strings.Contains(page, "Deep") || strings.Contains(page, fact) || page == "" {
		t.Errorf("page = %q, expected only the ideas", page)
	}
	testutil.RequireNoError(t, f.Ideas.Delete(ctx, "a"))
	if page := readDigest(); page != "" {
		t.Errorf("page = %q, expected none", page)
	}
	testutil.RequireNoError(t, f.Ideas.Restore(ctx, "a"))
	f.completeIndex()
	testutil.AssertContains(t, readDigest(), "Draw an octopus")
	testutil.RequireNoError(t, f.Episodes.Restore(ctx, "sea"))
	testutil.AssertContains(t, readDigest(), "Deep")
}
