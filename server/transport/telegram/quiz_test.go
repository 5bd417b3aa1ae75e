package telegram_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/botapi/botapitest"
	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/notes"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/server/testutil"
)

// newQuizFixture stores an episode with one field question and four choice questions, a minute apart, whose answer is B.
func newQuizFixture(t *testing.T) *fixture {
	f := newPairedFixture(t, fixtureOptions{})
	var questions []quiz.Question
	for n := range 4 {
		questions = append(questions, quiz.Question{
			Kind: quiz.KindChoice, Prompt: fmt.Sprintf("Why does heron %d stand still?", n+1), AnswerIndex: 1, MadeBy: "a model",
			Choices: []string{"To sleep", "To catch fish", "To dry off", "To hide"},
			Quote:   "A heron stands still to catch fish.", StartSeconds: float64(60*n + 5), EndSeconds: float64(60*n + 9),
		})
	}
	questions = append(questions, quiz.Question{Kind: quiz.KindField, Prompt: "What did you see waiting?", Quote: questions[0].Quote, MadeBy: "a model"})
	f.Write(func(tx *db.Tx) error {
		testutil.RequireNoError(t, tx.Execute(t.Context(), `INSERT INTO episodes (id, title, stage) VALUES ('herons', 'Herons', 'ready')`))
		return review.StoreQuestions(t.Context(), tx, episode.QuestionsGenerated{EpisodeID: "herons", Questions: questions})
	})
	return f
}

// advanceToFieldQuestion answers the four choice questions correctly.
func (f *fixture) advanceToFieldQuestion() botapitest.Message {
	f.owner.SendText("quiz me")
	for n := range 4 {
		f.owner.PressButton(f.owner.WaitForText(fmt.Sprint("Question ", n+1)), "B")
	}
	return f.owner.WaitForText("Question 5")
}

func TestRound_AcceptsCallbackLetterTextAndVoice(t *testing.T) {
	f := newQuizFixture(t)
	f.owner.SendText("Quiz me!")
	first := f.owner.WaitForText("B. To catch fish")
	assertEqual(t, "buttons", fmt.Sprint(first.ListButtonLabels()), "[A B C D Hint Skip Bad question]")

	f.server.FailNextCall("answerCallbackQuery", botapitest.APIError{Status: http.StatusBadRequest, Description: "Bad Request: query is too old"})
	f.owner.PressButton(first, "B")
	assertEqual(t, "buttons after grading", len(f.owner.WaitForEdit("Question 1").Buttons), 0)
	f.owner.WaitForText("Question 2")
	f.owner.SendText("to catch fish")
	f.owner.WaitForText("Question 3")
	f.owner.SendVoice([]byte("My answer is B."))
	f.owner.WaitForText("Question 4")
	f.owner.SendText("a")
	f.owner.WaitForText("“A heron stands still to catch fish.” (3:05)")
	f.owner.PressButton(f.owner.WaitForText("Question 5"), "Skip")

	f.owner.WaitForText("You scored 3 out of 6")
	assertEqual(t, "ideas", f.joinIdeaTexts(), "")
}

func TestRound_IgnoresRepeatedCallback(t *testing.T) {
	f := newQuizFixture(t)
	f.owner.SendText("quiz me")
	first := f.owner.WaitForText("Question 1")
	f.owner.PressButton(first, "A")
	f.owner.PressButton(first, "B")
	f.waitUntilHandled()
	f.AdvanceClock(21 * 24 * time.Hour)
	f.owner.PressButton(first, "Skip")
	f.waitUntilHandled()

	assertEqual(t, "result count", fmt.Sprint(f.countMessages("Not quite"), f.countMessages("Right"), f.countMessages("Skipped")), "1 0 0")
	assertEqual(t, "count of question 3", f.countMessages("Question 3"), 0)
}

func TestRound_ReplayedAnswerDoesNotAnswerNextQuestion(t *testing.T) {
	f := newQuizFixture(t)
	f.owner.SendText("quiz me")
	f.owner.WaitForText("Question 1")
	f.owner.SendText("B")
	f.owner.WaitForText("Question 2")
	f.crashAfterLastUpdate()
	f.waitUntilHandled()

	assertEqual(t, "result count", f.countMessages("Right"), 1)
	assertEqual(t, "ideas", f.joinIdeaTexts(), "")
}

func TestRound_SendsHintAndRetiresQuestion(t *testing.T) {
	f := newQuizFixture(t)
	f.owner.SendText("quiz me, I heard three minutes")
	first := f.owner.WaitForText("Question 1 of 4")
	f.owner.PressButton(first, "Hint")
	hint, err := f.Reviews.GetHint(t.Context(), 0)
	testutil.RequireNoError(t, err)
	f.owner.WaitForText(hint)

	f.owner.PressButton(first, "D")
	f.owner.PressButton(f.owner.WaitForText("Not quite"), "Bad question")
	f.owner.WaitForText("retired")
	f.owner.SendText("Bad question.")
	f.owner.WaitForText("Question 3")
	assertEqual(t, "count of question 2", f.countMessages("Question 2"), 1)
}

func TestRound_GradingDoesNotBlockAndAcceptsOneAnswer(t *testing.T) {
	f := newQuizFixture(t)
	f.advanceToFieldQuestion()
	f.owner.SendText("remind me to feed the dog")
	f.owner.WaitForText("Reminder set")
	f.modelMutex.Lock()
	f.owner.SendText("I saw a cat by the pond stand still to catch a fish, just like the heron.")
	f.owner.SendText("buy more dog food")
	f.owner.WaitForText("Saved: buy more dog food")
	f.modelMutex.Unlock()
	f.owner.WaitForText("You scored")
}

func TestRound_StaleQuestionDoesNotConsumeIdea(t *testing.T) {
	f := newQuizFixture(t)
	question := f.advanceToFieldQuestion()
	f.AdvanceClock(3 * 24 * time.Hour)
	f.owner.SendText("paint the gate")
	f.owner.WaitForText("Saved: paint the gate")

	f.owner.SendReply(question.ID, "A cat that stood still to catch a fish.")
	f.owner.WaitForText("You scored")
}

func TestRound_ResendsOpenQuestionOnceAfterDowntime(t *testing.T) {
	f := newQuizFixture(t)
	f.owner.SendText("quiz me")
	first := f.owner.WaitForText("Question 1")
	for range 2 {
		f.waitForEmptyOutbox()
		f.stopBot()
		f.owner.PressButton(first, "A")
		f.AdvanceClock(10 * time.Minute)
		f.startBot()
		f.waitUntilHandled()
		testutil.WaitUntil(t, "the question is resent", func() bool { return f.countMessages("Question 1") == 2 })
	}
	f.owner.PressButton(f.owner.WaitForText("Question 1"), "B")
	f.owner.WaitForText("Right")
	assertEqual(t, "resend notice count", f.countMessages("I was away"), 1)
}

// addEpisodeAudio gives the episode of newQuizFixture 30 seconds of audio.
func (f *fixture) addEpisodeAudio(t *testing.T) {
	ffmpegPath, err := native.FindProgram("ffmpeg")
	testutil.RequireNoError(t, err)
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(t.Context(), `UPDATE episodes SET audio_file = 'herons.wav', duration_s = 30, timed = 1, times_exact = 1`)
	})
	path, err := f.Episodes.GetAudioPath(t.Context(), "herons")
	testutil.RequireNoError(t, err)
	testutil.RequireNoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	testutil.RequireNoError(t, exec.CommandContext(t.Context(), ffmpegPath, "-f", "lavfi", "-i", "sine=d=30:r=8000", path).Run())
}

func TestSummary_PlaysTakeawayThatHasAudio(t *testing.T) {
	f := newQuizFixture(t)
	f.addEpisodeAudio(t)
	f.Write(func(tx *db.Tx) error {
		return notes.SaveSummary(t.Context(), tx, "herons", quiz.Summary{Text: "How herons hunt.", MadeBy: "a model", Takeaways: []quiz.Takeaway{
			{Text: "They wait.", StartSeconds: 5.4, EndSeconds: 9}, {Text: "They strike.", StartSeconds: 65, EndSeconds: 69},
		}})
	})
	f.owner.SendText("/summary")
	summary := f.owner.WaitForText("How herons hunt.")
	assertEqual(t, "buttons", fmt.Sprint(summary.ListButtonLabels()), "[▶ 0:05]")
	f.owner.PressButton(summary, "▶ 0:05")
	assertEqual(t, "is Ogg audio", bytes.HasPrefix(f.owner.WaitForText("From 0:05").Voice, []byte("OggS")), true)

	f.Write(func(tx *db.Tx) error { return tx.Execute(t.Context(), `UPDATE episodes SET audio_file = ''`) })
	f.owner.PressButton(summary, "▶ 0:05")
	f.owner.WaitForText("audio")
}

func TestRound_WrongAnswerSendsAudioExcerpt(t *testing.T) {
	f := newQuizFixture(t)
	f.addEpisodeAudio(t)
	f.owner.SendText("quiz me")
	f.owner.PressButton(f.owner.WaitForText("Question 1"), "C")
	result, excerpt, next := f.owner.WaitForText("Not quite"), f.owner.WaitForText("From 0:05"), f.owner.WaitForText("Question 2")
	assertEqual(t, "in order", result.ID < excerpt.ID && excerpt.ID < next.ID, true)

	excerptPath := filepath.Join(t.TempDir(), "excerpt.ogg")
	testutil.RequireNoError(t, os.WriteFile(excerptPath, excerpt.Voice, 0o600))
	if duration, err := ffmpeg.ProbeDuration(t.Context(), excerptPath); err != nil || duration < 4*time.Second || duration > 15*time.Second {
		t.Errorf("excerpt duration = %s (%v), expected the quote's 4 s and a margin", duration, err)
	}

	// The next quote is past the end of the audio, so its excerpt is skipped.
	f.owner.PressButton(next, "C")
	f.owner.WaitForText("Question 3")
}

func TestSpokenRound_FallsBackToTextWhenSpeechFails(t *testing.T) {
	f := newQuizFixture(t)
	f.owner.SendVoice([]byte("I'm driving, quiz me."))
	if speech := f.owner.WaitForText("Question 1").Voice; !bytes.Contains(speech, []byte("B: To catch fish.")) {
		t.Errorf("speech = %q, expected it to contain choice B", speech)
	}
	f.owner.SendVoice([]byte("Hmm, erm."))
	f.owner.WaitForText("could not tell which choice")
	f.owner.SendVoice([]byte("B."))
	assertEqual(t, "result is spoken", strings.HasPrefix(string(f.owner.WaitForText("Right").Voice), "OggSRight"), true)
	assertEqual(t, "question is spoken", f.owner.WaitForText("Question 2").Voice != nil, true)

	f.isSpeakerDown.Store(true)
	f.owner.SendText("B")
	f.owner.WaitForText("No voice is installed")
	f.owner.PressButton(f.owner.WaitForText("Question 3"), "B")
	assertEqual(t, "question is spoken", f.owner.WaitForText("Question 4").Voice != nil, false)
	assertEqual(t, "speech error count", f.countMessages("I cannot speak"), 1)
}

func TestRound_LongEpisodePromptsForProgress(t *testing.T) {
	f := newQuizFixture(t)
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(t.Context(), `UPDATE episodes SET duration_s = 960, timed = 1;
			UPDATE questions SET question = json_set(question, '$.start_s', 500, '$.end_s', 505) WHERE prompt LIKE '%heron 4%'`)
	})
	f.owner.SendText("quiz me")
	prompt := f.owner.WaitForText("How far did you get in “Herons”?")
	assertEqual(t, "buttons", fmt.Sprint(prompt.ListButtonLabels()), "[4 min 8 min 12 min All of it]")
	f.owner.PressButton(prompt, "4 min")
	f.owner.WaitForText("Question 1 of 4")
}
