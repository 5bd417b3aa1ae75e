package operation

import (
	"context"
	"io/fs"
	"path/filepath"
	"regexp"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/server/platform/token"
)

func selectSummaries(walks []walk.Walk) []walk.Summary {
	summaries := make([]walk.Summary, len(walks))
	for i := range walks {
		summaries[i] = walks[i].Summary
	}
	return summaries
}

type routeArgs struct {
	WalkID string `arg:"" name:"walk" optional:"" json:"walk,omitempty" help:"A walk's id; the newest if left out." jsonschema:"a walk's id; the newest if left out"`
}

type routeData struct {
	ID   string      `json:"id"`
	Legs []track.Leg `json:"legs"`
}

func (e *Executor) getRoute(ctx context.Context, args routeArgs) (result Result[routeData], err error) {
	if !token.AccessFromContext(ctx).CanReadRoutes() {
		return result, apperr.Forbidden("operation.route_forbidden")
	}
	if args.WalkID == "" {
		newest, err := e.deps.Walks.List(ctx, walk.PageRequest{Limit: 1})
		if err != nil {
			return result, err
		}
		if len(newest) == 0 {
			return result, apperr.NotFound("operation.no_walks")
		}
		args.WalkID = newest[0].ID
	}
	detail, err := e.deps.Walks.Get(ctx, args.WalkID)
	if err != nil {
		return result, err
	}
	preferences, err := prefs.Load(ctx, e.deps.Store)
	result = newResult(detail.FormatSummary(ctx, preferences), routeData{detail.ID, detail.Legs})
	if points := detail.SimplifiedRoute; len(points) > 0 {
		start, end := points[0], points[len(points)-1]
		result.Reply += "\n" + i18n.Format(ctx, "operation.route_endpoints", "start_lat", start.Lat(), "start_lon", start.Lon(), "end_lat", end.Lat(), "end_lon", end.Lon())
	}
	result.Action += " The route is in data.legs, as [latitude, longitude] points. Show it to nobody but the owner."
	return result, err
}

func (e *Executor) getStats(ctx context.Context, _ noArgs) (Result[walk.Stats], error) {
	stats, err := e.deps.Walks.GetStats(ctx)
	if err != nil {
		return Result[walk.Stats]{}, err
	}
	preferences, err := prefs.Load(ctx, e.deps.Store)
	return newResult(stats.FormatSummary(ctx, preferences), stats), err
}

func (e *Executor) listBadges(ctx context.Context, _ noArgs) (Result[[]badge.Badge], error) {
	badges, err := e.deps.Badges.List(ctx)
	return newResult(badge.FormatList(ctx, badges), badges), err
}

type importArgs struct {
	Paths []string `arg:"" name:"file" json:"files" help:"Track files, ZIP archives, or folders of them." jsonschema:"paths of track files on this machine"`
	files Files
}

func (a *importArgs) setFiles(files Files) { a.files = files }

// listPaths expands directories, because other apps export their history as one.
func (a *importArgs) listPaths() (paths []string) {
	trackNamePattern := regexp.MustCompile(`(?i)^[^.].*\.((gpx|fit|tcx)(\.gz)?|zip)$`)
	for _, root := range a.Paths {
		// An unreadable path stays in the list, so that the upload reports its error.
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() && (path == root || trackNamePattern.MatchString(entry.Name())) {
				paths = append(paths, path)
			}
			return nil
		})
	}
	return paths
}

type importedFile struct {
	walk.FileStatus
	Walks []walk.Summary `json:"walks"`
}

func (e *Executor) importTracks(ctx context.Context, args importArgs) (result Result[[]importedFile], err error) {
	if args.files == nil {
		return result, apperr.Invalid("operation.track_file_missing")
	}
	report, err := e.deps.Walks.ImportAll(ctx, args.files)
	if err != nil {
		return result, err
	}
	files := make([]importedFile, len(report))
	for i, file := range report {
		files[i] = importedFile{file.FileStatus, selectSummaries(file.Walks)}
	}
	preferences, err := prefs.Load(ctx, e.deps.Store)
	result = newResult(report.FormatSummary(ctx, preferences), files)
	result.OK = !report.HasFailures()
	return result, err
}

type remeasureArgs struct {
	Apply bool `json:"apply,omitempty" help:"Store the new figures. Without it, only show the change." jsonschema:"store the new figures; only after the owner has seen the change and agreed"`
}

func (e *Executor) remeasureWalks(ctx context.Context, args remeasureArgs) (result Result[walk.Remeasurement], err error) {
	remeasure := e.deps.Walks.PreviewRemeasure
	if args.Apply {
		remeasure = e.deps.Walks.Remeasure
	}
	remeasurement, err := remeasure(ctx)
	if err != nil {
		return result, err
	}
	preferences, err := prefs.Load(ctx, e.deps.Store)
	return newResult(remeasurement.FormatSummary(ctx, preferences), remeasurement), err
}
