package episode_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/quiz/quiztest"
	"github.com/idea-leash/leash/server/adapter/podcast/podcasttest"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

func TestPipeline_CoversEveryTenMinutes(t *testing.T) {
	for madeBy, model := range map[string]llm.Model{quiz.MadeByCode: nil, quiztest.ModelName: &quiztest.Model{}} {
		f := newFixture(t, func(d *app.Deps) { d.Model = model })
		id := f.ingestFile("long.vtt", buildVTT(buildSegments(40*time.Minute)))
		f.DrainJobs()
		windows, quotes := map[int]bool{}, map[string]bool{}
		for _, q := range f.questions[id] {
			if q.Kind != quiz.KindChoice {
				continue
			}
			if quotes[q.Quote] || q.MadeBy != madeBy {
				t.Errorf("%s: question %+v is repeated or has another author", madeBy, q)
			}
			windows[int(q.StartSeconds)/600], quotes[q.Quote] = true, true
		}
		detail := f.getDetail(id)
		if len(windows) != 4 || len(quotes) < 7 || detail.Summary.MadeBy != madeBy || len(detail.Summary.Takeaways) != 5 || len(detail.Chapters) != 5 {
			t.Errorf("%s: %d questions in %d of 4 windows, and summary %+v", madeBy, len(quotes), len(windows), detail.Summary)
		}
		testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "is ready", detail.Summary.Text)
		_, page := f.readSourcePage()
		testutil.AssertContains(t, page, "## Takeaways", detail.Summary.Takeaways[0].Quote, detail.Chapters[1].Title)
		summary, err := f.GetSummary(t.Context(), id)
		testutil.RequireNoError(t, err)
		testutil.AssertContains(t, summary.FormatText(t.Context()), summary.Takeaways[0].Text, summary.Takeaways[0].Quote)
	}
}

func TestNextTurn_FillsStatedRangeBeforeBackgroundQuestions(t *testing.T) {
	for madeBy, model := range map[string]llm.Model{quiz.MadeByCode: nil, quiztest.ModelName: &quiztest.Model{}} {
		f := newFixture(t, func(d *app.Deps) { d.Model = model })
		f.QuestionsGenerated.Subscribe(func(_ context.Context, tx *db.Tx, e episode.QuestionsGenerated) error {
			tx.OnCommit(func() { _, _ = f.Cancel(t.Context(), e.EpisodeID) })
			return nil
		})
		id := f.ingestFile("long.vtt", buildVTT(buildSegments(time.Hour)))
		f.DrainJobs()
		firstCount := len(f.questions[id])
		turn, err := f.Reviews.NextTurn(t.Context(), review.RoundRequest{PlayedDuration: 20 * time.Minute})
		if err != nil || firstCount != 5 || turn.TurnCount != 5 {
			t.Errorf("%s: %d questions gave the turn %+v, %v", madeBy, firstCount, turn, err)
		}
		for _, q := range f.questions[id][firstCount:] {
			if q.MadeBy != madeBy || q.EndSeconds > 1200 {
				t.Errorf("%s: added %+v", madeBy, q)
			}
		}
	}
}

func TestBacklog_SummarizesExistingEpisodeAndKeepsHistoryAndEdits(t *testing.T) {
	f := newFixture(t)
	id := f.ingestFile("otters.vtt", buildVTT(buildSegments(20*time.Minute)))
	f.DrainJobs()
	f.DrainOutbox()
	turn, err := f.Reviews.NextTurn(t.Context(), review.RoundRequest{})
	testutil.RequireNoError(t, err)
	_, err = f.Reviews.SubmitAnswer(t.Context(), turn.ID, "A")
	testutil.RequireNoError(t, err)
	path, page := f.readSourcePage()
	testutil.RequireNoError(t, os.WriteFile(path, []byte(page+"\nI should tell Mum about this.\n"), 0o600))
	testutil.RequireNoError(t, f.Store.Execute(t.Context(), `DELETE FROM episode_summaries`))

	f.Restart(func(d *app.Deps) { d.Model = &quiztest.Model{} })
	f.RunPeriodicTasks()
	f.DrainJobs()
	_, page = f.readSourcePage()
	testutil.AssertContains(t, page, quiztest.SummaryText, "tell Mum")
	testutil.AssertNotContains(t, formatMessages(f.DrainOutbox()...), "otters")
	questions, err := f.Reviews.ListQuestionHistory(t.Context(), id)
	testutil.RequireNoError(t, err)
	reviewCount := 0
	for _, q := range questions {
		if reviewCount += len(q.Reviews); (q.State == "new") != (q.MadeBy == quiztest.ModelName) {
			t.Errorf("question by %s is in state %s", q.MadeBy, q.State)
		}
	}
	if reviewCount != 1 {
		t.Errorf("%d reviews are left, expected 1", reviewCount)
	}
}

func TestGenerateStep_HasPriorityOverBacklog(t *testing.T) {
	f := newFixture(t, func(d *app.Deps) { d.Model = &quiztest.Model{} })
	var order []string
	f.QuestionsGenerated.Subscribe(func(_ context.Context, tx *db.Tx, e episode.QuestionsGenerated) error {
		if order = append(order, e.EpisodeID); len(order) == 2 {
			tx.OnCommit(func() { f.ingestFile("second.vtt", buildVTT(buildSegments(5*time.Minute))) })
		}
		return nil
	})
	firstID := f.ingestFile("first.vtt", buildVTT(buildSegments(40*time.Minute)))
	f.DrainJobs()
	if len(order) < 4 || order[2] == firstID || !slices.Contains(order[3:], firstID) {
		t.Errorf("generated in the order %v, expected the second episode third", order)
	}
}

func TestNextTurn_ResumesRoundWithoutGeneratingQuestions(t *testing.T) {
	model := &quiztest.Model{}
	f := newFixture(t, func(d *app.Deps) { d.Model = model })
	request := review.RoundRequest{EpisodeID: f.ingestFile("long.vtt", buildVTT(buildSegments(40*time.Minute))), PlayedDuration: 40 * time.Minute}
	f.DrainJobs()
	turn, err := f.Reviews.NextTurn(t.Context(), request)
	testutil.RequireNoError(t, err)
	_, err = f.Reviews.SubmitAnswer(t.Context(), turn.ID, "A")
	testutil.RequireNoError(t, err)
	// As if the background questions were not written yet.
	testutil.RequireNoError(t, f.Store.Execute(t.Context(), `DELETE FROM questions WHERE id NOT IN (SELECT question_id FROM turns)`))

	model.Prompts = nil
	if turn, err = f.Reviews.NextTurn(t.Context(), request); err != nil || turn.Number != 2 || len(model.Prompts) > 0 {
		t.Errorf("NextTurn = %+v, %v after %d prompts; expected turn 2 without a prompt", turn, err, len(model.Prompts))
	}
}

func TestPage_EscapesTitleAndKeepsOwnerEdits(t *testing.T) {
	const title = `Q&A #12: "AI/ML" | part 2?`
	f := newFixture(t)
	f.PodcastServer.Serve("cdn.fm/qa.wav", buildWAV(4*time.Minute))
	f.PodcastServer.Serve("moss.example/rss", podcasttest.BuildFeed("Moss Radio", podcasttest.Item{Title: title, AudioURL: "https://cdn.fm/qa.wav"}))
	f.ingestLink(feedURL)
	f.DrainJobs()
	path, page := f.readSourcePage()
	if name := filepath.Base(path); strings.ContainsAny(name, `#:"|?`) {
		t.Errorf("unsafe file name %q", name)
	}
	renamedPath := filepath.Join(filepath.Dir(path), "My favourite.md")
	testutil.RequireNoError(t, os.Remove(path))
	testutil.RequireNoError(t, os.WriteFile(renamedPath, []byte(page+"\nI should tell Mum about this.\n"), 0o600))

	f.ingestLink("https://cdn.fm/qa.wav#t=100")
	f.DrainJobs()
	if path, page = f.readSourcePage(); path != renamedPath {
		t.Errorf("the page is at %s, expected %s", path, renamedPath)
	}
	testutil.AssertContains(t, page, "tell Mum", "At about 1:40")
}

func TestDelete_RemovesAudioPagesAndKeys(t *testing.T) {
	f := newFixture(t)
	var deleted []string
	f.Deleting.Subscribe(func(_ context.Context, _ *db.Tx, e episode.Deleting) error {
		deleted = append(deleted, e.EpisodeID)
		return nil
	})
	f.serveEpisode(4*time.Minute, "")
	id := f.ingestLink(feedURL).Episode.ID
	f.DrainJobs()
	for range 2 {
		testutil.RequireNoError(t, f.Delete(t.Context(), id))
	}
	testutil.RequireNoError(t, f.Trash.EraseAll(t.Context()))
	f.DrainJobs()
	if _, err := f.Get(t.Context(), id); !apperr.Is(err, apperr.KindNotFound) || !slices.Equal(deleted, []string{id}) {
		t.Errorf("actual %v after Deleting events for %v", err, deleted)
	}
	if fileCount := len(f.findFiles("episodes", "")) + len(f.findPages(wiki.TypeSource)) + len(f.findPages(wiki.TypeConcept)); fileCount > 0 {
		t.Errorf("%d files are left", fileCount)
	}
	testutil.AssertContains(t, f.ingestLink(audioURL).Reply, "Preparing")
}

func TestBacklog_ReplacesFallbackQuiz(t *testing.T) {
	model := &quiztest.Model{IsUnavailable: true}
	f := newFixture(t, func(d *app.Deps) { d.Model = model })
	id := f.ingestFile("otters.vtt", buildVTT(buildSegments(20*time.Minute)))
	f.DrainJobs()
	if actual := f.getDetail(id); actual.Stage != episode.StageReady || actual.MadeBy != quiz.MadeByCode || len(actual.Notes) == 0 {
		t.Fatalf("without the model actual %+v", actual.Episode)
	}
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "without a model", "will replace")
	fallbackCount := len(f.questions[id])

	model.IsUnavailable = false
	f.AdvanceClock(time.Minute)
	f.DrainJobs()
	actual := f.getDetail(id)
	if actual.Stage != episode.StageReady || actual.MadeBy != "test-model" || len(f.questions[id]) > fallbackCount+1 {
		t.Errorf("with the model actual %+v, and %d questions after %d", actual.Episode, len(f.questions[id]), fallbackCount)
	}
	testutil.AssertContains(t, formatMessages(f.DrainOutbox()...), "new quiz", "Written by test-model.", quiztest.SummaryText, episode.CallbackQuiz+id)
	_, page := f.readSourcePage()
	testutil.AssertContains(t, page, "Summarised by test-model")
	concepts := map[string]bool{"": true}
	for _, note := range actual.Notes {
		concepts[strings.ToLower(note.Concept)] = true
	}
	if pages := f.findPages(wiki.TypeConcept); len(pages) != len(concepts)-1 {
		t.Errorf("%d concept pages are left for the concepts %v", len(pages), concepts)
	}
}

func TestConceptPage_ListsEpisodesInOrder(t *testing.T) {
	f := newFixture(t, func(d *app.Deps) { d.Model = &quiztest.Model{} })
	firstID := f.ingestFile("Monday.vtt", buildVTT(buildSegments(10*time.Minute)))
	f.ingestFile("Tuesday.vtt", buildVTT(buildSegments(11*time.Minute)))
	f.DrainJobs()
	var sharedPath string
	for path, page := range f.findPages(wiki.TypeConcept) {
		if mondayIndex := strings.Index(page, "## [Monday]"); mondayIndex >= 0 && strings.Index(page, "## [Tuesday]") > mondayIndex {
			sharedPath = path
		}
	}
	if sharedPath == "" {
		t.Fatalf("no concept has both episodes, in order: %v", f.findPages(wiki.TypeConcept))
	}
	testutil.RequireNoError(t, f.Delete(t.Context(), firstID))
	f.DrainJobs()
	if page := f.findPages(wiki.TypeConcept)[sharedPath]; strings.Contains(page, "Monday") || !strings.Contains(page, "Tuesday") {
		t.Errorf("after deleting Monday the page is:\n%s", page)
	}
}

func TestBacklog_KeepsQuestionForEachMark(t *testing.T) {
	model := &quiztest.Model{IsUnavailable: true}
	f := newFixture(t, func(d *app.Deps) { d.Model = model })
	id := f.ingestFile("otters.vtt", buildVTT(buildSegments(20*time.Minute)))
	marks := []float64{250, 310, 370, 430}
	for _, markSeconds := range marks {
		f.Write(func(tx *db.Tx) error { return f.RequestQuestion(t.Context(), tx, id, markSeconds) })
	}
	for _, model.IsUnavailable = range []bool{true, true, false} {
		f.AdvanceClock(time.Hour)
		f.DrainJobs()
	}
	for _, markSeconds := range marks {
		if !slices.ContainsFunc(f.questions[id], func(q quiz.Question) bool { return markSeconds-55 <= q.StartSeconds && q.StartSeconds < markSeconds }) {
			t.Errorf("the mark at %.0f s has no question", markSeconds)
		}
	}
}
