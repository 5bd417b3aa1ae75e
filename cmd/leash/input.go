package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/config"
)

func loadConfig() (config.Config, error) {
	home, err := config.FindHome()
	if err != nil {
		return config.Config{}, err
	}
	return config.Load(home)
}

// readFile parses the file at path. Its errors name the file.
func readFile[T any](ctx context.Context, path string, parse func(io.Reader) (T, error)) (parsed T, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return parsed, apperr.NotFound("cli.file_not_found", "path", path)
	} else if err != nil {
		return parsed, err
	}
	defer file.Close()
	parsed, err = parse(file)
	return parsed, wrapFileError(ctx, path, err)
}

// wrapFileError prefixes the user message of err with path, unless it already names the file.
func wrapFileError(ctx context.Context, path string, err error) error {
	if err == nil || strings.Contains(apperr.UserMessage(ctx, err), filepath.Base(path)) {
		return err
	}
	return apperr.New(apperr.KindOf(err), "cli.file_error", "path", path, "cause", err)
}
