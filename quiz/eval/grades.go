package main

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/idea-leash/leash/quiz"
)

// The rubric was tuned on answers_tuning.toml, and never on answers_validation.toml.
//
//go:embed answers_*.toml
var answerFiles embed.FS

type labeledAnswer struct {
	idea, text string
	points     int
}

// loadAnswers returns the answers of a split in a fixed random order, so that any prefix is a fair sample.
func loadAnswers(split string) ([]labeledAnswer, error) {
	var dataset struct {
		Points []struct {
			Quote          string
			Zero, One, Two []string
		}
	}
	data, err := answerFiles.ReadFile("answers_" + split + ".toml")
	if err == nil {
		err = toml.Unmarshal(data, &dataset)
	}
	if err != nil {
		return nil, fmt.Errorf("read %s answers: %w", split, err)
	}
	var answers []labeledAnswer
	for _, point := range dataset.Points {
		for points, texts := range [][]string{point.Zero, point.One, point.Two} {
			for _, text := range texts {
				answers = append(answers, labeledAnswer{point.Quote, text, points})
			}
		}
	}
	slices.SortFunc(answers, func(a, b labeledAnswer) int { return cmp.Compare(hashText(a.text), hashText(b.text)) })
	return answers, nil
}

func (e *evaluation) measureGrades(ctx context.Context) error {
	answers, err := loadAnswers(e.answerSplit)
	if answers = answers[:min(len(answers), e.answerCount)]; len(answers) == 0 {
		return err
	}
	matchCount, zeroCount, creditedZeroCount := 0.0, 0, 0.0
	for _, answer := range answers {
		grade, err := quiz.ScoreField(ctx, e.models.Language, quiz.DeriveFieldQuestion(quiz.Question{Quote: answer.idea}), answer.text)
		if err != nil {
			return err
		}
		if grade.Points == answer.points {
			matchCount++
		} else if e.isVerbose {
			fmt.Printf("graded %d, labelled %d: %s\n", grade.Points, answer.points, answer.text)
		}
		if answer.points == 0 {
			zeroCount++
			creditedZeroCount += float64(min(grade.Points, 1))
		}
	}
	fmt.Println("Open answers")
	printRatio("Grades that match their label", matchCount, len(answers))
	printRatio("Irrelevant answers that scored", creditedZeroCount, zeroCount)
	return nil
}
