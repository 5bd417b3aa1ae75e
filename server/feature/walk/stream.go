package walk

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"slices"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// stream identifies the fixes of one phone. Two phones' fixes must never be interleaved.
type stream struct{ source, device string }

// AppendStream is AppendDeviceStream for a source with one device.
func (s *Service) AppendStream(ctx context.Context, source string, fixes []track.Fix) error {
	return s.AppendDeviceStream(ctx, source, "", fixes)
}

// AppendDeviceStream stores fixes from one device of a source that does not delimit walks, such as a
// logger app, and segments them into walks. Fixes may be repeated, late or out of order.
func (s *Service) AppendDeviceStream(ctx context.Context, source, device string, fixes []track.Fix) error {
	origin := stream{source, device}
	if err := validateBatchSize(fixes); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx *db.Tx) error {
		for _, batch := range splitAtGaps(track.NormalizeFixes(fixes), track.WalkSegmentGap) {
			hasNewFixes, err := s.bufferFixes(ctx, tx, origin, batch)
			if err == nil && hasNewFixes {
				err = s.segmentStream(ctx, tx, origin, track.TimeRangeOf(batch))
			}
			if err != nil {
				return fmt.Errorf("append fixes from %s: %w", source, err)
			}
		}
		return nil
	})
}

// EndStream ends the open walks of source.
func (s *Service) EndStream(ctx context.Context, source string) error {
	return s.closeWalks(ctx, `source = ?`, source)
}

// splitAtGaps splits normalized fixes wherever two are more than maxGap apart.
func splitAtGaps(fixes []track.Fix, maxGap time.Duration) (groups [][]track.Fix) {
	startIndex := 0
	for i := range fixes {
		if i+1 == len(fixes) || fixes[i+1].UnixMilli-fixes[i].UnixMilli > maxGap.Milliseconds() {
			groups, startIndex = append(groups, fixes[startIndex:i+1]), i+1
		}
	}
	return groups
}

func toEpochHour(t time.Time) int64 { return t.Unix() / 3600 }

// bufferFixes merges normalized fixes into the hourly rows of origin in walk_streams.
func (s *Service) bufferFixes(ctx context.Context, tx *db.Tx, origin stream, fixes []track.Fix) (hasNewFixes bool, err error) {
	for len(fixes) > 0 {
		hourStart := fixes[0].Time().Truncate(time.Hour)
		hourSpan := track.TimeRange{From: hourStart, To: hourStart.Add(time.Hour - time.Millisecond)}
		storedFixes, err := loadBufferedFixes(ctx, tx, origin, hourSpan)
		if err != nil {
			return false, err
		}
		hourFixes := track.SliceFixes(fixes, hourSpan)
		fixes = fixes[len(hourFixes):]
		mergedFixes := track.NormalizeFixes(append(storedFixes, hourFixes...))
		if len(mergedFixes) == len(storedFixes) {
			continue
		}
		hasNewFixes = true
		err = tx.Execute(ctx, `REPLACE INTO walk_streams (source, device, hour, heard_at, fixes) VALUES (?, ?, ?, ?, ?)`,
			origin.source, origin.device, toEpochHour(hourStart), db.NewTime(s.now()), track.PackFixes(mergedFixes))
		if err != nil {
			return false, err
		}
	}
	return hasNewFixes, nil
}

// loadBufferedFixes returns the fixes of origin from every hour that overlaps span.
func loadBufferedFixes(ctx context.Context, q db.Querier, origin stream, span track.TimeRange) (fixes []track.Fix, err error) {
	rows, err := db.QueryAll[[]byte](ctx, q, `SELECT fixes FROM walk_streams WHERE source = ? AND device = ? AND hour BETWEEN ? AND ? ORDER BY hour`,
		origin.source, origin.device, toEpochHour(span.From), toEpochHour(span.To))
	if err != nil {
		return nil, err
	}
	for _, packedFixes := range rows {
		hourFixes, err := track.UnpackFixes(packedFixes)
		if err != nil {
			return nil, err
		}
		fixes = append(fixes, hourFixes...)
	}
	return fixes, nil
}

// queryStreamRecords returns the records of origin that overlap span. It includes
// deleted ones, so that repeated fixes do not recreate a deleted walk.
func queryStreamRecords(ctx context.Context, q db.Querier, origin stream, span track.TimeRange) ([]*record, error) {
	records, err := queryOverlappingRecords(ctx, q, span)
	return slices.DeleteFunc(records, func(r *record) bool { return stream{r.Source, r.Device} != origin }), err
}

// segmentStream finds and saves the walks of origin near newSpan, the time range of newly buffered fixes.
func (s *Service) segmentStream(ctx context.Context, tx *db.Tx, origin stream, newSpan track.TimeRange) error {
	affectedSpan := newSpan.Expand(track.WalkSegmentGap)
	records, err := queryStreamRecords(ctx, tx, origin, affectedSpan)
	if err != nil {
		return err
	}
	window := affectedSpan
	var fixes []track.Fix
	for _, r := range records {
		recordFixes, err := loadFixes(ctx, tx, r.ID)
		if err != nil {
			return err
		}
		window, fixes = window.Union(r.recordedSpan()), append(fixes, recordFixes...)
	}
	bufferedFixes, err := loadBufferedFixes(ctx, tx, origin, window.Expand(track.WalkSegmentGap))
	if err != nil {
		return err
	}
	fixes = track.NormalizeFixes(append(fixes, bufferedFixes...))
	loadedSpan := track.TimeRangeOf(fixes)
	for _, segment := range track.NewMeasuredTrack(fixes, loadedSpan).FindWalkSegments() {
		// A segment outside affectedSpan may be truncated by the edge of loadedSpan.
		if segment.Overlap(affectedSpan).Duration() < 0 {
			continue
		}
		hasEnded := loadedSpan.To.Sub(segment.To) > track.WalkSegmentGap
		if err := s.saveSegment(ctx, tx, origin, track.SliceFixes(fixes, segment), hasEnded); err != nil {
			return err
		}
	}
	return nil
}

// saveSegment adds fixes to the first record of origin that overlaps them, or to a new record.
func (s *Service) saveSegment(ctx context.Context, tx *db.Tx, origin stream, fixes []track.Fix, hasEnded bool) error {
	span := track.TimeRangeOf(fixes)
	records, err := queryStreamRecords(ctx, tx, origin, span)
	if err != nil {
		return err
	}
	if len(records) == 0 {
		preferences, err := prefs.Load(ctx, tx)
		if err != nil {
			return err
		}
		records = append(records, &record{ID: db.NewID(), Kind: KindPlain, Source: origin.source, Device: origin.device, Zone: inferZone(fixes[0], nil, preferences)})
	}
	r := records[0]
	_, hasNewFixes, err := addFixes(ctx, tx, r.ID, fixes)
	if err != nil || !hasNewFixes && (!hasEnded || r.State == StateDone) {
		return err
	}
	switch {
	case hasEnded:
		r.State = StateDone
	case span.To.After(r.RecordedTo.Time):
		r.State = StateOpen
	}
	r.setRecordedSpan(span)
	r.LastReceivedAt = db.NewTime(s.now())
	_, err = s.saveAndMergeDuplicates(ctx, tx, r)
	return err
}

var loggerTokenSetting = db.Setting[string]{Key: "walk.logger_token"}

// GetLoggerToken returns the secret that authorizes a logger app to append fixes and nothing else. The first call generates it.
func (s *Service) GetLoggerToken(ctx context.Context) (string, error) {
	return s.issueToken(ctx, false)
}

// ResetLoggerToken replaces the token, which revokes the access of every configured logger.
func (s *Service) ResetLoggerToken(ctx context.Context) (string, error) {
	return s.issueToken(ctx, true)
}

func (s *Service) issueToken(ctx context.Context, shouldReplace bool) (string, error) {
	return s.store.WriteValue(ctx, func(tx *db.Tx) (string, error) {
		if token, err := loggerTokenSetting.Get(ctx, tx); err != nil || token != "" && !shouldReplace {
			return token, err
		}
		token := rand.Text()
		return token, loggerTokenSetting.Set(ctx, tx, token)
	})
}

// CheckLoggerToken returns a KindForbidden error unless token equals the stored one.
func (s *Service) CheckLoggerToken(ctx context.Context, token string) error {
	storedToken, err := loggerTokenSetting.Get(ctx, s.store)
	if err == nil && (storedToken == "" || subtle.ConstantTimeCompare([]byte(token), []byte(storedToken)) != 1) {
		return apperr.Forbidden("walk.invalid_logger_token")
	}
	return err
}
