package publish

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

const daysPerWeek = 7

// digestState holds keys of digests. A key is the date of a Monday.
type digestState struct {
	// FirstKey is the first week that has a page: the one in which the setting was created.
	FirstKey string `json:"first"`
	// FirstOpenKey is the first week that invalidateOpenDigests has yet to finish.
	FirstOpenKey string `json:"first_open"`
}

var digestStateSetting = db.Setting[digestState]{Key: "publish.digests"}

func findMonday(owner prefs.Prefs, t time.Time) time.Time {
	day := owner.GetDayStart(t)
	return day.AddDate(0, 0, -int(day.Weekday()+daysPerWeek-time.Monday)%daysPerWeek)
}

// digestWeeks holds the stored state, and the key of each complete week that has a page, oldest first.
type digestWeeks struct {
	digestState
	keys []string
}

func (s *Service) loadDigestWeeks(ctx context.Context, q db.Querier) (weeks digestWeeks, err error) {
	owner, prefsErr := prefs.Load(ctx, q)
	if weeks.digestState, err = digestStateSetting.Get(ctx, q); err != nil || prefsErr != nil {
		return weeks, errors.Join(err, prefsErr)
	}
	monday := findMonday(owner, s.deps.Now())
	weeks.FirstKey = cmp.Or(weeks.FirstKey, monday.Format(time.DateOnly))
	for week := monday.AddDate(0, 0, -daysPerWeek); week.Format(time.DateOnly) >= weeks.FirstKey; week = week.AddDate(0, 0, -daysPerWeek) {
		weeks.keys = append(weeks.keys, week.Format(time.DateOnly))
	}
	slices.Reverse(weeks.keys)
	return weeks, nil
}

// invalidateOpenDigests invalidates the page of each week that has ended since the previous call,
// and that of the last complete week again, because its uploads and summaries may still arrive.
func (s *Service) invalidateOpenDigests(ctx context.Context) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		weeks, err := s.loadDigestWeeks(ctx, tx)
		if err != nil {
			return err
		}
		openKeys := slices.DeleteFunc(weeks.keys, func(key string) bool { return key < weeks.FirstOpenKey })
		if len(openKeys) > 0 {
			weeks.FirstOpenKey = slices.Max(openKeys)
		}
		return errors.Join(s.Invalidate(ctx, tx, wiki.TypeDigest, openKeys...), digestStateSetting.Set(ctx, tx, weeks.digestState))
	})
}

func (s *Service) invalidateAllDigests(ctx context.Context, tx *db.Tx) error {
	weeks, err := s.loadDigestWeeks(ctx, tx)
	return errors.Join(err, s.Invalidate(ctx, tx, wiki.TypeDigest, weeks.keys...))
}

// invalidateDigestAt invalidates the page of the week that includes t, if it has one.
func (s *Service) invalidateDigestAt(ctx context.Context, owner prefs.Prefs, t time.Time) error {
	key := findMonday(owner, t).Format(time.DateOnly)
	if weeks, err := s.loadDigestWeeks(ctx, s.deps.Store); !slices.Contains(weeks.keys, key) {
		return err
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error { return s.insertStalePages(ctx, tx, []string{wiki.TypeDigest.FormatID(key)}) })
}

// invalidateReferringDigests invalidates the digests that repeat the title or the summary of the page pageID.
func (s *Service) invalidateReferringDigests(ctx context.Context, pageID string) error {
	digestIDs := slices.DeleteFunc(s.deps.Wiki.ListReferrerIDs(pageID), func(id string) bool { return wiki.TypeOf(id) != wiki.TypeDigest })
	if len(digestIDs) == 0 {
		return nil
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error { return s.insertStalePages(ctx, tx, digestIDs) })
}

// writeDigest links to every item that it names, so that removePage invalidates it when one is deleted.
func (s *Service) writeDigest(ctx context.Context, date string, owner prefs.Prefs) error {
	start, err := owner.ParseDayStart(date)
	if err != nil {
		return err
	}
	digest, err := s.deps.Search.BuildDigest(ctx, timeparse.Period{Start: start, End: start.AddDate(0, 0, daysPerWeek)})
	if err != nil {
		return err
	}
	body := formatDigestBody(ctx, digest)
	if body == "" {
		return s.removePage(ctx, wiki.TypeDigest.FormatID(date))
	}
	return s.deps.Wiki.Put(ctx, wiki.Page{
		ID: wiki.TypeDigest.FormatID(date), Type: wiki.TypeDigest, Title: formatTime(ctx, "publish.digest.title", start), At: start, Body: body,
	})
}

func formatDigestBody(ctx context.Context, digest search.Digest) string {
	var episodes, themes, connection []string
	for _, e := range digest.Episodes {
		item := wiki.FormatLink(wiki.TypeSource.FormatID(e.ID), e.Title)
		if e.Summary != "" {
			item += ": " + wiki.EscapeText(e.Summary)
		}
		episodes = append(episodes, item)
	}
	for _, theme := range digest.Themes {
		var links []string
		for _, idea := range theme.Ideas {
			links = append(links, wiki.FormatLink(idea.PageID, idea.Title))
		}
		themes = append(themes, strings.Join(links, "; "))
	}
	if c := digest.Connection; c != nil {
		connection = []string{i18n.Format(ctx, "publish.digest.connection", "idea", wiki.FormatLink(c.Idea.PageID, c.Idea.Title),
			"episode", wiki.FormatLink(c.Passage.PageID, c.Passage.Title), "position", c.Passage.FormatPosition()), formatPassage(c.Passage.Snippet)}
	}
	return wiki.JoinParagraphs(
		formatSection(i18n.Format(ctx, "publish.digest.episodes_heading"), formatList(episodes)),
		formatSection(i18n.Format(ctx, "publish.digest.themes_heading"), formatList(themes)),
		formatSection(i18n.Format(ctx, "publish.digest.connection_heading"), connection...))
}
