package main

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/platform/config"
)

// downloadableModel reports the progress of Prepare through Status.
type downloadableModel interface {
	Prepare(context.Context) error
	Status() health.Status
	Close()
}

func (w *wizard) downloadModels(ctx context.Context, cfg config.Config) (string, error) {
	// A terminal gets progress bars; any other output gets a log line for each 10%.
	progressOutput, log := io.Discard, slog.New(slog.NewTextHandler(w.output, nil))
	if file, ok := w.output.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		progressOutput, log = w.output, slog.New(slog.DiscardHandler)
	}
	var err error
	var statuses []health.Status
	for _, model := range []downloadableModel{app.NewTranscriber(ctx, cfg, log), app.NewModel(ctx, cfg, log), app.NewEmbedder(ctx, cfg, log)} {
		err = errors.Join(err, prepareModel(ctx, model, progressOutput))
		statuses = append(statuses, model.Status())
	}
	reply := "\n" + health.FormatReport(statuses)
	if err != nil {
		return "", apperr.Unavailable("apperr.verbatim", "message", reply)
	}
	return reply, nil
}

// prepareModel prepares and closes model, and draws a progress bar on out for each stage.
func prepareModel(ctx context.Context, model downloadableModel, out io.Writer) error {
	const barStepCount = 1000
	defer model.Close()
	done := make(chan error)
	go func() { done <- model.Prepare(ctx) }()

	var bar *progressbar.ProgressBar
	var stage string
	clearBar := func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
	defer clearBar()
	for {
		select {
		case err := <-done:
			return err
		case <-time.After(200 * time.Millisecond):
		}
		status := model.Status()
		if status.State != health.StateWorking {
			continue
		}
		if status.Detail != stage {
			clearBar()
			stage = status.Detail
			bar = progressbar.NewOptions(barStepCount, progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(stage),
				progressbar.OptionFullWidth(), progressbar.OptionSetRenderBlankState(true))
		}
		_ = bar.Set(int(status.Progress * barStepCount))
	}
}
