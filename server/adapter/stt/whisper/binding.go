//go:build whisper

package whisper

// This file adds what the Go binding lacks: backend discovery, log suppression, the
// flash attention setting, the voice detector, and multiple states that share one set of weights.

/*
#cgo linux LDFLAGS: -ldl
#include <stdlib.h>
#include <ggml-backend.h>
#include <whisper.h>

static void drop_log(enum ggml_log_level level, const char *text, void *data) {}
static void silence_logs(void) { whisper_log_set(drop_log, NULL); }

static bool abort_encoding(struct whisper_context *ctx, struct whisper_state *state, void *data) { return false; }

// Only whisper_full can set a state's audio_ctx, so it is called and aborted before it encodes.
static int set_window(struct whisper_context *ctx, struct whisper_state *state, struct whisper_full_params params) {
	params.progress_callback = NULL;
	params.encoder_begin_callback = abort_encoding;
	return whisper_full_with_state(ctx, state, params, NULL, 0);
}
*/
import "C"

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unsafe"

	binding "github.com/ggerganov/whisper.cpp/bindings/go"

	"github.com/idea-leash/leash/server/adapter/stt/mel"
	"github.com/idea-leash/leash/server/core/apperr"
)

// InitBackend initializes the library and returns its backend. Call it once per process.
func InitBackend() (Backend, error) {
	C.silence_logs()
	// Homebrew's ggml has every backend as a plug-in.
	if C.ggml_backend_dev_count() == 0 {
		C.ggml_backend_load_all()
	}
	if gpu := C.ggml_backend_dev_by_type(C.GGML_BACKEND_DEVICE_TYPE_GPU); gpu != nil {
		return Backend{Kernels: C.GoString(C.ggml_backend_dev_description(gpu)), GPU: true}, nil
	}
	features := binding.Whisper_print_system_info()
	for _, kernels := range []string{"AVX512_VNNI", "AVX512", "AVX_VNNI", "AVX2", "AVX", "NEON"} {
		if strings.Contains(features, " "+kernels+" = 1") {
			return Backend{Kernels: kernels}, nil
		}
	}
	return Backend{Kernels: "slow SSE"}, nil
}

// Model is a set of weights that stays loaded until the process exits. It is safe for concurrent use.
type Model struct {
	*binding.Context
	// usesFullWindow is set on a GPU, where a reduced window saves little and can cost accuracy.
	usesFullWindow bool

	mu         sync.Mutex
	idleStates []*state
}

// LoadModel loads the ggml file at path.
func LoadModel(path string, backend Backend) (*Model, error) {
	cPath := C.CString(path)
	defer C.free(unsafe.Pointer(cPath))
	params := C.whisper_context_default_params()
	// Flash attention is slower on a CPU, and attends to the padding of a reduced window.
	params.flash_attn = C.bool(backend.GPU)
	cContext := C.whisper_init_from_file_with_params_no_state(cPath, params)
	if cContext == nil {
		return nil, apperr.Invalid("stt.model_load_failed", "path", path)
	}
	return &Model{Context: (*binding.Context)(unsafe.Pointer(cContext)), usesFullWindow: backend.GPU}, nil
}

// DetectSpeech runs the Silero weights at path on samples, and returns the probability of speech in each 512.
func DetectSpeech(path string, samples []int16) ([]float32, error) {
	cPath := C.CString(path)
	defer C.free(unsafe.Pointer(cPath))
	params := C.whisper_vad_default_context_params()
	params.n_threads, params.use_gpu = 1, false
	detector := C.whisper_vad_init_from_file_with_params(cPath, params)
	if detector == nil {
		return nil, apperr.Invalid("stt.model_load_failed", "path", path)
	}
	defer C.whisper_vad_free(detector)
	if !C.whisper_vad_detect_speech(detector, (*C.float)(&normalizePeak(samples)[0]), C.int(len(samples))) {
		return nil, fmt.Errorf("whisper.cpp voice detector failed on %d samples", len(samples))
	}
	return slices.Clone(unsafe.Slice((*float32)(C.whisper_vad_probs(detector)), C.whisper_vad_n_probs(detector))), nil
}

func (m *Model) cContext() *C.struct_whisper_context {
	return (*C.struct_whisper_context)(unsafe.Pointer(m.Context))
}

func (m *Model) melBandCount() int { return int(C.whisper_model_n_mels(m.cContext())) }

func (m *Model) noSpeechToken() binding.Token {
	return binding.Token(C.whisper_token_nosp(m.cContext()))
}

// state is the working memory for one segment.
type state struct {
	model  *Model
	cState *C.struct_whisper_state
}

// acquireState returns an idle state, or allocates one if all are in use.
func (m *Model) acquireState() (*state, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if lastIndex := len(m.idleStates) - 1; lastIndex >= 0 {
		s := m.idleStates[lastIndex]
		m.idleStates = m.idleStates[:lastIndex]
		return s, nil
	}
	cState := C.whisper_init_state(m.cContext())
	if cState == nil {
		return nil, errors.New("whisper_init_state: out of memory")
	}
	return &state{m, cState}, nil
}

func (s *state) release() {
	s.model.mu.Lock()
	defer s.model.mu.Unlock()
	s.model.idleStates = append(s.model.idleStates, s)
}

// encode runs the encoder on spectrogram with a window of windowSize positions.
func (s *state) encode(spectrogram mel.Spectrogram, windowSize, threadCount int) error {
	params := s.model.Whisper_full_default_params(binding.SAMPLING_GREEDY)
	params.SetAudioCtx(windowSize)
	cContext := s.model.cContext()
	frameCount := windowSize * framesPerPosition
	if C.whisper_set_mel_with_state(cContext, s.cState, (*C.float)(&spectrogram.BuildEncoderInput(frameCount)[0]), C.int(frameCount), C.int(s.model.melBandCount())) != 0 ||
		!s.model.usesFullWindow && C.set_window(cContext, s.cState, *(*C.struct_whisper_full_params)(unsafe.Pointer(&params))) != 0 ||
		C.whisper_encode_with_state(cContext, s.cState, 0, C.int(threadCount)) != 0 {
		return fmt.Errorf("whisper.cpp encoder failed with window size %d", windowSize)
	}
	return nil
}

// decode appends tokens to the first cachedCount tokens of the KV cache, and
// returns the logits of the next token. They are valid until the next call.
// It uses one thread: ggml's threads spin at each of a token's hundreds of
// operations, which is over ten times slower when another process shares a core.
func (s *state) decode(tokens []binding.Token, cachedCount int) ([]float32, error) {
	firstToken := (*C.whisper_token)(unsafe.Pointer(&tokens[0]))
	if C.whisper_decode_with_state(s.model.cContext(), s.cState, firstToken, C.int(len(tokens)), C.int(cachedCount), 1) != 0 {
		return nil, fmt.Errorf("whisper.cpp decoder failed with %d tokens after %d", len(tokens), cachedCount)
	}
	vocabularySize := s.model.Whisper_n_vocab()
	logits := unsafe.Slice((*float32)(C.whisper_get_logits_from_state(s.cState)), len(tokens)*vocabularySize)
	return logits[len(logits)-vocabularySize:], nil
}
