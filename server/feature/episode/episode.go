// Package episode turns a podcast link or file into a transcript, a quiz and notes.
//
// The work is a pipeline of short jobs. Each saves its result and queues the next
// in one transaction, so a crash or a cancel loses at most one step.
package episode

import (
	"github.com/idea-leash/leash/server/platform/db"
)

// Stage is an episode's position in the pipeline.
type Stage string

// The stages in order, then the two stopped stages.
const (
	StageQueued       Stage = "queued"
	StageDownloading  Stage = "downloading"
	StageTranscribing Stage = "transcribing"
	StageQuiz         Stage = "quiz"
	StageNotes        Stage = "notes"
	StageReady        Stage = "ready"
	StageFailed       Stage = "failed"
	StageCancelled    Stage = "cancelled"
)

// IsStopped reports whether the pipeline continues only after Retry.
func (s Stage) IsStopped() bool { return s == StageFailed || s == StageCancelled }

// The prefixes of button callback data. An episode ID or a choice token follows.
const (
	CallbackQuiz   = "quiz:"
	CallbackRetry  = "ep:retry:"
	CallbackCancel = "ep:cancel:"
	CallbackPick   = "ep:pick:"
)

// Episode is the summary of an episode.
type Episode struct {
	ID              string  `json:"id"`
	Title           string  `json:"title"`
	Show            string  `json:"show"`
	AddedAt         db.Time `json:"added_at"`
	DurationSeconds float64 `json:"duration_s" db:"duration_s"`
	Language        string  `json:"language"`
	Stage           Stage   `json:"stage"`
	// Progress is the completed fraction of the current stage.
	Progress float64 `json:"progress"`
	// ETASeconds estimates the time until the quiz is ready. It is 0 before the first measurement.
	ETASeconds   float64    `json:"eta_s,omitempty" db:"eta_s"`
	ErrorMessage string     `json:"problem,omitempty" db:"problem"`
	QuizReady    bool       `json:"quiz_ready"`
	MadeBy       string     `json:"made_by"`
	HasAudio     bool       `json:"has_audio"`
	AudioState   AudioState `json:"audio"`
	HasArtwork   bool       `json:"has_artwork"`
	PublishedAt  db.Time    `json:"published_at,omitzero"`
	Played       bool       `json:"played"`
	// ResumeSeconds is the playback position as of ResumeAt.
	ResumeSeconds float64 `json:"resume_s" db:"resume_s"`
	ResumeAt      db.Time `json:"resume_at,omitzero"`
}

// AudioState says whether an episode's audio is stored, and otherwise whether it can be.
type AudioState string

// Retry downloads the audio of an episode in AudioDownloadable. An uploaded transcript has AudioNone.
const (
	AudioStored       AudioState = "stored"
	AudioDownloading  AudioState = "downloading"
	AudioDownloadable AudioState = "downloadable"
	AudioNone         AudioState = "none"
)

// IngestResult is the response to a link, a file or a choice. It has an Episode, or
// Choices, or neither while the link is Pending.
type IngestResult struct {
	Reply   string   `json:"reply"`
	Episode *Episode `json:"episode,omitempty"`
	Choices []Choice `json:"choices"`
	// Pending means that the link is saved, and a job will resolve it.
	Pending bool `json:"pending,omitempty"`
	// PositionSeconds is the playback position that the link carried.
	PositionSeconds float64 `json:"position_s,omitempty"`
	// Subject identifies that position, so that a reply can annotate it. It starts with SharedPositionSubjectPrefix.
	Subject string `json:"subject,omitempty"`
}

// SharedPositionSubjectPrefix starts the subject of a message about a shared playback position.
const SharedPositionSubjectPrefix = "moment:"

// Choice is a candidate episode for an ambiguous link.
type Choice struct {
	Token  string `json:"token"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
}
