package search

import (
	"slices"
	"strings"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/platform/db"
)

// targetPassageWords is the mean length of a passage, which ends at a sentence end.
const targetPassageWords = 70

// origin is the kind of text that a passage comes from.
type origin string

const (
	originIdea       origin = "idea"
	originOwner      origin = "own"
	originTranscript origin = "transcript"
	originGenerated  origin = "generated"
)

// sentenceMark is the start of a sentence in a passage. Seconds is nil for untimed text.
type sentenceMark struct {
	Offset  int      `json:"o"`
	Seconds *float64 `json:"s,omitempty"`
}

// source identifies a document. A transcript has only EpisodeID, and any other has a PageID.
type source struct {
	PageID    string `json:"PageID"`
	EpisodeID string `json:"EpisodeID"`
}

// passage is an indexed span of text. Its JSON keys are read by the SQL in insertPassages.
type passage struct {
	source
	Seq      int64                   `json:"-"`
	Origin   origin                  `json:"Origin"`
	IdeaID   string                  `json:"IdeaID"`
	Title    string                  `json:"Title"`
	Text     string                  `json:"Text"`
	Keywords string                  `json:"Keywords"`
	Marks    db.JSON[[]sentenceMark] `json:"Marks"`
}

// splitText is splitTranscript for untimed text.
func splitText(text string, template passage) []passage {
	return splitTranscript(transcript.Transcript{Segments: []transcript.Segment{{Text: text}}}, template)
}

// splitTranscript returns copies of template that hold consecutive spans of t.
func splitTranscript(t transcript.Transcript, template passage) []passage {
	var passages []passage
	fullText := t.Text()
	var start, end, wordCount int
	for _, sentence := range t.SplitSentences() {
		offset := end + strings.Index(fullText[end:], sentence.Text)
		sentenceWordCount := len(transcript.SplitWords(sentence.Text))
		if len(passages) == 0 || wordCount > 0 && wordCount+sentenceWordCount/2 > targetPassageWords {
			passages, start, wordCount = append(passages, template), offset, 0
		}
		end, wordCount = offset+len(sentence.Text), wordCount+sentenceWordCount
		mark := sentenceMark{Offset: offset - start}
		if t.Timed {
			mark.Seconds = &sentence.StartSeconds
		}
		current := &passages[len(passages)-1]
		current.Text, current.Marks.V = fullText[start:end], append(current.Marks.V, mark)
	}
	for i, p := range passages {
		if words := p.Title + " " + p.Keywords + " " + p.Text; isUnspaced(words) {
			passages[i].Keywords = separateCharacters(words)
		}
	}
	return passages
}

// getStartSeconds returns the time of the passage, or nil.
func (p passage) getStartSeconds() *float64 {
	if len(p.Marks.V) == 0 {
		return nil
	}
	return p.Marks.V[0].Seconds
}

func (p passage) hasSentenceWithin(span quiz.TimeRange) bool {
	return slices.ContainsFunc(p.Marks.V, func(mark sentenceMark) bool {
		return mark.Seconds != nil && *mark.Seconds >= span.StartSeconds && *mark.Seconds < span.EndSeconds
	})
}

// selectExcerpt returns the text from the sentence with the most terms on, and that sentence's time.
func (p passage) selectExcerpt(queryTerms terms) (string, *float64) {
	var best sentenceMark
	bestCount, end := -1, len(p.Text)
	for _, mark := range slices.Backward(p.Marks.V) {
		if count := queryTerms.countMatches(p.Text[mark.Offset:end]); count >= bestCount {
			best, bestCount = mark, count
		}
		end = mark.Offset
	}
	return p.Text[best.Offset:], best.Seconds
}
