package idea_test

import (
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/testutil"
)

const longNote = "Okay, um, the back fence is leaning, you know, after the storm last week, and the gate sticks. I need to call Marta about new posts. " +
	"Oh, and another thing, the bakery on the corner could deliver bread by bicycle, which would suit the older neighbours."

func (f *fixture) listTexts(filter idea.Filter) string {
	f.t.Helper()
	ideas, err := f.Ideas.List(f.t.Context(), filter)
	testutil.RequireNoError(f.t, err)
	var texts []string
	for _, i := range ideas {
		texts = append(texts, i.Text)
	}
	return strings.Join(texts, "|")
}

func (f *fixture) formatOpenTasks() string {
	f.t.Helper()
	tasks, err := f.Ideas.ListTasks(f.t.Context())
	testutil.RequireNoError(f.t, err)
	return idea.FormatTasks(f.t.Context(), tasks)
}

func TestList_FiltersByViewTagDateAndEpisode(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.modelReply = `{"title":"","tags":["herons"]}`
	tagged := f.addText("Herons nest above the weir")
	f.AdvanceClock(time.Hour)
	f.addClip(idea.Clip{ID: "a", WalkID: "w", EpisodeID: "e"}, "Spoken")
	_, err := f.Ideas.SetArchived(ctx, tagged.ID, true)
	testutil.RequireNoError(t, err)
	_, err = f.Ideas.SetPinned(ctx, "a", true)
	testutil.RequireNoError(t, err)

	for _, filter := range []idea.Filter{{View: idea.ViewInbox}, {View: idea.ViewPinned}, {Since: f.Now()}, {WalkID: "w"}, {EpisodeID: "e"}} {
		assertEqual(t, "spoken idea", f.listTexts(filter), "Spoken")
	}
	for _, filter := range []idea.Filter{{View: idea.ViewArchived}, {Tag: "herons"}, {Before: f.Now()}} {
		assertEqual(t, "tagged idea", f.listTexts(filter), tagged.Text)
	}
	facets, err := f.Ideas.ListFacets(ctx)
	testutil.RequireNoError(t, err)
	assertEqual(t, "facets", facets.Tags[0].Value+" "+facets.Walks[0].Value, "herons w")
}

func TestRevertText_RestoresTextAndReminderAndKeepsBothVersions(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	id := f.addText("Remind me tomorrow at 3 to call the vet").ID
	f.AdvanceClock(20 * time.Hour)
	f.updateText(id, "Gracias")
	_, err := f.Ideas.RevertText(ctx, id, idea.LatestRevision)
	testutil.RequireNoError(t, err)
	assertEqual(t, "reminder", f.formatReminder(id), "Reminder set for Thu 11 Jun at 15:00: call the vet")
	revisions, err := f.Ideas.ListRevisions(ctx, id)
	testutil.RequireNoError(t, err)
	assertEqual(t, "revisions", revisions[0].Text+"|"+revisions[1].Text, "Gracias|Remind me tomorrow at 3 to call the vet")
	_, err = f.Ideas.RevertText(ctx, f.addText("Other").ID, revisions[0].ID)
	assertEqual(t, "revision of another idea", apperr.KindOf(err), apperr.KindNotFound)
}

func TestAddText_ReadsNoCommandFromKindNote(t *testing.T) {
	f := newFixture(t)
	for _, text := range []string{"Remind me at 5 to pay", "Search for herons", "To do: pay the rent", longNote} {
		added, err := f.Ideas.AddText(t.Context(), idea.TextInput{Text: text, Kind: idea.KindNote})
		testutil.RequireNoError(t, err)
		assertEqual(t, text, added.Reminder == nil && added.Query == "" && len(added.Tasks) == 0, true)
	}
}

func TestGenerateOutline_ReplacesFallbackAndKeepsDoneTask(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.addText("Tarea: llevar la bici al taller")
	saved := f.addClip(idea.Clip{ID: "a"}, longNote)
	testutil.AssertContains(t, saved.FormatConfirmation(ctx), "without a model")
	assertEqual(t, "open tasks", f.formatOpenTasks(), "☐ Call Marta about new posts\n☐ llevar la bici al taller")
	_, err := f.Ideas.SetTaskDone(ctx, saved.Tasks[0].ID, true)
	testutil.RequireNoError(t, err)

	f.modelReply = `{"title":"Leaning fence","thoughts":[{"cleaned_text":"The fence leans.","point":"The back fence is leaning."},
		{"cleaned_text":"The bakery on the corner could deliver bread by bicycle to suit older neighbours.","point":"The bakery could deliver."}],"tasks":["Call Marta"]}`
	f.AdvanceClock(time.Hour)
	outlined := f.getIdea("a")
	assertEqual(t, "text", outlined.Text, longNote)
	assertEqual(t, "confirmation", outlined.FormatConfirmation(ctx), "Saved: Leaning fence\n\n• The back fence is leaning.\n• The bakery could deliver.\n\n"+
		"☑ Call Marta\n\nTidied by fake-model and checked against your exact words, which are kept.")
	for _, expected := range []string{"to suit older neighbours.", "☑ Call Marta\n\n> I need to call Marta about new posts.", "## Exact words\n\n" + longNote} {
		testutil.AssertContains(t, f.readPage("a"), expected)
	}
	assertEqual(t, "outline after shortening", f.updateText("a", "Fix the fence").Outline, nil)
}
