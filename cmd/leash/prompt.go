package main

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// promptFunc prints question and returns the trimmed answer. If isSecret is true, the input is not echoed.
type promptFunc func(ctx context.Context, question string, isSecret bool) (string, error)

// newTerminalPrompt returns nil unless input is a terminal, so that a script never blocks on a prompt.
func newTerminalPrompt(input *os.File, output io.Writer) promptFunc {
	fd := int(input.Fd())
	if !term.IsTerminal(fd) {
		return nil
	}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{input, output}, "")
	return func(ctx context.Context, question string, isSecret bool) (string, error) {
		originalState, err := term.MakeRaw(fd)
		if err != nil {
			return "", err
		}
		defer func() { _ = term.Restore(fd, originalState) }()
		if width, height, err := term.GetSize(fd); err == nil && width > 0 {
			_ = editor.SetSize(width, height)
		}
		line, err := readWithContext(ctx, func() (string, error) {
			if isSecret {
				return editor.ReadPassword(question + " ")
			}
			editor.SetPrompt(question + " ")
			return editor.ReadLine()
		})
		if errors.Is(err, io.EOF) { // In raw mode, both Ctrl-C and Ctrl-D read as EOF.
			_, _ = io.WriteString(output, "\r\n")
			err = context.Canceled
		}
		return strings.TrimSpace(line), err
	}
}

// readWithContext returns when ctx is cancelled, even if read is still blocked.
func readWithContext(ctx context.Context, read func() (string, error)) (string, error) {
	var text string
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		text, err = read()
	}()
	select {
	case <-done:
		return text, err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
