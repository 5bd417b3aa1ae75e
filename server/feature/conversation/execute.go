package conversation

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// A handler runs the request of an exchange. It may run more than once, so it is idempotent.
type handler func(*Service, context.Context, *exchange) (Reply, error)

var handlers = map[intent.Kind]handler{
	intent.SaveIdea:     (*Service).saveIdea,
	intent.SearchWeb:    (*Service).saveIdea,
	intent.AddTask:      (*Service).saveIdea,
	intent.SetReminder:  (*Service).saveIdea,
	intent.CorrectIdea:  (*Service).correctIdea,
	intent.RestoreIdea:  (*Service).restoreIdea,
	intent.ListIdeas:    (*Service).listIdeas,
	intent.AnnotateMark: (*Service).annotateMark,
	intent.Undo:         (*Service).undoChange,

	intent.ListReminders:  (*Service).listReminders,
	intent.MoveReminder:   (*Service).changeTarget,
	intent.CancelReminder: (*Service).changeTarget,
	intent.CompleteTask:   (*Service).changeTarget,
	intent.SnoozeReminder: (*Service).snoozeReminder,
	intent.ListTasks:      (*Service).listTasks,

	intent.WalkStats:  (*Service).reportWalkStats,
	intent.ListWalks:  (*Service).listWalks,
	intent.ListBadges: (*Service).listBadges,
	intent.ListDogs:   (*Service).listDogs,
	intent.ListRoutes: (*Service).listRoutes,
	intent.ReviewYear: (*Service).reviewYear,
	intent.LogWalk:    (*Service).logWalk,

	intent.AskNotes:       (*Service).askNotes,
	intent.SearchNotes:    (*Service).searchNotes,
	intent.Resurface:      (*Service).resurfaceNotes,
	intent.ReviewWeek:     (*Service).reviewWeek,
	intent.EpisodeSummary: (*Service).summarizeEpisode,
	intent.AddEpisode:     (*Service).addEpisode,
	intent.FollowShow:     (*Service).followShow,
	intent.EditQueue:      (*Service).editQueue,

	intent.StartQuiz:      (*Service).startRound,
	intent.StartReview:    (*Service).startRound,
	intent.RetakeQuiz:     (*Service).startRound,
	intent.PractiseMissed: (*Service).startRound,
	intent.AnswerQuestion: (*Service).applyToTurn,
	intent.GetHint:        (*Service).applyToTurn,
	intent.SkipQuestion:   (*Service).applyToTurn,
	intent.RetireQuestion: (*Service).applyToTurn,
	intent.RepeatQuestion: (*Service).repeatQuestion,

	intent.GetStatus:      (*Service).reportStatus,
	intent.Help:           (*Service).replyWithText,
	intent.Smalltalk:      (*Service).replyWithText,
	intent.UnknownCommand: (*Service).replyWithText,
	intent.SavePrevious:   (*Service).replyWithText,
}

// ListIntents returns every intent that a Reply can have, in alphabetical order.
func ListIntents() (kinds []any) {
	for _, kind := range slices.Sorted(maps.Keys(handlers)) {
		kinds = append(kinds, kind)
	}
	return kinds
}

// argumentKinds are the intents whose slash command requires an argument.
var argumentKinds = []intent.Kind{intent.SaveIdea, intent.SearchWeb, intent.SetReminder, intent.AddTask, intent.FollowShow, intent.AskNotes, intent.SearchNotes}

// executeRequest turns a permanent error into the reply. It returns any other error, so that the message is retried.
func (s *Service) executeRequest(ctx context.Context, x *exchange) (Reply, error) {
	r := x.Request
	handle, isDefined := handlers[r.Intent]
	if !isDefined {
		return Reply{}, fmt.Errorf("execute message %s: intent %q has no handler", x.Message.ID, r.Intent)
	}
	if r.Text == "" && slices.Contains(argumentKinds, r.Intent) {
		return buildErrorReply(ctx, x, apperr.Invalid("conversation.missing_argument", "example", i18n.Format(ctx, "conversation.example."+string(r.Intent)))), nil
	}
	if r.ReplacesIdea {
		if err := s.deleteIdea(ctx, x.getSourceID()); err != nil {
			return Reply{}, err
		}
	}
	reply, err := handle(s, ctx, x)
	switch {
	case err == nil:
		reply = addSaveButton(ctx, x, reply)
	case apperr.IsPermanent(err):
		reply = buildErrorReply(ctx, x, err)
	default:
		return Reply{}, err
	}
	if r.ReplacesIdea {
		reply.Revision = buildRemovalNotice(ctx, x.getSourceID())
	}
	return reply, nil
}

func buildErrorReply(ctx context.Context, x *exchange, cause error) Reply {
	x.Change = nil
	return addSaveButton(ctx, x, Reply{Text: apperr.UserMessage(ctx, cause), ErrorKind: apperr.KindOf(cause)})
}

// addSaveButton lets the owner keep a message that may have been a note, unless its words are stored already.
func addSaveButton(ctx context.Context, x *exchange, reply Reply) Reply {
	if x.Request.IsGuess && (x.Change == nil || x.Change.Kind != changeIdeaAdded) {
		reply.Buttons = append(reply.Buttons, []outbox.Button{buildReadingButton(ctx, intent.SaveIdea, x.getSourceID())})
	}
	return reply
}

// completeExchange is the job that finishes a pending reply.
func (s *Service) completeExchange(ctx context.Context, messageID string) error {
	x, err := s.loadExchange(ctx, messageID)
	if err != nil || !x.Reply.IsPending {
		return apperr.IgnoreNotFound(err)
	}
	ctx = i18n.WithLanguage(ctx, language.Make(x.Language))
	if x.Request.NeedsModel {
		if isChanged, err := s.reviseRequest(ctx, x); err != nil {
			return err
		} else if !isChanged {
			return s.endPending(ctx, messageID)
		}
	}
	reply, err := s.executeRequest(ctx, x)
	if apperr.Is(err, apperr.KindUnavailable) && ctx.Err() == nil {
		reply, err = buildErrorReply(ctx, x, err), nil // The owner is waiting, and can ask again.
	}
	if err == nil {
		_, err = s.storeReply(ctx, x, reply)
	}
	return err
}

// reviseRequest stores the reading that the language model prefers to the saved idea, and reports whether there is one.
func (s *Service) reviseRequest(ctx context.Context, x *exchange) (bool, error) {
	chosen, ok := s.chooseIntent(ctx, x.Request)
	if !ok {
		return false, ctx.Err()
	}
	// The owner may have pressed a button of the saved idea in the meantime.
	if _, err := s.deps.Ideas.Get(ctx, x.Message.ID); err != nil {
		return false, apperr.IgnoreNotFound(err)
	}
	revised, err := s.reinterpretExchange(ctx, x, chosen)
	if err != nil || revised.Intent == intent.SaveIdea {
		return false, apperr.IgnoreNotFound(err)
	}
	x.Request, x.Change = revised, nil
	return true, s.saveExchange(ctx, x)
}

func (s *Service) reportFailure(ctx context.Context, messageID string, cause error) error {
	x, err := s.loadExchange(ctx, messageID)
	if err != nil {
		return apperr.IgnoreNotFound(err)
	}
	if apperr.Is(cause, apperr.KindInternal) {
		cause = apperr.Conflict("conversation.failed", "message_id", messageID)
	}
	ctx, x.Request.IsGuess = i18n.WithLanguage(ctx, language.Make(x.Language)), x.Message.Text != ""
	_, err = s.storeReply(ctx, x, buildErrorReply(ctx, x, cause))
	return err
}

var (
	thanksPattern   = regexp.MustCompile(`(?i)thank|\b(?:thx|ty|ta|cheers)\b|appreciate|gracias|agradezco`)
	greetingPattern = regexp.MustCompile(`(?i)\b(?:hi+|hiya|hello|hey|howdy|morning|afternoon|evening|hola+|buenas|buen(?:os)? d[ií]as?|saludos|how are|qu[eé] tal)\b`)
	farewellPattern = regexp.MustCompile(`(?i)bye|see you|night|adi[oó]s|chao|hasta |nos vemos|noches`)
)

func (s *Service) replyWithText(ctx context.Context, x *exchange) (Reply, error) {
	messageID := "conversation.smalltalk.acknowledgement"
	switch text := x.Request.Text; {
	case x.Request.Intent == intent.UnknownCommand:
		x.Request.IsGuess = x.Message.Text != text
		return Reply{}, apperr.Invalid("conversation.unknown_command", "command", text)
	case x.Request.Intent == intent.SavePrevious:
		return Reply{}, apperr.NotFound("conversation.nothing_to_save")
	case x.Request.Intent == intent.Help:
		messageID = "conversation.help"
	case thanksPattern.MatchString(text):
		messageID = "conversation.smalltalk.thanks"
	case farewellPattern.MatchString(text):
		messageID = "conversation.smalltalk.farewell"
	case greetingPattern.MatchString(text):
		messageID = "conversation.smalltalk.greeting"
	}
	return Reply{Text: i18n.Format(ctx, messageID)}, nil
}

// reportStatus omits each Link, because a login or pairing link grants access.
func (s *Service) reportStatus(ctx context.Context, _ *exchange) (Reply, error) {
	statuses := slices.Clone(s.deps.ListStatuses())
	for index, status := range statuses {
		statuses[index].Link = ""
		statuses[index].Component = i18n.Format(ctx, "health.component."+strings.ReplaceAll(status.Component, " ", "_"))
	}
	return Reply{Text: health.FormatReport(statuses)}, nil
}

func (s *Service) listBadges(ctx context.Context, _ *exchange) (Reply, error) {
	badges, err := s.deps.Badges.List(ctx)
	return Reply{Text: badge.FormatList(ctx, badges)}, err
}
