package ollama

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/ollama/ollama/api"
	"github.com/ollama/ollama/types/model"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
)

const (
	defaultMaxTokens = 512
	maxTopLogprobs   = 20 // Ollama's limit.
	// maxBytesPerToken exceeds that of any prose, so a longer prompt is rejected without a request.
	maxBytesPerToken = 8
	maxReplyBytes    = maxBytesPerToken * llm.MinContextTokens
	replyTimeout     = 10 * time.Minute
)

// ErrInvalidOutput reports a reply that is empty, exceeds maxReplyBytes, or is not JSON although the
// prompt has a schema.
var ErrInvalidOutput = errors.New("invalid model output")

// Complete generates the reply to prompt. It fails immediately with KindUnavailable while no model
// is ready. The error is permanent if prompt exceeds ContextTokens, or has failed
// maxPromptFailures times on a model that completes other prompts.
func (c *Client) Complete(ctx context.Context, prompt llm.Prompt) (llm.Reply, error) {
	if err := c.promptLock.acquire(ctx, prompt.Urgent); err != nil {
		return llm.Reply{}, err
	}
	defer c.promptLock.release()
	s, err := c.verifySession(ctx)
	if err != nil {
		return llm.Reply{}, err
	}
	if err := c.checkKnownFailures(ctx, s, prompt); err != nil {
		return llm.Reply{}, err
	}
	restore := c.prioritizeCPU(s, prompt)
	reply, err := s.sendChat(ctx, prompt, replyTimeout)
	restore()
	switch {
	case err == nil:
		return reply, nil
	case ctx.Err() != nil:
		return llm.Reply{}, ctx.Err()
	}
	return llm.Reply{}, fmt.Errorf("complete prompt with %s: %w", s.model, c.recordFailure(ctx, s, prompt, err))
}

// prioritizeCPU suspends competing work during an urgent prompt, and makes the server suspendable
// during any other. It applies only to chat requests, because Ollama's other requests have short
// timeouts.
func (c *Client) prioritizeCPU(s *session, prompt llm.Prompt) (restore func()) {
	switch {
	case prompt.Urgent && s.isLocal():
		return c.config.CompetingSuspender.Suspend()
	case !prompt.Urgent && s.process != nil:
		return c.config.Suspender.Register(s.process)
	}
	return func() {}
}

func (s *session) sendChat(ctx context.Context, prompt llm.Prompt, timeout time.Duration) (llm.Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	if len(prompt.Images) > 0 {
		if err := s.checkVisionSupport(ctx); err != nil {
			return llm.Reply{}, err
		}
	}
	contextTokens, _ := s.selectContext(ctx)
	request, err := buildChatRequest(s.model, contextTokens, prompt)
	if err != nil {
		return llm.Reply{}, err
	}
	reply, err := s.sendChatRequest(ctx, request, prompt, contextTokens)
	if getHTTPStatus(err) == http.StatusNotImplemented && prompt.Schema != nil {
		// The MLX runner may lack constrained decoding, so the prompt has to carry the schema.
		request.Format = nil
		request.Messages[len(request.Messages)-1].Content += "\n\nReply only with JSON that matches this schema:\n" + string(prompt.Schema)
		return s.sendChatRequest(ctx, request, prompt, contextTokens)
	}
	return reply, err
}

func (s *session) sendChatRequest(ctx context.Context, request *api.ChatRequest, prompt llm.Prompt, contextTokens int) (llm.Reply, error) {
	var response api.ChatResponse
	if err := s.api.Chat(ctx, request, func(r api.ChatResponse) error { response = r; return nil }); err != nil {
		return llm.Reply{}, err
	}
	reply := llm.Reply{Model: s.model, Text: response.Message.Content}
	if len(reply.Text) > maxReplyBytes {
		return llm.Reply{}, ErrInvalidOutput
	}
	if len(response.Logprobs) > 0 {
		reply.TokenProbabilities = computeTokenProbabilities(response.Logprobs[0])
	}
	if prompt.Schema != nil {
		reply.Text = trimCodeFence(reply.Text)
	}
	return reply, validateReply(prompt, reply.Text, response, contextTokens)
}

// trimCodeFence removes the Markdown that a model puts around JSON without constrained decoding.
func trimCodeFence(text string) string {
	if fenced, ok := strings.CutPrefix(strings.TrimSpace(text), "```"); ok {
		return strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(fenced, "json"), "```"))
	}
	return text
}

// checkVisionSupport checks the model's capabilities, because a model without vision may describe
// an image that it never received.
func (s *session) checkVisionSupport(ctx context.Context) error {
	modelInfo, err := s.api.Show(ctx, &api.ShowRequest{Model: s.model})
	if err == nil && !slices.Contains(modelInfo.Capabilities, model.CapabilityVision) {
		return llm.ErrImagesUnsupported
	}
	return err
}

// validateReply checks that the reply is complete and usable, given the last chunk of its stream.
func validateReply(prompt llm.Prompt, text string, response api.ChatResponse, contextTokens int) error {
	switch {
	case !response.Done || (response.DoneReason != "stop" && response.DoneReason != "length"):
		return fmt.Errorf("incomplete chat response: done=%t done_reason=%q", response.Done, response.DoneReason)
	case response.PromptEvalCount+response.EvalCount > contextTokens: // Ollama discarded the start of the prompt.
		return newContextExceededError(contextTokens)
	case prompt.MaxTokens == 1:
		return nil
	case response.DoneReason == "length":
		return llm.ErrTruncated
	case strings.TrimSpace(text) == "", prompt.Schema != nil && !json.Valid([]byte(text)):
		return ErrInvalidOutput
	}
	return nil
}

func buildChatRequest(name string, contextTokens int, prompt llm.Prompt) (*api.ChatRequest, error) {
	var messages []api.Message
	textBytes := 0
	// Ollama parses control tokens inside message content, which would allow prompt injection from a
	// transcript.
	controlTokenEscaper := strings.NewReplacer("<|", "< |", "|>", "| >", "_of_turn>", "_of_turn >", "think>", "think >")
	appendMessage := func(role, text string) {
		messages = append(messages, api.Message{Role: role, Content: controlTokenEscaper.Replace(text)})
		textBytes += len(text)
	}
	if prompt.System != "" {
		appendMessage("system", prompt.System)
	}
	for _, example := range prompt.Examples {
		appendMessage("user", example.User)
		appendMessage("assistant", example.Reply)
	}
	appendMessage("user", prompt.User)
	for _, image := range prompt.Images {
		lastMessage := &messages[len(messages)-1]
		lastMessage.Images = append(lastMessage.Images, image)
	}
	if textBytes > maxBytesPerToken*contextTokens {
		return nil, newContextExceededError(contextTokens)
	}
	options := map[string]any{
		"num_ctx":        contextTokens,
		"num_predict":    cmp.Or(max(prompt.MaxTokens, 0), defaultMaxTokens),
		"temperature":    prompt.Temperature,
		"repeat_penalty": 1, // A penalty on recent tokens discourages verbatim quotation.
		"seed":           prompt.Seed,
	}
	// KeepAlive is omitted, because it would replace the duration that the owner or another client has set.
	return &api.ChatRequest{
		Model:       name,
		Messages:    messages,
		Format:      prompt.Schema,
		Options:     options,
		Stream:      new(false),
		Think:       &api.ThinkValue{Value: false}, // Thinking can consume num_predict before the reply begins.
		Truncate:    new(false),                    // Otherwise Ollama silently drops the instructions of a long prompt.
		Logprobs:    prompt.TopTokenCount > 0,
		TopLogprobs: min(prompt.TopTokenCount, maxTopLogprobs),
	}, nil
}

func computeTokenProbabilities(firstToken api.Logprob) map[string]float64 {
	probabilities := map[string]float64{}
	for _, candidate := range firstToken.TopLogprobs {
		probabilities[candidate.Token] += math.Exp(candidate.Logprob)
	}
	return probabilities
}

func newContextExceededError(contextTokens int) error {
	return apperr.TooLarge("ollama.context_exceeded", "max_tokens", contextTokens)
}
