package operation

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

type logArgs struct {
	Duration string    `arg:"" json:"duration" help:"How long it took: minutes, or a duration such as 1h15m." jsonschema:"minutes, or a duration such as 1h15m"`
	Distance float64   `json:"distance,omitempty" help:"How far, in your units (km or mi)." jsonschema:"in the owner's units, km or mi; only if the owner gave one"`
	Start    string    `json:"start,omitempty" placeholder:"TIME" help:"When it started: 18:30 or 2026-06-30T18:30. By default it has just ended." jsonschema:"the local start, as 18:30 or 2026-06-30T18:30; leave out if it has just ended"`
	Dogs     []string  `name:"dog" json:"dogs,omitempty" placeholder:"NAME" help:"A dog that came. Repeat it for several." jsonschema:"the names of the dogs that came"`
	Kind     walk.Kind `json:"kind,omitempty" help:"podcast, dog or plain." jsonschema:"podcast, dog or plain"`
}

func (e *Executor) logWalk(ctx context.Context, args logArgs) (result Result[walk.Summary], err error) {
	preferences, err := prefs.Load(ctx, e.deps.Store)
	if err != nil {
		return result, err
	}
	entry := walk.ManualEntry{Kind: args.Kind, DistanceMeters: args.Distance * preferences.Units.Meters()}
	if entry.DurationSeconds, err = parseDurationSeconds(args.Duration); err != nil {
		return result, err
	}
	if args.Start != "" {
		if entry.StartedAt, err = e.deps.Walks.ParseStart(ctx, args.Start); err != nil {
			return result, err
		}
	}
	for _, name := range args.Dogs {
		found, err := e.deps.Dogs.Find(ctx, name)
		if err != nil {
			return result, err
		}
		entry.DogIDs = append(entry.DogIDs, found.ID)
	}
	logged, err := e.deps.Walks.SaveManual(ctx, db.NewID(), entry)
	if err != nil {
		return result, err
	}
	text, err := e.deps.Dogs.FormatLoggedWalk(ctx, logged)
	return newResult(text, logged.Summary), err
}

// parseDurationSeconds reads a number of minutes, or a duration with units.
func parseDurationSeconds(text string) (float64, error) {
	if minutes, err := strconv.ParseFloat(text, 64); err == nil {
		return minutes * 60, nil
	}
	duration, err := time.ParseDuration(strings.Replace(text, "min", "m", 1))
	if err != nil {
		return 0, apperr.Invalid("operation.walk.duration_invalid", "duration", text)
	}
	return duration.Seconds(), nil
}
