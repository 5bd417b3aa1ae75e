package track

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
)

// MaxFileBytes limits a track file, both before and after decompression.
const MaxFileBytes = 128 << 20

// routePlannerEpochMilli is the first of the synthetic timestamps that route planners generate.
const routePlannerEpochMilli = 1_262_304_000_000 // 2010-01-01T00:00:00Z

// Recording is the content of a track file.
type Recording struct {
	// Fixes holds at least two normalized fixes.
	Fixes []Fix
	// ConcurrentTracks holds the normalized fixes of each other track that overlaps Fixes in time.
	ConcurrentTracks [][]Fix
	// Zone is the UTC offset that the file specifies, or nil.
	Zone *time.Location
	// IsOnFoot is true if the file or its archive declares a sport on foot.
	IsOnFoot bool
	// Note tells the owner about any damaged part of the file.
	Note string
	// Skipped counts the activities that are not in Fixes. It is also set with an error.
	Skipped SkipCounts
}

// parsedFile is a parser's result before validation.
type parsedFile struct {
	Recording
	hasRoute, hasWaypoints bool
	lacksPosition          bool // At least one record has no coordinates.
	isTruncated            bool
	sections               []section
}

// addFix stops one past MaxFixes, which bounds memory and lets validate detect the excess.
func (p *parsedFile) addFix(fix Fix) {
	if len(p.Fixes) <= MaxFixes {
		p.Fixes = append(p.Fixes, fix)
	}
}

// ReadRecording reads a GPX, TCX, FIT or CSV track, optionally gzipped. It detects the format from
// the content, and uses path only in errors. A file without a walk gives an apperr.KindInvalid error.
func ReadRecording(ctx context.Context, path string, r io.Reader) (Recording, error) {
	fileName := filepath.Base(path)
	data, _, err := ReadContent(fileName, r)
	if err != nil {
		return Recording{}, err
	}
	return ParseRecording(ctx, fileName, data, SportUnknown)
}

// ParseRecording parses the result of ReadContent. declaredSport is the sport in the index of the file's archive.
func ParseRecording(ctx context.Context, fileName string, data []byte, declaredSport Sport) (Recording, error) {
	file, err := parseFile(fileName, data)
	if err != nil {
		return Recording{}, err
	}
	return file.validate(ctx, fileName, declaredSport)
}

// ReadContent reads r, and decompresses it if it is gzipped. byteCount is the number of bytes
// that it produced, even with an error, so that a caller can limit the total over many files.
func ReadContent(fileName string, r io.Reader) (data []byte, byteCount int64, err error) {
	data, err = io.ReadAll(io.LimitReader(r, MaxFileBytes+1))
	if byteCount = int64(len(data)); err != nil {
		return nil, byteCount, apperr.New(apperr.KindOf(err), "track.read_failed", "file_name", fileName, "cause", err)
	}
	contentBytes := byteCount
	isCompressed := byteCount <= MaxFileBytes && bytes.HasPrefix(data, []byte("\x1f\x8b"))
	if isCompressed {
		// The first pass only counts, so a decompression bomb allocates nothing.
		contentBytes, err = decompress(io.Discard, data)
		if byteCount += contentBytes; err != nil {
			return nil, byteCount, apperr.Invalid("track.corrupt_gzip", "file_name", fileName, "cause", err)
		}
	}
	if contentBytes > MaxFileBytes {
		return nil, byteCount, apperr.TooLarge("track.file_too_large", "file_name", fileName, "limit_mb", MaxFileBytes>>20)
	}
	if !isCompressed {
		return data, byteCount, nil
	}
	buffer := bytes.NewBuffer(make([]byte, 0, contentBytes+bytes.MinRead))
	_, err = decompress(buffer, data)
	return buffer.Bytes(), byteCount, err
}

func decompress(w io.Writer, compressed []byte) (byteCount int64, err error) {
	r, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return 0, err
	}
	return io.Copy(w, io.LimitReader(r, MaxFileBytes+1))
}

func parseFile(fileName string, data []byte) (parsedFile, error) {
	if len(data) >= 12 && string(data[8:12]) == ".FIT" {
		return parseFIT(fileName, data)
	}
	// The parsers read only ASCII, so single-byte encodings need no conversion.
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return parsedFile{}, apperr.Invalid("track.unknown_format", "file_name", fileName, "cause", err)
	}
	if data = bytes.TrimSpace(data); len(data) == 0 {
		return parsedFile{}, apperr.Invalid("track.empty_file", "file_name", fileName)
	}
	if data[0] != '<' {
		return parseCSV(fileName, data)
	}
	switch findRootName(data) {
	case "gpx":
		return parseGPX(data), nil
	case "TrainingCenterDatabase":
		return parseTCX(data), nil
	}
	return parsedFile{}, apperr.Invalid("track.unknown_format", "file_name", fileName)
}

// validate selects and normalizes the tracks on foot, and returns an error if there is none.
func (p *parsedFile) validate(ctx context.Context, fileName string, declaredSport Sport) (Recording, error) {
	if len(p.Fixes) > MaxFixes {
		return Recording{}, apperr.TooLarge("track.too_many_fixes", "file_name", fileName, "limit", MaxFixes)
	}
	sections := p.selectSections(declaredSport)
	var fixCount, untimedCount, invalidCount int
	for _, fixes := range sections {
		fixCount += len(fixes)
		for _, f := range fixes {
			if !IsPlausibleTime(f.Time()) {
				untimedCount++
			}
			if !f.isValid() {
				invalidCount++
			}
		}
	}
	tracks := joinSections(sections)
	if len(tracks) > maxConcurrentTracks {
		return Recording{}, apperr.TooLarge("track.too_many_concurrent_tracks", "file_name", fileName, "limit", maxConcurrentTracks)
	}
	p.Fixes = nil
	if tracks = slices.DeleteFunc(tracks, func(fixes []Fix) bool { return len(fixes) < 2 }); len(tracks) > 0 {
		p.Fixes, p.ConcurrentTracks = tracks[0], tracks[1:]
	}
	if messageID := p.findRejectionID(fixCount, untimedCount); messageID != "" {
		if p.Skipped == (SkipCounts{}) && !p.isTruncated {
			p.Skipped.Unrecorded++
		}
		return Recording{Skipped: p.Skipped}, apperr.Invalid(messageID, "file_name", fileName, "fix_count", fixCount, "untimed_count", untimedCount)
	}
	var notes []string
	if p.isTruncated {
		notes = append(notes, i18n.Format(ctx, "track.truncated_note"))
	}
	if invalidCount > 0 {
		notes = append(notes, i18n.Format(ctx, "track.invalid_fixes_note", "invalid_count", invalidCount, "fix_count", fixCount))
	}
	p.Note = strings.Join(notes, " ")
	return p.Recording, nil
}

// findRejectionID returns the ID of the message that explains why the file has no walk, or "".
func (p *parsedFile) findRejectionID(fixCount, untimedCount int) string {
	switch {
	case fixCount == 0 && p.Skipped.OtherSports > 0:
		return "track.other_sport"
	case fixCount == 0 && p.Skipped.Rides > 0:
		return "track.cycling_activity"
	case 2*untimedCount > fixCount:
		return "track.missing_timestamps"
	case len(p.Fixes) > 1 && p.Fixes[0].UnixMilli == routePlannerEpochMilli:
		return "track.synthetic_timestamps"
	case len(p.Fixes) > 1:
		return ""
	case p.isTruncated:
		return "track.truncated_before_track"
	case fixCount > 0:
		return "track.too_few_fixes"
	case p.hasRoute:
		return "track.route_only"
	case p.hasWaypoints:
		return "track.waypoints_only"
	case p.lacksPosition:
		return "track.no_positions"
	}
	return "track.no_fixes"
}

// parseOptionalNumber returns nil if text is not a number.
func parseOptionalNumber(text []byte) *float64 {
	value, ok := parseNumber(text)
	if !ok {
		return nil
	}
	return &value
}

// parseNumber also accepts the decimal comma of some locales.
func parseNumber(text []byte) (float64, bool) {
	if bytes.IndexByte(text, ',') >= 0 {
		text = bytes.Replace(text, []byte(","), []byte("."), 1)
	}
	value, err := strconv.ParseFloat(string(bytes.TrimSpace(text)), 64)
	return value, err == nil
}

// parseDegrees returns an out-of-range value if text is not a number, so that NormalizeFixes drops the fix.
func parseDegrees(text []byte) float64 {
	if value, ok := parseNumber(text); ok {
		return value
	}
	return 999
}

// ParseTime parses an ISO 8601 time. The default zone is UTC, as GPX and TCX require.
func ParseTime(text string) (time.Time, bool) {
	text = strings.Replace(text, " ", "T", 1)
	for _, layout := range [...]string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05Z07", "2006-01-02T15:04:05"} {
		if t, err := time.Parse(layout, text); err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

// setFixTime parses text into f.UnixMilli, and records the file's first nonzero UTC offset in p.Zone.
func (p *parsedFile) setFixTime(f *Fix, text []byte) {
	t, ok := ParseTime(string(text))
	if !ok {
		return
	}
	f.UnixMilli = t.UnixMilli()
	if _, offset := t.Zone(); offset != 0 && p.Zone == nil {
		p.Zone = time.FixedZone("", offset)
	}
}
