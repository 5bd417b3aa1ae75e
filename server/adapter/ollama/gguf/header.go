package gguf

import (
	"encoding/binary"
	"fmt"
)

// The GGUF type codes of metadata values.
const (
	typeUint8   uint32 = 0
	typeUint32  uint32 = 4
	typeInt32   uint32 = 5
	typeFloat32 uint32 = 6
	typeBool    uint32 = 7
	typeString  uint32 = 8
	typeArray   uint32 = 9
)

const (
	formatVersion  = uint32(3)
	alignmentBytes = 32
)

type metadataEntry struct {
	key   string
	value any
}

// encodeHeader returns everything that precedes the first tensor's data.
func encodeHeader(metadata []metadataEntry, tensors []tensor) []byte {
	output := appendFixed([]byte("GGUF"), formatVersion, int64(len(tensors)), int64(len(metadata)))
	for _, entry := range metadata {
		output = appendValue(appendString(output, entry.key), entry.value)
	}
	var offset int64
	for _, t := range tensors {
		output = appendString(output, t.name)
		if t.rowCount > 1 {
			output = appendFixed(output, uint32(2), t.columnCount, t.rowCount, t.outputType, offset)
		} else {
			output = appendFixed(output, uint32(1), t.columnCount, t.outputType, offset)
		}
		offset += t.computeEncodedBytes() + computePadding(t.computeEncodedBytes())
	}
	return append(output, make([]byte, computePadding(int64(len(output))))...)
}

func computePadding(sizeBytes int64) int64 {
	return (alignmentBytes - sizeBytes%alignmentBytes) % alignmentBytes
}

func appendValue(output []byte, value any) []byte {
	switch v := value.(type) {
	case uint32:
		return appendFixed(output, typeUint32, v)
	case float32:
		return appendFixed(output, typeFloat32, v)
	case bool:
		return appendFixed(output, typeBool, v)
	case string:
		return appendString(appendFixed(output, typeString), v)
	case []byte:
		return appendFixed(output, typeArray, typeUint8, int64(len(v)), v)
	case []float32:
		return appendFixed(output, typeArray, typeFloat32, int64(len(v)), v)
	case []int32:
		return appendFixed(output, typeArray, typeInt32, int64(len(v)), v)
	case []string:
		output = appendFixed(output, typeArray, typeString, int64(len(v)))
		for _, s := range v {
			output = appendString(output, s)
		}
		return output
	default:
		panic(fmt.Sprintf("gguf: unsupported metadata type %T", value))
	}
}

func appendString(output []byte, s string) []byte {
	return append(appendFixed(output, int64(len(s))), s...)
}

// appendFixed accepts only fixed-size numbers and slices of them, so encoding cannot fail.
func appendFixed(output []byte, values ...any) []byte {
	for _, value := range values {
		output, _ = binary.Append(output, binary.LittleEndian, value)
	}
	return output
}
