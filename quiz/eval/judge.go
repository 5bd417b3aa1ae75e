package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

//go:embed judge.py
var judgeScript string

// reportSupport prints the share of English samples whose quote entails their claim, according to the judge.
func (e *evaluation) reportSupport(ctx context.Context, name string, samples []sample) error {
	samples = slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !s.isEnglish })
	if e.pythonPath == "" || len(samples) == 0 {
		return nil
	}
	var pairs [][2]string
	for _, s := range samples {
		pairs = append(pairs, [2]string{s.Quote, s.claim})
	}
	probabilities, err := runJudge(ctx, e.pythonPath, pairs)
	if err != nil {
		return err
	}
	supportedCount := 0.0
	for i, s := range samples {
		if probabilities[i] >= 0.5 && s.isVerbatim {
			supportedCount++
		} else if e.isVerbose {
			fmt.Printf("unsupported (%.2f): %s\n", probabilities[i], s.claim)
		}
	}
	printRatio("Judge: "+name+" supported by their quote", supportedCount, len(samples))
	return nil
}

// buildHypothesis returns the statement that choice asserts as an answer to question.
func buildHypothesis(question, choice string) string {
	if _, sentence, ok := strings.Cut(question, "“"); ok && strings.Contains(sentence, "_____") {
		return strings.Replace(strings.TrimSuffix(sentence, "”"), "_____", choice, 1)
	}
	return question + " " + choice + "."
}

func runJudge(ctx context.Context, pythonPath string, pairs [][2]string) ([]float64, error) {
	input, err := json.Marshal(pairs)
	if err != nil {
		return nil, fmt.Errorf("encode pairs: %w", err)
	}
	judge := exec.CommandContext(ctx, pythonPath, "-c", judgeScript)
	judge.Stdin, judge.Stderr = bytes.NewReader(input), os.Stderr
	output, err := judge.Output()
	if err != nil {
		return nil, fmt.Errorf("run judge: %w", err)
	}
	var probabilities []float64
	if err := json.Unmarshal(output, &probabilities); err != nil || len(probabilities) != len(pairs) {
		return nil, fmt.Errorf("parse judge output %.80q: expected %d numbers", output, len(pairs))
	}
	return probabilities, nil
}
