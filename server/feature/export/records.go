package export

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/platform/db"
)

// exportIdeas loads each idea by ID, because pagination by time would skip ideas with equal timestamps.
func (e *exporter) exportIdeas(ctx context.Context) error {
	type exportedIdea struct {
		idea.Idea
		Revisions []idea.Revision `json:"revisions,omitempty"`
		Audio     string          `json:"audio,omitempty"`
	}
	ids, err := db.QueryAll[string](ctx, e.Store, `SELECT id FROM ideas WHERE deleted_at IS NULL ORDER BY at, seq`)
	if err != nil {
		return err
	}
	records, rows := []exportedIdea{}, [][]any{}
	for i, id := range ids {
		var record exportedIdea
		if record.Idea, err = e.Ideas.Get(ctx, id); err != nil {
			return err
		}
		if record.Revisions, err = e.Ideas.ListRevisions(ctx, id); err != nil {
			return err
		}
		if record.HasAudio {
			audioPath, err := e.Ideas.GetAudioPath(ctx, id)
			if err != nil {
				return err
			}
			record.Audio = "ideas/" + formatFileName(i+1, record.Title) + filepath.Ext(audioPath)
			if err := e.copyFile(record.Audio, audioPath); err != nil {
				return err
			}
		}
		records = append(records, record)
		rows = append(rows, []any{id, record.At, record.Title, record.Text, strings.Join(record.Tags, " "), record.WalkID, record.Lat, record.Lon, record.Audio})
	}
	e.counts.Ideas = len(records)
	return e.writeJSONAndCSV("ideas", records, "id,at,title,text,tags,walk_id,lat,lon,audio", rows)
}

func (e *exporter) exportPhotos(ctx context.Context) error {
	type exportedPhoto struct {
		photo.Photo
		Path string `json:"file"`
	}
	photos, err := e.Photos.ListAll(ctx)
	if err != nil {
		return err
	}
	records, rows := []exportedPhoto{}, [][]any{}
	for i, p := range photos {
		imagePath, err := e.Photos.GetPath(ctx, p.ID, false)
		if err != nil {
			return err
		}
		name := "photos/" + formatFileName(i+1, p.At.Format(time.DateOnly)+" "+p.FormatDescription()) + filepath.Ext(imagePath)
		if err := e.copyFile(name, imagePath); err != nil {
			return err
		}
		records = append(records, exportedPhoto{p, name})
		rows = append(rows, []any{p.ID, p.At.Time, p.FormatDescription(), p.WalkID, p.Lat, p.Lon, name})
	}
	e.counts.Photos = len(records)
	return e.writeJSONAndCSV("photos", records, "id,at,words,walk_id,lat,lon,file", rows)
}

func (e *exporter) writeJSONAndCSV(name string, records any, header string, rows [][]any) error {
	return cmp.Or(e.writeJSON(name+".json", records), e.writeCSV(name+".csv", header, rows))
}
