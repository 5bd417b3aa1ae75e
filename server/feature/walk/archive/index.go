package archive

import (
	"archive/zip"
	"bufio"
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
)

const (
	// maxIndexBytes limits the total size of an upload's indexes. Apple's holds every heartbeat.
	maxIndexBytes = 16 << 30
	// maxRowBytes bounds the memory for one row of Strava's index.
	maxRowBytes = 1 << 20
	// maxStravaIndexBytes fits over 50,000 activities.
	maxStravaIndexBytes = 64 << 20
	// stravaSportColumn is the index of the sport in Strava's full layout, in every language.
	stravaSportColumn = 3
)

var (
	sportHeaderPattern   = regexp.MustCompile(`(?i)typ|tipo|tsart|sportart`)
	workoutTypePattern   = regexp.MustCompile(`\sworkoutActivityType\s*=\s*["']HKWorkoutActivityType(\w+)`)
	fileReferencePattern = regexp.MustCompile(`\spath\s*=\s*["']([^"']+)`)
)

// index is an export's list of activities, which has the sports that its track files may lack.
type index struct {
	// sportByFileName has a key for the base name of each file in the archive.
	sportByFileName map[string]track.Sport
	// skipped starts with the listed activities that have no file.
	skipped track.SkipCounts
	// sportByLabel caches track.ClassifySport.
	sportByLabel map[string]track.Sport
}

// addActivity records an activity. trackPath is empty if it has no track.
func (x *index) addActivity(sportLabel, trackPath string) {
	const maxCachedLabels = 1000
	name := getBaseName(trackPath)
	if _, found := x.sportByFileName[name]; !found || name == "" {
		x.skipped.Unrecorded++
		return
	}
	sport, found := x.sportByLabel[sportLabel]
	if !found && len(x.sportByLabel) < maxCachedLabels {
		sport = track.ClassifySport(sportLabel)
		x.sportByLabel[sportLabel] = sport
	}
	x.sportByFileName[name] = sport
}

func (r *reader) readIndex(ctx context.Context, files []*zip.File) (*index, error) {
	x := &index{sportByFileName: map[string]track.Sport{}, sportByLabel: map[string]track.Sport{}}
	for _, f := range files {
		x.sportByFileName[getBaseName(f.Name)] = track.SportUnknown
	}
	for _, f := range files {
		// Apple translates the name of export.xml.
		if name := getBaseName(f.Name); name == "activities.csv" || strings.HasSuffix(name, ".xml") {
			if err := r.readIndexFile(ctx, x, f); apperr.IsPermanent(err) {
				return nil, err
			} else if err != nil {
				return nil, apperr.Invalid("walk.archive.invalid_index", "file_name", r.uploadName, "index_name", name, "cause", err)
			}
		}
	}
	return x, nil
}

func (r *reader) readIndexFile(ctx context.Context, x *index, f *zip.File) error {
	const headerBytes = 1024
	content, err := f.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	buffered := bufio.NewReaderSize(content, 64<<10)
	header, _ := buffered.Peek(headerBytes)
	switch {
	case strings.HasSuffix(f.Name, ".csv"):
		if err := r.chargeBudget(&r.trackBudgetBytes, f.UncompressedSize64); err != nil || track.HasCSVHeader(header) {
			return err
		}
		return x.parseStravaIndex(io.LimitReader(buffered, maxStravaIndexBytes))
	case bytes.Contains(header, []byte("HealthData")):
		if err := r.chargeBudget(&r.indexBudgetBytes, f.UncompressedSize64); err != nil {
			return err
		}
		return x.parseAppleIndex(ctx, buffered)
	}
	return nil
}

// parseStravaIndex reads activities.csv, whose headers and sports are in the account's language.
func (x *index) parseStravaIndex(content io.Reader) error {
	rowLimiter := &io.LimitedReader{R: content}
	table := csv.NewReader(rowLimiter)
	table.FieldsPerRecord, table.LazyQuotes, table.ReuseRecord = -1, true, true
	for sportColumn := -1; ; {
		rowLimiter.N = maxRowBytes
		row, err := table.Read()
		switch {
		case rowLimiter.N == 0:
			return errors.New("row exceeds maxRowBytes")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case sportColumn < 0:
			if sportColumn = slices.IndexFunc(row, sportHeaderPattern.MatchString); sportColumn < 0 {
				sportColumn = stravaSportColumn
			}
		case sportColumn < len(row):
			var trackPath string
			for _, cell := range row {
				if strings.HasPrefix(cell, "activities/") {
					trackPath = cell
				}
			}
			x.addActivity(row[sportColumn], trackPath)
		}
	}
}

// parseAppleIndex reads the workouts of export.xml in constant memory. It splits at
// "<", since encoding/xml would take minutes over gigabytes of unrelated records.
func (x *index) parseAppleIndex(ctx context.Context, content *bufio.Reader) error {
	var sportLabel string
	var hasRoute bool
	endWorkout := func() {
		if sportLabel != "" && !hasRoute {
			x.addActivity(sportLabel, "")
		}
		sportLabel, hasRoute = "", false
	}
	for ctx.Err() == nil {
		tag, err := content.ReadSlice('<')
		switch {
		case bytes.HasPrefix(tag, []byte("Workout")):
			if match := workoutTypePattern.FindSubmatch(tag); match != nil {
				endWorkout()
				sportLabel = string(match[1])
			}
		case bytes.HasPrefix(tag, []byte("FileReference")):
			if match := fileReferencePattern.FindSubmatch(tag); match != nil {
				x.addActivity(sportLabel, string(match[1]))
				hasRoute = true
			}
		case bytes.HasPrefix(tag, []byte("/Workout>")):
			endWorkout()
		}
		if errors.Is(err, io.EOF) {
			endWorkout()
			return nil
		}
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
	return ctx.Err()
}
