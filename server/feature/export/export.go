// Package export writes all of the owner's data as JSON, CSV, GPX, OPML, Markdown and Anki files.
package export

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/feature"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/wiki"
)

// Deps are the data sources of an export. Store must not be written to during the export.
type Deps struct {
	feature.Registry
	Store *db.DB
	// WikiDirectory is the path of the wiki directory.
	WikiDirectory string
}

// Counts has the number of exported items of each type.
type Counts struct {
	Walks    int `json:"walks"`
	Ideas    int `json:"ideas"`
	Photos   int `json:"photos"`
	Episodes int `json:"episodes"`
	Cards    int `json:"cards"`
	Pages    int `json:"pages"`
	// MissingFiles lists the files that are referenced but do not exist.
	MissingFiles []string `json:"missing"`
}

type exporter struct {
	Deps
	outputDirectory string
	counts          Counts
}

// Write exports to outputDirectory, which must be empty or not exist.
func Write(ctx context.Context, deps Deps, outputDirectory string) (Counts, error) {
	if relativePath, err := filepath.Rel(deps.WikiDirectory, outputDirectory); err == nil && filepath.IsLocal(relativePath) {
		return Counts{}, apperr.Invalid("export.directory_inside_wiki", "directory", outputDirectory)
	}
	if entries, _ := os.ReadDir(outputDirectory); len(entries) > 0 {
		return Counts{}, apperr.Conflict("export.directory_not_empty", "directory", outputDirectory)
	}
	if err := os.MkdirAll(outputDirectory, 0o700); err != nil {
		return Counts{}, apperr.Invalid("export.create_directory_failed", "directory", outputDirectory, "cause", errors.Unwrap(err))
	}
	e := &exporter{Deps: deps, outputDirectory: outputDirectory, counts: Counts{MissingFiles: []string{}}}
	for _, exportSection := range []func(context.Context) error{e.exportWalks, e.exportDogs, e.exportIdeas, e.exportPhotos, e.exportEpisodes, e.exportShows, e.exportWiki} {
		if err := exportSection(ctx); err != nil {
			return Counts{}, fmt.Errorf("export to %s: %w", outputDirectory, err)
		}
	}
	return e.counts, nil
}

// exportWiki copies the wiki directory, except for hidden files and symbolic links.
func (e *exporter) exportWiki(ctx context.Context) error {
	if isAvailable := wiki.CheckDirectory(e.WikiDirectory) == nil; !isAvailable {
		e.counts.MissingFiles = append(e.counts.MissingFiles, e.WikiDirectory)
		return nil
	}
	return fs.WalkDir(os.DirFS(e.WikiDirectory), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist) || wiki.IsPlaceholder(name):
			e.counts.MissingFiles = append(e.counts.MissingFiles, filepath.Join(e.WikiDirectory, name))
			return nil
		case err != nil || ctx.Err() != nil:
			return errors.Join(err, ctx.Err())
		}
		isHidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if isHidden && entry.IsDir() {
			return fs.SkipDir
		}
		if isHidden || !entry.Type().IsRegular() {
			return nil
		}
		if path.Ext(name) == ".md" {
			e.counts.Pages++
		}
		return e.copyFile("wiki/"+name, filepath.Join(e.WikiDirectory, name))
	})
}

func (e *exporter) createFile(name string, writeContent func(io.Writer) error) error {
	outputPath := filepath.Join(e.outputDirectory, name)
	if err := os.MkdirAll(filepath.Dir(outputPath), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(outputPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(writeContent(file), file.Close())
}

func (e *exporter) writeText(name, text string) error {
	return e.createFile(name, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func (e *exporter) writeJSON(name string, value any) error {
	return e.createFile(name, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	})
}

func (e *exporter) copyFile(name, sourcePath string) error {
	file, err := os.Open(sourcePath)
	if errors.Is(err, fs.ErrNotExist) {
		e.counts.MissingFiles = append(e.counts.MissingFiles, name)
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close()
	return e.createFile(name, func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return err
	})
}

// formatFileName returns a portable name. rowNumber makes it unique, also on a case-insensitive file system.
func formatFileName(rowNumber int, title string) string {
	return strings.TrimRight(fmt.Sprintf("%05d-%.50s", rowNumber, wiki.Slugify(title)), "-")
}

// writeCSV starts with a byte order mark, without which Excel misreads UTF-8.
func (e *exporter) writeCSV(name, header string, rows [][]any) error {
	return e.createFile(name, func(w io.Writer) error {
		table := [][]string{strings.Split("\uFEFF"+header, ",")}
		for _, row := range rows {
			cells := make([]string, len(row))
			for i, value := range row {
				cells[i] = formatCell(value)
			}
			table = append(table, cells)
		}
		return csv.NewWriter(w).WriteAll(table)
	})
}

func formatCell(value any) string {
	switch value := value.(type) {
	case string:
		return escapeFormula(value)
	case time.Time:
		return value.Format(time.RFC3339)
	case float64:
		return strconv.FormatFloat(value, 'f', 1, 64)
	case *float64: // A coordinate.
		if value == nil {
			return ""
		}
		return strconv.FormatFloat(*value, 'f', 6, 64)
	}
	return fmt.Sprint(value)
}

// escapeFormula prefixes an apostrophe if a spreadsheet would evaluate s as a formula.
func escapeFormula(s string) string {
	if strings.IndexAny(strings.TrimSpace(s), "=+-@＝＋－＠") == 0 || strings.IndexAny(s, "\t\r") == 0 {
		return "'" + s
	}
	return s
}
