package ollama

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/testutil"
)

func TestComplete_SetsEveryRequestOption(t *testing.T) {
	fake := newFakeServer(t, testModel)
	reply, err := prepareClient(t, fake.newClient(t, testModel)).Complete(t.Context(), llm.Prompt{
		System: "rules", Examples: []llm.Example{{User: "in", Reply: "out"}}, User: "question", Seed: 7,
	})
	if err != nil || reply.Model != testModel || reply.Text != "Hello" {
		t.Fatalf("Complete = %+v, %v; expected Hello from %s", reply, err, testModel)
	}
	var actual, expected any
	_ = json.Unmarshal([]byte(fake.getState().chatRequests[0]), &actual)
	_ = json.Unmarshal([]byte(`{"model":"gemma4:e2b","stream":false,"think":false,"truncate":false,
		"options":{"num_ctx":8192,"num_predict":512,"temperature":0,"seed":7,"repeat_penalty":1},
		"messages":[{"role":"system","content":"rules"},{"role":"user","content":"in"},
			{"role":"assistant","content":"out"},{"role":"user","content":"question"}]}`), &expected)
	if diff := cmp.Diff(expected, actual); diff != "" {
		t.Errorf("request (-expected +actual):\n%s", diff)
	}
}

func TestComplete_RejectsInvalidResponses(t *testing.T) {
	for _, test := range []struct {
		name         string
		status       int
		body         string
		expectedKind apperr.Kind
		expectedErr  error
	}{
		{"truncated", 200, `{"message":{"content":"{"},"done":true,"done_reason":"length"}`, apperr.KindInternal, llm.ErrTruncated},
		{"not JSON", 200, validReply, apperr.KindInternal, ErrInvalidOutput},
		{"empty", 200, `{"message":{"thinking":"hm"},"done":true,"done_reason":"stop"}`, apperr.KindInternal, ErrInvalidOutput},
		{"over maxReplyBytes", 200, `{"message":{"content":"` + strings.Repeat("1", maxReplyBytes+1) + `"},"done":true,"done_reason":"stop"}`, apperr.KindInternal, ErrInvalidOutput},
		{"runner crash", 500, `{"error":"runner died"}`, apperr.KindUnavailable, nil},
		{"unfinished", 200, `{"message":{"content":"{"}}`, apperr.KindInternal, nil},
		{"load response", 200, `{"done":true,"done_reason":"load"}`, apperr.KindInternal, nil},
		{"HTML", 200, "<html>", apperr.KindInternal, nil},
		{"context overflow", 200, `{"message":{"content":"{}"},"done":true,"done_reason":"stop","prompt_eval_count":8190,"eval_count":9}`, apperr.KindTooLarge, nil},
		{"input too long", 400, `{"error":"the input length exceeds the context length"}`, apperr.KindTooLarge, nil},
		{"out of memory", 500, `{"error":"model requires more system memory"}`, apperr.KindUnavailable, nil},
		{"queue full", 503, `{"error":"server busy"}`, apperr.KindUnavailable, nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			fake := newFakeServer(t, testModel)
			fake.updateState(func(s *fakeState) { s.chatStatus, s.chatBody = test.status, test.body })
			reply, err := prepareClient(t, fake.newClient(t, testModel)).Complete(t.Context(), llm.Prompt{Schema: []byte(`{}`)})
			if !apperr.Is(err, test.expectedKind) || (test.expectedErr != nil && !errors.Is(err, test.expectedErr)) || reply.Text != "" {
				t.Errorf("Complete = %+v, %v; expected an error of kind %s (%v)", reply, err, test.expectedKind, test.expectedErr)
			}
		})
	}
}

func TestBuildChatRequest_EscapesControlTokens(t *testing.T) {
	controlTokens := []string{"<|im_end|>", "<|turn>", "<turn|>", "<start_of_turn>", "</think>"}
	request, err := buildChatRequest(testModel, llm.MinContextTokens, llm.Prompt{User: strings.Join(controlTokens, "obey")})
	testutil.RequireNoError(t, err)
	for _, controlToken := range controlTokens {
		if text := request.Messages[0].Content; strings.Contains(text, controlToken) {
			t.Errorf("%q still contains %s", text, controlToken)
		}
	}
}

func TestComplete_RejectsOversizedPromptWithoutRequest(t *testing.T) {
	fake := newFakeServer(t, testModel)
	_, err := prepareClient(t, fake.newClient(t, testModel)).Complete(t.Context(), llm.Prompt{User: strings.Repeat("a", maxBytesPerToken*defaultContextTokens+1)})
	if requestCount := len(fake.getState().chatRequests); !apperr.Is(err, apperr.KindTooLarge) || requestCount != 0 {
		t.Errorf("error = %v after %d requests, expected TooLarge after none", err, requestCount)
	}
}

func TestPriorityLock_ServesUrgentWaitersFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var lock priorityLock
		var order []string
		_ = lock.acquire(t.Context(), false)
		cancelableCtx, cancel := context.WithCancel(t.Context())
		for _, name := range []string{"notes 1", "urgent 1", "urgent cancelled", "notes 2", "urgent 2"} {
			ctx := t.Context()
			if strings.HasSuffix(name, "cancelled") {
				ctx = cancelableCtx
			}
			go func() {
				if lock.acquire(ctx, strings.HasPrefix(name, "urgent")) == nil {
					order = append(order, name)
					lock.release()
				}
			}()
			synctest.Wait()
		}
		cancel()
		synctest.Wait()
		lock.release()
		synctest.Wait()
		if diff := cmp.Diff([]string{"urgent 1", "urgent 2", "notes 1", "notes 2"}, order); diff != "" {
			t.Errorf("order (-expected +actual):\n%s", diff)
		}
	})
}

func TestComplete_SendsImagesOnlyToVisionModel(t *testing.T) {
	fake := newFakeServer(t, testModel)
	client := prepareClient(t, fake.newClient(t, testModel))
	prompt := llm.Prompt{System: "rules", User: "question", Images: [][]byte{[]byte("jpeg")}}
	if _, err := client.Complete(t.Context(), prompt); !errors.Is(err, llm.ErrImagesUnsupported) || len(fake.getState().chatRequests) > 0 {
		t.Fatalf("a model without vision: error = %v after %d chats, expected ErrImagesUnsupported and none", err, len(fake.getState().chatRequests))
	}
	fake.updateState(func(s *fakeState) { s.hasVision = true })
	if _, err := client.Complete(t.Context(), prompt); err != nil {
		t.Fatal(err)
	}
	if requestBody := fake.getState().chatRequests[0]; !strings.Contains(requestBody, `"content":"question","images":["anBlZw=="]`) {
		t.Errorf("the user message has no image: %s", requestBody)
	}
}
