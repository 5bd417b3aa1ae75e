package episode

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/adapter/podcast"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	maxInboxItems = 200
	// maxNotifiedItems is the number of buttons that fit one row of a chat message.
	maxNotifiedItems = 8
)

// Item is an episode as the feed of a show lists it. Its ID is a token for IngestChoice.
type Item struct {
	ID              string  `json:"id"`
	ShowID          string  `json:"show_id"`
	Show            string  `json:"show"`
	Title           string  `json:"title"`
	PublishedAt     db.Time `json:"published_at,omitzero"`
	DurationSeconds float64 `json:"duration_s"`
	// IsNew means that the item is in the inbox.
	IsNew bool `json:"is_new"`
	// Episode is nil until the item is added.
	Episode *Episode `json:"episode,omitempty"`
}

// ItemDetail is an item with its show notes.
type ItemDetail struct {
	Item
	ShowNotes []podcast.Paragraph `json:"show_notes"`
}

// ItemFilter selects a page of the items of a show.
type ItemFilter struct {
	// Query selects the items that have each of its words in the title. If there is none, the show notes count too.
	Query string
	// A Limit of 0 means no limit.
	Limit, Offset int
}

type itemRecord struct {
	ID, ShowID string
	InInbox    bool
	Source     db.JSON[podcast.Episode]
}

// queryItemRecords returns the items that satisfy the SQL condition, newest first. A limit of 0 means no limit.
func queryItemRecords(ctx context.Context, q db.Querier, condition string, args []any, limit, offset int) ([]itemRecord, error) {
	return db.QueryAll[itemRecord](ctx, q, `SELECT id, show_id, in_inbox, source FROM show_items WHERE `+condition+`
		ORDER BY published_at DESC, sequence DESC LIMIT ? OFFSET ?`, slices.Concat(args, []any{cmp.Or(limit, -1), offset})...)
}

// queryItems is queryItemRecords, with the episode of each item that has been added.
func (s *Service) queryItems(ctx context.Context, condition string, args []any, limit, offset int) ([]Item, error) {
	records, err := queryItemRecords(ctx, s.deps.Store, condition, args, limit, offset)
	if err != nil {
		return nil, err
	}
	return s.buildItems(ctx, records)
}

func (s *Service) buildItems(ctx context.Context, records []itemRecord) ([]Item, error) {
	guids, keys := make([]string, len(records)), make([]string, len(records))
	for i, item := range records {
		guids[i], keys[i] = item.Source.V.GUID, hashKey(item.Source.V.MediaKey())
	}
	candidates, err := queryCandidates(ctx, s.deps.Store, guids, keys)
	if err != nil {
		return nil, err
	}
	items := make([]Item, len(records))
	for i, item := range records {
		source := item.Source.V
		episodeID := selectID(candidates, source, keys[i:i+1])
		items[i] = Item{
			ID: item.ID, ShowID: item.ShowID, Show: source.Show, Title: source.Title, PublishedAt: db.NewTime(source.PublishedAt),
			DurationSeconds: source.DurationSeconds, IsNew: item.InInbox && episodeID == "",
		}
		if episodeID == "" {
			continue
		}
		if r, err := loadRecord(ctx, s.deps.Store, episodeID); err == nil {
			items[i].Episode = &r.Episode
		} else if !apperr.Is(err, apperr.KindNotFound) {
			return nil, err
		}
	}
	return items, nil
}

// ListItems returns the stored items of a show that filter selects, newest first.
func (s *Service) ListItems(ctx context.Context, showID string, filter ItemFilter) ([]Item, error) {
	if utf8.RuneCountInString(filter.Query) > maxQueryRunes {
		return nil, apperr.Invalid("episode.show.query_length_invalid", "max_runes", maxQueryRunes)
	}
	words, args := strings.Fields(foldSearchText(filter.Query)), []any{showID}
	for _, word := range words {
		args = append(args, word)
	}
	buildCondition := func(column string) string {
		return `show_id = ?` + strings.Repeat(` AND instr(`+column+`, ?)`, len(words))
	}
	condition := buildCondition(`search_title`)
	hasTitleMatch, err := db.QueryOne[bool](ctx, s.deps.Store, `SELECT EXISTS (SELECT 1 FROM show_items WHERE `+condition+`)`, args...)
	if err != nil {
		return nil, err
	}
	if !hasTitleMatch {
		condition = buildCondition(`search_title || ' ' || search_notes`)
	}
	return s.queryItems(ctx, condition, args, filter.Limit, filter.Offset)
}

// foldSearchText removes case, accents and punctuation.
func foldSearchText(content string) string {
	return strings.Join(text.SplitLowerWords(text.RemoveAccents(content)), " ")
}

// GetItem returns an item of any stored show.
func (s *Service) GetItem(ctx context.Context, id string) (ItemDetail, error) {
	records, err := queryItemRecords(ctx, s.deps.Store, `id = ?`, []any{id}, 1, 0)
	if len(records) == 0 {
		return ItemDetail{}, cmp.Or(err, apperr.NotFound("episode.show.item_not_found", "item_id", id))
	}
	items, err := s.buildItems(ctx, records)
	if err != nil {
		return ItemDetail{}, err
	}
	return ItemDetail{items[0], podcast.ParseDescription(records[0].Source.V.Description)}, nil
}

// takeItem returns the source of an item, and removes the item from the inbox.
func takeItem(ctx context.Context, tx *db.Tx, id string) (source podcast.Episode, found bool, err error) {
	item, found, err := db.QueryOptional[itemRecord](ctx, tx, `UPDATE show_items SET in_inbox = 0 WHERE id = ? RETURNING source`, id)
	return item.Source.V, found, err
}

// ListInbox returns the new items of followed shows that were neither added nor dismissed, newest first.
func (s *Service) ListInbox(ctx context.Context) ([]Item, error) {
	return s.queryInbox(ctx, `in_inbox`)
}

func (s *Service) queryInbox(ctx context.Context, condition string, args ...any) ([]Item, error) {
	items, err := s.queryItems(ctx, condition, args, maxInboxItems, 0)
	return slices.DeleteFunc(items, func(item Item) bool { return !item.IsNew }), err
}

// DismissItem removes an item from the inbox. Its show still lists it.
func (s *Service) DismissItem(ctx context.Context, id string) error {
	return s.deps.Store.Execute(ctx, `UPDATE show_items SET in_inbox = 0 WHERE id = ?`, id)
}

// sendInboxNotification offers the inbox items of a show as choices, once the owner's quiet hours have ended.
func (s *Service) sendInboxNotification(ctx context.Context, showID string) error {
	owner, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return err
	}
	if owner.IsQuietTime(s.deps.Now()) {
		return job.Snooze(10 * time.Minute)
	}
	items, err := s.queryInbox(ctx, `in_inbox AND show_id = ?`, showID)
	if len(items) == 0 {
		return err
	}
	result := IngestResult{Reply: i18n.Format(ctx, "episode.show.not_prepared", "show", items[0].Show, "count", len(items))}
	for _, item := range items[:min(len(items), maxNotifiedItems)] {
		result.addChoice(Choice{Token: item.ID, Title: item.Title, Detail: item.FormatDetail(ctx)})
	}
	message := result.BuildMessage(ctx)
	message.Key = "inbox:" + items[0].ID
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error { return s.deps.Outbox.Enqueue(ctx, tx, message) })
}
