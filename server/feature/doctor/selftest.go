package doctor

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/transcript"
)

// The samples are the project's speech fixtures idea_reminder and talk_bees.
var (
	//go:embed sample/clip.ogg
	sampleClip []byte
	//go:embed sample/clip.txt
	sampleClipText string
	//go:embed sample/talk.txt
	sampleTalk string
)

// maxClipWordErrors is what the smallest speech model achieves on sampleClip.
const maxClipWordErrors = 2

// SelfTest runs the real models on built-in samples. It reads and changes none of the owner's data.
type SelfTest struct {
	Transcriber *stt.Engine
	// Models has a nil field for a model that is turned off.
	Models quiz.Models

	outline quiz.Outline
}

// Run returns one status per step, whose Detail has the step's result and duration.
func (s *SelfTest) Run(ctx context.Context) (statuses []health.Status) {
	for _, step := range []struct {
		name      string
		isEnabled bool
		run       func(context.Context) (string, error)
	}{
		{"transcribe", true, s.transcribeClip},
		{"embed", s.Models.Embedder != nil, s.compareEmbeddings},
		{"write question", s.Models.Language != nil, s.writeQuestion},
		{"summarise", s.Models.Language != nil, s.writeSummary},
	} {
		if !step.isEnabled {
			statuses = append(statuses, health.Status{Component: step.name, State: health.StateOff, Detail: i18n.Format(ctx, "selftest.skipped")})
			continue
		}
		start := time.Now()
		result, err := step.run(ctx)
		detail := i18n.Format(ctx, "selftest.passed", "duration", time.Since(start).Round(time.Millisecond), "result", result)
		statuses = append(statuses, NewStatus(ctx, step.name, detail, err))
	}
	return statuses
}

func (s *SelfTest) transcribeClip(ctx context.Context) (string, error) {
	directory, err := os.MkdirTemp("", "leash-self-test-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(directory)
	path := filepath.Join(directory, "clip.ogg")
	if err := os.WriteFile(path, sampleClip, 0o600); err != nil {
		return "", err
	}
	result, err := s.Transcriber.Transcribe(ctx, stt.Request{Path: path, Urgent: true})
	if errorCount, _ := stt.CountWordErrors(sampleClipText, result.Text()); err == nil && errorCount > maxClipWordErrors {
		err = apperr.Invalid("selftest.wrong_transcript", "actual", result.Text(), "expected", strings.TrimSpace(sampleClipText))
	}
	return result.Text(), err
}

// compareEmbeddings checks that a sentence is closer to its Spanish translation than to an unrelated sentence.
func (s *SelfTest) compareEmbeddings(ctx context.Context) (string, error) {
	embeddings, err := s.Models.Embedder.Embed(ctx, llm.RoleSimilarity,
		"The dog needs a walk every morning.", "El perro necesita un paseo cada mañana.", "Interest rates rose in the last quarter.")
	if err != nil {
		return "", err
	}
	if vectors := embeddings.Vectors; vectors[0].Similarity(vectors[1]) <= vectors[0].Similarity(vectors[2]) {
		return "", apperr.Invalid("selftest.wrong_similarity", "model", embeddings.Model)
	}
	return embeddings.Model, nil
}

func (s *SelfTest) writeQuestion(ctx context.Context) (string, error) {
	step, err := s.advanceUntil(ctx, func(step quiz.Step) bool { return step.Quiz != nil })
	if err != nil {
		return "", err
	}
	if step.Quiz.MadeBy == quiz.MadeByCode {
		return "", apperr.Invalid("selftest.no_verified_question")
	}
	return step.Quiz.Questions[0].Prompt, nil
}

func (s *SelfTest) writeSummary(ctx context.Context) (string, error) {
	step, err := s.advanceUntil(ctx, func(step quiz.Step) bool { return step.Digest != nil })
	if err != nil {
		return "", err
	}
	if step.Digest.Summary.MadeBy == quiz.MadeByCode {
		return "", apperr.Invalid("selftest.no_grounded_summary")
	}
	return step.Digest.Summary.Text, nil
}

// advanceUntil continues the pipeline on sampleTalk until a step satisfies isDone.
func (s *SelfTest) advanceUntil(ctx context.Context, isDone func(quiz.Step) bool) (step quiz.Step, err error) {
	talk, err := transcript.Parse(strings.NewReader(sampleTalk))
	for err == nil && !isDone(step) {
		step, err = quiz.Advance(ctx, s.Models, talk, quiz.Options{ChoiceQuestionCount: 1}, &s.outline)
	}
	if err != nil {
		s.outline = quiz.Outline{}
	}
	return step, err
}
