//go:build whisper

package whisper

import (
	"strings"
	"testing"
)

// newAttempt returns an attempt with one token per word of text. Like the decoder, it stops at a loop.
func newAttempt(text string, meanLogProbability, noSpeechProbability, languageProbability float64) decodeAttempt {
	attempt := decodeAttempt{noSpeechProbability: noSpeechProbability, languageProbability: languageProbability, language: "en"}
	for word := range strings.FieldsSeq(text) {
		if !attempt.isLooping() {
			attempt.tokens = append(attempt.tokens, " "+word)
		}
	}
	attempt.isComplete = !attempt.isLooping()
	attempt.totalLogProbability = meanLogProbability * float64(len(attempt.tokens)+1)
	return attempt
}

func TestDecodeAttempt_DetectsUnreliableAndHallucinatedText(t *testing.T) {
	const sentence = "we will be right back after this. "
	for name, test := range map[string]struct {
		attempt      decodeAttempt
		isUnreliable bool
		text         string
	}{
		"clear speech":         {newAttempt("Buy a longer leash.", -0.2, 0, 1), false, "Buy a longer leash."},
		"speech in a room":     {newAttempt("Buy a longer leash.", -0.2, 0.5, 0.98), false, "Buy a longer leash."},
		"speech in wind":       {newAttempt("Serve it with toast.", -0.97, 0.58, 0.82), true, "Serve it with toast."},
		"a repeated word":      {newAttempt("no no no no", -0.2, 0, 1), false, "no no no no"},
		"a sentence twice":     {newAttempt(sentence+sentence, -0.1, 0, 1), true, strings.TrimSpace(sentence + sentence)},
		"a sentence 40 times":  {newAttempt("Stay tuned. "+strings.Repeat(sentence, 40), -0.1, 0, 1), true, "Stay tuned."},
		"a loop over music":    {newAttempt("1/2 "+strings.Repeat("oz. ", 40), -0.5, 0, 0.6), true, ""},
		"words over music":     {newAttempt("1/2 oz", -1.33, 0, 0.23), true, ""},
		"thanks over wind":     {newAttempt("Thank you.", -0.3, 0.6, 0.4), true, ""},
		"low probability":      {newAttempt("The Pacific way", -1.8, 0.1, 0.9), true, ""},
		"labels alone":         {newAttempt("[Music] ♪ la la ♪ (wind howling)", -0.2, 0, 1), true, ""},
		"labels around speech": {newAttempt("(sighs) >> Good dog. [BLANK_AUDIO]", -0.2, 0, 1), false, "Good dog."},
	} {
		if actual := test.attempt.isUnreliable(); actual != test.isUnreliable {
			t.Errorf("%s: isUnreliable = %v, expected %v", name, actual, test.isUnreliable)
		}
		if actual := test.attempt.extractSpeech(); actual != test.text {
			t.Errorf("%s: Text = %q, expected %q", name, actual, test.text)
		}
	}
}

func TestHasOmission_ComparesTextLengthWithSyllableCount(t *testing.T) {
	const text = "The dog sat by the old red gate." // 32 bytes
	for _, test := range []struct {
		text           string
		syllableCount  int
		endProbability float64
		expected       bool
	}{{text, 8, 0.5, false}, {text, 11, 0.9, false}, {text, 11, 0.5, true}, {text, 20, 0.9, true}, {"[Music]", 20, 0.5, false}} {
		attempt := newAttempt(test.text, -0.2, 0, 1)
		if attempt.endProbability = test.endProbability; attempt.hasOmission(test.syllableCount) != test.expected {
			t.Errorf("%+v: hasOmission = %v", test, !test.expected)
		}
	}
}

// large-v3-turbo gives a noSpeechProbability near 0 for any audio.
func TestDecodeAttempt_RejectsUnvoicedAudioWithoutNoSpeechProbability(t *testing.T) {
	for languageProbability, expected := range map[float64]string{0.6: "", 0.8: "Thank you."} {
		attempt := newAttempt("Thank you.", -0.2, 0, languageProbability)
		attempt.isUnvoiced = true
		if actual := attempt.extractSpeech(); actual != expected {
			t.Errorf("Text = %q at language probability %v, expected %q", actual, languageProbability, expected)
		}
	}
}
