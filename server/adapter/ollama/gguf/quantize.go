package gguf

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/x448/float16"
)

// TensorType is a GGUF tensor encoding.
type TensorType uint32

// Q4 is ggml's q4_0, and Q8 its q8_0.
const (
	f32 TensorType = 0
	Q4  TensorType = 2
	Q8  TensorType = 8
)

// weightsPerBlock is the number of weights that share one scale in Q4 and Q8.
const weightsPerBlock = 32

// getFileType returns the value of general.file_type for a model whose matrices have type t.
func (t TensorType) getFileType() uint32 { return map[TensorType]uint32{Q4: 2, Q8: 7}[t] }

func (t TensorType) computeRowBytes(columnCount int64) int64 {
	const scaleBytes = 2
	switch t {
	case Q4:
		return columnCount / weightsPerBlock * (scaleBytes + weightsPerBlock/2)
	case Q8:
		return columnCount / weightsPerBlock * (scaleBytes + weightsPerBlock)
	default:
		return columnCount * 4
	}
}

func (t TensorType) appendRow(output []byte, weights []float32) []byte {
	if t == f32 {
		return appendFixed(output, weights)
	}
	for block := range slices.Chunk(weights, weightsPerBlock) {
		if t == Q4 {
			output = appendQ4Block(output, block)
		} else {
			output = appendQ8Block(output, block)
		}
	}
	return output
}

// appendQ8Block encodes a float16 scale and one int8 per weight.
func appendQ8Block(output []byte, block []float32) []byte {
	output, inverseScale := appendScale(output, float32(math.Abs(float64(findExtremeWeight(block))))/math.MaxInt8)
	for _, weight := range block {
		output = append(output, byte(int8(math.RoundToEven(float64(weight*inverseScale)))))
	}
	return output
}

// appendQ4Block encodes a float16 scale and four bits per weight, offset by 8. The low bits of
// each byte hold the first half of block, and the high bits the second.
func appendQ4Block(output []byte, block []float32) []byte {
	output, inverseScale := appendScale(output, findExtremeWeight(block)/-8)
	for i, weight := range block[:weightsPerBlock/2] {
		low, high := byte(weight*inverseScale+8.5), byte(block[i+weightsPerBlock/2]*inverseScale+8.5)
		output = append(output, min(low, 15)|min(high, 15)<<4)
	}
	return output
}

// findExtremeWeight returns the weight of the greatest magnitude.
func findExtremeWeight(block []float32) (extreme float32) {
	for _, weight := range block {
		if weight*weight > extreme*extreme {
			extreme = weight
		}
	}
	return extreme
}

func appendScale(output []byte, scale float32) (_ []byte, inverseScale float32) {
	if scale != 0 {
		inverseScale = 1 / scale
	}
	return binary.LittleEndian.AppendUint16(output, float16.Fromfloat32(scale).Bits()), inverseScale
}
