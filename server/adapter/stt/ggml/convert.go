// Package ggml converts a Whisper model, as the Hugging Face hub stores it,
// into the quantized file that whisper.cpp loads.
package ggml

import (
	"bufio"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/idea-leash/leash/server/adapter/stt/mel"
	"github.com/idea-leash/leash/server/core/apperr"
)

// Magic is the first four bytes of every ggml model file.
const Magic = "lmgg"

// fileTypeQ8 is the header value for q8_0 matrices with quantization version 2.
const fileTypeQ8 = 2007

var weightsFilePattern = regexp.MustCompile(`^model(-\d+-of-\d+)?\.safetensors$`)

// SelectRequiredFiles returns the files that Convert reads, given the file names of a repository.
func SelectRequiredFiles(names []string) ([]string, error) {
	weightsFiles := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !weightsFilePattern.MatchString(name) })
	if len(weightsFiles) == 0 {
		return nil, apperr.Invalid("stt.no_safetensors")
	}
	return append([]string{"config.json", "vocab.json"}, weightsFiles...), nil
}

// modelDimensions holds the fields of config.json that the ggml header needs.
type modelDimensions struct {
	ModelType          string `json:"model_type"`
	VocabularySize     int32  `json:"vocab_size"`
	HiddenSize         int32  `json:"d_model"`
	MelBandCount       int32  `json:"num_mel_bins"`
	AudioContextLength int32  `json:"max_source_positions"`
	EncoderHeadCount   int32  `json:"encoder_attention_heads"`
	EncoderLayerCount  int32  `json:"encoder_layers"`
	TextContextLength  int32  `json:"max_target_positions"`
	DecoderHeadCount   int32  `json:"decoder_attention_heads"`
	DecoderLayerCount  int32  `json:"decoder_layers"`
}

// Convert writes the model in directory to w, with its matrices quantized to q8_0.
func Convert(ctx context.Context, directory string, w io.Writer) error {
	var dimensions modelDimensions
	if err := readJSON(filepath.Join(directory, "config.json"), &dimensions); err != nil {
		return err
	}
	if dimensions.ModelType != "whisper" || dimensions.MelBandCount < 1 || dimensions.MelBandCount > mel.BinCount {
		return apperr.Invalid("stt.not_whisper", "model_type", dimensions.ModelType, "num_mel_bins", dimensions.MelBandCount)
	}
	tokens, err := readTokens(filepath.Join(directory, "vocab.json"))
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(directory)
	if err != nil {
		return err
	}

	out := modelWriter{bufio.NewWriterSize(w, 1<<20)}
	out.writeValues([]byte(Magic), []int32{
		dimensions.VocabularySize,
		dimensions.AudioContextLength, dimensions.HiddenSize, dimensions.EncoderHeadCount, dimensions.EncoderLayerCount,
		dimensions.TextContextLength, dimensions.HiddenSize, dimensions.DecoderHeadCount, dimensions.DecoderLayerCount,
		dimensions.MelBandCount, fileTypeQ8,
	})
	out.writeValues(dimensions.MelBandCount, int32(mel.BinCount), mel.BuildFilterBank(int(dimensions.MelBandCount)), int32(len(tokens)))
	for _, token := range tokens {
		out.writeValues(int32(len(token)), token)
	}
	for _, entry := range entries {
		if weightsFilePattern.MatchString(entry.Name()) {
			if err := out.writeTensors(ctx, filepath.Join(directory, entry.Name())); err != nil {
				return fmt.Errorf("convert %s: %w", entry.Name(), err)
			}
		}
	}
	return out.Flush()
}

// modelWriter writes little-endian values. Flush returns the first write error.
type modelWriter struct{ *bufio.Writer }

func (w modelWriter) writeValues(values ...any) {
	for _, value := range values {
		_ = binary.Write(w, binary.LittleEndian, value)
	}
}

// readTokens returns the bytes of each token, indexed by token ID.
func readTokens(path string) ([][]byte, error) {
	var idByToken map[string]int
	if err := readJSON(path, &idByToken); err != nil {
		return nil, err
	}
	// GPT-2's byte-level encoding maps the unprintable bytes to consecutive runes from U+0100.
	byteByRune := map[rune]byte{}
	nextRune := rune(0x100)
	for b := range rune(0x100) {
		if b > ' ' && b < 0x7f || b > 0xa0 && b != 0xad {
			byteByRune[b] = byte(b)
		} else {
			byteByRune[nextRune] = byte(b)
			nextRune++
		}
	}
	tokens := make([][]byte, len(idByToken))
	for encodedToken, id := range idByToken {
		if id < 0 || id >= len(tokens) {
			return nil, apperr.Invalid("stt.invalid_token_id", "token_id", id, "token_count", len(tokens))
		}
		for _, r := range encodedToken {
			tokens[id] = append(tokens[id], byteByRune[r])
		}
	}
	return tokens, nil
}

func readJSON(path string, target any) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(content, target); err != nil {
		return apperr.Invalid("stt.invalid_model_file", "file", filepath.Base(path), "cause", err)
	}
	return nil
}
