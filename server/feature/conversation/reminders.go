package conversation

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/platform/outbox"
)

const (
	// taskTargetPrefix distinguishes the ID of a task from that of a reminder.
	taskTargetPrefix = "task:"
	maxCandidates    = 8
	// sentReminderWindow is how long after a reminder was sent "done" and "snooze" refer to it.
	sentReminderWindow = 3 * time.Hour
)

// target is a reminder or a task that a request may apply to.
type target struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// timeOptions are the buttons that set a reminder's time. Button data holds their indexes.
var timeOptions = []struct{ labelID, phrase string }{
	{"conversation.button.in_an_hour", "in 60 minutes"},
	{"conversation.button.tomorrow", "tomorrow at 9 am"},
	{"conversation.button.next_week", "next week at 9 am"},
}

func buildTimeButtons(ctx context.Context, ideaID string) (row []outbox.Button) {
	for index, option := range timeOptions {
		row = append(row, buildButton(ctx, option.labelID, fmt.Sprintf("%s%d:%s", actionSetTime, index, ideaID)))
	}
	return row
}

var targetNounPattern = regexp.MustCompile(`(?i)remind|alarm|task|to-?do|record|recuerd|avis|tarea`)

func (s *Service) listOpenReminders(ctx context.Context) ([]idea.Reminder, error) {
	scheduled, scheduledErr := s.deps.Ideas.ListReminders(ctx)
	unscheduled, err := s.deps.Ideas.ListUnscheduledReminders(ctx)
	return append(scheduled, unscheduled...), cmp.Or(scheduledErr, err)
}

// bindReminder selects the reminder or task that r names, or else the one that the conversation is about.
func (s *Service) bindReminder(ctx context.Context, in situation, r request) (request, error) {
	reminders, err := s.listOpenReminders(ctx)
	if err != nil {
		return r, err
	}
	targets, currentID, err := s.listTargets(ctx, in, r.Intent, reminders)
	hasTopic := intent.CountTopicWords(r.Text) > 0
	if r.Intent == intent.SetReminder {
		// "Remind me again in an hour" has no task of its own.
		if currentID != "" && !hasTopic && timeparse.ParseReminder(r.Text, in.At).Task == r.Text {
			r.Intent, r.TargetID = intent.MoveReminder, currentID
		}
		return r, err
	}
	named := intent.SelectNamed(r.Text, targets, func(t target) string { return t.Title })
	switch {
	case !hasTopic && currentID != "" && (len(named) == 0 || slices.ContainsFunc(named, func(t target) bool { return t.ID == currentID })):
		r.TargetID = currentID
	case len(named) == 1:
		r.TargetID = named[0].ID
	case len(named) > 1:
		r.Candidates = named
	case targetNounPattern.MatchString(r.Text) && len(targets) == 1 && !hasTopic:
		r.TargetID = targets[0].ID
	case targetNounPattern.MatchString(r.Text) || !hasTopic && r.Intent != intent.CompleteTask:
		r.Candidates = targets
	case !hasTopic:
		r.Intent = intent.Smalltalk // "Done", with nothing due.
	case r.IsGuess:
		return request{Intent: intent.SaveIdea, Text: in.Text, Alternatives: []intent.Kind{r.Intent}}, err
	default:
		r.Candidates = targets
	}
	r.Candidates = r.Candidates[:min(len(r.Candidates), maxCandidates)]
	return r, err
}

// listTargets returns what kind can apply to, and the ID of the one that "it" means, or "".
func (s *Service) listTargets(ctx context.Context, in situation, kind intent.Kind, reminders []idea.Reminder) (targets []target, currentID string, err error) {
	idsByIdea := map[string]string{}
	for _, reminder := range reminders {
		targets, idsByIdea[reminder.ID] = append(targets, target{reminder.ID, reminder.Task}), reminder.ID
	}
	if kind == intent.CompleteTask {
		tasks, err := s.deps.Ideas.ListTasks(ctx)
		if err != nil {
			return nil, "", err
		}
		for _, task := range tasks {
			targets, idsByIdea[task.IdeaID] = append(targets, target{taskTargetPrefix + task.ID, task.Text}), taskTargetPrefix+task.ID
		}
	}
	_, repliedID, _ := strings.Cut(in.Subject, ":")
	if strings.HasPrefix(in.Subject, ReminderSubjectPrefix) { // It may no longer be open.
		return targets, repliedID, nil
	}
	currentID, mentionedAt := idsByIdea[in.previous.Reply.IdeaID], in.previous.Message.At
	// A bare "done" straight after a confirmation acknowledges it.
	if command, _ := intent.ParseCommand(in.Text); command.Kind == intent.CompleteTask {
		currentID = ""
	}
	for _, reminder := range reminders {
		if in.At.Sub(reminder.SentAt) < sentReminderWindow && (currentID == "" || reminder.SentAt.After(mentionedAt)) {
			currentID, mentionedAt = reminder.ID, reminder.SentAt
		}
	}
	return targets, cmp.Or(idsByIdea[repliedID], currentID), nil
}

// changeTarget moves, cancels or completes the target of x, or asks which one is meant.
func (s *Service) changeTarget(ctx context.Context, x *exchange) (Reply, error) {
	r := x.Request
	if r.TargetID == "" {
		return buildTargetQuestion(ctx, x)
	}
	if taskID, isTask := strings.CutPrefix(r.TargetID, taskTargetPrefix); isTask {
		task, err := s.deps.Ideas.SetTaskDone(ctx, taskID, true)
		x.Change = &Change{Kind: changeTaskDone, TargetIDs: []string{taskID}}
		return Reply{Text: i18n.Format(ctx, "conversation.task.done", "task", task.Text), IdeaID: task.IdeaID, Buttons: buildUndoButtons(ctx, x)}, err
	}
	reminder, err := s.deps.Ideas.GetReminder(ctx, r.TargetID)
	if err != nil {
		return Reply{}, err
	}
	now := s.deps.Now().In(reminder.DueAt.Location())
	reply := Reply{IdeaID: reminder.ID, Subject: ReminderSubjectPrefix + reminder.ID}
	if x.Change != nil { // A retry starts from the recorded state, so that "an hour later" applies once.
		reminder, err = s.deps.Ideas.RestoreReminder(ctx, *x.Change.PreviousReminder)
	} else {
		err = s.recordChange(ctx, x, Change{Kind: changeReminder, PreviousReminder: new(reminder)})
	}
	if err != nil {
		return Reply{}, err
	}
	switch task := reminder.Task; r.Intent {
	case intent.MoveReminder:
		if reminder, err = s.deps.Ideas.RescheduleReminder(ctx, reminder.ID, r.Text, x.Message.At); apperr.Is(err, apperr.KindInvalid) {
			x.Change = nil
			reply.Text, reply.Buttons = i18n.Format(ctx, "conversation.reminder.ask_time", "task", task), [][]outbox.Button{buildTimeButtons(ctx, r.TargetID)}
			return reply, nil
		}
		reply.Text = reminder.FormatConfirmation(ctx, now)
	case intent.CancelReminder:
		reminder, err = s.deps.Ideas.CancelReminder(ctx, reminder.ID)
		reply.Text = reminder.FormatConfirmation(ctx, now)
	default:
		reply.Text = i18n.Format(ctx, "conversation.task.done", "task", task)
		if reminder.State == idea.ReminderUnscheduled {
			_, err = s.deps.Ideas.CancelReminder(ctx, reminder.ID)
		} else {
			err = s.deps.Ideas.CompleteReminder(ctx, reminder.ID, cmp.Or(reminder.SentAt, reminder.DueAt))
		}
	}
	reply.Buttons = buildUndoButtons(ctx, x)
	return reply, err
}

func buildTargetQuestion(ctx context.Context, x *exchange) (Reply, error) {
	switch {
	case len(x.Request.Candidates) > 0:
	case x.Request.Intent == intent.CompleteTask:
		return Reply{}, apperr.NotFound("conversation.task.none")
	default:
		return Reply{}, apperr.NotFound("conversation.reminder.none")
	}
	lines := []string{i18n.Format(ctx, "conversation.which_one")}
	var row []outbox.Button
	for index, candidate := range x.Request.Candidates {
		lines = append(lines, fmt.Sprintf("%d. %s", index+1, candidate.Title))
		row = append(row, outbox.Button{Label: fmt.Sprint(index + 1), Data: fmt.Sprintf("%s%d:%s", actionPickTarget, index, x.Message.ID)})
	}
	return Reply{Text: strings.Join(lines, "\n"), Buttons: [][]outbox.Button{row}}, nil
}

func (s *Service) snoozeReminder(ctx context.Context, x *exchange) (Reply, error) {
	text, previous, err := s.deps.Ideas.HandleReminderButton(ctx, x.Request.Choice)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Text: text, IdeaID: previous.ID, Subject: ReminderSubjectPrefix + previous.ID}
	// The button of an outdated message changes nothing.
	current, err := s.deps.Ideas.GetReminder(ctx, previous.ID)
	if !current.SentAt.Equal(previous.SentAt) {
		x.Change = &Change{Kind: changeReminder, PreviousReminder: &previous}
		reply.Buttons = buildUndoButtons(ctx, x)
	}
	return reply, err
}

func (s *Service) listReminders(ctx context.Context, x *exchange) (Reply, error) {
	reminders, err := s.listOpenReminders(ctx)
	if period := x.Request.Period; period != nil {
		if reminders = idea.SelectDueReminders(reminders, *period, s.deps.Now()); len(reminders) == 0 {
			return Reply{Text: i18n.Format(ctx, "idea.reminder.list.empty_period", "period", s.formatPeriod(ctx, *period))}, err
		}
	}
	return Reply{Text: idea.FormatReminders(ctx, reminders, s.deps.Now())}, err
}

func (s *Service) listTasks(ctx context.Context, _ *exchange) (Reply, error) {
	tasks, err := s.deps.Ideas.ListTasks(ctx)
	return Reply{Text: idea.FormatTasks(ctx, tasks)}, err
}
