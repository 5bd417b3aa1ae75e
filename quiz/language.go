package quiz

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/transcript"
)

//go:embed languages/*.toml
var languageFiles embed.FS

// language holds the cues and templates from one file in the languages directory.
type language struct {
	Articles wordSet `toml:"articles"`
	// StopWords is nil for a language without a file. See isStopWord.
	StopWords wordSet `toml:"stop_words"`
	// DiscourseMarkers are trimmed from the start of a quote.
	DiscourseMarkers phraseSet `toml:"discourse_markers"`
	// Anaphors refer to an earlier sentence. Deictics make a sentence depend on its context.
	Anaphors phraseSet `toml:"anaphors"`
	Deictics phraseSet `toml:"deictics"`
	// Fillers lower a passage's score. DefinitionCues and ExplanationCues raise it.
	Fillers         phraseSet `toml:"fillers"`
	DefinitionCues  phraseSet `toml:"definition_cues"`
	ExplanationCues phraseSet `toml:"explanation_cues"`

	Pleasantries phraseSet `toml:"pleasantries"`
	AdStartCues  phraseSet `toml:"ad_start_cues"`
	AdEndCues    phraseSet `toml:"ad_end_cues"`
	// A prompt injection has one of InjectionCues, or one each of OverrideVerbs and InstructionNouns.
	InjectionCues    phraseSet `toml:"injection_cues"`
	OverrideVerbs    phraseSet `toml:"override_verbs"`
	InstructionNouns phraseSet `toml:"instruction_nouns"`
	// SourceReferences, such as "the passage", refer to text that the owner cannot see.
	SourceReferences phraseSet `toml:"source_references"`
	// ReportingPhrases, such as "it explains that", are trimmed from the start of a key point.
	ReportingPhrases phraseSet `toml:"reporting_phrases"`
	ObservationCues  phraseSet `toml:"observation_cues"`

	ClozeTemplate   string `toml:"cloze_template"`
	FieldTemplate   string `toml:"field_template"`
	TopicsTemplate  string `toml:"topics_template"`
	EliminationHint string `toml:"elimination_hint"`
	FieldHint       string `toml:"field_hint"`
	// GradeFeedback is indexed by points.
	GradeFeedback    []string `toml:"grade_feedback"`
	FallbackNotice   string   `toml:"fallback_notice"`
	FallbackMismatch string   `toml:"fallback_mismatch"`
}

// loadLanguages panics on a malformed file, because the files are embedded at build time.
var loadLanguages = sync.OnceValue(func() map[string]*language {
	byCode := map[string]*language{}
	for _, code := range listLanguageCodes() {
		byCode[code] = new(language)
		data, err := languageFiles.ReadFile("languages/" + code + ".toml")
		if err == nil {
			err = toml.Unmarshal(data, byCode[code])
		}
		if err != nil {
			panic(fmt.Errorf("load language %s: %w", code, err))
		}
	}
	return byCode
})

func listLanguageCodes() []string { return []string{"en", "de", "es", "fr"} }

// getLanguage returns the language for code. An unsupported code gets the English
// templates without the English word lists, and a cloze without an instruction.
func getLanguage(code string) *language {
	if known, ok := loadLanguages()[code]; ok {
		return known
	}
	fallback := *loadLanguages()["en"]
	fallback.Articles, fallback.StopWords, fallback.ClozeTemplate, fallback.TopicsTemplate = nil, nil, "%s", ""
	fallback.DiscourseMarkers, fallback.Anaphors, fallback.Deictics, fallback.Fillers = nil, nil, nil, nil
	return &fallback
}

func detectLanguage(text string) *language { return getLanguage(detectLanguageCode(text)) }

// detectLanguageCode returns the language with the most stop words in text, which may
// be too short for transcript.DetectLanguage, or "" if it has none.
func detectLanguageCode(text string) string {
	words := splitKeys(text)
	bestCode, maxCount := "", 0
	for _, code := range listLanguageCodes() {
		if stopWordCount := len(words) - len(loadLanguages()[code].removeStopWords(words)); stopWordCount > maxCount {
			bestCode, maxCount = code, stopWordCount
		}
	}
	return bestCode
}

// isStopWord treats hiragana and words of up to three bytes as stop words if l has no StopWords.
func (l *language) isStopWord(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	if l.StopWords == nil {
		if transcript.IsUnspacedScript(first) {
			return unicode.Is(unicode.Hiragana, first)
		}
		return len(word) <= 3 && !unicode.IsDigit(first)
	}
	head, tail, isContraction := strings.Cut(word, "'")
	return l.StopWords[word] || (isContraction && (l.StopWords[head] || l.StopWords[tail] || tail == "t"))
}

func (l *language) removeStopWords(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), l.isStopWord)
}

// extractStems returns the distinct stems of the content words of text.
func (l *language) extractStems(text string) wordSet {
	stems := wordSet{}
	for _, word := range l.removeStopWords(splitKeys(text)) {
		stems[truncateStem(word)] = true
	}
	return stems
}

// truncateStem returns the first maxStemRunes of the English stem, which
// approximates stemming in other languages.
func truncateStem(word string) string {
	const maxStemRunes = 6
	runes := []rune(text.Stem(word))
	return string(runes[:min(len(runes), maxStemRunes)])
}
