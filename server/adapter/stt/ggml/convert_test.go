package ggml

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/nlpodyssey/safetensors"

	"github.com/idea-leash/leash/server/adapter/stt/mel"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/testutil"
)

func encodeLittleEndian(values ...any) []byte {
	var out []byte
	for _, value := range values {
		out, _ = binary.Append(out, binary.LittleEndian, value)
	}
	return out
}

func writeModelFiles(t *testing.T, files map[string]string) string {
	t.Helper()
	directory := t.TempDir()
	for name, content := range files {
		testutil.RequireNoError(t, os.WriteFile(filepath.Join(directory, name), []byte(content), 0o600))
	}
	return directory
}

func TestConvert_WritesTokensAndTensors(t *testing.T) {
	row := append([]float32{127, -63.6}, make([]float32, 30)...)
	tensors := map[string]safetensors.TensorView{}
	addTensor := func(name string, dtype safetensors.DType, data any, dims ...uint64) {
		var err error
		if tensors[name], err = safetensors.NewTensorView(dtype, dims, encodeLittleEndian(data)); err != nil {
			t.Fatal(err)
		}
	}
	addTensor("model.decoder.layers.0.encoder_attn.q_proj.weight", safetensors.F32, row, 1, 32)
	addTensor("model.encoder.conv1.bias", safetensors.F16, []uint16{0x3c00, 0xc000}, 2)
	addTensor("model.encoder.conv1.weight", safetensors.BF16, []uint16{0x3f80, 0xc000}, 2, 1, 1)
	addTensor("proj_out.weight", safetensors.F32, row, 1, 32)
	weights, err := safetensors.Serialize(tensors, nil)
	testutil.RequireNoError(t, err)
	var actual bytes.Buffer
	if err := Convert(t.Context(), writeModelFiles(t, map[string]string{
		"config.json": `{"model_type":"whisper","num_mel_bins":80}`, "vocab.json": `{"ĠcafÃ©":1,"Ċ":0}`, "model.safetensors": string(weights),
	}), &actual); err != nil {
		t.Fatal(err)
	}
	expected := encodeLittleEndian(
		[]int32{2, 1}, []byte("\n"), int32(6), []byte(" café"),
		[]int32{2, 40, typeQ8, 32, 1}, []byte("decoder.blocks.0.cross_attn.query.weight"), uint16(0x3c00), []int8{127, -64}, make([]int8, 30),
		[]int32{2, 18, typeF32, 1, 2}, []byte("encoder.conv1.bias"), []float32{1, -2},
		[]int32{3, 20, typeF16, 1, 1, 2}, []byte("encoder.conv1.weight"), []uint16{0x3c00, 0xc000},
	)
	if body := actual.Bytes()[4*(14+80*mel.BinCount):]; !bytes.Equal(body, expected) {
		t.Errorf("bytes after the filter bank =\n%q, expected\n%q", body, expected)
	}
}

func TestConvert_RejectsInvalidModel(t *testing.T) {
	const whisperConfig = `{"model_type":"whisper","num_mel_bins":80}`
	for name, files := range map[string]map[string]string{
		"other model_type":      {"config.json": `{"model_type":"bert"}`},
		"malformed config":      {"config.json": `<html>`},
		"token ID out of range": {"config.json": whisperConfig, "vocab.json": `{"a":7}`},
		"malformed weights":     {"config.json": whisperConfig, "vocab.json": `{}`, "model.safetensors": "not tensors at all"},
	} {
		if err := Convert(t.Context(), writeModelFiles(t, files), &bytes.Buffer{}); !apperr.Is(err, apperr.KindInvalid) {
			t.Errorf("%s: %v, expected KindInvalid", name, err)
		}
	}
}

func TestSelectRequiredFiles_ReturnsOnlyDefaultShards(t *testing.T) {
	shards := []string{"model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"}
	actual, err := SelectRequiredFiles(append([]string{"pytorch_model.bin", "model.fp32-00001-of-00002.safetensors"}, shards...))
	if expected := append([]string{"config.json", "vocab.json"}, shards...); !slices.Equal(actual, expected) {
		t.Errorf("SelectRequiredFiles = %v, %v; expected %v", actual, err, expected)
	}
	if _, err := SelectRequiredFiles([]string{"pytorch_model.bin"}); !apperr.Is(err, apperr.KindInvalid) {
		t.Errorf("without safetensors: %v, expected KindInvalid", err)
	}
}
