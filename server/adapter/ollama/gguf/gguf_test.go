package gguf

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"testing"

	ollamagguf "github.com/ollama/ollama/fs/gguf"
	"github.com/x448/float16"

	"github.com/idea-leash/leash/server/testutil"
)

const testRowCount, testColumnCount = 8, 32

const weightsFile = "model.safetensors"

// buildCheckpoint returns a checkpoint with one query matrix of two heads. Row r holds r, -r, r and so on.
func buildCheckpoint() map[string][]byte {
	headerJSON := fmt.Sprintf(`{"__metadata__":{"format":"pt"},
		"model.layers.0.self_attn.q_proj.weight":{"dtype":"BF16","shape":[%d,%d],"data_offsets":[0,%d]}}`, testRowCount, testColumnCount, testRowCount*testColumnCount*2)
	weights := appendString(nil, headerJSON)
	for i := range testRowCount * testColumnCount {
		value := float32(i / testColumnCount * (1 - i%2*2))
		weights = appendFixed(weights, uint16(math.Float32bits(value)>>16))
	}
	return map[string][]byte{
		configFile:    []byte(`{"model_type":"llama","vocab_size":2,"hidden_size":8,"num_attention_heads":2,"num_key_value_heads":2}`),
		tokenizerFile: []byte(`{"added_tokens":[{"id":0}],"model":{"vocab":{"<s>":0,"a":1},"merges":["a a",["a","a"]]}}`),
		weightsFile:   weights,
	}
}

func convertCheckpoint(t *testing.T, files map[string][]byte) (path string, err error) {
	dir := t.TempDir()
	for name, data := range files {
		testutil.RequireNoError(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	var output bytes.Buffer
	if err := (Checkpoint{WeightFiles: []string{weightsFile}, Quantization: Q8}).Convert(t.Context(), dir, &output, func(_, _ int64) {}); err != nil {
		return "", err
	}
	path = filepath.Join(dir, "model.gguf")
	return path, os.WriteFile(path, output.Bytes(), 0o600)
}

func TestConvert_WritesWeightsThatOllamaReads(t *testing.T) {
	path, err := convertCheckpoint(t, buildCheckpoint())
	testutil.RequireNoError(t, err)
	file, err := ollamagguf.Open(path)
	testutil.RequireNoError(t, err)
	defer file.Close()
	if actual := file.KeyValue("tokenizer.ggml.pre").String(); actual != "smollm" {
		t.Errorf("pre-tokenizer = %q, expected smollm", actual)
	}
	_, data, err := file.TensorReader("blk.0.attn_q.weight")
	testutil.RequireNoError(t, err)
	for row, expected := range []float64{0, 2, 1, 3, 4, 6, 5, 7} {
		block := make([]byte, 2+weightsPerBlock)
		if _, err := io.ReadFull(data, block); err != nil {
			t.Fatal(err)
		}
		scale := float64(float16.Frombits(binary.LittleEndian.Uint16(block)).Float32())
		first, second := scale*float64(int8(block[2])), scale*float64(int8(block[3]))
		if math.Abs(first-expected) > 0.01 || second != -first {
			t.Errorf("row %d begins %g, %g; expected %g, %g", row, first, second, expected, -expected)
		}
	}
}

func TestConvert_RejectsCorruptCheckpoint(t *testing.T) {
	weights := buildCheckpoint()[weightsFile]
	for name, corruptFile := range map[string]struct{ file, content string }{
		"truncated":             {weightsFile, string(weights[:len(weights)-1])},
		"HTML":                  {weightsFile, "<!doctype html><html>"},
		"wrong dtype":           {weightsFile, string(bytes.Replace(weights, []byte("BF16"), []byte("BOOL"), 1))},
		"no heads":              {configFile, `{}`},
		"token ID out of range": {tokenizerFile, `{"model":{"vocab":{"a":5}}}`},
	} {
		files := buildCheckpoint()
		files[corruptFile.file] = []byte(corruptFile.content)
		if _, err := convertCheckpoint(t, files); err == nil {
			t.Errorf("%s: converted, expected an error", name)
		}
	}
}

func TestAppendQ4Block_RoundsToNearestLevel(t *testing.T) {
	block := make([]float32, weightsPerBlock)
	for i := range block {
		block[i] = float32(i-20) / 10
	}
	encoded := Q4.appendRow(nil, block)
	if int64(len(encoded)) != Q4.computeRowBytes(weightsPerBlock) {
		t.Fatalf("encoded %d bytes, expected %d", len(encoded), Q4.computeRowBytes(weightsPerBlock))
	}
	scale := float64(float16.Frombits(binary.LittleEndian.Uint16(encoded)).Float32())
	for i, expected := range block {
		level := encoded[2+i%16] >> (i / 16 * 4) & 15
		if actual := scale * (float64(level) - 8); math.Abs(actual-float64(expected)) > math.Abs(scale)/2 {
			t.Errorf("weight %d decodes to %g, expected %g", i, actual, expected)
		}
	}
}
