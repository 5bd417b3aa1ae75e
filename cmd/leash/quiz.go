package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/platform/config"
)

type quizCommand struct {
	Make    quizMakeCommand    `cmd:"" help:"Write a quiz about a transcript or an audio file."`
	Check   quizCheckCommand   `cmd:"" help:"Check a quiz against its transcript; exit 1 on any problem."`
	Shuffle quizShuffleCommand `cmd:"" help:"Put each question's choices in a random order."`
	Grade   quizGradeCommand   `cmd:"" help:"Grade an answer to one question of a quiz."`
}

type quizMakeCommand struct {
	File string `arg:"" help:"A transcript or an audio file."`
	Seed uint64 `help:"Another seed gives other questions."`
}

func (c quizMakeCommand) Run(ctx context.Context, term *terminal, cfg config.Config) error {
	source, err := c.loadTranscript(ctx, cfg, term)
	if err != nil {
		return err
	}
	model := app.NewModel(ctx, cfg, term.newLogger())
	defer model.Close()
	if err := model.Prepare(ctx); err != nil {
		fmt.Fprintln(term.stderr, i18n.Format(ctx, "cli.quiz_fallback", "reason", apperr.UserMessage(ctx, err)))
	}
	models := quiz.Models{Language: model.Completer()}
	if models.Language != nil {
		embedder := app.NewEmbedder(ctx, cfg, term.newLogger())
		defer embedder.Close()
		if embedder.Prepare(ctx) == nil {
			models.Embedder = embedder.Embedder()
		}
	}
	generated, err := quiz.Generate(ctx, models, source, quiz.Options{Title: podcast.DeriveTitleFromFileName(ctx, c.File), Seed: c.Seed})
	if err != nil {
		return wrapFileError(ctx, c.File, err)
	}
	return term.printResult(generated, formatQuiz(ctx, generated))
}

func (c quizMakeCommand) loadTranscript(ctx context.Context, cfg config.Config, term *terminal) (transcript.Transcript, error) {
	mimeType, err := readFile(ctx, c.File, mimetype.DetectReader)
	if err != nil {
		return transcript.Transcript{}, err
	}
	if podcast.IsText(mimeType) {
		return readFile(ctx, c.File, transcript.Parse)
	}
	engine := app.NewTranscriber(ctx, cfg, term.newLogger())
	defer engine.Close()
	if err := engine.Prepare(ctx); err != nil {
		return transcript.Transcript{}, err
	}
	result, err := engine.Transcribe(ctx, stt.Request{Path: c.File})
	return result.Transcript, wrapFileError(ctx, c.File, err)
}

func formatQuiz(ctx context.Context, q quiz.Quiz) string {
	var text strings.Builder
	text.WriteString(i18n.Format(ctx, "cli.quiz_author", "author", q.MadeBy))
	for n, question := range q.Questions {
		fmt.Fprintf(&text, "\n\n%d. %s", n+1, question.Prompt)
		for i, choice := range question.Choices {
			marker := " "
			if i == question.AnswerIndex {
				marker = "✓"
			}
			fmt.Fprintf(&text, "\n %s %s. %s", marker, review.FormatChoiceLetter(i), choice)
		}
		fmt.Fprintf(&text, "\n   “%s”", question.Quote)
	}
	return text.String()
}

type quizCheckCommand struct {
	Quiz       string `arg:"" help:"A quiz, as leash quiz make --json prints it."`
	Transcript string `arg:"" help:"The transcript that it quotes."`
}

func (c quizCheckCommand) Run(ctx context.Context, term *terminal) error {
	parsedQuiz, err := readFile(ctx, c.Quiz, readQuiz)
	if err != nil {
		return err
	}
	source, err := readFile(ctx, c.Transcript, transcript.Parse)
	if err != nil {
		return err
	}
	model, closeModel, err := openInstalledModel(ctx, term)
	if err != nil {
		return err
	}
	defer closeModel()
	violations, err := quiz.Validate(ctx, model, parsedQuiz, source)
	if err != nil {
		return err
	}
	if len(violations) == 0 {
		return term.printResult(violations, i18n.Format(ctx, "cli.quiz_valid"))
	}
	var lines []string
	for _, violation := range violations {
		lines = append(lines, i18n.Format(ctx, "cli.quiz_violation", "number", violation.Question, "message", violation.Message))
	}
	if err := term.printResult(violations, strings.Join(lines, "\n")); err != nil {
		return err
	}
	return apperr.Invalid("cli.quiz_invalid", "violation_count", len(violations))
}

// openInstalledModel never downloads a model. It returns nil if none is usable, and prints why unless it is turned off.
func openInstalledModel(ctx context.Context, term *terminal) (completer llm.Model, closeModel func(), err error) {
	cfg, err := loadConfig()
	if err != nil {
		return nil, nil, err
	}
	cfg.Offline = true
	model := app.NewModel(ctx, cfg, term.newLogger())
	if err := model.Prepare(ctx); err != nil {
		fmt.Fprintln(term.stderr, i18n.Format(ctx, "quiz.model_missing", "reason", apperr.UserMessage(ctx, err)))
	} else {
		completer = model.Completer()
	}
	return completer, model.Close, nil
}

type quizShuffleCommand struct {
	Quiz string `arg:"" help:"A quiz, as leash quiz make --json prints it."`
}

func (c quizShuffleCommand) Run(ctx context.Context, term *terminal) error {
	parsedQuiz, err := readFile(ctx, c.Quiz, readQuiz)
	if err != nil {
		return err
	}
	shuffled := quiz.ShuffleChoices(parsedQuiz, rand.Uint64())
	return term.printResult(shuffled, formatQuiz(ctx, shuffled))
}

const maxQuizBytes = 4 << 20

func readQuiz(r io.Reader) (q quiz.Quiz, err error) {
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(r, maxQuizBytes+1), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return q, err
	}
	if len(text) > maxQuizBytes {
		return q, apperr.TooLarge("cli.quiz_too_large", "limit_mb", maxQuizBytes>>20)
	}
	// Agents often wrap JSON in a Markdown code fence. The decoder ignores the closing fence.
	text = bytes.TrimPrefix(bytes.TrimPrefix(bytes.TrimSpace(text), []byte("```")), []byte("json"))
	if err := json.NewDecoder(bytes.NewReader(text)).Decode(&q); err != nil {
		return q, apperr.Invalid("cli.invalid_quiz_json", "cause", err)
	}
	return q, nil
}
