package conversation

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// situation is a message with the state that gives it meaning.
type situation struct {
	Message
	// ownWords is Text without its quoted lines.
	ownWords    string
	previous    *exchange
	question    openQuestion
	preferences prefs.Prefs
}

var (
	quotedLinePattern = regexp.MustCompile(`(?m)^>.*$`)
	// quotationPattern matches a text that starts with a quoted line, or is in quotation marks.
	quotationPattern = regexp.MustCompile(`^>|^["“«][^"“”«»]+["”»]\.?$`)
)

func (s *Service) loadSituation(ctx context.Context, message Message) (situation, error) {
	previous, previousErr := s.loadPrevious(ctx, message)
	question, questionErr := s.loadOpenQuestion(ctx, message)
	preferences, err := prefs.Load(ctx, s.deps.Store)
	ownWords := strings.TrimSpace(quotedLinePattern.ReplaceAllString(message.Text, ""))
	return situation{message, ownWords, previous, question, preferences}, cmp.Or(previousErr, questionErr, err)
}

// interpretMessage tries code first, and then the classifier.
func (s *Service) interpretMessage(ctx context.Context, message Message) (request, error) {
	in, err := s.loadSituation(ctx, message)
	if err != nil {
		return request{}, err
	}
	if action := cmp.Or(message.Action, in.findTypedButton()); action != "" {
		return s.interpretAction(ctx, action)
	}
	r, isMatched := in.matchRules()
	if !isMatched {
		if r, err = s.classifyMessage(ctx, in); err != nil {
			return r, err
		}
	}
	if message.Role != "" {
		if !isCapture(r.Intent) || r.Text == "" {
			r.Intent, r.Text = intent.SaveIdea, message.Text
		}
		return request{Intent: r.Intent, Text: r.Text, IsQuoted: r.IsQuoted}, nil
	}
	if r.Intent == intent.SaveIdea && !isMatched {
		return s.interpretNote(ctx, in, r)
	}
	if message.FollowsPending && message.Subject == "" && r.refersToPrevious() {
		return r, apperr.Conflict("conversation.previous_pending")
	}
	if correction, isCorrection, err := s.findCorrection(ctx, in, r); isCorrection || err != nil {
		return correction, err
	}
	return s.bindArguments(ctx, in, r)
}

// refersToPrevious reports whether r changes what the previous message did.
func (r request) refersToPrevious() bool {
	isReminderChange := r.Intent == intent.MoveReminder || r.Intent == intent.CancelReminder
	return r.Intent == intent.Undo || isReminderChange && intent.CountTopicWords(r.Text) == 0
}

// isCapture reports whether kind stores the words of the message as a new idea.
func isCapture(kind intent.Kind) bool {
	return kind == intent.SaveIdea || kind == intent.SetReminder || kind == intent.AddTask || kind == intent.SearchWeb
}

// findTypedButton returns the data of the previous reply's button whose label is the message, for clients without buttons.
func (in situation) findTypedButton() string {
	if in.IsForwarded || in.Role != "" || in.Subject != "" || in.previous.Reply.Turn != nil || quotationPattern.MatchString(in.Text) {
		return ""
	}
	for _, button := range slices.Concat(in.previous.Reply.Buttons...) {
		// A typed "undo" has its own rule, which can also reach a change made elsewhere.
		isUndo := strings.HasPrefix(button.Data, actionDeleteIdea) || strings.HasPrefix(button.Data, actionUndo)
		if intent.IsSamePhrase(in.Text, button.Label) && !isUndo {
			return button.Data
		}
	}
	return ""
}

// matchRules reports false if no rule of code decides the intent.
func (in situation) matchRules() (request, bool) {
	r := request{Text: in.Text}
	command, isCommand := intent.ParseCommand(in.Text)
	exampleKind, isExample := intent.FindExample(in.Text)
	_, isSearch := idea.ParseSearchQuery(in.Text)
	switch {
	case in.IsForwarded || quotationPattern.MatchString(in.Text):
		r.Intent, r.IsQuoted = intent.SaveIdea, true
		if episode.HasLink(in.Text) { // A link is data, and sharing one is how an episode is added.
			r.Intent = intent.AddEpisode
		}
	case isCommand:
		r.Intent, r.IsGuess = command.Kind, command.Kind == intent.AskNotes && !strings.HasPrefix(in.Text, "/")
		if command.Argument != "" || strings.HasPrefix(in.Text, "/") {
			r.Text = command.Argument
		}
		if r.Intent == intent.SearchWeb && r.Text != "" {
			r.Text = "Search for " + r.Text // Package idea parses these words.
		} else if r.Intent == intent.SetReminder && r.Text != "" {
			r.Text = "Remind me " + strings.TrimPrefix(r.Text, "me ")
		}
	case idea.IsReminderRequest(in.Text):
		r.Intent = intent.SetReminder
	case isSearch:
		r.Intent = intent.SearchWeb
	case episode.HasLink(in.Text) && !strings.HasPrefix(in.Subject, IdeaSubjectPrefix):
		r.Intent = intent.AddEpisode
	case in.question.isAnsweredBy(in.Message):
		r.Intent, r.IsGuess = intent.AnswerQuestion, in.question.Kind == quiz.KindChoice && in.question.countExtraWords(in.Text) > 0
	case len(text.SplitWords(in.Text)) == 0:
		r.Intent = intent.Smalltalk
	case in.isFollowUp():
		r.Intent = in.previous.Request.Intent
	case isExample && exampleKind != intent.SaveIdea && exampleKind != intent.AnswerQuestion:
		r.Intent = exampleKind
	}
	return r, r.Intent != ""
}

// isFollowUp reports whether the message repeats the previous question for another period.
func (in situation) isFollowUp() bool {
	switch in.previous.Request.Intent {
	case intent.WalkStats, intent.ListWalks, intent.ListIdeas:
		return isPeriodFollowUp(in.Text, in.preferences.GetDayStart(in.At))
	case intent.ListReminders:
		_, rest, found := timeparse.FindUpcomingPeriod(in.Text, in.At.In(in.preferences.Location()))
		return found && followUpPattern.MatchString(rest)
	default:
		return false
	}
}

// bindArguments resolves the words of r to periods and IDs. It returns a request to save the
// message if they show that r was misread, as in "move the sofa" with no such reminder.
func (s *Service) bindArguments(ctx context.Context, in situation, r request) (request, error) {
	switch r.Intent {
	case intent.WalkStats, intent.ListWalks, intent.ListIdeas:
		r.Period, r.Baseline = readPeriods(r.Text, in.preferences.GetDayStart(in.At), in.previous.Request.Period)
		if r.Intent == intent.ListIdeas {
			return s.bindIdeaFilter(ctx, in, r)
		}
	case intent.ListReminders:
		if period, _, found := timeparse.FindUpcomingPeriod(r.Text, in.At.In(in.preferences.Location())); found {
			r.Period = &period
		}
	case intent.SetReminder, intent.MoveReminder, intent.CancelReminder, intent.CompleteTask:
		return s.bindReminder(ctx, in, r)
	case intent.AnswerQuestion, intent.GetHint, intent.SkipQuestion, intent.RetireQuestion:
		return s.bindTurn(ctx, r)
	case intent.StartQuiz, intent.StartReview, intent.RetakeQuiz, intent.PractiseMissed:
		if r.Round = intent.ParseRoundOptions(r.Text); r.Intent == intent.StartQuiz {
			return s.bindEpisode(ctx, in, r)
		}
	case intent.EpisodeSummary:
		return s.bindEpisode(ctx, in, r)
	case intent.AskNotes:
		r.EarlierTurn = in.previous.AskedTurn
	case intent.Undo:
		return s.bindLastChange(ctx, in, r)
	case intent.SavePrevious:
		if in.previous.Message.Text != "" {
			return request{Intent: intent.SaveIdea, Text: in.previous.Message.Text, SourceID: in.previous.Message.ID, IsQuoted: in.previous.Request.IsQuoted}, nil
		}
	default:
	}
	return r, nil
}
