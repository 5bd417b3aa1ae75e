package bench

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkBulkCommands times the commands whose cost grows with the data, at -walks and at a tenth of it.
func BenchmarkBulkCommands(b *testing.B) {
	suppressDefaultMetric(b)
	fmt.Printf("\nBulk commands, with a tenth of %d walks and with all; the feed has an episode for every two\n", *largeWalkCount)
	for _, walkCount := range []int{*largeWalkCount / 10, *largeWalkCount} {
		d, directory := startPopulatedDaemon(b, walkCount), b.TempDir()
		measureCommand := func(args ...string) {
			var peakMB int
			elapsed := measureDuration(func() { _, peakMB = runWithPeakMemory(b, d.newCommand(args...)) })
			fmt.Printf("  %-8s %6d walks %8.2f s %5d MB\n", args[0], walkCount, elapsed.Seconds(), peakMB)
		}
		backupPath := filepath.Join(directory, "backup.zip")
		measureCommand("feed", writeFile(b, filepath.Join(directory, "feed.xml"), generateFeed(newTextGenerator(b, 3), walkCount/2)))
		measureCommand("backup", backupPath)
		measureCommand("export", filepath.Join(directory, "export"))
		d.stop()
		measureCommand("restore", backupPath)
	}
}

func generateFeed(generator textGenerator, episodeCount int) []byte {
	var items strings.Builder
	for n := range episodeCount {
		fmt.Fprintf(&items, `<item><title>Episode %[1]d</title><description><![CDATA[<p>%[2]s</p>]]></description>
			<enclosure url="https://example.com/%[1]d.mp3" type="audio/mpeg"/></item>`, n, generator.generateText(300))
	}
	return []byte(`<rss version="2.0"><channel><title>Talks</title>` + items.String() + `</channel></rss>`)
}
