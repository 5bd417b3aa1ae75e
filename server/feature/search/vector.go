package search

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/idea-leash/leash/server/core/llm"
)

// encodeVector returns one int8 per component, scaled so that the largest uses the whole range.
func encodeVector(vector llm.Vector) []byte {
	maxMagnitude := float32(math.SmallestNonzeroFloat32)
	for _, component := range vector {
		maxMagnitude = max(maxMagnitude, component, -component)
	}
	encoded := make([]byte, len(vector))
	for i, component := range vector {
		encoded[i] = byte(int8(math.Round(float64(component / maxMagnitude * math.MaxInt8))))
	}
	return encoded
}

func decodeVector(encoded []byte) llm.Vector {
	vector := make(llm.Vector, len(encoded))
	for i, component := range encoded {
		vector[i] = float32(int8(component))
	}
	return normalizeVector(vector)
}

// normalizeVector scales vector to unit length in place.
func normalizeVector(vector llm.Vector) llm.Vector {
	if length := float32(math.Sqrt(vector.Similarity(vector))); length > 0 {
		for i := range vector {
			vector[i] /= length
		}
	}
	return vector
}

// computeSignature returns the sign bits of vector, padded to a multiple of 64. The Hamming
// distance of two signatures approximates the angle between their vectors.
func computeSignature(vector llm.Vector) []byte {
	signature := make([]byte, (len(vector)+63)/64*8)
	for i, component := range vector {
		if component > 0 {
			signature[i/8] |= 1 << (i % 8)
		}
	}
	return signature
}

// computeHammingDistance compares signature with the first len(signature) bytes of other.
func computeHammingDistance(signature, other []byte) (distance int) {
	for i := 0; i < len(signature); i += 8 {
		distance += bits.OnesCount64(binary.LittleEndian.Uint64(signature[i:]) ^ binary.LittleEndian.Uint64(other[i:]))
	}
	return distance
}
