package main

import (
	"context"
	"errors"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/idea-leash/leash/server/adapter/stt"
	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/platform/config"
)

type transcribeCommand struct {
	Files    []string `arg:"" name:"file" help:"Audio or video files."`
	Language string   `placeholder:"CODE" help:"The language spoken, such as en; detected if left out."`
}

// Run prints the results in argument order. It continues after a failed file, and reports the failures at the end.
func (c transcribeCommand) Run(ctx context.Context, term *terminal, cfg config.Config) error {
	engine := app.NewTranscriber(ctx, cfg, term.newLogger())
	defer engine.Close()
	if err := engine.Prepare(ctx); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var failures []string
	for i, pending := range c.startTranscriptions(ctx, engine) {
		result := <-pending
		if result.err != nil {
			failures = append(failures, apperr.UserMessage(ctx, wrapFileError(ctx, c.Files[i], result.err)))
			continue
		}
		if err := term.printResult(transcriptionOutput{c.Files[i], result.Text(), result.Language, result.Segments}, result.Text()); err != nil {
			return err
		}
	}
	if len(failures) > 0 {
		return errors.New(strings.Join(failures, "\n"))
	}
	return nil
}

type transcriptionResult struct {
	stt.Result
	err error
}

// startTranscriptions returns one channel per file. It runs one more file than there are cores, so that no core is idle.
func (c transcribeCommand) startTranscriptions(ctx context.Context, engine *stt.Engine) []chan transcriptionResult {
	results := make([]chan transcriptionResult, len(c.Files))
	for i := range results {
		results[i] = make(chan transcriptionResult, 1)
	}
	go func() {
		var group errgroup.Group
		group.SetLimit(engine.CoreCount() + 1)
		for i, file := range c.Files {
			group.Go(func() error {
				result, err := engine.Transcribe(ctx, stt.Request{Path: file, Language: c.Language})
				results[i] <- transcriptionResult{result, err}
				return nil
			})
		}
	}()
	return results
}

type transcriptionOutput struct {
	File     string               `json:"file"`
	Text     string               `json:"text"`
	Language string               `json:"language"`
	Segments []transcript.Segment `json:"segments"`
}
