package i18n

import (
	"maps"
	"slices"
	"testing"
	"time"

	"golang.org/x/text/language"
)

func TestCatalogues_TranslateEveryMessageWithSameParameters(t *testing.T) {
	normalize := func(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
	english := loadParameterNames(t, language.English)
	for _, tag := range Languages[1:] {
		translated := loadParameterNames(t, tag)
		for _, messageID := range slices.Sorted(maps.Keys(english)) {
			names, found := translated[messageID]
			if actual, expected := normalize(names), normalize(english[messageID]); !found {
				t.Errorf("message %s has no translation into %s", messageID, tag)
			} else if !slices.Equal(actual, expected) {
				t.Errorf("message %s in %s has the parameters %v, expected %v", messageID, tag, actual, expected)
			}
			delete(translated, messageID)
		}
		for messageID := range translated {
			t.Errorf("message %s in %s has no English original", messageID, tag)
		}
	}
}

func TestFormat_UsesSpanishPluralsAndSeparators(t *testing.T) {
	ctx := WithLanguage(t.Context(), language.Spanish)
	// A million selects the plural form "many", which the catalogues do not define.
	for count, expected := range map[int]string{1: "1 paseo", 12_000: "12.000 paseos", 1_000_000: "1.000.000 paseos"} {
		if actual := Format(ctx, "badge.walks", "count", count); actual != expected {
			t.Errorf("Format(count = %d) = %q, expected %q", count, actual, expected)
		}
	}
}

func TestFormatTime_NamesWeekdayAndMonthInContextLanguage(t *testing.T) {
	due := time.Date(2026, time.December, 5, 9, 0, 0, 0, time.UTC)
	for tag, expected := range map[language.Tag]string{language.English: "Sat 5 Dec at 09:00", language.Spanish: "sáb 5 dic a las 09:00"} {
		if actual := FormatTime(WithLanguage(t.Context(), tag), "format.due_time", due); actual != expected {
			t.Errorf("FormatTime in %s = %q, expected %q", tag, actual, expected)
		}
	}
}
