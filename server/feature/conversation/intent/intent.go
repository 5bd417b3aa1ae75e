// Package intent reads what a message asks for, in English or Spanish. ParseCommand
// recognizes fixed phrases, and a Classifier ranks the intents of any other text.
// The package performs no action.
package intent

import "time"

// Kind is an intent. Its values are public, as data.intent of the chat command, and are stored.
type Kind string

// The intents that a Classifier ranks. Each is a key of the files in examples.
const (
	SaveIdea       Kind = "save_idea"
	AnswerQuestion Kind = "answer_question"
	SetReminder    Kind = "set_reminder"
	ListReminders  Kind = "list_reminders"
	MoveReminder   Kind = "move_reminder"
	CancelReminder Kind = "cancel_reminder"
	AddTask        Kind = "add_task"
	ListTasks      Kind = "list_tasks"
	CompleteTask   Kind = "complete_task"
	WalkStats      Kind = "walk_stats"
	ListWalks      Kind = "list_walks"
	ListBadges     Kind = "list_badges"
	ListIdeas      Kind = "list_ideas"
	AskNotes       Kind = "ask_notes"
	EpisodeSummary Kind = "episode_summary"
	AddEpisode     Kind = "add_episode"
	StartQuiz      Kind = "start_quiz"
	StartReview    Kind = "start_review"
	Resurface      Kind = "resurface"
	Undo           Kind = "undo"
	Help           Kind = "help"
	Smalltalk      Kind = "smalltalk"
)

// The intents that only a command, a reply or a button selects.
const (
	SearchWeb      Kind = "search_web"
	SearchNotes    Kind = "search_notes"
	FollowShow     Kind = "follow_show"
	EditQueue      Kind = "edit_queue"
	RetakeQuiz     Kind = "retake_quiz"
	PractiseMissed Kind = "practise_missed"
	GetHint        Kind = "get_hint"
	SkipQuestion   Kind = "skip_question"
	RetireQuestion Kind = "retire_question"
	RepeatQuestion Kind = "repeat_question"
	ListDogs       Kind = "list_dogs"
	ListRoutes     Kind = "list_routes"
	ReviewYear     Kind = "review_year"
	ReviewWeek     Kind = "review_week"
	LogWalk        Kind = "log_walk"
	GetStatus      Kind = "get_status"
	CorrectIdea    Kind = "correct_idea"
	RestoreIdea    Kind = "restore_idea"
	AnnotateMark   Kind = "annotate_mark"
	// SnoozeReminder is the Snooze or Done button of a reminder that is due.
	SnoozeReminder Kind = "snooze_reminder"
	// SavePrevious saves the previous message as an idea.
	SavePrevious   Kind = "save_previous"
	UnknownCommand Kind = "unknown_command"
)

// StartsRound reports whether k asks the first question of a quiz round.
func (k Kind) StartsRound() bool {
	return k == StartQuiz || k == StartReview || k == RetakeQuiz || k == PractiseMissed
}

// RoundOptions are the options that a request for a quiz round can state.
type RoundOptions struct {
	// PlayedDuration, if not 0, limits a quiz to that much of the start of the episode.
	PlayedDuration time.Duration `json:"played_duration,omitempty"`
	// IsSpoken requests questions as voice messages.
	IsSpoken bool `json:"spoken,omitempty"`
}
