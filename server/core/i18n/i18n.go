// Package i18n renders the sentences shown to the owner. The catalogues in
// locales are named AREA.LANGUAGE.toml, and each message is a text/template.
package i18n

import (
	"context"
	"embed"
	"io/fs"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/message"
)

//go:embed locales/*.toml
var catalogues embed.FS

var loadBundle = sync.OnceValue(func() *goi18n.Bundle {
	bundle := goi18n.NewBundle(Languages[0])
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	paths, _ := fs.Glob(catalogues, "locales/*.toml") // The pattern is well formed.
	for _, path := range paths {
		if _, err := bundle.LoadMessageFileFS(catalogues, path); err != nil {
			panic("load catalogue " + path + ": " + err.Error())
		}
	}
	return bundle
})

// Integer is a parameter that Format renders with thousands separators.
type Integer int

// Format renders the message messageID in the language of ctx. params alternates parameter names and
// values, as in log/slog; the integer named "count" selects the plural form
// and is rendered with thousands separators.
// An unknown messageID renders as itself.
func Format(ctx context.Context, messageID string, params ...any) string {
	tag := GetLanguage(ctx)
	values := make(map[string]any, len(params)/2)
	for i := 0; i+1 < len(params); i += 2 {
		value := params[i+1]
		if integer, ok := value.(Integer); ok {
			value = message.NewPrinter(tag).Sprint(int(integer))
		}
		values[params[i].(string)] = value
	}
	count := values["count"]
	if count != nil {
		values["count"] = message.NewPrinter(tag).Sprint(count)
	}
	// A message without the selected plural form renders its "other" form and also reports an error.
	text, _ := goi18n.NewLocalizer(loadBundle(), tag.String()).Localize(&goi18n.LocalizeConfig{MessageID: messageID, TemplateData: values, PluralCount: count})
	if text == "" {
		return messageID
	}
	return text
}

// FormatLazily returns a function that calls Format. It suits a message that outlives a change of the default language.
func FormatLazily(ctx context.Context, messageID string, params ...any) func() string {
	return func() string { return Format(ctx, messageID, params...) }
}
