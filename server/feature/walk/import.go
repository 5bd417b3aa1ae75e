package walk

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/walk/archive"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"

	"golang.org/x/sync/errgroup"
)

const (
	// importSplitGap is the time between two fixes above which a file holds separate walks.
	importSplitGap = 3 * time.Hour
	// filesPerCommit amortizes the cost of a commit, and bounds how long other writers are blocked.
	filesPerCommit = 32
)

// ImportedWalk is a walk found in a file.
type ImportedWalk struct {
	Walk
	// IsDuplicate is true if the walk was already stored. It counts once.
	IsDuplicate bool `json:"duplicate"`
	// Note describes any part of the file that was skipped or unusable.
	Note string `json:"note,omitempty"`

	// isJoined is true for a duplicate that extends the stored walk.
	isJoined bool
	// isConcurrent is true for a new walk that overlaps another in a different place.
	isConcurrent bool
}

// Import stores the walks in a GPX, FIT, TCX or CSV file, or in a ZIP archive of them. It returns at least one, or an error.
func (s *Service) Import(ctx context.Context, name string, content io.Reader) ([]ImportedWalk, error) {
	results, err := s.importInputs(ctx, func(importFile func(string, io.Reader) error) error { return importFile(name, content) })
	if err != nil {
		return nil, err
	}
	note, err := results[0].summarize(ctx)
	if err != nil {
		return nil, err
	}
	walks := results[0].walks
	for i := range walks {
		walks[i].Note = note
	}
	return walks, nil
}

// ImportAll imports each file that forEachFile passes to importFile, which has consumed content when
// it returns. Parsing and storing run concurrently, commits are batched, and an invalid file is only reported.
func (s *Service) ImportAll(ctx context.Context, forEachFile func(importFile func(name string, content io.Reader) error) error) (ImportReport, error) {
	results, err := s.importInputs(ctx, forEachFile)
	if err != nil {
		return nil, err
	}
	report := make(ImportReport, len(results))
	for i, result := range results {
		report[i] = newFileReport(ctx, result)
	}
	return report, nil
}

func (s *Service) importInputs(ctx context.Context, forEachFile func(func(string, io.Reader) error) error) ([]*inputResult, error) {
	preferences, err := prefs.Load(ctx, s.store)
	if err != nil {
		return nil, err
	}
	pendingFiles := make(chan parsedFile, filesPerCommit)
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() error {
		for file := range pendingFiles {
			if err := s.store.Write(ctx, func(tx *db.Tx) error { return s.storeBatch(ctx, tx, file, pendingFiles) }); err != nil {
				return err
			}
		}
		return nil
	})
	var results []*inputResult
	readErr := forEachFile(func(name string, content io.Reader) error {
		result := &inputResult{name: name}
		results = append(results, result)
		for entry := range archive.ReadEntries(groupCtx, s.home, name, content) {
			file := s.measureEntry(entry, preferences)
			file.result = result
			select {
			case pendingFiles <- file:
			case <-groupCtx.Done():
				return context.Cause(groupCtx)
			}
		}
		return context.Cause(groupCtx)
	})
	close(pendingFiles)
	if err := cmp.Or(group.Wait(), readErr); err != nil {
		return nil, err
	}
	refreshJoinedWalks(results)
	return results, nil
}

// storeBatch stores file and those buffered in pendingFiles, up to filesPerCommit in total.
func (s *Service) storeBatch(ctx context.Context, tx *db.Tx, file parsedFile, pendingFiles <-chan parsedFile) error {
	for fileCount := 1; ; fileCount++ {
		for i, r := range file.records {
			imported, err := s.storeImportedRecord(ctx, tx, r, file.packedFixes[i])
			if err != nil {
				return fmt.Errorf("import %s: %w", file.Name, err)
			}
			file.result.walks = append(file.result.walks, imported)
		}
		file.result.addEntry(ctx, file.Entry)
		if fileCount == filesPerCommit || len(pendingFiles) == 0 {
			return nil
		}
		file = <-pendingFiles
	}
}

// parsedFile holds the measured records of one track file, and the packed fixes of each.
type parsedFile struct {
	archive.Entry
	records     []*record
	packedFixes [][]byte
	// result belongs to the goroutine that stores the file.
	result *inputResult
}

func (s *Service) measureEntry(entry archive.Entry, preferences prefs.Prefs) parsedFile {
	file := parsedFile{Entry: entry}
	// A queued file keeps only its packed fixes.
	file.Fixes, file.ConcurrentTracks = nil, nil
	groups := splitAtGaps(entry.Fixes, importSplitGap)
	for _, fixes := range entry.ConcurrentTracks {
		groups = append(groups, splitAtGaps(fixes, importSplitGap)...)
	}
	rejectionID, rideMeters := "walk.import.sparse_fixes", 0.0
	for _, fixes := range groups {
		r := &record{
			ID: computeImportID(fixes), Kind: KindPlain, Source: SourceImport, State: StateDone,
			Zone: inferZone(fixes[0], entry.Zone, preferences), LastReceivedAt: db.NewTime(s.now()), IsStopped: true, IsFinishPublished: true,
		}
		r.setRecordedSpan(track.TimeRangeOf(fixes))
		r.measure(mergedRecording{fixes, r.recordedSpan()})
		switch {
		case r.isVehicleRide():
			rejectionID, rideMeters = "walk.import.vehicle_ride", rideMeters+r.ExcludedMeters
			file.Skipped.Rides++
		case !entry.IsOnFoot && r.exceedsFootSpeed():
			rejectionID, rideMeters = "walk.import.fast_ride", rideMeters+r.DistanceMeters+r.ExcludedMeters
			file.Skipped.Rides++
		case len(fixes) > 1:
			file.records, file.packedFixes = append(file.records, r), append(file.packedFixes, track.PackFixes(fixes))
		}
	}
	if len(groups) > 0 && len(file.records) == 0 {
		file.Err = apperr.Invalid(rejectionID, "file_name", entry.Name, "distance", preferences.FormatDistance(rideMeters))
	}
	return file
}

// computeImportID hashes fixes, so that one lookup detects a repeated file. It omits
// the odometer, so that the ID also matches a walk that was stored without one.
func computeImportID(fixes []track.Fix) string {
	fixes = slices.Clone(fixes)
	for i := range fixes {
		fixes[i].Odometer = nil
	}
	digest := sha256.Sum256(track.PackFixes(fixes))
	return hex.EncodeToString(digest[:8])
}

func (s *Service) storeImportedRecord(ctx context.Context, tx *db.Tx, r *record, packedFixes []byte) (ImportedWalk, error) {
	switch existing, err := loadPrimary(ctx, tx, r.ID); {
	case apperr.Is(err, apperr.KindNotFound):
	case err != nil:
		return ImportedWalk{}, err
	case existing.isVisible():
		return ImportedWalk{Walk: existing.Walk, IsDuplicate: true}, nil
	default:
		// An import is explicit, so it recreates a deleted walk, whose tombstone keeps the old ID.
		r.ID = db.NewID()
	}
	if err := storeFixes(ctx, tx, r.ID, packedFixes); err != nil {
		return ImportedWalk{}, err
	}
	primary, err := s.saveAndMergeDuplicates(ctx, tx, r)
	if err != nil {
		return ImportedWalk{}, err
	}
	if primary != r {
		isJoined := r.recordedSpan().Duration()-r.recordedSpan().Overlap(primary.recordedSpan()).Duration() > minSharedDuration
		return ImportedWalk{Walk: primary.Walk, IsDuplicate: true, isJoined: isJoined}, nil
	}
	concurrentID, err := findConcurrentWalkID(ctx, tx, r)
	return ImportedWalk{Walk: r.Walk, isConcurrent: concurrentID != ""}, err
}
