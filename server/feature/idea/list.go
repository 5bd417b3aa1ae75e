package idea

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	defaultPageSize = 50
	maxPageSize     = 500
)

// View selects ideas by their position in the inbox.
type View string

// The views. ViewInbox includes the pinned ideas.
const (
	ViewAll      View = ""
	ViewInbox    View = "inbox"
	ViewPinned   View = "pinned"
	ViewArchived View = "archived"
)

var viewConditions = map[View]string{ViewAll: "TRUE", ViewInbox: "NOT archived", ViewPinned: "pinned AND NOT archived", ViewArchived: "archived"}

// Filter selects a page of ideas, newest first. A zero field does not filter.
type Filter struct {
	// Query selects the ideas that contain all of its words.
	Query string
	// Since is inclusive and Before exclusive.
	Since, Before          time.Time
	Tag, WalkID, EpisodeID string
	View                   View
	Limit                  int
}

// List returns a page of ideas, newest first.
func (s *Service) List(ctx context.Context, filter Filter) ([]Idea, error) {
	condition, args, err := s.buildCondition(ctx, filter)
	if err != nil {
		return nil, err
	}
	limit := min(cmp.Or(max(filter.Limit, 0), defaultPageSize), maxPageSize)
	return s.queryIdeas(ctx, s.deps.Store, `SELECT * FROM ideas WHERE `+condition+` ORDER BY at DESC LIMIT ?`, append(args, limit)...)
}

// Count returns the number of ideas that match filter, ignoring its Limit.
func (s *Service) Count(ctx context.Context, filter Filter) (int, error) {
	condition, args, err := s.buildCondition(ctx, filter)
	if err != nil {
		return 0, err
	}
	return db.QueryOne[int](ctx, s.deps.Store, `SELECT count(*) FROM ideas WHERE `+condition, args...)
}

// buildCondition returns the SQL condition for filter, and its arguments.
func (s *Service) buildCondition(ctx context.Context, filter Filter) (string, []any, error) {
	viewCondition, ok := viewConditions[filter.View]
	if !ok {
		return "", nil, apperr.Invalid("idea.invalid_view", "view", filter.View)
	}
	conditions := []string{"deleted_at IS NULL", viewCondition}
	var args []any
	addCondition := func(isSet bool, condition string, arg any) {
		if isSet {
			conditions, args = append(conditions, condition), append(args, arg)
		}
	}
	// ideas_fts does not split an unspaced script into words.
	isUnspacedQuery := strings.ContainsFunc(filter.Query, transcript.IsUnspacedScript)
	addCondition(isUnspacedQuery, `instr(title || ' ' || text, ?)`, strings.TrimSpace(filter.Query))
	addCondition(filter.Query != "" && !isUnspacedQuery, `+seq IN (SELECT rowid FROM ideas_fts WHERE ideas_fts MATCH ?)`, text.ParseQuery(filter.Query).BuildPrefixQuery())
	addCondition(!filter.Since.IsZero(), `at >= ?`, db.NewTime(filter.Since))
	addCondition(!filter.Before.IsZero(), `at < ?`, db.NewTime(filter.Before))
	addCondition(filter.Tag != "", `? IN (SELECT value FROM json_each(tags))`, filter.Tag)
	addCondition(filter.EpisodeID != "", `episode_id = ? AND episode_id != ''`, filter.EpisodeID)
	if filter.WalkID != "" {
		recordingIDs, err := s.deps.Walks.ListRecordingIDs(ctx, s.deps.Store, filter.WalkID)
		if err != nil {
			return "", nil, err
		}
		addCondition(true, `walk_id IN (SELECT value FROM json_each(?)) AND walk_id != ''`, recordingIDs)
	}
	return strings.Join(conditions, " AND "), args, nil
}
