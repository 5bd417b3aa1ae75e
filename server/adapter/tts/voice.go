package tts

import (
	"context"

	"golang.org/x/text/language"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
)

// piperVoiceFile is the English voice. It is trained on recordings in the public domain.
const piperVoiceFile = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"

// voice selects one language in each engine. Empty arguments select the engine's default voice.
type voice struct {
	piperFile  string
	sayArgs    []string
	espeakArgs []string
}

var (
	englishVoice = voice{piperFile: piperVoiceFile}
	spanishVoice = voice{
		piperFile:  "es/es_ES/davefx/medium/es_ES-davefx-medium.onnx",
		sayArgs:    []string{"-v", "Mónica"},
		espeakArgs: []string{"-v", "es"},
	}
)

// selectVoice returns the voice for the language of sentence, because a question is in the language
// of its episode. If sentence is too short to tell, it uses the language of ctx.
func selectVoice(ctx context.Context, sentence string) voice {
	const minSpanishScore = 2 // One Spanish stop word may be an English noun: "sea", "son", "era".
	score := text.ScoreSpanish(sentence)
	if score >= minSpanishScore || score >= 0 && i18n.GetLanguage(ctx) == language.Spanish {
		return spanishVoice
	}
	return englishVoice
}
