package ggml

import (
	"context"
	"encoding/binary"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/nlpodyssey/safetensors"
	"github.com/x448/float16"
	"golang.org/x/sys/unix"

	"github.com/idea-leash/leash/server/core/apperr"
)

// The values of enum ggml_type.
const (
	typeF32 int32 = 0
	typeF16 int32 = 1
	typeQ8  int32 = 8
)

// blockSize is the number of q8_0 weights that share one scale.
const blockSize = 32

// tensorNameReplacer maps Transformers' tensor names to OpenAI's. Earlier pairs take precedence.
var tensorNameReplacer = strings.NewReplacer(
	"model.", "", "layers", "blocks",
	"self_attn_layer_norm", "attn_ln", "self_attn", "attn",
	"encoder_attn_layer_norm", "cross_attn_ln", "encoder_attn", "cross_attn",
	"final_layer_norm", "mlp_ln", "fc1", "mlp.0", "fc2", "mlp.2",
	"q_proj", "query", "k_proj", "key", "v_proj", "value", "out_proj", "out",
	"encoder.layer_norm", "encoder.ln_post", "decoder.layer_norm", "decoder.ln",
	"embed_positions.weight", "positional_embedding", "embed_tokens", "token_embedding",
)

// writeTensors memory-maps the file at path, which can be larger than the free memory.
func (w modelWriter) writeTensors(ctx context.Context, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	mappedBytes, err := unix.Mmap(int(file.Fd()), 0, int(info.Size()), unix.PROT_READ, unix.MAP_SHARED)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Munmap(mappedBytes) }()
	tensors, err := safetensors.Deserialize(mappedBytes)
	if err != nil {
		return apperr.Invalid("stt.invalid_weights", "cause", err)
	}
	for _, name := range slices.Sorted(slices.Values(tensors.Names())) {
		if err := ctx.Err(); err != nil {
			return err
		}
		// The output projection is tied to the token embedding.
		if name == "proj_out.weight" {
			continue
		}
		tensor, _ := tensors.Tensor(name)
		if err := w.writeTensor(tensorNameReplacer.Replace(name), tensor); err != nil {
			return err
		}
	}
	return nil
}

func (w modelWriter) writeTensor(name string, tensor safetensors.TensorView) error {
	decodeValue := selectDecoder(tensor.DType())
	dims, outputType := tensor.Shape(), typeF32
	switch {
	case strings.Contains(name, ".conv") && len(dims) == 1:
		dims = []uint64{dims[0], 1}
	case len(dims) == 3:
		outputType = typeF16
	case len(dims) == 2 && strings.HasSuffix(name, ".weight"):
		outputType = typeQ8
	}
	if decodeValue == nil || outputType == typeQ8 && dims[1]%blockSize != 0 {
		return apperr.Invalid("stt.unsupported_tensor", "tensor", name, "dtype", tensor.DType(), "shape", dims)
	}
	w.writeValues(int32(len(dims)), int32(len(name)), outputType)
	for _, dim := range slices.Backward(dims) {
		w.writeValues(int32(dim))
	}
	w.writeValues([]byte(name))

	valueSize := int(tensor.DType().Size())
	block := make([]float32, 0, blockSize)
	for blockBytes := range slices.Chunk(tensor.Data(), blockSize*valueSize) {
		block = block[:0]
		for i := 0; i < len(blockBytes); i += valueSize {
			block = append(block, decodeValue(blockBytes[i:]))
		}
		if _, err := w.Write(appendBlock(w.AvailableBuffer(), block, outputType)); err != nil {
			return err
		}
	}
	return nil
}

// selectDecoder returns the function that decodes one value of dtype, or nil if dtype is unsupported.
func selectDecoder(dtype safetensors.DType) func([]byte) float32 {
	byteOrder := binary.LittleEndian
	switch dtype {
	case safetensors.F32:
		return func(b []byte) float32 { return math.Float32frombits(byteOrder.Uint32(b)) }
	case safetensors.F16:
		return func(b []byte) float32 { return float16.Frombits(byteOrder.Uint16(b)).Float32() }
	case safetensors.BF16:
		return func(b []byte) float32 { return math.Float32frombits(uint32(byteOrder.Uint16(b)) << 16) }
	default:
		return nil
	}
}

func appendBlock(out []byte, block []float32, outputType int32) []byte {
	if outputType == typeQ8 {
		return appendQuantized(out, block)
	}
	for _, value := range block {
		if outputType == typeF16 {
			out = binary.LittleEndian.AppendUint16(out, float16.Fromfloat32(value).Bits())
		} else {
			out = binary.LittleEndian.AppendUint32(out, math.Float32bits(value))
		}
	}
	return out
}

// appendQuantized appends a float16 scale, then each weight as an int8 multiple of it.
func appendQuantized(out []byte, block []float32) []byte {
	var maxMagnitude, inverseScale float32
	for _, value := range block {
		maxMagnitude = max(maxMagnitude, value, -value)
	}
	scale := maxMagnitude / math.MaxInt8
	if scale > 0 {
		inverseScale = 1 / scale
	}
	out = binary.LittleEndian.AppendUint16(out, float16.Fromfloat32(scale).Bits())
	for _, value := range block {
		out = append(out, byte(int8(math.Round(float64(value*inverseScale)))))
	}
	return out
}
