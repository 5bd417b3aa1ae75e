package search_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/adapter/ollama/ollamatest"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/testutil"
)

// BenchmarkSearchByMeaning runs on 1,000 episodes of 120 passages with random vectors, and includes
// the real embedding of each query. cpu-ms excludes Ollama, and max-RSS is in KB on Linux.
func BenchmarkSearchByMeaning(b *testing.B) {
	f, ctx := newFixture(b), b.Context()
	embedder := ollamatest.GetEmbedder(b)
	sample, err := embedder.Embed(ctx, llm.RoleDocument, "sample")
	testutil.RequireNoError(b, err)
	f.setEmbedder(embedder)
	zipf := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.05, 2, 40_000)
	generateText := func(wordCount int) (text []byte) {
		for range wordCount {
			text = fmt.Appendf(text, "w%dx ", zipf.Uint64())
		}
		return text
	}
	for episodeIndex := range 1000 {
		texts := db.JSON[[]string]{}
		for range 120 {
			texts.V = append(texts.V, string(generateText(70)))
		}
		f.Write(func(tx *db.Tx) error {
			return tx.Execute(ctx, `INSERT INTO episodes (id, title) VALUES (?1, ?1);
				INSERT INTO passages (origin, episode_id, title, text) SELECT 'transcript', ?1, ?1, value FROM json_each(?2)`, fmt.Sprint(episodeIndex), texts)
		})
	}
	dimensionCount := len(sample.Vectors[0])
	f.Write(func(tx *db.Tx) error {
		return tx.Execute(ctx, `INSERT INTO passage_embeddings SELECT seq, ?1, randomblob(?2 / 8), randomblob(?2) FROM passages;
			DELETE FROM unembedded_passages; INSERT INTO passages_fts (passages_fts) VALUES ('optimize')`,
			fmt.Sprintf("%s/%d", sample.Model, dimensionCount), dimensionCount)
	})
	_, err = f.Search(ctx, "load the signatures")
	testutil.RequireNoError(b, err)

	var latencies []time.Duration
	var before, after syscall.Rusage
	testutil.RequireNoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &before))
	for b.Loop() {
		// The most frequent words stand for stop words, which a query drops.
		query := fmt.Sprintf("w%dx w%dx w%dx", 100+zipf.Uint64(), 100+zipf.Uint64(), 100+zipf.Uint64())
		start := time.Now()
		_, err := f.Search(ctx, query)
		testutil.RequireNoError(b, err)
		latencies = append(latencies, time.Since(start))
	}
	slices.Sort(latencies)
	testutil.RequireNoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &after))
	b.ReportMetric(float64(latencies[len(latencies)/2].Milliseconds()), "p50-ms")
	b.ReportMetric(float64(latencies[len(latencies)*99/100].Milliseconds()), "p99-ms")
	b.ReportMetric(float64(after.Utime.Nano()+after.Stime.Nano()-before.Utime.Nano()-before.Stime.Nano())/1e6/float64(len(latencies)), "cpu-ms")
	b.ReportMetric(float64(after.Maxrss), "max-RSS")
}
