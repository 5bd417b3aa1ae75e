package gguf

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
)

const (
	maxHeaderBytes = 16 << 20
	maxColumnCount = 1 << 20
	// tokenEmbeddingsName is also the output matrix of a model with tied embeddings.
	tokenEmbeddingsName = "token_embd.weight"
)

// tensor is a matrix, or a vector when it has one row.
type tensor struct {
	name                  string
	rowCount, columnCount int64
	data                  io.ReaderAt
	// sourceType is the safetensors dtype of data.
	sourceType string
	outputType TensorType
	// rowsPerHead is the attention head size for a matrix with rotary embedding, and otherwise zero.
	rowsPerHead int64
}

// readTensors returns the tensors of a safetensors file sorted by name, so that the output is
// deterministic.
func readTensors(file io.ReaderAt) ([]tensor, error) {
	var sizeField [8]byte
	if _, err := file.ReadAt(sizeField[:], 0); err != nil {
		return nil, err
	}
	headerBytes := binary.LittleEndian.Uint64(sizeField[:])
	if headerBytes > maxHeaderBytes {
		return nil, fmt.Errorf("safetensors header size %d exceeds %d bytes", headerBytes, maxHeaderBytes)
	}
	var header map[string]struct {
		Type    string   `json:"dtype"`
		Shape   []int64  `json:"shape"`
		Offsets [2]int64 `json:"data_offsets"`
	}
	if err := json.NewDecoder(io.NewSectionReader(file, 8, int64(headerBytes))).Decode(&header); err != nil {
		return nil, err
	}
	delete(header, "__metadata__")

	var tensors []tensor
	for _, name := range slices.Sorted(maps.Keys(header)) {
		info := header[name]
		shape := info.Shape
		if len(shape) == 1 {
			shape = []int64{1, shape[0]}
		}
		if len(shape) != 2 || shape[1] <= 0 || shape[1] > maxColumnCount || shape[1]%weightsPerBlock != 0 {
			return nil, fmt.Errorf("tensor %s has shape %v, expected a multiple of %d columns", name, info.Shape, weightsPerBlock)
		}
		data := io.NewSectionReader(file, 8+int64(headerBytes)+info.Offsets[0], info.Offsets[1]-info.Offsets[0])
		tensors = append(tensors, tensor{name: name, rowCount: shape[0], columnCount: shape[1], data: data, sourceType: info.Type})
	}
	return tensors, nil
}

// selectType sets outputType. Only the matrices of the layers use quantization: the others are
// small, or lose too much accuracy.
func (t *tensor) selectType(quantization TensorType) error {
	switch {
	case t.sourceType != "BF16" && t.sourceType != "F32":
		return fmt.Errorf("tensor %s has dtype %s, expected BF16 or F32", t.name, t.sourceType)
	case t.name == tokenEmbeddingsName:
		t.outputType = Q8
	case t.rowCount > 1 && strings.HasPrefix(t.name, "blk."):
		t.outputType = quantization
	}
	return nil
}

func (t tensor) computeEncodedBytes() int64 {
	return t.rowCount * t.outputType.computeRowBytes(t.columnCount)
}

// mapToSourceRow interleaves the two halves of each head: the checkpoint pairs row i with row
// i+rowsPerHead/2 for rotation, whereas ggml pairs adjacent rows.
func (t tensor) mapToSourceRow(row int64) int64 {
	if t.rowsPerHead == 0 {
		return row
	}
	rowInHead := row % t.rowsPerHead
	return row - rowInHead + rowInHead/2 + rowInHead%2*t.rowsPerHead/2
}

func (t tensor) encode(output io.Writer) error {
	weightBytes := int64(4)
	if t.sourceType == "BF16" {
		weightBytes = 2
	}
	raw := make([]byte, t.columnCount*weightBytes)
	weights := make([]float32, t.columnCount)
	var encoded []byte
	for row := range t.rowCount {
		if _, err := t.data.ReadAt(raw, t.mapToSourceRow(row)*int64(len(raw))); err != nil {
			return err
		}
		for i := range weights {
			if weightBytes == 2 { // A bfloat16 is the high half of a float32.
				weights[i] = math.Float32frombits(uint32(binary.LittleEndian.Uint16(raw[2*i:])) << 16)
			} else {
				weights[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
			}
		}
		encoded = t.outputType.appendRow(encoded[:0], weights)
		if _, err := output.Write(encoded); err != nil {
			return err
		}
	}
	_, err := output.Write(make([]byte, computePadding(t.computeEncodedBytes())))
	return err
}
