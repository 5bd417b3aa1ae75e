package main

import (
	"context"
	"strings"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/transport/operation"
)

type quizGradeCommand struct {
	Quiz   string             `arg:"" help:"A quiz, as leash quiz make --json prints it."`
	Number int                `arg:"" help:"The question's number, from 1."`
	Answer operation.FreeText `arg:"" help:"A letter, a number or words."`
}

type gradeResult struct {
	quiz.Grade
	IsCorrect  bool   `json:"correct"`
	MaxPoints  int    `json:"max_points"`
	AnswerText string `json:"answer_text,omitempty"`
	Quote      string `json:"quote"`
}

func (c quizGradeCommand) Run(ctx context.Context, term *terminal) error {
	parsedQuiz, err := readFile(ctx, c.Quiz, readQuiz)
	if err != nil {
		return err
	}
	if c.Number < 1 || c.Number > len(parsedQuiz.Questions) {
		return apperr.Invalid("cli.question_out_of_range", "path", c.Quiz, "question_count", len(parsedQuiz.Questions), "number", c.Number)
	}
	question := parsedQuiz.Questions[c.Number-1]
	var result gradeResult
	if question.Kind == quiz.KindField {
		result, err = c.gradeField(ctx, term, question)
	} else {
		result, err = c.gradeChoice(ctx, question)
	}
	if err != nil {
		return err
	}
	result.IsCorrect, result.Quote = result.Points == result.MaxPoints, question.Quote
	return term.printResult(result, i18n.Format(ctx, "cli.grade_summary", "feedback", result.Feedback, "points", result.Points, "max_points", result.MaxPoints, "quote", result.Quote))
}

func (c quizGradeCommand) gradeChoice(ctx context.Context, question quiz.Question) (gradeResult, error) {
	if question.AnswerIndex < 0 || question.AnswerIndex >= len(question.Choices) {
		return gradeResult{}, apperr.Invalid("cli.invalid_answer_index", "number", c.Number, "answer_index", question.AnswerIndex)
	}
	choice, ok := quiz.ParseChoice(string(c.Answer), question.Choices)
	if !ok {
		return gradeResult{}, apperr.Invalid("cli.unrecognized_choice", "last_letter", review.FormatChoiceLetter(len(question.Choices)-1))
	}
	answerText := question.Choices[question.AnswerIndex]
	grade := quiz.Grade{GradedBy: quiz.MadeByCode}
	grade.Feedback = strings.TrimSpace(i18n.Format(ctx, "cli.answer_incorrect", "letter", review.FormatChoiceLetter(question.AnswerIndex), "answer", answerText) + " " + question.Explanation)
	if choice == question.AnswerIndex {
		grade.Points, grade.Feedback = 1, i18n.Format(ctx, "cli.answer_correct")
	}
	return gradeResult{Grade: grade, MaxPoints: 1, AnswerText: answerText}, nil
}

func (c quizGradeCommand) gradeField(ctx context.Context, term *terminal, question quiz.Question) (gradeResult, error) {
	model, closeModel, err := openInstalledModel(ctx, term)
	if err != nil {
		return gradeResult{}, err
	}
	defer closeModel()
	grade, err := quiz.GradeField(ctx, model, question, string(c.Answer))
	return gradeResult{Grade: grade, MaxPoints: quiz.MaxFieldPoints}, err
}
