package export

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/walk"
)

type exportedWalk struct {
	walk.Summary
	// Trim is the part of the GPX file that the metrics cover.
	Trim      *walk.Trim           `json:"trim,omitempty"`
	Missions  []mission.Completion `json:"missions"`
	RouteName string               `json:"route_name,omitempty"`
	// GPX is empty for a walk that was logged by hand.
	GPX string `json:"gpx"`
}

func (e *exporter) exportWalks(ctx context.Context) error {
	walks, walksErr := e.Walks.List(ctx, walk.PageRequest{Limit: walk.MaxPageSize})
	routeNames, routesErr := e.Walks.ListRouteNames(ctx)
	dogs, dogsErr := e.Dogs.List(ctx, e.Store)
	if err := errors.Join(walksErr, routesErr, dogsErr); err != nil {
		return err
	}
	slices.Reverse(walks)
	records, rows := []exportedWalk{}, [][]any{}
	for i, w := range walks {
		record, err := e.exportWalk(ctx, w, i+1)
		if err != nil {
			return err
		}
		record.RouteName = routeNames[w.RouteID]
		var trimFrom, trimTo any = "", ""
		if record.Trim != nil {
			trimFrom, trimTo = record.Trim.FromSeconds, record.Trim.ToSeconds
		}
		records = append(records, record)
		rows = append(rows, []any{
			w.ID, w.Day, w.LocalStart(), w.Kind, w.DistanceMeters, w.ElapsedSeconds, w.MovingSeconds, w.ClimbMeters, w.IsCounted,
			record.GPX, trimFrom, trimTo, w.Source, record.RouteName, joinDogNames(w, dogs),
		})
	}
	e.counts.Walks = len(records)
	return e.writeJSONAndCSV("walks", records, "id,day,started_at,kind,distance_m,elapsed_s,moving_s,climb_m,counts,gpx,trim_from_s,trim_to_s,source,route,dogs", rows)
}

// exportWalk writes the GPX file of w, if it has a track.
func (e *exporter) exportWalk(ctx context.Context, w walk.Walk, rowNumber int) (record exportedWalk, err error) {
	record.Summary = w.Summary
	if record.Missions, err = e.Missions.ListByWalk(ctx, e.Store, w.ID); err != nil || w.IsManual() {
		return record, err
	}
	record.GPX = "walks/" + formatFileName(rowNumber, w.Day+" "+string(w.Kind)) + ".gpx"
	err = e.createFile(record.GPX, func(out io.Writer) (err error) {
		record.Trim, err = e.Walks.ExportRecording(ctx, w.ID, out)
		return err
	})
	return record, err
}

func joinDogNames(w walk.Walk, dogs []dog.Dog) string {
	var names []string
	for _, d := range dogs {
		if w.IncludesDog(d.ID) {
			names = append(names, d.Name)
		}
	}
	return strings.Join(names, ", ")
}

// exportDogs writes nothing if there is no dog.
func (e *exporter) exportDogs(ctx context.Context) error {
	type exportedDog struct {
		dog.Dog
		Photo string `json:"photo,omitempty"`
	}
	dogs, err := e.Dogs.List(ctx, e.Store)
	if len(dogs) == 0 {
		return err
	}
	records := make([]exportedDog, len(dogs))
	for i, d := range dogs {
		if records[i].Dog = d; d.PhotoHash == "" {
			continue
		}
		jpeg, err := e.Dogs.GetPhoto(ctx, d.ID)
		if err != nil {
			return err
		}
		records[i].Photo = "dogs/" + formatFileName(i+1, d.Name) + ".jpg"
		if err := e.writeText(records[i].Photo, string(jpeg)); err != nil {
			return err
		}
	}
	return e.writeJSON("dogs.json", records)
}
