package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/quiz"
)

// sample is a question or a key point, with the claim that its quote must support.
type sample struct {
	quiz.Question
	claim                 string
	isEnglish, isVerbatim bool
}

func (e episode) newSample(q quiz.Question, claim string) sample {
	_, isVerbatim := e.FindQuote(q.Quote)
	return sample{q, claim, e.Language == "en", isVerbatim}
}

// output is what the pipeline produced for one episode. digest is nil if it stopped before the summary.
type output struct {
	questions []quiz.Question
	points    []quiz.Takeaway
	digest    *quiz.Digest
}

// runPipeline runs up to stepCount steps as the daemon does, or the fallback if there is no model.
func (e *evaluation) runPipeline(ctx context.Context, episode episode, options quiz.Options, stepCount int) (output, error) {
	options.Title, options.Seed = episode.name, hashText(episode.name)
	if e.models.Language == nil {
		digest := quiz.ExtractDigest(episode.Transcript, options)
		q, err := quiz.Generate(ctx, e.models, episode.Transcript, options)
		return output{q.Questions, digest.Summary.Takeaways, &digest}, err
	}
	var result output
	var outline quiz.Outline
	for i := 0; i < stepCount && !outline.IsComplete(); i++ {
		step, err := quiz.Advance(ctx, e.models, episode.Transcript, options, &outline)
		if err != nil {
			return result, fmt.Errorf("%s: %w", episode.name, err)
		}
		if result.questions = append(result.questions, step.Questions...); step.Quiz != nil {
			result.questions = step.Quiz.Questions
		}
		if step.Digest != nil {
			result.digest = step.Digest
		}
	}
	if result.questions == nil {
		result.questions = quiz.ShuffleChoices(quiz.Quiz{Questions: outline.Questions}, options.Seed).Questions
	}
	result.points = outline.ListGroundedPoints()
	return result, nil
}

func (e *evaluation) measurePipeline(ctx context.Context) error {
	if e.stepCount == 0 || len(e.episodes) == 0 {
		return nil
	}
	var questions, points []sample
	for _, episode := range e.episodes {
		result, err := e.runPipeline(ctx, episode, quiz.Options{ChoiceQuestionCount: e.questionCount}, e.stepCount)
		if err != nil {
			return err
		}
		questions = append(questions, e.collectQuestions(episode, result.questions)...)
		for _, point := range result.points {
			points = append(points, episode.newSample(quiz.Question{Quote: point.Quote}, point.Text))
		}
		e.printSummary(result)
	}
	fmt.Println("Pipeline with the model", e.modelName)
	printRatio("Key points with a verbatim quote", countIf(points, func(s sample) bool { return s.isVerbatim }), len(points))
	if err := e.reportSupport(ctx, "key points", points); err != nil {
		return err
	}
	printRatio("Choice questions written by the model", countIf(questions, func(s sample) bool { return s.MadeBy != quiz.MadeByCode }), len(questions))
	return e.reportQuestions(ctx, questions, e.cache.totalDuration)
}

// collectQuestions returns the multiple-choice questions, and prints all if isVerbose.
func (e *evaluation) collectQuestions(episode episode, questions []quiz.Question) (samples []sample) {
	var text strings.Builder
	fmt.Fprintln(&text, "#", episode.name)
	for _, q := range questions {
		choices := slices.Clone(q.Choices)
		if q.Kind == quiz.KindChoice {
			samples = append(samples, episode.newSample(q, buildHypothesis(q.Prompt, choices[q.AnswerIndex])))
			choices[q.AnswerIndex] += " (key)"
		}
		fmt.Fprintf(&text, "%s\n    %s\n    > %s\n", q.Prompt, strings.Join(choices, " | "), q.Quote)
	}
	if e.isVerbose {
		fmt.Print(text.String())
	}
	return samples
}

func (e *evaluation) printSummary(result output) {
	switch {
	case !e.isVerbose:
	case result.digest != nil:
		text, _ := json.MarshalIndent(result.digest.Summary, "", " ") // A Summary always encodes.
		fmt.Println(string(text))
	default:
		for _, point := range result.points {
			fmt.Printf("Point: %s\n    > %s\n", point.Text, point.Quote)
		}
	}
}

func (e *evaluation) reportQuestions(ctx context.Context, questions []sample, modelTime time.Duration) error {
	verbatimCount := countIf(questions, func(s sample) bool { return s.isVerbatim })
	printRatio("Questions with a verbatim quote", verbatimCount, len(questions))
	if modelTime > 0 {
		fmt.Printf("  %-48s %5.2f   (%s)\n", "Those per minute of model time", verbatimCount/modelTime.Minutes(), modelTime.Round(time.Second))
	}
	for _, strategy := range listStrategies() {
		correctCount := 0.0
		for _, s := range questions {
			correctCount += strategy.computeSuccessRate(s.Question)
		}
		printRatio("Guessing: "+strategy.name, correctCount, len(questions))
	}
	return e.reportSupport(ctx, "keys", questions)
}
