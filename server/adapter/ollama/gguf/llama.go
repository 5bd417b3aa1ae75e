package gguf

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// bytePairTokenizer is the content of tokenizer.json for a byte-pair encoding.
type bytePairTokenizer struct {
	AddedTokens []addedToken `json:"added_tokens"`
	Model       struct {
		Vocabulary map[string]int `json:"vocab"`
		Merges     []mergeRule    `json:"merges"`
	} `json:"model"`
}

// mergeRule is two tokens separated by a space.
type mergeRule string

// UnmarshalJSON accepts both formats of the tokenizers library: "a b" and ["a", "b"].
func (m *mergeRule) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(m))
	}
	var pair []string
	err := json.Unmarshal(data, &pair)
	*m = mergeRule(strings.Join(pair, " "))
	return err
}

// adaptLlama handles the decoders that share Llama's tensor layout.
func adaptLlama(model modelConfig, preTokenizer, tokenizerPath string, tensors []tensor) ([]metadataEntry, []tensor, error) {
	vocabularyMetadata, err := readBytePairMetadata(tokenizerPath, int(model.VocabularySize))
	if err != nil {
		return nil, nil, err
	}
	headSize := model.HiddenSize / model.HeadCount
	nameReplacer := strings.NewReplacer(
		"model.embed_tokens", "token_embd", "model.norm", "output_norm", "lm_head", "output", "model.layers", "blk",
		"input_layernorm", "attn_norm", "post_attention_layernorm", "ffn_norm",
		"self_attn.q_proj", "attn_q", "self_attn.k_proj", "attn_k", "self_attn.v_proj", "attn_v", "self_attn.o_proj", "attn_output",
		"mlp.gate_proj", "ffn_gate", "mlp.up_proj", "ffn_up", "mlp.down_proj", "ffn_down",
	)
	for i := range tensors {
		t := &tensors[i]
		t.name = nameReplacer.Replace(t.name)
		if strings.Contains(t.name, "attn_q") || strings.Contains(t.name, "attn_k") {
			t.rowsPerHead = int64(headSize)
		}
	}
	return slices.Concat(model.buildCommonMetadata(), vocabularyMetadata, []metadataEntry{
		{model.ModelType + ".attention.head_count_kv", model.KeyValueHeadCount},
		{model.ModelType + ".attention.layer_norm_rms_epsilon", model.RMSNormEpsilon},
		{model.ModelType + ".rope.freq_base", model.RopeBase},
		{model.ModelType + ".rope.dimension_count", headSize},
		{"tokenizer.ggml.pre", preTokenizer},
		{"tokenizer.ggml.bos_token_id", model.BOSTokenID},
		{"tokenizer.ggml.eos_token_id", model.EOSTokenID},
		{"tokenizer.ggml.add_bos_token", false},
	}), tensors, nil
}

func readBytePairMetadata(tokenizerPath string, vocabularySize int) ([]metadataEntry, error) {
	var tokenizer bytePairTokenizer
	if err := readJSON(tokenizerPath, &tokenizer); err != nil {
		return nil, err
	}
	tokens, tokenTypes := make([]string, vocabularySize), make([]int32, vocabularySize)
	setToken := func(id int, token string, tokenType int32) error {
		if id < 0 || id >= vocabularySize {
			return fmt.Errorf("%s: token ID %d is outside the vocabulary of %d tokens", tokenizerFile, id, vocabularySize)
		}
		tokens[id], tokenTypes[id] = token, tokenType
		return nil
	}
	for token, id := range tokenizer.Model.Vocabulary {
		if err := setToken(id, token, tokenNormal); err != nil {
			return nil, err
		}
	}
	for _, token := range tokenizer.AddedTokens {
		tokenType := tokenUserDefined
		if token.IsSpecial {
			tokenType = tokenControl
		}
		if err := setToken(token.ID, token.Content, tokenType); err != nil {
			return nil, err
		}
	}
	merges := make([]string, len(tokenizer.Model.Merges))
	for i, rule := range tokenizer.Model.Merges {
		merges[i] = string(rule)
	}
	return []metadataEntry{
		{"tokenizer.ggml.model", "gpt2"},
		{"tokenizer.ggml.tokens", tokens},
		{"tokenizer.ggml.token_type", tokenTypes},
		{"tokenizer.ggml.merges", merges},
	}, nil
}
