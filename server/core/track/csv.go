package track

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
)

// maxRowBytes bounds memory: a row of empty fields takes forty times its size when parsed.
const maxRowBytes = 1 << 20

// CSVHeaderBytes is the length of the prefix in which a CSV track must have its header.
const CSVHeaderBytes = 4096

var timeColumnPattern = regexp.MustCompile(`(?i)unix_ms`)

// HasCSVHeader reports whether data starts like a CSV track.
func HasCSVHeader(data []byte) bool { return findCSVHeader(data) >= 0 }

// findCSVHeader returns the index of the time column's name, or -1.
func findCSVHeader(data []byte) int {
	if match := timeColumnPattern.FindIndex(data[:min(len(data), CSVHeaderBytes)]); match != nil {
		return match[0]
	}
	return -1
}

// parseCSV parses rows with the columns unix_ms, lat and lon, and optionally
// accuracy_m and speed_mps. It skips any lines above the header.
func parseCSV(fileName string, data []byte) (parsedFile, error) {
	start := findCSVHeader(data)
	if start < 0 {
		return parsedFile{}, apperr.Invalid("track.unknown_format", "file_name", fileName)
	}
	start = bytes.LastIndexAny(data[:start], "\r\n") + 1
	titleLineCount := bytes.Count(data[:start], []byte("\n"))
	data = data[start:]
	if !bytes.Contains(data, []byte("\n")) {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}

	rowLimiter := &io.LimitedReader{R: bytes.NewReader(data), N: maxRowBytes}
	reader := csv.NewReader(rowLimiter)
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	if i := bytes.IndexAny(data, ",;\t|"); i >= 0 {
		reader.Comma = rune(data[i])
	}
	header, err := reader.Read()
	columns := findCSVColumns(header)
	if err != nil || slices.Contains(columns[:3], -1) {
		return parsedFile{}, apperr.Invalid("track.unknown_format", "file_name", fileName)
	}

	var file parsedFile
	for len(file.Fixes) <= MaxFixes {
		rowLimiter.N = maxRowBytes
		row, err := reader.Read()
		if rowLimiter.N == 0 {
			return parsedFile{}, apperr.TooLarge("track.csv_row_too_large", "file_name", fileName, "limit_mb", maxRowBytes>>20)
		}
		if errors.Is(err, io.EOF) {
			return file, nil
		}
		if err != nil {
			return parsedFile{}, apperr.Invalid("track.malformed_csv", "file_name", fileName, "cause", err)
		}
		if slices.Equal(row, header) {
			// Concatenated files repeat the header.
			file.startSection(&activity{})
			continue
		}
		if strings.TrimSpace(strings.Join(row, "")) == "" {
			continue
		}
		fix, invalidCell := parseCSVRow(row, columns)
		if invalidCell != "" {
			line, _ := reader.FieldPos(0)
			return parsedFile{}, apperr.Invalid("track.invalid_csv_number",
				"file_name", fileName, "cell", fmt.Sprintf("%.40s", invalidCell), "line", titleLineCount+line)
		}
		file.addFix(fix)
	}
	return file, nil
}

// findCSVColumns returns the index of each known column in header, or -1.
func findCSVColumns(header []string) (columns [5]int) {
	for i, name := range [...]string{"unix_ms", "lat", "lon", "accuracy_m", "speed_mps"} {
		columns[i] = slices.IndexFunc(header, func(h string) bool { return strings.EqualFold(strings.TrimSpace(h), name) })
	}
	return columns
}

// parseCSVRow returns the fix in row, or the first cell that is not a number.
func parseCSVRow(row []string, columns [5]int) (fix Fix, invalidCell string) {
	var cells [5][]byte
	for i, column := range columns {
		if column < 0 || column >= len(row) {
			continue
		}
		switch cell := strings.TrimSpace(row[column]); strings.ToLower(cell) {
		case "", "na", "n/a", "#n/a", "null", "none", "-":
		default:
			cells[i] = []byte(cell)
			// A timestamp that a spreadsheet exported as 1.7E+12 has lost its precision.
			if _, ok := parseNumber(cells[i]); !ok || i == 0 && strings.ContainsAny(cell, "eE") {
				return Fix{}, cell
			}
		}
	}
	unixMilli, _ := parseNumber(cells[0])
	accuracyMeters, _ := parseNumber(cells[3])
	return Fix{UnixMilli: int64(unixMilli), Lat: parseDegrees(cells[1]), Lon: parseDegrees(cells[2]), Accuracy: accuracyMeters, Speed: parseOptionalNumber(cells[4])}, ""
}
