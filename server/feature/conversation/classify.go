package conversation

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/idea"
)

// The thresholds are tuned on testdata/tuning.tsv and by cross-validation on the examples.
const (
	// minActProbability is the probability at which a request is executed without the language
	// model. A message with topic words needs more, because it may be a note that would be lost.
	minActProbability          = 0.45
	minActProbabilityWithTopic = 0.65
	// minCertainProbability is the probability at which no other reading is offered.
	minCertainProbability = 0.9
	// minNoteProbability is the probability at which a note is saved without the language model.
	minNoteProbability = 0.5
	// minAlternativeProbability is the probability at which a reading gets a button.
	minAlternativeProbability = 0.12
	maxAlternatives           = 2

	// maxRequestWords is the length above which a message is a note or an answer.
	maxRequestWords = 40
)

// classifyMessage returns the most probable intent if it is probable enough. Otherwise
// it returns a request to save the message, with its other readings.
func (s *Service) classifyMessage(ctx context.Context, in situation) (request, error) {
	note := request{Intent: intent.SaveIdea, Text: in.Text}
	words := strings.Fields(in.ownWords)
	isAnswerPossible := in.question.isRecent && in.question.Kind == quiz.KindField
	if len(words) > maxRequestWords && !isAnswerPossible {
		return note, nil
	}
	odds, err := s.computeReminderOdds(ctx, in)
	if err != nil {
		return note, err
	}
	if isAnswerPossible {
		odds[intent.AnswerQuestion] = computeAnswerOdds(in)
	}
	candidates, err := s.classifier.rankIntents(ctx, strings.Join(words[:min(len(words), maxRequestWords)], " "), odds)
	if err != nil {
		return note, err
	}
	best, topicWordCount := candidates[0], intent.CountTopicWords(in.ownWords)
	switch {
	case in.isConvincing(best, topicWordCount):
		return request{Intent: best.Kind, Text: in.Text, IsGuess: best.Probability < minCertainProbability || topicWordCount > 0}, nil
	case in.isOnlyTime():
		return request{Intent: intent.MoveReminder, Text: in.Text, IsGuess: true}, nil
	case in.isFollowUpQuestion():
		return request{Intent: intent.AskNotes, Text: in.Text, IsGuess: true}, nil
	case in.question.isRecent && in.IsRoundSpoken && !isAnswerPossible && len(words) <= maxAnswerFrameWords && topicWordCount <= 2:
		// It may be a mistranscribed letter, and a driver cannot press a button. The quiz asks again.
		return request{Intent: intent.AnswerQuestion, Text: in.Text, IsGuess: true}, nil
	}
	for _, candidate := range candidates {
		isOffered := candidate.Probability >= minAlternativeProbability && len(note.Alternatives) < maxAlternatives || candidate.Kind == intent.AnswerQuestion && isAnswerPossible
		if isOffered && candidate.Kind != intent.SaveIdea {
			note.Alternatives = append(note.Alternatives, candidate.Kind)
		}
	}
	note.NeedsModel = len(note.Alternatives) > 0 && (best.Kind != intent.SaveIdea || best.Probability < minNoteProbability)
	return note, nil
}

// isConvincing reports whether candidate is probable enough to act on, and the message has its arguments and little else.
func (in situation) isConvincing(candidate intent.Candidate, topicWordCount int) bool {
	if candidate.Probability < minActProbability || topicWordCount > 0 && candidate.Probability < minActProbabilityWithTopic {
		return false
	}
	wordCount := len(strings.Fields(in.ownWords))
	switch candidate.Kind {
	case intent.SaveIdea:
		return false
	case intent.AnswerQuestion:
		return true
	case intent.SetReminder:
		return !timeparse.ParseReminder(in.Text, in.At).IsDefault
	case intent.AskNotes, intent.AddTask, intent.MoveReminder, intent.CancelReminder, intent.CompleteTask:
		return topicWordCount < wordCount
	case intent.ListIdeas, intent.EpisodeSummary, intent.StartQuiz, intent.WalkStats:
		return topicWordCount < wordCount && topicWordCount-intent.CountTopicWords(intent.ExtractTopic(in.ownWords)) <= 1
	case intent.StartReview:
		return topicWordCount == 0 // "Review the lease" is a note.
	default:
		return topicWordCount == 0 || topicWordCount == 1 && wordCount > 2 // "Great sunset" is not small talk.
	}
}

// computeAnswerOdds returns the factor by which an open question, and each word shared with it, favour an answer.
func computeAnswerOdds(in situation) float64 {
	const openQuestionOdds, sharedWordOdds, maxSharedWords = 3, 5, 3
	return openQuestionOdds * math.Pow(sharedWordOdds, float64(min(intent.CountSharedWords(in.Text, in.question.Prompt), maxSharedWords)))
}

// computeReminderOdds favours a change to a reminder that was just discussed, or whose task is the topic of the message.
func (s *Service) computeReminderOdds(ctx context.Context, in situation) (map[intent.Kind]float64, error) {
	const reminderOdds = 6
	odds := map[intent.Kind]float64{}
	reminders, err := s.listOpenReminders(ctx)
	isReferredTo := in.isAboutReminder()
	if intent.CountTopicWords(in.ownWords) > 0 {
		isReferredTo = len(intent.SelectNamed(in.ownWords, reminders, func(r idea.Reminder) string { return r.Task })) > 0
	}
	if isReferredTo {
		odds[intent.MoveReminder], odds[intent.CancelReminder] = reminderOdds, reminderOdds
	}
	return odds, err
}

func (in situation) isAboutReminder() bool {
	return slices.Contains([]intent.Kind{intent.SetReminder, intent.MoveReminder}, in.previous.Request.Intent) || strings.HasPrefix(in.Subject, ReminderSubjectPrefix)
}

// isOnlyTime reports whether the message is a bare time, such as "Friday at 5", that follows a reminder.
func (in situation) isOnlyTime() bool {
	return in.isAboutReminder() && intent.CountTopicWords(in.Text) == 0 && !strings.Contains(in.Text, "?") &&
		!timeparse.ParseSchedule(in.Text, timeparse.Schedule{}, in.At.In(in.preferences.Location())).IsZero()
}

// followUpQuestionPattern matches a question that starts with a conjunction, has at most two words, or has a pronoun.
var followUpQuestionPattern = regexp.MustCompile(`(?i)^¿?(?:and|but|so|y|pero|entonces)\s.*\?$|^\S+(?: \S+)?\?$|` +
	`^¿?(?:what|why|how|who|when|where|which|qué|por qué|cómo|quién|cuándo|dónde)\s.{0,30}\b(?:it|that|they|them|he|she|eso|ellos|lo)\b.{0,30}\?$|^(?:tell me more|cuéntame más)`)

func (in situation) isFollowUpQuestion() bool {
	return in.previous.Request.Intent == intent.AskNotes && followUpQuestionPattern.MatchString(in.Text)
}
