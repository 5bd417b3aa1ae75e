package bench

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/platform/db"
)

var (
	largeWalkCount     = flag.Int("walks", 10_000, "the walk count of the large data directory, which has twice as many ideas and a tenth as many episodes")
	homeCacheDirectory = flag.String("home-cache", "", "a directory that caches the populated data directories; for a -leash with an older schema, use one that its own benchmarks populated")
)

// textGenerator samples real sentences, so that word frequencies match speech.
type textGenerator struct {
	sentences []string
	random    *rand.Rand
}

func newTextGenerator(b *testing.B, seed uint64) textGenerator {
	return textGenerator{strings.SplitAfter(loadLectureText(b, threeHourWordCount), ". "), rand.New(rand.NewPCG(seed, 0))}
}

func (t textGenerator) generateText(minWordCount int) string {
	var text strings.Builder
	for minWordCount > 0 {
		sentence := t.sentences[t.random.IntN(len(t.sentences))]
		minWordCount -= strings.Count(sentence, " ")
		text.WriteString(sentence)
	}
	return text.String()
}

func (t textGenerator) generateIdea() string { return "I keep thinking that " + t.generateText(15) }

// writeTranscript writes the transcript of a 45-minute episode and returns its path.
func (t textGenerator) writeTranscript(b *testing.B, directory string) string {
	return writeFile(b, filepath.Join(directory, "Talk "+db.NewID()+".txt"), []byte(t.generateText(6750)))
}

// startPopulatedDaemon serves a copy of a data directory with walkCount walks.
func startPopulatedDaemon(b *testing.B, walkCount int) *daemon {
	templateHome := ensureDirectory(b, filepath.Join(cmp.Or(*homeCacheDirectory, b.TempDir()), fmt.Sprint(walkCount, "-walks")), func(home string) { populateHome(b, home, walkCount) })
	home := b.TempDir()
	runCommand(b, exec.Command("cp", "-a", templateHome+"/.", home))
	d := startDaemon(b, "LEASH_HOME="+home)
	d.waitUntilIdle(2 * time.Second)
	return d
}

type textBody struct {
	Text string `json:"text"`
}
