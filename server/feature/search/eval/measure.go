package main

import (
	"bytes"
	"context"
	"embed"
	"encoding/csv"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/feature/search"
)

// noTranscript labels a question without an answer, or an idea without a related transcript.
const noTranscript = "-"

//go:embed *.tsv
var labels embed.FS

// readLabels returns the rows of the selected split, without their first column.
func (e *evaluation) readLabels(name string) (rows [][]string, err error) {
	data, err := labels.ReadFile(name)
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma, reader.Comment = '\t', '#'
	records, err := reader.ReadAll()
	for _, record := range records {
		if record[0] == e.split {
			rows = append(rows, record[1:])
		}
	}
	if err == nil && len(rows) == 0 {
		err = fmt.Errorf("%s has no split %q", name, e.split)
	}
	return rows, err
}

// ratio counts the trials that met a condition.
type ratio struct{ count, totalCount int }

func (r *ratio) add(isMet bool) {
	if r.totalCount++; isMet {
		r.count++
	}
}

func (r *ratio) print(name string) {
	fmt.Printf("  %-44s %5.1f%%  (%d of %d)\n", name, 100*float64(r.count)/float64(max(r.totalCount, 1)), r.count, r.totalCount)
}

func (e *evaluation) measureQuestions(ctx context.Context) error {
	rows, err := e.readLabels("questions.tsv")
	for _, row := range rows {
		err = errors.Join(err, e.indexTranscript(ctx, row[2]))
	}
	if err := errors.Join(err, e.service.CompleteIndex(ctx)); err != nil {
		return err
	}
	// The order is random, so that the questions within -budget are a fair sample.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	var cited, declined, unanswerable, verbatim, skipped ratio
	for _, row := range rows {
		question, transcriptName := row[1], row[2]
		e.model.lastErr = nil
		answer, err := e.service.Ask(ctx, question)
		if skipped.add(errors.Is(e.model.lastErr, errBudgetExceeded)); errors.Is(e.model.lastErr, errBudgetExceeded) {
			continue
		}
		if !errors.Is(e.model.lastErr, llm.ErrTruncated) {
			err = errors.Join(err, e.model.lastErr)
		}
		if err != nil {
			return fmt.Errorf("ask %q: %w", question, err)
		}
		for _, citation := range answer.Sources {
			verbatim.add(strings.Contains(e.texts[citation.EpisodeID], citation.Quote))
		}
		isCorrect := answer.Quote == ""
		if transcriptName == noTranscript {
			unanswerable.add(!isCorrect)
		} else {
			isCorrect = slices.ContainsFunc(answer.Sources, func(c search.Citation) bool { return e.containsAnswer(c, row) })
			cited.add(isCorrect)
			declined.add(answer.Quote == "")
		}
		if e.isVerbose {
			fmt.Printf("%-5t %s => %d sources: %s [%s]\n", isCorrect, question, len(answer.Sources), answer.Summary, answer.Source)
		}
	}
	cited.print("A cited passage holds the answer")
	declined.print("Answerable questions declined")
	unanswerable.print("Unanswerable questions answered")
	verbatim.print("Quotes verbatim")
	if skipped.count > 0 {
		skipped.print("Questions not asked within -budget")
	}
	return nil
}

// containsAnswer reports whether citation quotes at least half of the words that row labels.
func (e *evaluation) containsAnswer(citation search.Citation, row []string) bool {
	firstWord, _ := strconv.Atoi(row[3])
	endWord, _ := strconv.Atoi(row[4])
	prefix, _, found := strings.Cut(e.texts[row[2]], citation.Quote)
	quoteStart := strings.Count(prefix, " ")
	quoteEnd := quoteStart + len(strings.Fields(citation.Quote))
	return found && 2*(min(endWord, quoteEnd)-max(firstWord, quoteStart)) >= endWord-firstWord
}

func (e *evaluation) measureRelatedItems(ctx context.Context) error {
	rows, err := e.readLabels("ideas.tsv")
	if err != nil {
		return err
	}
	var correct, found ratio
	for i, row := range rows {
		// All ideas have one time, so none is earlier than another.
		if err := e.store.Execute(ctx, `INSERT INTO ideas (id, at, state, text) VALUES (?, 1, 'ready', ?)`, strconv.Itoa(i), row[0]); err != nil {
			return err
		}
		related, err := e.service.ListRelated(ctx, strconv.Itoa(i))
		if err != nil {
			return err
		}
		for _, hit := range related {
			correct.add(hit.ID == row[1])
		}
		if row[1] != noTranscript {
			found.add(slices.ContainsFunc(related, func(hit search.Hit) bool { return hit.ID == row[1] }))
		}
	}
	correct.print("Related items that are right")
	found.print("Related episodes found")
	return nil
}
