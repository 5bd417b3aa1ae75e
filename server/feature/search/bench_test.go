package search_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// BenchmarkSearch runs on 20,000 ideas and 1,000 episodes of 8,000 words. Word
// frequencies follow Zipf's law as in speech: "w20x" is in about a third of the
// passages, and "w5000x" in few.
func BenchmarkSearch(b *testing.B) {
	f, ctx := newFixture(b), b.Context()
	zipf := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.05, 2, 40_000)
	sentence := func() string {
		var words strings.Builder
		for range 16 {
			fmt.Fprintf(&words, " w%dx", zipf.Uint64())
		}
		return words.String() + "."
	}
	f.Write(func(tx *db.Tx) error {
		for n := range 20_000 {
			testutil.RequireNoError(b, tx.Execute(ctx, `INSERT INTO ideas (id, at, state, text) VALUES (?, ?, 'ready', ?)`, fmt.Sprint(n), n, sentence()+sentence()))
		}
		return nil
	})
	for n := range 1000 {
		segments := make([]string, 500)
		for i := range segments {
			segments[i] = sentence()
		}
		f.indexEpisode(fmt.Sprint(n), fmt.Sprint("Episode ", n), segments...)
	}
	f.RunPeriodicTasks()
	for _, step := range []struct {
		name string
		run  func() (any, error)
	}{
		{"search rare word", func() (any, error) { return f.Search(ctx, "w5000x") }},
		{"search common word", func() (any, error) { return f.Search(ctx, "w20x") }},
		{"ask", func() (any, error) { return f.Ask(ctx, "Is w50x a w300x of w900x and w5000x?") }},
		{"ask no match", func() (any, error) { return f.Ask(ctx, "Is w50x a zebra or a quagga?") }},
		{"resurface", func() (any, error) { return f.Resurface(ctx) }},
		{"list ideas", func() (any, error) { return f.Ideas.List(ctx, idea.Filter{Query: "w300x"}) }},
	} {
		b.Run(step.name, func(b *testing.B) {
			for b.Loop() {
				_, err := step.run()
				testutil.RequireNoError(b, err)
			}
		})
	}
}
