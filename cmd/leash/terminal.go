package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"strings"
)

// terminal writes results to stdout, and progress and logs to stderr.
type terminal struct {
	isJSON         bool
	stdout, stderr io.Writer
}

// printResult prints value as one line of JSON with --json, and text otherwise.
func (t *terminal) printResult(value any, text string) error {
	if !t.isJSON {
		_, err := fmt.Fprintln(t.stdout, text)
		return err
	}
	encoder := json.NewEncoder(t.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func (t *terminal) newLogger() *slog.Logger { return slog.New(slog.NewTextHandler(t.stderr, nil)) }

func formatList(heading string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return "\n" + heading + "\n  " + strings.Join(items, "\n  ")
}
