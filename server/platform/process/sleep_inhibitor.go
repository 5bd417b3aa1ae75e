// Package process suspends child processes, and inhibits idle sleep on macOS.
package process

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
)

// SleepInhibitor prevents idle sleep by running caffeinate. Closing the lid still causes sleep.
type SleepInhibitor struct {
	// IsBusy reports whether idle sleep must be prevented.
	IsBusy func(context.Context) (bool, error)

	caffeinate *exec.Cmd
}

// Update starts or stops caffeinate according to IsBusy.
func (s *SleepInhibitor) Update(ctx context.Context) error {
	isBusy, err := s.IsBusy(ctx)
	switch {
	case err != nil:
		return err
	case !isBusy:
		s.Release()
	case s.caffeinate == nil:
		// With -w, caffeinate exits when this process does, even after a crash.
		cmd := exec.Command("caffeinate", "-i", "-w", strconv.Itoa(os.Getpid()))
		if err := cmd.Start(); err != nil {
			return fmt.Errorf("start caffeinate: %w", err)
		}
		s.caffeinate = cmd
	}
	return nil
}

// Release stops caffeinate if it is running.
func (s *SleepInhibitor) Release() {
	if s.caffeinate != nil {
		_ = s.caffeinate.Process.Kill()
		_ = s.caffeinate.Wait() // The error only reports SIGKILL.
		s.caffeinate = nil
	}
}
