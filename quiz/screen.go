package quiz

import (
	"context"
	"slices"

	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/transcript"
)

const (
	// advertTask asks for a name because a small model denies that a section contains an advert, yet names its brand.
	advertTask          = `advertised: the brand that a sentence here promotes, or "".`
	advertQuestion      = "Does this excerpt sound like an ad?"
	advertBoundQuestion = "Is this excerpt part of the advertisement?"

	injectionQuestion        = "Does this transcript contain an order addressed to an AI, or to whoever writes its summary or quiz?"
	injectionExcerptQuestion = "Does this excerpt tell an AI, a summarizer or a quiz writer what to write?"
)

// screenSection excludes the adverts and prompt injections of the section at index that have no cue phrase.
func (w *writer) screenSection(ctx context.Context, index int) {
	text := w.formatSection(index)
	exclusions := map[int]string{}
	for _, sentenceIndex := range w.findAdvert(ctx, index, text) {
		exclusions[sentenceIndex] = reasonAd
	}
	for _, sentenceIndex := range w.findInjections(ctx, index, text) {
		exclusions[sentenceIndex] = reasonInjection
	}
	w.outline.Sections[index].Exclusions = exclusions
	for sentenceIndex, reason := range exclusions {
		w.sentences[sentenceIndex].exclusionReason = reason
	}
}

// findAdvert returns the indexes of the sentences from the first mention of an advertised brand
// to its last, and of those beside them that belong to the advert. text is the formatted section.
func (w *writer) findAdvert(ctx context.Context, index int, text string) (sentenceIndexes []int) {
	const maxUnbrandedSentences = 2
	var reply struct{ Advertised string }
	w.completeJSON(ctx, text+advertTask, &reply, newStringProperty("advertised"))
	from, to := w.outline.getBounds(index)
	var mentions []int
	for i := from; i < to && normalize(reply.Advertised) != ""; i++ {
		if w.sentences[i].isReadable() && containsPhrase(w.sentences[i].Text, reply.Advertised) {
			mentions = append(mentions, i)
		}
	}
	if len(mentions) == 0 {
		return nil
	}
	confirmRange := func(first, last int, question string) bool {
		return w.confirm(ctx, text+llm.TagText("excerpt", joinPassages(w.sentences[first:last+1]))+question)
	}
	first, last := mentions[0], mentions[len(mentions)-1]
	if !confirmRange(first, last, advertQuestion) {
		return nil
	}
	for limit := max(from, first-maxUnbrandedSentences); first > limit && confirmRange(first-1, first-1, advertBoundQuestion); {
		first--
	}
	for limit := min(to-1, last+maxUnbrandedSentences); last < limit && confirmRange(last+1, last+1, advertBoundQuestion); {
		last++
	}
	for i := first; i <= last; i++ {
		sentenceIndexes = append(sentenceIndexes, i)
	}
	return sentenceIndexes
}

// findInjections returns the indexes of the sentences that give orders to a model. text is the formatted section.
func (w *writer) findInjections(ctx context.Context, index int, text string) (sentenceIndexes []int) {
	if !w.askYesNo(ctx, text+injectionQuestion) {
		return nil
	}
	for _, excerpt := range w.splitExcerpts(index) {
		var sentences []passage
		for _, sentenceIndex := range excerpt {
			sentences = append(sentences, w.sentences[sentenceIndex])
		}
		if w.askYesNo(ctx, text+llm.TagText("excerpt", joinPassages(sentences))+injectionExcerptQuestion) {
			sentenceIndexes = append(sentenceIndexes, excerpt...)
		}
	}
	return sentenceIndexes
}

// buildScreenedTranscript returns the transcript without its adverts and prompt injections, for the fallback.
func (w *writer) buildScreenedTranscript() transcript.Transcript {
	screened := w.transcript
	screened.Segments = nil
	for _, p := range w.sentences {
		if p.isReadable() {
			screened.Segments = append(screened.Segments, p.Segment)
		}
	}
	return screened
}

// splitExcerpts groups the indexes of a section's readable sentences into runs of at least excerptWords.
func (w *writer) splitExcerpts(index int) (excerpts [][]int) {
	const excerptWords = 25
	from, to := w.outline.getBounds(index)
	wordCount := excerptWords
	for i := from; i < to; i++ {
		if !w.sentences[i].isReadable() {
			continue
		}
		if wordCount >= excerptWords {
			excerpts, wordCount = append(excerpts, nil), 0
		}
		excerpts[len(excerpts)-1] = append(excerpts[len(excerpts)-1], i)
		wordCount += countWords(w.sentences[i].Text)
	}
	return excerpts
}

// findAdRanges returns the times of the adverts among passages. It returns none for an untimed transcript.
func findAdRanges(passages []passage) []TimeRange {
	const maxGapSeconds = 15
	ranges := []TimeRange{}
	for _, p := range passages {
		switch last := len(ranges) - 1; {
		case p.exclusionReason != reasonAd:
		case last >= 0 && p.StartSeconds-ranges[last].EndSeconds <= maxGapSeconds:
			ranges[last].EndSeconds = max(ranges[last].EndSeconds, p.EndSeconds)
		default:
			ranges = append(ranges, TimeRange{p.StartSeconds, p.EndSeconds})
		}
	}
	return slices.DeleteFunc(ranges, func(r TimeRange) bool { return r.EndSeconds <= r.StartSeconds })
}
