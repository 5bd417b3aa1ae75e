package bench

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ollama/ollama/api"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/quiz/eval/plain"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/testutil"
)

// The word counts assume 150 words per minute.
const halfHourWordCount, threeHourWordCount = 4500, 27_000

var (
	languageModel   = flag.String("model", "small", "the language model, as in LEASH_MODEL")
	quizWordCount   = flag.Int("words", halfHourWordCount, "the word count of the transcript for leash and for the baseline prompt")
	linkRepeatCount = flag.Int("link-repeats", 4, "the number of repetitions of the long recordings in the linked episode")
)

// formatModelEnv enables the language model. leash starts its own Ollama, so it begins with no model loaded, like the baseline.
func formatModelEnv() string { return "LEASH_MODEL=" + *languageModel }

// loadLectureText returns the first wordCount words of the concatenated corpus transcripts.
func loadLectureText(b *testing.B, wordCount int) string {
	var words []string
	for _, name := range []string{"yale_psychology_freud", "yale_biology_selection", "yale_philosophy_soul", "metamuse_cities"} {
		words = append(words, strings.Fields(string(testutil.ReadFile(b, testutil.CorpusPath(b, "transcripts/"+name+".txt"))))...)
	}
	return strings.Join(words[:min(wordCount, len(words))], " ")
}

func formatQuizQuality(b *testing.B, questions []quiz.Question, text string) string {
	parsed, err := transcript.Parse(strings.NewReader(text))
	testutil.RequireNoError(b, err)
	var choiceQuestionCount, validQuoteCount, fallbackCount int
	for _, q := range questions {
		if len(q.Choices) == 0 {
			continue
		}
		choiceQuestionCount++
		if _, found := parsed.FindQuote(q.Quote); found {
			validQuoteCount++
		}
		if q.MadeBy == quiz.MadeByCode {
			fallbackCount++
		}
	}
	return fmt.Sprintf("%d of %d quotes are in the transcript; the model wrote %d", validQuoteCount, choiceQuestionCount, choiceQuestionCount-fallbackCount)
}

// runLeashQuiz also returns the model's name in Ollama.
func runLeashQuiz(b *testing.B, wordCount int) (r result, model string) {
	text := loadLectureText(b, wordCount)
	path, c := writeFile(b, filepath.Join(b.TempDir(), "Lecture.txt"), []byte(text)), newCLI(b, formatModelEnv())
	c.runJSON(nil, "setup", "models")
	var generated quiz.Quiz
	elapsed := measureDuration(func() { c.runJSON(&generated, "quiz", "make", path) })
	return result{fmt.Sprintf("leash quiz make, %d words", wordCount), elapsed, formatQuizQuality(b, generated.Questions, text)}, generated.MadeBy
}

// runBaselineQuiz calls Ollama directly, because leash's context window is too small for a whole transcript.
func runBaselineQuiz(b *testing.B, model, text string) result {
	address, _, stop := startServer(b, func(address string) *exec.Cmd {
		command := exec.Command(findProgram(b, "ollama"), "serve")
		command.Env = append(os.Environ(), "OLLAMA_HOST="+address, "OLLAMA_MODELS="+joinCachePath("ollama", "models"),
			"OLLAMA_NO_CLOUD=1", "OLLAMA_NOPRUNE=1", "OLLAMA_NUM_PARALLEL=1")
		return command
	})
	defer stop()
	baseURL, err := url.Parse(address)
	testutil.RequireNoError(b, err)
	prompt := plain.BuildPrompt(text)
	request := &api.ChatRequest{
		Model: model, Messages: []api.Message{{Role: "user", Content: prompt.User}}, Format: prompt.Schema,
		Stream: new(false), Think: &api.ThinkValue{Value: false},
		Options: map[string]any{"num_ctx": 8192, "num_predict": prompt.MaxTokens, "temperature": prompt.Temperature, "seed": 1},
	}
	var reply api.ChatResponse
	elapsed := measureDuration(func() {
		testutil.RequireNoError(b, api.NewClient(baseURL, http.DefaultClient).Chat(b.Context(), request, func(r api.ChatResponse) error {
			reply = r
			return nil
		}))
	})
	var generated quiz.Quiz
	_ = json.Unmarshal([]byte(reply.Message.Content), &generated) // Invalid JSON counts as a quiz with no questions.
	return result{"one plain prompt", elapsed, fmt.Sprintf("%s; %d tokens read in %.0f s, %d written",
		formatQuizQuality(b, generated.Questions, text), reply.PromptEvalCount, reply.PromptEvalDuration.Seconds(), reply.EvalCount)}
}

func BenchmarkGenerateQuiz(b *testing.B) {
	suppressDefaultMetric(b)
	shortResult, model := runLeashQuiz(b, *quizWordCount)
	longResult, _ := runLeashQuiz(b, threeHourWordCount)
	printComparison("Transcript to quiz, with "+model, []result{shortResult, longResult}, runBaselineQuiz(b, model, loadLectureText(b, *quizWordCount)))
}

// serveFile serves path over HTTP on a loopback port, and returns its URL.
func serveFile(b *testing.B, path string) string {
	server := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(path))))
	b.Cleanup(server.Close)
	return server.URL + "/" + filepath.Base(path)
}

func BenchmarkIngestLink(b *testing.B) {
	suppressDefaultMetric(b)
	audio := loadAudioSet(b, "long").concatenate(b, *linkRepeatCount)
	d, link := startDaemon(b, formatModelEnv()), serveFile(b, audio.paths[0])
	var ingested struct{ Data episode.IngestResult }
	var firstTurn review.Turn
	elapsed := measureDuration(func() {
		d.runJSON(&ingested, "ingest", link, "--wait")
		d.callAPI(&firstTurn, "POST /api/round", struct{}{})
	})
	var parsed transcript.Transcript
	d.callAPI(&parsed, "GET /api/episodes/"+firstTurn.EpisodeID+"/transcript", nil)
	d.stop()
	leashResult := audio.scoreTranscription("leash ingest --wait, then a question", transcription{duration: elapsed, texts: []string{parsed.Text()}})

	peerOutput := runWhisperCLI(b, audio.paths)
	baselineQuiz := runBaselineQuiz(b, ingested.Data.Episode.MadeBy, peerOutput.texts[0])
	peer := audio.scoreTranscription(fmt.Sprintf("whisper-cli (%.0f s), then the prompt", peerOutput.duration.Seconds()), peerOutput)
	peer.duration, peer.quality = peer.duration+baselineQuiz.duration, peer.quality+"; "+baselineQuiz.quality
	printComparison("Audio link to quiz: "+audio.formatDescription(b), []result{leashResult}, peer)
}
