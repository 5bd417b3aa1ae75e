package conversation

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/outbox"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// The prefixes of a Subject, before an idea's ID. A reply to a reminder that is due is about its task, and is never a correction.
const (
	IdeaSubjectPrefix     = "idea:"
	ReminderSubjectPrefix = "reminder:"
)

const (
	maxListedIdeas = 10
	maxLineRunes   = 160
	// maxRemarkWords is the length up to which a reply to an idea may be a remark rather than its new text.
	maxRemarkWords = 3
)

// interpretNote decides what a note means as a reply to an earlier message.
func (s *Service) interpretNote(ctx context.Context, in situation, note request) (request, error) {
	if strings.HasPrefix(in.Subject, episode.SharedPositionSubjectPrefix) {
		return request{Intent: intent.AnnotateMark, Text: in.Text, TargetID: in.Subject}, nil
	}
	ideaID, isIdeaReply := strings.CutPrefix(in.Subject, IdeaSubjectPrefix)
	if !isIdeaReply {
		return note, nil
	}
	current, err := s.deps.Ideas.Get(ctx, ideaID)
	if err != nil {
		return note, apperr.IgnoreNotFound(err)
	}
	mayBeRemark := len(strings.Fields(in.Text)) <= maxRemarkWords || len(note.Alternatives) > 0
	if mayBeRemark && intent.CountSharedWords(in.Text, current.Text) == 0 {
		note.Alternatives, note.NeedsModel = append(note.Alternatives, intent.CorrectIdea), false
		return note, nil
	}
	return request{Intent: intent.CorrectIdea, Text: in.Text, TargetID: ideaID, IsGuess: true}, nil
}

// findCorrection reports whether r repeats, with other words or another time, the reminder or search that it replies to.
func (s *Service) findCorrection(ctx context.Context, in situation, r request) (request, bool, error) {
	ideaID, isIdeaReply := strings.CutPrefix(in.Subject, IdeaSubjectPrefix)
	if !isIdeaReply || r.Intent != intent.SetReminder && r.Intent != intent.SearchWeb || intent.CountTopicWords(r.Text) == 0 {
		return r, false, nil
	}
	current, err := s.deps.Ideas.Get(ctx, ideaID)
	currentTopic, _ := idea.ParseSearchQuery(current.Text)
	topic, _ := idea.ParseSearchQuery(r.Text)
	if r.Intent == intent.SetReminder && current.Reminder != nil {
		currentTopic, topic = current.Reminder.Task, timeparse.ParseReminder(r.Text, in.At).Task
	}
	correction := request{Intent: intent.CorrectIdea, Text: r.Text, TargetID: ideaID, IsGuess: true}
	return correction, intent.CountSharedWords(topic, currentTopic) > 0, apperr.IgnoreNotFound(err)
}

// BuildConfirmation returns the chat message that confirms saved. Its key is stored with delivered messages.
func BuildConfirmation(ctx context.Context, saved idea.Idea) outbox.Message {
	message := outbox.Message{
		Key: formatConfirmationKey(saved.ID), Subject: IdeaSubjectPrefix + saved.ID, Text: saved.FormatConfirmation(ctx),
		Buttons: [][]outbox.Button{{buildButton(ctx, "conversation.button.undo", actionDeleteIdea+saved.ID)}},
	}
	switch {
	case saved.Reminder == nil:
	case saved.Reminder.State == idea.ReminderUnscheduled:
		message.Buttons = slices.Insert(message.Buttons, 0, buildTimeButtons(ctx, saved.ID))
	default:
		message.Buttons[0] = append(message.Buttons[0], buildButton(ctx, "conversation.button.change_time", actionSetTime+":"+saved.ID))
	}
	return message
}

// RebuildConfirmation is BuildConfirmation with the echo of saved, if that is known without the embedding model.
func (s *Service) RebuildConfirmation(ctx context.Context, saved idea.Idea) (outbox.Message, error) {
	message := BuildConfirmation(ctx, saved)
	related, err := s.deps.Search.ListIndexedRelated(ctx, saved.ID)
	message.Text = strings.TrimSpace(message.Text + "\n\n" + related.FormatEcho(ctx))
	return message, err
}

func formatConfirmationKey(ideaID string) string { return "saved:" + ideaID }

// buildRemovalNotice returns the message that replaces the confirmation of a deleted idea.
func buildRemovalNotice(ctx context.Context, ideaID string) outbox.Message {
	return outbox.Message{
		Key: formatConfirmationKey(ideaID), Text: i18n.Format(ctx, "conversation.idea.removed"),
		Buttons: [][]outbox.Button{{buildButton(ctx, "conversation.button.restore", actionRestoreIdea+ideaID)}},
	}
}

func newReply(message outbox.Message, ideaID string) Reply {
	return Reply{Key: message.Key, Subject: message.Subject, Text: message.Text, Buttons: message.Buttons, IdeaID: ideaID}
}

// newRevisionReply returns a reply that replaces the chat message with the Key of message.
func newRevisionReply(message outbox.Message, ideaID string) Reply {
	reply := newReply(message, ideaID)
	reply.Revision = message
	return reply
}

// saveIdea stores a note, a task, a reminder or a web search.
func (s *Service) saveIdea(ctx context.Context, x *exchange) (Reply, error) {
	r, source := x.Request, x
	if x.Message.Role == RolePhotoCaption && r.Intent == intent.SaveIdea && photo.FitsCaption(r.Text) {
		return Reply{}, nil
	}
	var err error
	if r.SourceID != "" {
		if source, err = s.loadExchange(ctx, r.SourceID); err != nil {
			return Reply{}, err
		}
	}
	input := idea.TextInput{ID: source.Message.ID, Text: r.Text, At: source.Message.At}
	if _, err := os.Stat(source.Message.AudioPath); err == nil {
		input.AudioPath = source.Message.AudioPath
	}
	if r.ReplacesIdea {
		input.ID += ".1" // The deleted idea keeps its ID, so that it can be restored.
	}
	switch {
	case r.IsQuoted:
		input.Kind = idea.KindNote
	case r.Intent == intent.SetReminder:
		input.Kind = idea.KindReminder
	case r.Intent == intent.AddTask:
		input.Kind, input.Text = idea.KindTask, cmp.Or(intent.ExtractTask(cmp.Or(r.Topic, r.Text)), r.Text)
	}
	saved, err := s.deps.Ideas.AddText(ctx, input)
	if err == nil && r.SourceID != "" {
		err = s.deps.Ideas.Restore(ctx, saved.ID) // Another reading may have replaced it.
	}
	if err != nil {
		return Reply{}, err
	}
	x.Change = &Change{Kind: changeIdeaAdded, TargetIDs: []string{saved.ID}}
	reply := newReply(BuildConfirmation(ctx, saved), saved.ID)
	reply.Text = strings.TrimSpace(reply.Text + "\n\n" + s.deps.Search.FormatEcho(ctx, saved.ID))
	if r.SourceID != "" {
		reply.Revision = BuildConfirmation(ctx, saved)
	}
	for _, kind := range r.Alternatives {
		reply.Buttons = append(reply.Buttons, []outbox.Button{buildReadingButton(ctx, kind, x.getSourceID())})
	}
	return reply, nil
}

func (s *Service) correctIdea(ctx context.Context, x *exchange) (Reply, error) {
	current, err := s.deps.Ideas.Get(ctx, x.Request.TargetID)
	if err != nil {
		return Reply{}, err
	}
	if current.Text != x.Request.Text {
		if err := s.recordChange(ctx, x, Change{Kind: changeIdeaEdited, TargetIDs: []string{current.ID}, PreviousText: current.Text}); err != nil {
			return Reply{}, err
		}
	}
	corrected, err := s.deps.Ideas.UpdateText(ctx, current.ID, x.Request.Text)
	return Reply{
		Text: i18n.Format(ctx, "conversation.idea.corrected", "confirmation", corrected.FormatConfirmation(ctx)), Subject: IdeaSubjectPrefix + current.ID,
		IdeaID: current.ID, Buttons: buildUndoButtons(ctx, x),
	}, err
}

func (s *Service) restoreIdea(ctx context.Context, x *exchange) (Reply, error) {
	if err := s.deps.Ideas.Restore(ctx, x.Request.TargetID); err != nil {
		return Reply{}, err
	}
	restored, err := s.deps.Ideas.Get(ctx, x.Request.TargetID)
	if err != nil {
		return Reply{}, err
	}
	x.Change = &Change{Kind: changeIdeaAdded, TargetIDs: []string{restored.ID}}
	confirmation := BuildConfirmation(ctx, restored)
	if x.Request.Choice == actionRestoreIdea {
		return newRevisionReply(confirmation, restored.ID), nil
	}
	return Reply{Text: confirmation.Text, Subject: confirmation.Subject, IdeaID: restored.ID, Revision: confirmation}, nil
}

func (s *Service) annotateMark(ctx context.Context, x *exchange) (Reply, error) {
	x.Change = &Change{Kind: ChangeIrreversible}
	confirmation, err := s.deps.Listening.AnnotateSharedPosition(ctx, x.Request.TargetID, x.Request.Text)
	x.Request.IsGuess = err != nil
	return Reply{Text: confirmation}, err
}

// bindIdeaFilter sets the topic and the walk of a request to list ideas.
func (s *Service) bindIdeaFilter(ctx context.Context, in situation, r request) (request, error) {
	if in.isFollowUp() {
		r.Topic = in.previous.Request.Topic
		return r, nil
	}
	_, rest, _ := timeparse.FindPeriod(r.Text, in.At)
	r.Topic = cmp.Or(intent.ExtractTopic(rest), r.Topic, intent.ExtractModifier(rest))
	if r.Period != nil || !walkMentionPattern.MatchString(r.Text) {
		return r, nil
	}
	walks, err := s.deps.Walks.List(ctx, walk.PageRequest{Limit: 1})
	if len(walks) > 0 {
		r.TargetID = walks[0].ID
	}
	return r, err
}

func (s *Service) listIdeas(ctx context.Context, x *exchange) (Reply, error) {
	preferences, err := prefs.Load(ctx, s.deps.Store)
	if err != nil {
		return Reply{}, err
	}
	r := x.Request
	filter := idea.Filter{Query: intent.RemoveStopWords(r.Topic), WalkID: r.TargetID, Limit: maxListedIdeas}
	var scopes []string
	if r.Topic != "" {
		scopes = append(scopes, i18n.Format(ctx, "conversation.ideas.topic_scope", "topic", r.Topic))
	}
	if r.TargetID != "" {
		scopes = append(scopes, i18n.Format(ctx, "conversation.ideas.walk_scope"))
	}
	if period := r.Period; period != nil {
		filter.Since, filter.Before = shiftToDayStart(period.Start, preferences), shiftToDayStart(period.End, preferences)
		scopes = append(scopes, s.formatPeriod(ctx, *period))
	}
	ideas, listErr := s.deps.Ideas.List(ctx, filter)
	count, err := s.deps.Ideas.Count(ctx, filter)
	if err := cmp.Or(listErr, err); err != nil {
		return Reply{}, err
	}
	scope := strings.Join(scopes, ", ")
	if count == 0 {
		return Reply{Text: i18n.Format(ctx, "conversation.ideas.none", "scope", scope)}, nil
	}
	lines := []string{i18n.Format(ctx, "conversation.ideas.header", "count", count, "scope", scope)}
	for _, listed := range ideas {
		content := text.Truncate(cmp.Or(listed.Text, listed.FormatConfirmation(ctx)), maxLineRunes)
		lines = append(lines, i18n.Format(ctx, "conversation.ideas.line", "date", s.formatDay(ctx, listed.At.In(preferences.Location())), "text", content))
	}
	if count > len(ideas) {
		lines = append(lines, i18n.Format(ctx, "conversation.ideas.more", "count", count-len(ideas)))
	}
	return Reply{Text: strings.Join(lines, "\n")}, nil
}

func (s *Service) askNotes(ctx context.Context, x *exchange) (Reply, error) {
	answer, err := s.deps.Search.AskAfter(ctx, x.Request.Text, x.Request.EarlierTurn)
	x.AskedTurn = answer.BuildTurn(x.Request.Text)
	reply := Reply{Text: answer.Reply}
	for _, citation := range answer.Sources {
		if citation.Kind == search.KindTranscript && citation.StartSeconds != nil {
			durationSeconds := float64(len(transcript.SplitWords(citation.Quote))) / transcript.WordsPerSecond
			reply.Excerpts = append(reply.Excerpts, Excerpt{citation.EpisodeID, *citation.StartSeconds, *citation.StartSeconds + durationSeconds})
		}
	}
	return reply, err
}

func (s *Service) reviewWeek(ctx context.Context, _ *exchange) (Reply, error) {
	digest, err := s.deps.Search.BuildRecentDigest(ctx)
	return Reply{Text: digest.FormatRecent(ctx)}, err
}

func (s *Service) searchNotes(ctx context.Context, x *exchange) (Reply, error) {
	hits, err := s.deps.Search.Search(ctx, x.Request.Text)
	return Reply{Text: hits.FormatSummary(ctx)}, err
}

func (s *Service) resurfaceNotes(ctx context.Context, _ *exchange) (Reply, error) {
	notes, err := s.deps.Search.Resurface(ctx)
	return Reply{Text: notes.FormatSummary(ctx)}, err
}
