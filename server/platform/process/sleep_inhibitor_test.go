package process

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/idea-leash/leash/server/testutil"
)

func TestSleepInhibitor_RunsOneCaffeinateWhileBusy(t *testing.T) {
	directory := t.TempDir()
	testutil.RequireNoError(t, os.WriteFile(filepath.Join(directory, "caffeinate"), []byte("#!/bin/sh\nexec /bin/sleep 600\n"), 0o700))
	t.Setenv("PATH", directory)
	var inhibitor SleepInhibitor
	defer inhibitor.Release()
	setBusy := func(isBusy bool) {
		inhibitor.IsBusy = func(context.Context) (bool, error) { return isBusy, nil }
		testutil.RequireNoError(t, inhibitor.Update(t.Context()))
	}

	if setBusy(false); inhibitor.caffeinate != nil {
		t.Fatal("caffeinate started while IsBusy is false")
	}
	setBusy(true)
	cmd := inhibitor.caffeinate
	if expected := []string{"caffeinate", "-i", "-w", strconv.Itoa(os.Getpid())}; !slices.Equal(cmd.Args, expected) {
		t.Errorf("Args = %q, expected %q", cmd.Args, expected)
	}
	if setBusy(true); inhibitor.caffeinate != cmd {
		t.Error("caffeinate started twice")
	}
	if setBusy(false); cmd.ProcessState == nil {
		t.Error("caffeinate is still running after IsBusy became false")
	}
}
