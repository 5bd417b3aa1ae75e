package bench

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/cpuid/v2"

	"github.com/idea-leash/leash/server/platform/native"
	"github.com/idea-leash/leash/server/testutil"
)

func joinCachePath(names ...string) string {
	return filepath.Join(native.CacheDir(), filepath.Join(names...))
}

// newPythonCommand runs Python in a virtual environment that is installed once for each version of requirements.txt.
func newPythonCommand(b *testing.B, args ...string) *exec.Cmd {
	digest := sha256.Sum256(testutil.ReadFile(b, "peers/requirements.txt"))
	venv := ensureDirectory(b, joinCachePath("bench", fmt.Sprintf("venv-%x", digest[:4])), func(directory string) {
		fmt.Println("Installing the Python peers.")
		version := strings.TrimSpace(string(testutil.ReadFile(b, "peers/.python-version")))
		runCommand(b, exec.Command("python"+version, "-m", "venv", directory))
		runCommand(b, exec.Command(filepath.Join(directory, "bin", "python"), "-m", "pip", "install", "-r", "peers/requirements.txt"))
	})
	return exec.Command(filepath.Join(venv, "bin", "python"), args...)
}

// peerReport is the output of a Python peer. Seconds excludes interpreter startup and model loading.
type peerReport struct {
	Seconds, Meters float64
	Texts           []string
}

func (r peerReport) duration() time.Duration { return time.Duration(r.Seconds * float64(time.Second)) }

func runPeer(b *testing.B, args ...string) (report peerReport, peakMB int) {
	out, peakMB := runWithPeakMemory(b, newPythonCommand(b, args...))
	testutil.RequireNoError(b, json.Unmarshal(out, &report))
	return report, peakMB
}

// runFasterWhisper transcribes with the same OpenAI weights, converted by CTranslate2's converter.
func runFasterWhisper(b *testing.B, files []string, options ...string) transcription {
	model := ensureDirectory(b, joinCachePath("bench", "whisper-"+*speechModel), func(directory string) {
		fmt.Println("Converting the weights for faster-whisper. PyTorch is installed for that, and removed again.")
		packageDirectory := b.TempDir()
		runCommand(b, newPythonCommand(b, "-m", "pip", "install", "--target", packageDirectory, "torch", "transformers"))
		converter := newPythonCommand(b, "-m", "ctranslate2.converters.transformers", "--model", "openai/whisper-"+*speechModel,
			"--output_dir", directory, "--quantization", "int8", "--copy_files", "tokenizer.json")
		converter.Env = append(os.Environ(), "PYTHONPATH="+packageDirectory)
		runCommand(b, converter)
	})
	report, peakMB := runPeer(b, append(append([]string{"peers/transcribe.py", model}, files...), options...)...)
	return transcription{report.duration(), report.Texts, peakMB}
}

// newWhisperCommand runs a whisper.cpp program with the same weights, CPU kernels and thread count as leash.
func newWhisperCommand(b *testing.B, name string, args ...string) *exec.Cmd {
	// The packaged program loads generic kernels from ../lib, so it is copied next to a lib with the selected ones.
	root := b.TempDir()
	bin, lib := filepath.Join(root, "bin"), filepath.Join(root, "lib")
	testutil.RequireNoError(b, os.Mkdir(bin, 0o750))
	runCommand(b, exec.Command("cp", joinCachePath("envs", "whisper", "bin", name), bin))
	runCommand(b, exec.Command("cp", "-R", joinCachePath("whisper", "lib"), lib))
	runCommand(b, exec.Command("cp", filepath.Join(lib, "kernels", native.SelectKernels(cpuid.CPU.Supports), "libggml-cpu.so.0"), lib))
	weightsPath := joinCachePath("models", "speech", "openai--whisper-"+*speechModel+".q8_0.bin")
	return exec.Command(filepath.Join(bin, name), append([]string{"--model", weightsPath, "--threads", strconv.Itoa(runtime.NumCPU())}, args...)...)
}

// runWhisperCLI includes process startup in the duration, and excludes the conversion to WAV.
func runWhisperCLI(b *testing.B, files []string) (output transcription) {
	wavPaths := convertToWAV(b, files)
	command := newWhisperCommand(b, "whisper-cli", append([]string{"--output-txt"}, wavPaths...)...)
	output.duration = measureDuration(func() { _, output.peakMB = runWithPeakMemory(b, command) })
	for _, wavPath := range wavPaths {
		output.texts = append(output.texts, string(testutil.ReadFile(b, wavPath+".txt")))
	}
	return output
}

// runWhisperServer excludes model loading and the conversion to WAV from the duration.
func runWhisperServer(b *testing.B, files []string) (output transcription) {
	url, _, stop := startServer(b, func(address string) *exec.Cmd {
		host, port, _ := net.SplitHostPort(address)
		return newWhisperCommand(b, "whisper-server", "--host", host, "--port", port)
	})
	defer stop()
	for _, wavPath := range convertToWAV(b, files) {
		var response struct{ Text string }
		content, contentType := encodeMultipart(b, wavPath)
		output.duration += measureDuration(func() {
			testutil.RequireNoError(b, json.Unmarshal(sendRequest(b, http.MethodPost, url+"/inference", content, contentType), &response))
		})
		// The server inserts line breaks between tokens, which can be inside a word.
		output.texts = append(output.texts, strings.ReplaceAll(response.Text, "\n", ""))
	}
	return output
}

func convertToWAV(b *testing.B, files []string) (wavPaths []string) {
	directory := b.TempDir()
	for i, path := range files {
		wavPaths = append(wavPaths, filepath.Join(directory, strconv.Itoa(i)+".wav"))
		runFFmpeg(b, "-i", path, "-ac", "1", "-ar", "16000", wavPaths[i])
	}
	return wavPaths
}

func runFFmpeg(b *testing.B, args ...string) {
	runCommand(b, exec.Command(findProgram(b, "ffmpeg"), append([]string{"-v", "error"}, args...)...))
}
