// Command eval measures summaries, questions and grading with a real model. docs/quiz.md explains its output.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"hash/crc32"
	"log/slog"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/ollama"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/platform/native"
)

// evaluation holds the flags, the models and the transcripts of one run.
type evaluation struct {
	modelName, embedderName, host, pythonPath, answerSplit string
	stepCount, baselineCount, plantedCount, answerCount    int
	excerptWords, questionCount                            int
	isVerbose                                              bool
	timeLimit                                              time.Duration

	cache    *cachedModel
	models   quiz.Models
	episodes []episode
}

type episode struct {
	name string
	transcript.Transcript
}

func main() {
	var e evaluation
	flag.StringVar(&e.modelName, "model", cmp.Or(os.Getenv("LEASH_MODEL"), ollama.ModelSmall), `an Ollama model, "small", or "none" to measure the fallback`)
	flag.StringVar(&e.embedderName, "embedder", cmp.Or(os.Getenv("LEASH_EMBEDDING_MODEL"), ollama.ModelSmall), "the embedding model")
	flag.StringVar(&e.host, "host", os.Getenv("OLLAMA_HOST"), "the Ollama server; without it, one is started")
	flag.StringVar(&e.pythonPath, "judge", "", "a Python with torch and transformers, to judge support with an NLI model")
	flag.StringVar(&e.answerSplit, "answer-split", "validation", `the labelled open answers: "validation" or "tuning"`)
	flag.IntVar(&e.stepCount, "steps", math.MaxInt32, "pipeline steps, of about one section each, per transcript")
	flag.IntVar(&e.excerptWords, "words", 0, "use only this many words, from the middle of each transcript")
	flag.IntVar(&e.questionCount, "questions", 4, "multiple-choice questions in the first quiz")
	flag.IntVar(&e.baselineCount, "baselines", 3, "transcripts on which to run the plain-prompt baseline")
	flag.IntVar(&e.plantedCount, "planted", 3, "transcripts in which to plant an advert and an instruction")
	flag.IntVar(&e.answerCount, "answers", math.MaxInt32, "open answers to grade")
	flag.DurationVar(&e.timeLimit, "time-limit", 0, "stop sending prompts after this long; a later run resumes")
	flag.BoolVar(&e.isVerbose, "show", false, "print every summary, point and question, and each wrong grade")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := e.measure(ctx, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "eval:", err)
		os.Exit(1)
	}
}

func (e *evaluation) measure(ctx context.Context, paths []string) error {
	for _, path := range paths {
		if err := e.loadEpisode(path); err != nil {
			return fmt.Errorf("read %s: %w", path, err)
		}
	}
	e.cache = &cachedModel{modelName: e.modelName, directory: filepath.Join(native.CacheDir(), "eval", "replies")}
	if err := os.MkdirAll(e.cache.directory, 0o700); err != nil {
		return err
	}
	if e.timeLimit > 0 {
		e.cache.deadline = time.Now().Add(e.timeLimit)
	}
	if e.modelName != "none" {
		e.cache.Client = ollama.New(ctx, ollama.Config{Model: e.modelName, Host: e.host}, slog.Default())
		defer e.cache.Close()
		if err := e.cache.Prepare(ctx); err != nil {
			return err
		}
		embedder := ollama.NewEmbedder(ctx, ollama.Config{Model: e.embedderName, Host: e.host}, slog.Default())
		defer embedder.Close()
		if err := embedder.Prepare(ctx); err != nil {
			return err
		}
		e.models = quiz.Models{Language: e.cache, Embedder: embedder}
	}
	for _, step := range []func(context.Context) error{e.measurePipeline, e.measurePlantedText, e.measureGrades, e.measureBaseline} {
		// quiz falls back silently on a model error, which would invalidate the measurement.
		if err := cmp.Or(step(ctx), e.cache.err); err != nil {
			return err
		}
	}
	return nil
}

func (e *evaluation) loadEpisode(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	t, err := transcript.Parse(file)
	if e.excerptWords > 0 {
		t.Segments = cutExcerpt(t, e.excerptWords)
	}
	e.episodes = append(e.episodes, episode{strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), t})
	return err
}

// cutExcerpt returns sentences of at least wordCount words in all, from the middle of t.
func cutExcerpt(t transcript.Transcript, wordCount int) (excerpt []transcript.Segment) {
	sentences := t.SplitSentences()
	for _, sentence := range sentences[len(sentences)/2:] {
		if wordCount <= 0 {
			break
		}
		excerpt, wordCount = append(excerpt, sentence), wordCount-len(strings.Fields(sentence.Text))
	}
	return excerpt
}

func hashText(text string) uint64 { return uint64(crc32.ChecksumIEEE([]byte(text))) }

func printRatio(name string, count float64, totalCount int) {
	fmt.Printf("  %-48s %5.1f%%  (%.4g of %d)\n", name, 100*count/float64(max(totalCount, 1)), count, totalCount)
}

func countIf[T any](items []T, isMatch func(T) bool) float64 {
	matchCount := 0.0
	for _, item := range items {
		if isMatch(item) {
			matchCount++
		}
	}
	return matchCount
}
