package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/prefs"
)

type trackCommand struct {
	File string `arg:"" help:"A GPX, FIT, TCX or CSV file."`
}

func (c trackCommand) Run(ctx context.Context, term *terminal) error {
	recording, err := readFile(ctx, c.File, func(r io.Reader) (track.Recording, error) { return track.ReadRecording(ctx, c.File, r) })
	if err != nil {
		return err
	}
	measured := track.Measure(recording.Fixes)
	formatSeconds := func(seconds float64) string { return prefs.FormatDuration(ctx, time.Duration(seconds)*time.Second) }
	metric := prefs.Prefs{Units: prefs.Kilometres}
	text := i18n.Format(ctx, "cli.track_summary", "distance", metric.FormatDistance(measured.DistanceMeters), "elapsed", formatSeconds(measured.ElapsedSeconds),
		"moving", formatSeconds(measured.MovingSeconds), "untracked", formatSeconds(measured.UntrackedSeconds), "fix_count", measured.FixCount)
	if measured.ExcludedMeters > 0 {
		text += " " + i18n.Format(ctx, "cli.track_excluded", "distance", metric.FormatDistance(measured.ExcludedMeters))
	}
	notes := []string{recording.Note, recording.Skipped.Format(ctx)}
	if count := len(recording.ConcurrentTracks); count > 0 {
		notes = append(notes, i18n.Format(ctx, "track.concurrent_tracks_note", "count", count))
	}
	for _, note := range notes {
		if note != "" {
			fmt.Fprintln(term.stderr, note)
		}
	}
	return term.printResult(measured, text)
}
