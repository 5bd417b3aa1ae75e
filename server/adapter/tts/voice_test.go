package tts

import (
	"testing"

	"golang.org/x/text/language"

	"github.com/idea-leash/leash/server/core/i18n"
)

func TestSelectVoice_FollowsSentenceThenContext(t *testing.T) {
	for _, c := range []struct {
		tag      language.Tag
		sentence string
		expected voice
	}{
		{language.English, "Sea birds", englishVoice},
		{language.English, "¿Por qué se quedan quietas las garzas?", spanishVoice},
		{language.Spanish, "Correcto.", spanishVoice},
		{language.Spanish, "Why do herons stand still?", englishVoice},
	} {
		if actual := selectVoice(i18n.WithLanguage(t.Context(), c.tag), c.sentence); actual.piperFile != c.expected.piperFile {
			t.Errorf("selectVoice(%s, %q) = %s, expected %s", c.tag, c.sentence, actual.piperFile, c.expected.piperFile)
		}
	}
}
