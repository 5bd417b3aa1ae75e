package prefs

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"golang.org/x/text/language"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
)

const maxSpeechLanguageCount = 10

// clientLanguageSetting is the language last seen from the owner's browser or Telegram app.
var clientLanguageSetting = db.Setting[string]{Key: "client_language"}

// LoadLanguage returns the owner's language: the preference, or else that of the latest client.
func LoadLanguage(ctx context.Context, q db.Querier) (language.Tag, error) {
	p, prefsErr := setting.Get(ctx, q)
	clientLanguage, clientErr := clientLanguageSetting.Get(ctx, q)
	tag, _ := i18n.MatchLanguage(cmp.Or(p.Language, clientLanguage))
	return tag, errors.Join(prefsErr, clientErr)
}

// SelectLanguage returns a context with the language in which to answer the owner's client.
// It first stores the client's language, if accepted names one as for i18n.MatchLanguage.
// The context is usable even with an error. ctx must not be in a transaction.
func SelectLanguage(ctx context.Context, database *db.DB, accepted string) (context.Context, error) {
	clientTag, found := i18n.MatchLanguage(accepted)
	if !found {
		return ctx, nil
	}
	p, prefsErr := setting.Get(ctx, database)
	stored, err := clientLanguageSetting.Get(ctx, database)
	if storedTag, _ := i18n.MatchLanguage(stored); err == nil && storedTag != clientTag {
		err = database.Write(ctx, func(tx *db.Tx) error {
			return errors.Join(clientLanguageSetting.Set(ctx, tx, clientTag.String()), updateDefaultLanguage(ctx, tx))
		})
	}
	tag, _ := i18n.MatchLanguage(cmp.Or(p.Language, accepted))
	return i18n.WithLanguage(ctx, tag), errors.Join(prefsErr, err)
}

// updateDefaultLanguage makes work without a request use the owner's language once tx commits.
func updateDefaultLanguage(ctx context.Context, tx *db.Tx) error {
	tag, err := LoadLanguage(ctx, tx)
	tx.OnCommit(func() { i18n.SetDefaultLanguage(ctx, tag) })
	return err
}

// LoadSpeechLanguages returns the languages that the owner speaks: the preference, or else the owner's language and English.
func LoadSpeechLanguages(ctx context.Context, q db.Querier) ([]string, error) {
	p, err := setting.Get(ctx, q)
	if err != nil || len(p.SpeechLanguages) > 0 {
		return p.SpeechLanguages, err
	}
	tag, err := LoadLanguage(ctx, q)
	return slices.Compact([]string{tag.String(), language.English.String()}), err
}

func (p Prefs) validateLanguages() error {
	if tag, _ := i18n.MatchLanguage(p.Language); p.Language != "" && p.Language != tag.String() {
		return apperr.Invalid("prefs.invalid_language", "language", p.Language)
	}
	if len(p.SpeechLanguages) > maxSpeechLanguageCount {
		return apperr.Invalid("prefs.too_many_speech_languages", "limit", maxSpeechLanguageCount)
	}
	for _, code := range p.SpeechLanguages {
		if base, err := language.ParseBase(code); err != nil || base.String() != code {
			return apperr.Invalid("prefs.invalid_speech_language", "language", code)
		}
	}
	return nil
}
