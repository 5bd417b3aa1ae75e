// Package idea stores the owner's spoken and typed notes. It transcribes them,
// assigns them to walks, and runs the web searches and reminders that they request.
package idea

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// Input limits.
const (
	MaxClipBytes = 50 << 20
	MaxTextRunes = 20_000
)

// UndoWindow is how long a deleted idea can be restored before it is erased.
const UndoWindow = 24 * time.Hour

// State is the transcription state of an idea.
type State string

// The states of an idea. Only in StateReady does it have text and a wiki page, and
// count in totals. The audio is kept in every state.
const (
	StateWaiting State = "waiting"
	StateReady   State = "ready"
	StateSilent  State = "silent"
	StateFailed  State = "failed"
)

// Kind overrides what the first words of a text ("To do:", "Remind me", "Search for") say that it is.
type Kind string

// The kinds that a caller may set. No command or task is read from a KindNote, such as forwarded text.
const (
	KindNote     Kind = "note"
	KindTask     Kind = "task"
	KindReminder Kind = "reminder"
)

// Idea is one note, spoken or typed.
type Idea struct {
	Content
	Lat *float64 `json:"lat,omitempty"`
	Lon *float64 `json:"lon,omitempty"`
}

// Content is an Idea without coordinates, which any token may read.
type Content struct {
	ID    string    `json:"id"`
	At    time.Time `json:"at"`
	State State     `json:"state"`
	// Processed means that its transcription and web search have ended.
	Processed bool `json:"settled"`
	// ErrorMessage says why the transcription failed.
	ErrorMessage string `json:"problem,omitempty"`
	// Text includes the owner's corrections; Raw is the original transcript or input.
	Text string `json:"text"`
	Raw  string `json:"raw"`
	// Title is the start of Text until the model named in TitledBy generates one.
	Title    string   `json:"title"`
	TitledBy string   `json:"titled_by,omitempty"`
	Tags     []string `json:"tags"`

	WalkID          string           `json:"walk_id,omitempty"`
	HasAudio        bool             `json:"has_audio"`
	DurationSeconds float64          `json:"duration_s"`
	EpisodePosition *EpisodePosition `json:"moment,omitempty"`

	// Query is the requested web search. SearchNote explains empty Results.
	Query      string             `json:"query,omitempty"`
	Results    []websearch.Result `json:"results"`
	SearchNote string             `json:"search_note,omitempty"`
	// RemindAt is the due time of Reminder, unless that is unscheduled or cancelled.
	RemindAt *time.Time `json:"remind_at,omitempty"`
	Reminder *Reminder  `json:"reminder,omitempty"`
	Tasks    []Task     `json:"tasks,omitempty"`
	// Outline is set for a long note.
	Outline *Outline `json:"outline,omitempty"`

	IsPinned   bool `json:"pinned,omitempty"`
	IsArchived bool `json:"archived,omitempty"`
}

// EpisodePosition is the playback position at which an idea was recorded.
type EpisodePosition struct {
	EpisodeID string  `json:"episode_id"`
	Seconds   float64 `json:"start_s"`
	// Episode and Passage are empty until the episode has been transcribed.
	Episode string `json:"episode"`
	Passage string `json:"passage"`
}

// Pin is an idea on the map.
type Pin struct {
	ID     string  `json:"id"`
	Text   string  `json:"text"`
	Lat    float64 `json:"lat"`
	Lon    float64 `json:"lon"`
	WalkID string  `json:"walk_id"`
}

// Clip is the metadata of an uploaded recording. Only ID is required.
type Clip struct {
	ID, WalkID     string
	At             time.Time
	Lat, Lon       *float64
	EpisodeID      string
	EpisodeSeconds float64
}

// TextInput is an idea that arrives as text. Only Text is required.
type TextInput struct {
	// ID makes AddText idempotent.
	ID   string    `json:"id"`
	Text string    `json:"text"`
	At   time.Time `json:"at"`
	Kind Kind      `json:"kind,omitempty" doc:"What the text is. By default its first words decide."`
	// AudioPath is the voice note that Text was transcribed from. It is copied.
	AudioPath      string  `json:"-"`
	EpisodeID      string  `json:"episode_id"`
	EpisodeSeconds float64 `json:"episode_s"`
}

// FormatConfirmation returns the reply to a new idea, with its search results if it has any.
func (i Idea) FormatConfirmation(ctx context.Context) string {
	switch {
	case i.State == StateWaiting:
		return i18n.Format(ctx, "idea.confirmation.waiting")
	case i.State == StateSilent && !i.HasAudio:
		return i18n.Format(ctx, "idea.confirmation.empty_clip")
	case i.State == StateSilent:
		return i18n.Format(ctx, "idea.confirmation.silent")
	case i.State == StateFailed:
		return i18n.Format(ctx, "idea.confirmation.failed", "reason", i.ErrorMessage)
	case i.Reminder != nil:
		return i.Reminder.FormatConfirmation(ctx, i.At)
	case i.Outline != nil:
		return i.formatOutline(ctx, i18n.Format(ctx, "idea.confirmation.saved", "text", i.Title))
	case len(i.Tasks) == 1:
		return i18n.Format(ctx, "idea.confirmation.task", "task", truncateForReply(i.Tasks[0].Text))
	case i.Query != "":
		return i.formatSearchConfirmation(ctx)
	case i.EpisodePosition != nil && i.EpisodePosition.Episode != "":
		return i18n.Format(ctx, "idea.confirmation.saved_in_episode",
			"position", prefs.FormatPosition(i.EpisodePosition.Seconds), "title", i.EpisodePosition.Episode, "text", truncateForReply(i.Text))
	}
	return i18n.Format(ctx, "idea.confirmation.saved", "text", truncateForReply(i.Text))
}

func (i Idea) formatSearchConfirmation(ctx context.Context) string {
	if !i.Processed {
		return i18n.Format(ctx, "idea.confirmation.searching", "query", i.Query)
	}
	if len(i.Results) == 0 {
		return i18n.Format(ctx, "idea.confirmation.saved", "text", truncateForReply(i.Text)) + "\n" + i.SearchNote
	}
	lines := []string{i18n.Format(ctx, "idea.confirmation.search_results", "query", i.Query)}
	for index, result := range i.Results {
		lines = append(lines, fmt.Sprintf("%d. %s\n%s", index+1, result.Title, result.URL))
	}
	return strings.Join(lines, "\n")
}

func truncateForReply(content string) string { return text.Truncate(content, 300) }
