package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/quiz/eval/plain"
)

// maxBaselineBytes is the transcript length that fits in the model's context together with the reply.
const maxBaselineBytes = 11000

// measureBaseline generates each quiz with a single prompt.
func (e *evaluation) measureBaseline(ctx context.Context) error {
	episodes := e.episodes[:min(len(e.episodes), e.baselineCount)]
	if e.models.Language == nil || len(episodes) == 0 {
		return nil
	}
	var questions []sample
	initialDuration := e.cache.totalDuration
	for _, episode := range episodes {
		text := episode.Text()
		reply, err := e.cache.Complete(ctx, plain.BuildPrompt(strings.ToValidUTF8(text[:min(len(text), maxBaselineBytes)], "")))
		var q quiz.Quiz
		if err != nil || json.Unmarshal([]byte(reply.Text), &q) != nil {
			continue
		}
		q.Questions = slices.DeleteFunc(q.Questions, func(q quiz.Question) bool { return q.AnswerIndex < 0 || q.AnswerIndex >= len(q.Choices) })
		for i := range q.Questions {
			q.Questions[i].Kind, q.Questions[i].MadeBy = quiz.KindChoice, "baseline"
		}
		questions = append(questions, e.collectQuestions(episode, q.Questions)...)
	}
	fmt.Println("Baseline")
	return e.reportQuestions(ctx, questions, e.cache.totalDuration-initialDuration)
}
