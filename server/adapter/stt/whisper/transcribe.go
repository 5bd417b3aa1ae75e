//go:build whisper

package whisper

import (
	"cmp"
	"math"
	"slices"
	"strings"

	binding "github.com/ggerganov/whisper.cpp/bindings/go"

	"github.com/idea-leash/leash/server/adapter/stt/mel"
	"github.com/idea-leash/leash/server/adapter/stt/vad"
)

const (
	// framesPerPosition is the number of spectrogram frames in one encoder position.
	framesPerPosition = 2
	// In positions. A reduced window needs trailing silence, and decoding fails in a very small one.
	windowPadding = 64
	minWindowSize = 384
	// minSplitFrames is the shortest spectrogram that is retried as two halves.
	minSplitFrames = 5 * mel.FramesPerSecond
	// With the special tokens, these fit the decoder's context of 448 tokens.
	maxPromptTokens = 64
	maxTextTokens   = 360
	// minUnexpectedLanguageProbability lets a language outside Request.ExpectedLanguages be detected.
	minUnexpectedLanguageProbability = 0.95
)

// Transcribe transcribes a segment, and retries it as two halves if part of the text is missing.
func (m *Model) Transcribe(request Request) (Transcription, error) {
	spectrogram := mel.ComputeSpectrogram(normalizePeak(request.Samples), m.melBandCount())
	best, err := m.decodeWithFallback(request, spectrogram)
	if err != nil {
		return Transcription{}, err
	}
	transcription := best.toTranscription()
	if best.isTruncated() || spectrogram.Len() >= minSplitFrames && best.hasOmission(spectrogram.CountSyllables()) {
		// Halves lack context, so they are used only if they yield more text.
		if halves, err := m.transcribeHalves(request, best.language); err != nil || best.isTruncated() || len(halves.Text()) > len(transcription.Text())*9/8 {
			return halves, err
		}
	}
	// On noise the model may echo the prompt, so such text is kept only if a run without the prompt finds speech.
	if best.isPromptEcho(request.Prompt) {
		request.Prompt = ""
		if unprompted, err := m.Transcribe(request); err != nil || len(unprompted.Sentences) == 0 {
			return Transcription{}, err
		}
	}
	return transcription, nil
}

// decodeWithFallback uses an encoder window sized to the spectrogram. Whisper was trained on
// 30-second windows, so an unreliable attempt is repeated with a full window and no time compression.
func (m *Model) decodeWithFallback(request Request, spectrogram mel.Spectrogram) (decodeAttempt, error) {
	compressed, fullWindowSize := spectrogram, m.Whisper_n_audio_ctx()
	if m.usesFullWindow {
		return m.runAttempt(request, spectrogram, fullWindowSize)
	}
	if request.CompressTime {
		compressed = spectrogram.CompressTime()
	}
	// The kernels are fastest on multiples of 32.
	first, err := m.runAttempt(request, compressed, min(fullWindowSize, max(minWindowSize, compressed.Len()/framesPerPosition+windowPadding+16)&^31))
	needsRetry := first.isUnreliable() || first.isUncertainNonEnglish() && !request.CompressTime
	if err != nil || first.isTruncated() || !needsRetry {
		return first, err
	}
	second, err := m.runAttempt(request, spectrogram, fullWindowSize)
	// Either attempt may be the one that detects the absence of speech.
	second.noSpeechProbability = max(first.noSpeechProbability, second.noSpeechProbability)
	return second, err
}

func (m *Model) transcribeHalves(request Request, language string) (Transcription, error) {
	combined, startIndex := Transcription{Language: language}, 0
	for _, endIndex := range []int{vad.FindMiddleSplit(request.Samples), len(request.Samples)} {
		half, err := m.Transcribe(Request{Samples: request.Samples[startIndex:endIndex], Language: language, Prompt: request.Prompt, ThreadCount: request.ThreadCount})
		if err != nil {
			return Transcription{}, err
		}
		for _, sentence := range half.Sentences {
			combined.Sentences = append(combined.Sentences, Sentence{Text: sentence.Text, StartIndex: startIndex + sentence.StartIndex})
		}
		combined.LanguageProbability, startIndex = max(combined.LanguageProbability, half.LanguageProbability), endIndex
	}
	return combined, nil
}

// runAttempt runs the encoder once, and decodes both the language and the text from its output.
func (m *Model) runAttempt(request Request, spectrogram mel.Spectrogram, windowSize int) (decodeAttempt, error) {
	s, err := m.acquireState()
	if err != nil {
		return decodeAttempt{}, err
	}
	defer s.release()
	if err := s.encode(spectrogram, windowSize, request.ThreadCount); err != nil {
		return decodeAttempt{}, err
	}
	d, taskTokens := decoder{state: s}, []binding.Token{m.Whisper_token_sot()}
	logits, err := d.predictNext(taskTokens)
	if err != nil {
		return decodeAttempt{}, err
	}
	attempt := decodeAttempt{language: "en", isUnvoiced: !vad.HasPitch(request.Samples), noSpeechProbability: math.Exp(logSoftmax(logits, int(m.noSpeechToken())))}
	// To an English-only model, all speech is English.
	attempt.languageProbability = 1 - attempt.noSpeechProbability
	if m.Whisper_is_multilingual() != 0 {
		languageLogits := logits[m.Whisper_token_lang(0):m.Whisper_token_translate()]
		languageID, probability := m.selectLanguage(request, languageLogits)
		attempt.language, attempt.languageProbability = binding.Whisper_lang_str(languageID), probability
		taskTokens = append(taskTokens, m.Whisper_token_lang(languageID), m.Whisper_token_transcribe())
	}
	d.prefixTokens = slices.Concat(m.tokenizePrompt(request.Prompt), taskTokens, []binding.Token{m.Whisper_token_not()})
	if err := d.decodeText(&attempt, computeTokenLimit(len(request.Samples))); err != nil {
		return decodeAttempt{}, err
	}
	attempt.sentences = splitSentences(attempt.extractSpeech())
	positionCount := min(windowSize, spectrogram.Len()/framesPerPosition+1)
	return attempt, d.alignSentences(attempt.sentences, taskTokens, len(request.Samples), positionCount)
}

// selectLanguage returns the index in logits of the language to decode. A detected language has the
// probability of the top one, so that a restriction does not make speech look like noise.
func (m *Model) selectLanguage(request Request, logits []float32) (languageID int, probability float64) {
	findIDs := func(codes ...string) (ids []int) {
		for _, code := range codes {
			if id := m.Whisper_lang_id(code); id >= 0 && id < len(logits) {
				ids = append(ids, id)
			}
		}
		return ids
	}
	if ids := findIDs(request.Language); ids != nil {
		return ids[0], math.Exp(logSoftmax(logits, ids[0]))
	}
	languageID, _ = findTopTwo(logits)
	probability = math.Exp(logSoftmax(logits, languageID))
	if ids := findIDs(request.ExpectedLanguages...); ids != nil && probability < minUnexpectedLanguageProbability {
		languageID = slices.MaxFunc(ids, func(a, b int) int { return cmp.Compare(logits[a], logits[b]) })
	}
	return languageID, probability
}

// tokenizePrompt returns prompt as tokens that the model treats as the preceding text.
func (m *Model) tokenizePrompt(prompt string) []binding.Token {
	if prompt == "" {
		return nil
	}
	tokens := m.tokenize(prompt)
	return append([]binding.Token{m.Whisper_token_prev()}, tokens[:min(len(tokens), maxPromptTokens)]...)
}

// tokenize returns the tokens of text, with the space that precedes a word.
func (m *Model) tokenize(text string) []binding.Token {
	text = " " + strings.ToValidUTF8(text, "")
	tokens := make([]binding.Token, len(text))
	tokenCount, _ := m.Whisper_tokenize(text, tokens) // It fails only with more tokens than bytes.
	return tokens[:tokenCount]
}

// computeTokenLimit returns an upper bound on the tokens spoken in sampleCount samples, in any script.
func computeTokenLimit(sampleCount int) int {
	return min(maxTextTokens, 24+24*sampleCount/binding.SampleRate)
}

// normalizePeak converts samples to floats, and amplifies a quiet recording to a peak of 0.5.
func normalizePeak(samples []int16) []float32 {
	peak := float32(1)
	for _, sample := range samples {
		peak = max(peak, float32(sample), -float32(sample))
	}
	scale := 1 / min(2*peak, math.MaxInt16)
	normalized := make([]float32, len(samples))
	for i, sample := range samples {
		normalized[i] = float32(sample) * scale
	}
	return normalized
}
