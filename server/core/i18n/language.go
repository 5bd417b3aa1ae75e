package i18n

import (
	"context"
	"slices"
	"sync/atomic"

	"golang.org/x/text/language"
)

// Languages lists the languages that have catalogues. The first is the fallback.
var Languages = []language.Tag{language.English, language.Spanish}

type (
	languageKey        struct{}
	defaultLanguageKey struct{}
)

// WithLanguage returns a context in which Format renders messages in tag, one of Languages.
func WithLanguage(ctx context.Context, tag language.Tag) context.Context {
	return context.WithValue(ctx, languageKey{}, tag)
}

// WithDefaultLanguage returns a context whose language is tag unless WithLanguage overrides it.
// SetDefaultLanguage changes it later, which suits a long-lived context.
func WithDefaultLanguage(ctx context.Context, tag language.Tag) context.Context {
	ctx = context.WithValue(ctx, defaultLanguageKey{}, new(atomic.Pointer[language.Tag]))
	SetDefaultLanguage(ctx, tag)
	return ctx
}

// SetDefaultLanguage changes the default language of every context that shares
// a WithDefaultLanguage ancestor with ctx. Without one, it does nothing.
func SetDefaultLanguage(ctx context.Context, tag language.Tag) {
	if current, ok := ctx.Value(defaultLanguageKey{}).(*atomic.Pointer[language.Tag]); ok {
		current.Store(&tag)
	}
}

// GetLanguage returns the language set by WithLanguage, or else the default language, or else the fallback.
func GetLanguage(ctx context.Context) language.Tag {
	if tag, ok := ctx.Value(languageKey{}).(language.Tag); ok {
		return tag
	}
	if current, ok := ctx.Value(defaultLanguageKey{}).(*atomic.Pointer[language.Tag]); ok {
		return *current.Load()
	}
	return Languages[0]
}

// MatchLanguage returns the most preferred of Languages in accepted, which is
// a language tag such as "es-419" or the value of an Accept-Language header.
func MatchLanguage(accepted string) (tag language.Tag, found bool) {
	candidates, _, _ := language.ParseAcceptLanguage(accepted) // A malformed value has no candidates.
	for _, candidate := range candidates {
		base, _, _ := candidate.Raw()
		if index := slices.Index(Languages, language.Make(base.String())); index >= 0 {
			return Languages[index], true
		}
	}
	return Languages[0], false
}
