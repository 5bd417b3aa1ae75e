package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/testutil"
)

// BenchmarkIdleDaemon samples an empty and a large daemon, with the bot polling, after the speech worker has exited.
func BenchmarkIdleDaemon(b *testing.B) {
	suppressDefaultMetric(b)
	const sampleDuration = time.Minute
	daemons := []*daemon{startDaemon(b), startPopulatedDaemon(b, *largeWalkCount)}
	for _, d := range daemons {
		d.pairBot()
	}
	fmt.Printf("\nIdle server, over %s\n", sampleDuration)
	for i, name := range []string{"a new home", fmt.Sprint(*largeWalkCount, " walks")} {
		pid := daemons[i].pid
		waitUntil(b, "the speech worker has exited", func() bool {
			time.Sleep(time.Second)
			return strings.TrimSpace(readThreadFiles(pid, "children")) == ""
		})
		initialCPUTime, initialWakeupCount := readSchedulerStats(pid)
		time.Sleep(sampleDuration)
		cpuTime, wakeupCount := readSchedulerStats(pid)
		fmt.Printf("  %-20s %d MB resident (%d MB of it from files), %.2f%% of a core, %.1f thread wakeups per second\n", name, readResidentKB(pid)>>10, readFileBackedKB(b, pid)>>10,
			100*(cpuTime-initialCPUTime).Seconds()/sampleDuration.Seconds(), float64(wakeupCount-initialWakeupCount)/sampleDuration.Seconds())
	}
}

// readFileBackedKB returns RssFile: the resident part of the binary and its libraries, which depends on the page cache.
func readFileBackedKB(b *testing.B, pid string) (kb int) {
	_, line, _ := strings.Cut(string(testutil.ReadFile(b, "/proc/"+pid+"/status")), "RssFile:")
	_, err := fmt.Sscan(line, &kb)
	testutil.RequireNoError(b, err)
	return kb
}

// BenchmarkPWA runs pwa/e2e/bench.ts in Chromium.
func BenchmarkPWA(b *testing.B) {
	suppressDefaultMetric(b)
	path, err := filepath.Abs(*leashPath)
	testutil.RequireNoError(b, err)
	browser := exec.Command("npm", "--prefix", "../../pwa", "run", "bench")
	browser.Env = append(os.Environ(), "LEASH_BIN="+path, "LEASH_OWN_OLLAMA=true", "NO_COLOR=1")
	fmt.Println("\nPhone app")
	for line := range strings.Lines(string(runCommand(b, browser))) {
		if strings.Contains(line, "): ") {
			fmt.Print("  ", line)
		}
	}
}
