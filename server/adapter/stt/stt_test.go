package stt

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
)

func TestWorkerPool_AssignsIdleCoresAsThreads(t *testing.T) {
	for segmentCount, expected := range map[int][]int{1: {4}, 2: {2, 2}, 4: {1, 1, 1, 1}} {
		pool, actual := newWorkerPool(nil, 4, 4), make([]int, segmentCount)
		var barrier sync.WaitGroup
		barrier.Add(segmentCount)
		err := pool.forEach(t.Context(), []int{0, 1, 2, 3}[:segmentCount], func(_ context.Context, i, threadCount int) error {
			actual[i] = threadCount
			barrier.Done()
			barrier.Wait()
			return nil
		})
		if err != nil || !slices.Equal(actual, expected) {
			t.Errorf("%d segments on 4 cores: thread counts = %v, %v; expected %v", segmentCount, actual, err, expected)
		}
	}
}

func TestBuildPrompt_KeepsWholeTermsWithinLimit(t *testing.T) {
	if actual := buildPrompt([]string{" Kalpana\nChawla ", "", strings.Repeat("x", 500), "Subiaco"}); actual != "Kalpana Chawla, Subiaco." {
		t.Errorf("prompt = %q", actual)
	}
	if actual := buildPrompt(slices.Repeat([]string{"Subiaco"}, 500)); len(actual) > maxPromptBytes || !strings.HasSuffix(actual, " Subiaco.") {
		t.Errorf("prompt = %q", actual)
	}
}

func TestCountWordErrors_IgnoresCaseAndPunctuation(t *testing.T) {
	for _, test := range []struct {
		reference, hypothesis string
		errorCount, wordCount int
	}{
		{"It's a dog-walk.", "its a DOG walk", 0, 4},
		{"one two three four", "one too four five", 3, 4},
		{"", "thank you", 2, 0},
		{"電柱に", "電中に", 1, 3},
	} {
		if errorCount, wordCount := CountWordErrors(test.reference, test.hypothesis); errorCount != test.errorCount || wordCount != test.wordCount {
			t.Errorf("CountWordErrors(%q, %q) = %d of %d", test.reference, test.hypothesis, errorCount, wordCount)
		}
	}
}

func TestTranscribe_IsUnavailableBeforePrepare(t *testing.T) {
	_, err := New(t.Context(), Config{}, testutil.NewLogger(t)).Transcribe(t.Context(), Request{Path: "idea.webm"})
	testutil.AssertError(t, err, apperr.KindUnavailable, "not ready")
}

func TestResolveModel_RejectsInvalidName(t *testing.T) {
	engine := New(t.Context(), Config{}, testutil.NewLogger(t))
	textPath := filepath.Join(t.TempDir(), "notes.bin")
	testutil.RequireNoError(t, os.WriteFile(textPath, []byte("not weights"), 0o600))
	for _, name := range []string{"huge", "models/absent.bin", textPath, t.TempDir()} {
		_, err := engine.resolveModel(t.Context(), name)
		testutil.AssertError(t, err, apperr.KindInvalid, name)
	}
}

func TestSelectModels_GivesClipsAtLeastSmall(t *testing.T) {
	for _, test := range []struct {
		configured string
		hasGPU     bool
		coreCount  int
		expected   string
	}{{"", false, 2, "small base"}, {"", false, 8, "small small"}, {"", true, 2, "large-v3-turbo large-v3-turbo"}, {"tiny", true, 8, "tiny tiny"}} {
		if clipModel, episodeModel := selectModels(test.configured, test.hasGPU, test.coreCount); clipModel+" "+episodeModel != test.expected {
			t.Errorf("%+v: selectModels = %s, %s", test, clipModel, episodeModel)
		}
	}
}
