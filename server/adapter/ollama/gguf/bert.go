package gguf

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// The special token IDs of XLM-RoBERTa's vocabulary, which multilingual MiniLM uses.
const (
	bosTokenID uint32 = iota
	paddingTokenID
	eosTokenID
	unknownTokenID
)

// unigramTokenizer is the content of tokenizer.json for a SentencePiece unigram model.
type unigramTokenizer struct {
	AddedTokens []addedToken `json:"added_tokens"`
	Normalizer  struct {
		CharacterMap []byte `json:"precompiled_charsmap"`
	} `json:"normalizer"`
	Model struct {
		Vocabulary []unigramToken `json:"vocab"`
	} `json:"model"`
}

type unigramToken struct {
	text  string
	score float32
}

// UnmarshalJSON decodes the pair [text, score].
func (t *unigramToken) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[]any{&t.text, &t.score})
}

// adaptBERT handles a sentence encoder with mean pooling and a unigram tokenizer.
func adaptBERT(model modelConfig, tokenizerPath string, tensors []tensor) ([]metadataEntry, []tensor, error) {
	const meanPooling = uint32(1)
	var tokenizer unigramTokenizer
	if err := readJSON(tokenizerPath, &tokenizer); err != nil {
		return nil, nil, err
	}
	tokenCount := len(tokenizer.Model.Vocabulary)
	if tokenCount <= int(unknownTokenID) {
		return nil, nil, fmt.Errorf("%s: the vocabulary of %d tokens lacks the special tokens", tokenizerFile, tokenCount)
	}
	tokens, scores, tokenTypes := make([]string, tokenCount), make([]float32, tokenCount), make([]int32, tokenCount)
	for id, token := range tokenizer.Model.Vocabulary {
		tokens[id], scores[id], tokenTypes[id] = token.text, token.score, tokenNormal
		if slices.ContainsFunc(tokenizer.AddedTokens, func(added addedToken) bool { return added.ID == id }) {
			tokenTypes[id] = tokenControl
		}
	}
	tokenTypes[unknownTokenID] = tokenUnknown

	return append(model.buildCommonMetadata(), []metadataEntry{
		{"bert.attention.layer_norm_epsilon", model.LayerNormEpsilon},
		{"bert.attention.causal", false},
		{"bert.pooling_type", meanPooling},
		// Ollama 0.24 looks these two keys up for every request. Unless they precede the vocabulary,
		// it decodes all 250,000 tokens, which takes far longer than the embedding.
		{"bert.vision.block_count", uint32(0)},
		{"bert.audio.block_count", uint32(0)},
		{"tokenizer.ggml.model", "t5"},
		{"tokenizer.ggml.pre", "default"},
		{"tokenizer.ggml.tokens", tokens},
		{"tokenizer.ggml.scores", scores},
		{"tokenizer.ggml.token_type", tokenTypes},
		{"tokenizer.ggml.token_type_count", model.TokenTypeCount},
		{"tokenizer.ggml.precompiled_charsmap", tokenizer.Normalizer.CharacterMap},
		{"tokenizer.ggml.add_space_prefix", true},
		{"tokenizer.ggml.remove_extra_whitespaces", true},
		{"tokenizer.ggml.bos_token_id", bosTokenID},
		{"tokenizer.ggml.padding_token_id", paddingTokenID},
		{"tokenizer.ggml.eos_token_id", eosTokenID},
		{"tokenizer.ggml.unknown_token_id", unknownTokenID},
		{"tokenizer.ggml.add_bos_token", true},
		{"tokenizer.ggml.add_eos_token", true},
	}...), adaptBERTTensors(tensors, int64(tokenCount)), nil
}

// adaptBERTTensors renames the tensors, and removes those that mean pooling does not use.
func adaptBERTTensors(tensors []tensor, tokenCount int64) []tensor {
	tensors = slices.DeleteFunc(tensors, func(t tensor) bool {
		return strings.HasPrefix(t.name, "pooler.") || t.name == "embeddings.position_ids"
	})
	nameReplacer := strings.NewReplacer(
		"embeddings.word_embeddings", "token_embd", "embeddings.token_type_embeddings", "token_types",
		"embeddings.position_embeddings", "position_embd", "embeddings.LayerNorm", "token_embd_norm", "encoder.layer", "blk",
		"attention.self.query", "attn_q", "attention.self.key", "attn_k", "attention.self.value", "attn_v",
		"attention.output.dense", "attn_output", "attention.output.LayerNorm", "attn_output_norm",
		"intermediate.dense", "ffn_up", "output.dense", "ffn_down", "output.LayerNorm", "layer_output_norm",
	)
	for i := range tensors {
		t := &tensors[i]
		if t.name = nameReplacer.Replace(t.name); t.name == tokenEmbeddingsName {
			t.rowCount = min(t.rowCount, tokenCount) // The checkpoint has rows that no token refers to.
		}
	}
	return tensors
}
