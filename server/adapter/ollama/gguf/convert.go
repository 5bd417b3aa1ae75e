// Package gguf converts a SmolLM or multilingual MiniLM checkpoint into a quantized GGUF file.
//
// Ollama's importer cannot be used: older versions select the wrong tokenizer for these models,
// which corrupts replies and embeddings, and newer versions import safetensors only with MLX.
package gguf

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

const (
	configFile    = "config.json"
	tokenizerFile = "tokenizer.json"
)

// The GGUF token types.
const (
	tokenNormal      int32 = 1
	tokenUnknown     int32 = 2
	tokenControl     int32 = 3
	tokenUserDefined int32 = 4
)

// Checkpoint describes the files to convert.
type Checkpoint struct {
	// WeightFiles are the names of the safetensors shards.
	WeightFiles []string
	// Quantization is Q4 or Q8. The token embeddings always use Q8.
	Quantization TensorType
}

// ListFiles returns the names of the files that Convert reads.
func (c Checkpoint) ListFiles() []string {
	return append([]string{configFile, tokenizerFile}, c.WeightFiles...)
}

// modelConfig is the content of config.json.
type modelConfig struct {
	ModelType         string  `json:"model_type"`
	VocabularySize    uint32  `json:"vocab_size"`
	ContextLength     uint32  `json:"max_position_embeddings"`
	HiddenSize        uint32  `json:"hidden_size"`
	FeedForwardSize   uint32  `json:"intermediate_size"`
	LayerCount        uint32  `json:"num_hidden_layers"`
	HeadCount         uint32  `json:"num_attention_heads"`
	KeyValueHeadCount uint32  `json:"num_key_value_heads"`
	RMSNormEpsilon    float32 `json:"rms_norm_eps"`
	LayerNormEpsilon  float32 `json:"layer_norm_eps"`
	RopeBase          float32 `json:"rope_theta"`
	TokenTypeCount    uint32  `json:"type_vocab_size"`
	BOSTokenID        uint32  `json:"bos_token_id"`
	EOSTokenID        uint32  `json:"eos_token_id"`
}

// addedToken is an element of added_tokens in tokenizer.json.
type addedToken struct {
	ID        int    `json:"id"`
	Content   string `json:"content"`
	IsSpecial bool   `json:"special"`
}

// Convert writes the checkpoint in dir to output, holding one row of weights in memory at a time.
// It calls onProgress with the number of converted tensors.
func (c Checkpoint) Convert(ctx context.Context, dir string, output io.Writer, onProgress func(done, total int64)) error {
	var tensors []tensor
	for _, name := range c.WeightFiles {
		weights, err := os.Open(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		defer weights.Close()
		shard, err := readTensors(weights)
		if err != nil {
			return fmt.Errorf("read %s: %w", name, err)
		}
		tensors = append(tensors, shard...)
	}
	metadata, tensors, err := adaptModel(dir, tensors)
	if err != nil {
		return err
	}
	for i := range tensors {
		if err := tensors[i].selectType(c.Quantization); err != nil {
			return err
		}
	}
	metadata = append(metadata,
		metadataEntry{"general.file_type", c.Quantization.getFileType()},
		metadataEntry{"general.quantization_version", uint32(2)})

	buffered := bufio.NewWriterSize(output, 1<<20)
	if _, err := buffered.Write(encodeHeader(metadata, tensors)); err != nil {
		return err
	}
	for i, t := range tensors {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := t.encode(buffered); err != nil {
			return fmt.Errorf("convert %s: %w", t.name, err)
		}
		onProgress(int64(i+1), int64(len(tensors)))
	}
	return buffered.Flush()
}

// adaptModel returns the metadata of the checkpoint in dir, and its tensors under ggml's names.
func adaptModel(dir string, tensors []tensor) ([]metadataEntry, []tensor, error) {
	var model modelConfig
	if err := readJSON(filepath.Join(dir, configFile), &model); err != nil {
		return nil, nil, err
	}
	if model.HeadCount == 0 {
		return nil, nil, fmt.Errorf("%s: num_attention_heads must be positive", configFile)
	}
	tokenizerPath := filepath.Join(dir, tokenizerFile)
	switch model.ModelType {
	case "llama":
		return adaptLlama(model, "smollm", tokenizerPath, tensors)
	case "smollm3":
		return adaptLlama(model, "llama-bpe", tokenizerPath, tensors)
	case "bert":
		return adaptBERT(model, tokenizerPath, tensors)
	default:
		return nil, nil, fmt.Errorf("%s: unsupported model_type %q", configFile, model.ModelType)
	}
}

// buildCommonMetadata returns the hyperparameters that every architecture has.
func (m modelConfig) buildCommonMetadata() []metadataEntry {
	return []metadataEntry{
		{"general.architecture", m.ModelType},
		{m.ModelType + ".context_length", m.ContextLength},
		{m.ModelType + ".embedding_length", m.HiddenSize},
		{m.ModelType + ".feed_forward_length", m.FeedForwardSize},
		{m.ModelType + ".block_count", m.LayerCount},
		{m.ModelType + ".attention.head_count", m.HeadCount},
	}
}

func readJSON(path string, target any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, target); err != nil {
		return fmt.Errorf("decode %s: %w", filepath.Base(path), err)
	}
	return nil
}
