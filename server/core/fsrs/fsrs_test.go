package fsrs

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// The expected states come from next_state of ts-fsrs 5.4.2.
func TestApplyReview_MatchesReferenceImplementation(t *testing.T) {
	type review struct {
		elapsedDays int
		rating      Rating
	}
	tests := []struct {
		history  []review
		expected MemoryState
	}{
		{[]review{{0, Good}, {2, Good}, {11, Good}}, MemoryState{46.28021494, 2.1043314}},
		{[]review{{0, Again}, {0, Good}, {1, Hard}, {3, Again}, {1, Good}}, MemoryState{1.2497769, 9.1813409}},
		{[]review{{0, Good}, {0, Again}, {21, Good}, {90, Again}}, MemoryState{1.72544977, 9.12482021}},
		{[]review{{0, Hard}, {0, Hard}, {0, Good}, {400, Hard}}, MemoryState{13.91445597, 7.81375124}},
	}
	for _, test := range tests {
		var actual MemoryState
		for _, r := range test.history {
			actual = actual.ApplyReview(r.elapsedDays, r.rating)
		}
		if diff := cmp.Diff(test.expected, actual, cmpopts.EquateApprox(1e-6, 0)); diff != "" {
			t.Errorf("after %v: %s", test.history, diff)
		}
	}
}
