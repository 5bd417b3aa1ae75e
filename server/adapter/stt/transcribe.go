package stt

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/adapter/ffmpeg"
	"github.com/idea-leash/leash/server/adapter/stt/vad"
	"github.com/idea-leash/leash/server/adapter/stt/whisper"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
)

// Request selects a recording, or a range of one.
type Request struct {
	Path   string
	Offset time.Duration
	// MaxDuration limits the range. Zero means to the end of the file.
	MaxDuration time.Duration
	// Language is a code such as "en" or "pt-BR". Empty means detect it.
	Language string
	// ExpectedLanguages restricts detection, unless the model is nearly certain of another language.
	ExpectedLanguages []string
	// Vocabulary lists preferred spellings, most important first. About 200 bytes of it are used.
	Vocabulary []string
	// Urgent marks an interactive request. Background work is suspended until it returns.
	Urgent bool
}

// Result is a transcript with times from the start of the file. It has no segments if there is no speech.
type Result struct {
	transcript.Transcript
	// NextOffset is the Offset for the following request. It lies in a pause.
	NextOffset time.Duration
	// Done reports that the end of the file was reached.
	Done bool
}

// Transcribe returns the speech in a recording. Until Prepare succeeds, it returns a KindUnavailable error.
func (e *Engine) Transcribe(ctx context.Context, request Request) (Result, error) {
	if request.Offset < 0 || request.MaxDuration < 0 {
		return Result{}, apperr.Invalid("stt.invalid_range", "offset", request.Offset, "max_duration", request.MaxDuration)
	}
	prepared := e.prepared.Load()
	if prepared == nil {
		return Result{}, apperr.Unavailable("stt.not_ready", "detail", e.Status().Detail)
	}
	session := transcriptionSession{
		preparedModel: prepared, request: request, pool: prepared.backgroundPool, languageWeights: languageWeights{},
	}
	if fileExists(e.detectorPath) {
		session.detectorPath = e.detectorPath
	}
	if request.Urgent {
		session.pool = prepared.urgentPool
		defer e.config.Suspender.Suspend()()
		defer e.config.CompetingSuspender.Suspend()()
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	result := Result{Timed: true, Segments: []transcript.Segment{}}
	collectPrevious := func() error { return nil }
	for chunk, err := range decodeChunks(ctx, request) {
		if err != nil {
			return Result{}, err
		}
		// Each chunk starts before the previous one is collected, so no core is idle between chunks.
		waitForSentences := session.startChunk(ctx, chunk)
		if err := collectPrevious(); err != nil {
			return Result{}, err
		}
		collectPrevious = func() error {
			segments, err := waitForSentences()
			if err != nil {
				return fmt.Errorf("transcribe chunk at offset %s: %w", chunk.offset, err)
			}
			result.Segments, result.NextOffset, result.Done = append(result.Segments, segments...), chunk.endOffset(), chunk.atEOF
			return nil
		}
	}
	if err := collectPrevious(); err != nil {
		return Result{}, err
	}
	result.Language = session.languageWeights.findDominant()
	return result, nil
}

const (
	// maxClipDuration is the longest recording that counts as a clip without being urgent.
	maxClipDuration = 30 * time.Second
	// maxPromptBytes approximates the model's limit on prompt tokens.
	maxPromptBytes = 200
	// minLanguageProbability lets a segment keep a language that differs from the dominant one.
	minLanguageProbability = 0.95
)

// transcriptionSession holds the state that the chunks of one request share.
type transcriptionSession struct {
	*preparedModel
	request Request
	pool    *workerPool
	// detectorPath is empty if the voice detector is not installed.
	detectorPath    string
	languageWeights languageWeights
}

// transcribedSegment is a speech segment with its transcription.
type transcribedSegment struct {
	vad.Segment
	whisper.Transcription
}

// listTimedSentences returns the sentences with times in the file, in which their chunk starts at offset.
func (s transcribedSegment) listTimedSentences(offset time.Duration) []transcript.Segment {
	toSeconds := func(sampleIndex int) float64 {
		return float64((offset + ffmpeg.SamplesToDuration(sampleIndex)).Milliseconds()) / 1000
	}
	startIndexes := make([]int, len(s.Sentences))
	for i, sentence := range s.Sentences {
		startIndexes[i] = sentence.StartIndex
	}
	sentences := make([]transcript.Segment, len(s.Sentences))
	for i, sampleRange := range s.SplitAt(startIndexes) {
		sentences[i] = transcript.Segment{StartSeconds: toSeconds(sampleRange.Start), EndSeconds: toSeconds(sampleRange.End), Text: s.Sentences[i].Text}
	}
	return sentences
}

// startChunk starts transcribing chunk, and returns a function that waits for its
// sentences. Chunks may run concurrently, but must be waited for in order.
func (s *transcriptionSession) startChunk(ctx context.Context, chunk audioChunk) (waitForSentences func() ([]transcript.Segment, error)) {
	// Urgent requests are the owner's own words, and short recordings are fast anyway, so accuracy comes first for both.
	isClip := s.request.Urgent || chunk.atEOF && chunk.endOffset() <= maxClipDuration
	modelPath, shouldCompress, padding := s.episodePath, !isClip && !s.hasGPU, vad.WidePadding
	if isClip {
		modelPath = cmp.Or(s.clipPath, s.episodePath)
	}
	if shouldCompress {
		padding = vad.NarrowPadding
	}
	var segments []*transcribedSegment
	for _, segment := range vad.DetectSegments(chunk.samples, s.detectSpeech(ctx, chunk), padding) {
		segments = append(segments, &transcribedSegment{Segment: segment})
	}
	transcribeSegments := func(language string, segments []*transcribedSegment) error {
		// Longest-first scheduling makes the workers finish at about the same time.
		segments = slices.SortedStableFunc(slices.Values(segments), func(a, b *transcribedSegment) int { return b.Len() - a.Len() })
		return s.pool.forEach(ctx, segments, func(ctx context.Context, segment *transcribedSegment, threadCount int) error {
			request := whisper.Request{
				Samples: segment.ExtractSamples(chunk.samples), Language: language, ExpectedLanguages: s.request.ExpectedLanguages,
				Prompt: buildPrompt(s.request.Vocabulary), CompressTime: shouldCompress, ThreadCount: threadCount,
			}
			response, err := s.pool.supervisor.sendRequest(ctx, workerRequest{ModelPath: modelPath, Segment: request})
			segment.Transcription = response.Transcription
			return err
		})
	}
	firstPassErr := make(chan error, 1)
	language, _, _ := strings.Cut(strings.ToLower(s.request.Language), "-")
	go func() { firstPassErr <- transcribeSegments(language, segments) }()

	return func() ([]transcript.Segment, error) {
		if err := <-firstPassErr; err != nil {
			return nil, err
		}
		if err := transcribeSegments(s.languageWeights.addAndFindOutliers(segments)); err != nil {
			return nil, err
		}
		var sentences []transcript.Segment
		for _, segment := range segments {
			sentences = append(sentences, segment.listTimedSentences(chunk.offset)...)
		}
		return sentences, nil
	}
}

// detectSpeech returns the voice detector's output, or nil if it is missing or fails.
func (s *transcriptionSession) detectSpeech(ctx context.Context, chunk audioChunk) vad.SpeechProbabilities {
	if s.detectorPath == "" {
		return nil
	}
	response, _ := s.pool.supervisor.sendRequest(ctx, workerRequest{DetectorPath: s.detectorPath, Segment: whisper.Request{Samples: chunk.samples}})
	return response.SpeechProbabilities
}

// languageWeights maps a language to its text length in bytes, weighted by
// probability. Each segment detects its own language, at no extra cost.
type languageWeights map[string]float64

// addAndFindOutliers adds segments to the weights. It returns the dominant language,
// and the segments in another language with less than minLanguageProbability.
func (w languageWeights) addAndFindOutliers(segments []*transcribedSegment) (dominant string, outliers []*transcribedSegment) {
	for _, segment := range segments {
		w[segment.Language] += float64(len(segment.Text())) * segment.LanguageProbability
	}
	dominant = w.findDominant()
	for _, segment := range segments {
		if len(segment.Sentences) > 0 && segment.Language != dominant && segment.LanguageProbability < minLanguageProbability {
			outliers = append(outliers, segment)
		}
	}
	return dominant, outliers
}

// findDominant returns the language with the highest weight, or "" if there is no text.
func (w languageWeights) findDominant() (dominant string) {
	for language, weight := range w {
		if weight > w[dominant] {
			dominant = language
		}
	}
	return dominant
}

// buildPrompt joins the whole terms of vocabulary that fit in maxPromptBytes.
func buildPrompt(vocabulary []string) string {
	var terms []string
	remainingBytes := maxPromptBytes
	for _, term := range vocabulary {
		term = strings.Join(strings.Fields(term), " ")
		if term != "" && len(term) < remainingBytes {
			terms = append(terms, term)
			remainingBytes -= len(term) + len(", ")
		}
	}
	if len(terms) == 0 {
		return ""
	}
	return strings.Join(terms, ", ") + "."
}
