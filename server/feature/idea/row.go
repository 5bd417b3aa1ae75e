package idea

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/wiki"
)

const maxTitleRunes = 60

// row is a row of the ideas table. The Given fields hold what the client sent.
type row struct {
	Seq                    int64
	ID                     string
	At                     db.Time
	State                  State
	ErrorMessage           string `db:"problem"`
	Raw, Text              string
	Title, TitledBy        string
	Tags                   db.JSON[[]string]
	AudioFile              string  `db:"audio"`
	DurationSeconds        float64 `db:"duration_s"`
	GivenWalkID, WalkID    string
	GivenLat, GivenLon     *float64
	Lat, Lon               *float64
	EpisodeID              string
	EpisodeSeconds         float64 `db:"episode_s"`
	Query, SearchNote      string
	Searching              bool
	Results                db.JSON[[]websearch.Result]
	Kind                   Kind
	Pinned, Archived       bool
	Outline                db.JSON[*Outline]
	RemindState            ReminderState
	RemindTask             string
	RemindRule             timeparse.Recurrence
	RemindAt, RemindSentAt db.Time
	DeletedAt              db.Time
}

func (r row) isDeleted() bool   { return !r.DeletedAt.IsZero() }
func (r row) isProcessed() bool { return r.State != StateWaiting && !r.Searching }

// buildDefaultTitle returns the start of the text, tidied if r has an outline.
func (r row) buildDefaultTitle() string {
	if r.Outline.V != nil {
		return text.Truncate(cmp.Or(r.Outline.V.CleanedText, r.Text), maxTitleRunes)
	}
	return text.Truncate(r.Text, maxTitleRunes)
}

// formatSubject returns the ID of the idea in the wiki and in the outbox.
func (r row) formatSubject() string { return wiki.TypeIdea.FormatID(r.ID) }

// loadRow returns the row of an idea, even a deleted one.
func loadRow(ctx context.Context, q db.Querier, id string) (row, error) {
	r, err := db.QueryOne[row](ctx, q, `SELECT * FROM ideas WHERE id = ?`, id)
	if errors.Is(err, db.ErrNoRows) {
		return r, newNotFoundError(id)
	}
	return r, err
}

// loadUndeleted is loadRow, but reports a deleted idea as not found.
func loadUndeleted(ctx context.Context, q db.Querier, id string) (row, error) {
	r, err := loadRow(ctx, q, id)
	if err == nil && r.isDeleted() {
		return row{}, newNotFoundError(id)
	}
	return r, err
}

func newNotFoundError(id string) error {
	return apperr.NotFound("idea.not_found", "idea_id", id)
}

func (s *Service) buildIdea(ctx context.Context, q db.Querier, r row) (Idea, error) {
	idea := Idea{
		ID: r.ID, At: r.At.Time, State: r.State, Processed: r.isProcessed(), ErrorMessage: r.ErrorMessage,
		Text: r.Text, Raw: r.Raw, Title: cmp.Or(r.Title, r.buildDefaultTitle()), TitledBy: r.TitledBy, Tags: r.Tags.V,
		WalkID: r.WalkID, Lat: r.Lat, Lon: r.Lon, HasAudio: r.AudioFile != "", DurationSeconds: r.DurationSeconds,
		Query: r.Query, Results: r.Results.V, SearchNote: r.SearchNote, Outline: r.Outline.V, IsPinned: r.Pinned, IsArchived: r.Archived,
	}
	var err error
	if r.mayHaveTasks() {
		if idea.Tasks, err = listTasksOfIdea(ctx, q, r.ID); err != nil {
			return Idea{}, err
		}
	}
	if r.RemindState != "" {
		location, err := loadLocation(ctx, q)
		if err != nil {
			return Idea{}, err
		}
		idea.Reminder = new(r.buildReminder(location))
		if r.RemindState == ReminderScheduled || r.RemindState == ReminderDone {
			idea.RemindAt = &idea.Reminder.DueAt
		}
	}
	if r.EpisodeID == "" {
		return idea, nil
	}
	// An idea outlives its episode and may precede its transcript: title and passage are then empty.
	title, titleErr := s.deps.Episodes.GetTitle(ctx, q, r.EpisodeID)
	passage, passageErr := s.deps.Episodes.GetPassage(ctx, q, r.EpisodeID, r.EpisodeSeconds)
	idea.EpisodePosition = &EpisodePosition{r.EpisodeID, r.EpisodeSeconds, title, passage.Text}
	return idea, errors.Join(titleErr, passageErr)
}

// queryIdeas runs query, which must select whole rows of the ideas table.
func (s *Service) queryIdeas(ctx context.Context, q db.Querier, query string, args ...any) ([]Idea, error) {
	rows, err := db.QueryAll[row](ctx, q, query, args...)
	if err != nil {
		return nil, fmt.Errorf("query ideas: %w", err)
	}
	ideas := make([]Idea, len(rows))
	for i, r := range rows {
		if ideas[i], err = s.buildIdea(ctx, q, r); err != nil {
			return nil, err
		}
	}
	return ideas, nil
}
