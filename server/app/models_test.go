package app

import (
	"testing"

	"github.com/idea-leash/leash/server/platform/config"
)

func TestSelectEmbeddingModel_FollowsLanguageModelUnlessSet(t *testing.T) {
	for _, test := range []struct{ model, embeddingModel, expected string }{
		{"", "", ""},
		{"gemma4:12b", "", ""},
		{"small", "", "small"},
		{"tiny", "", "small"},
		{"none", "", "none"},
		{"none", "small", "small"},
		{"small", "none", "none"},
	} {
		if actual := selectEmbeddingModel(config.Config{Model: test.model, EmbeddingModel: test.embeddingModel}); actual != test.expected {
			t.Errorf("%+v: selectEmbeddingModel = %q", test, actual)
		}
	}
}
