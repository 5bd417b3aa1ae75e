package main

import (
	"context"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/config"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// withOwnerLanguage returns a context whose default language is the one stored in the data directory.
// Without a readable database it is English, and a command that needs the database reports the cause.
func withOwnerLanguage(ctx context.Context) context.Context {
	ctx = i18n.WithDefaultLanguage(ctx, i18n.Languages[0])
	home, err := config.FindHome()
	if err != nil {
		return ctx
	}
	if tag, err := db.ReadValue(ctx, home.DatabasePath(), prefs.LoadLanguage); err == nil {
		i18n.SetDefaultLanguage(ctx, tag)
	}
	return ctx
}
