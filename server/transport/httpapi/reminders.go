package httpapi

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/idea-leash/leash/server/feature/idea"
)

func (s *Server) addReminderRoutes(r *router) {
	ideas := s.deps.Ideas
	r.add("GET /api/reminders", "listReminders", "List the reminders that are not done, earliest first", s.listReminders)
	r.add("GET /api/reminders/{id}", "getReminder", "Get an idea's reminder", bindID(ideas.GetReminder))
	r.add("PUT /api/reminders/{id}", "moveReminder", "Set a reminder's time and recurrence", bindIDAndBody(ideas.MoveReminder))
	r.add("PUT /api/reminders/{id}/done", "completeReminder", "Mark an idea's reminder as done", bindWrite(s.completeReminder))
	r.add("PUT /api/reminders/{id}/snooze", "snoozeReminder", "Send a reminder again later", bindIDAndBody(s.snoozeReminder))
	r.add("DELETE /api/reminders/{id}", "cancelReminder", "Cancel a reminder and keep its idea", bindID(ideas.CancelReminder))
}

func (s *Server) listReminders(r *http.Request, input struct {
	State string `query:"state" doc:"scheduled (the default), unscheduled (its time could not be read), done or cancelled."`
}) ([]idea.Reminder, error) {
	return s.deps.Ideas.ListRemindersByState(r.Context(), cmp.Or(idea.ReminderState(input.State), idea.ReminderScheduled))
}

type reminderRequest struct {
	DueAt time.Time `json:"due_at" doc:"The occurrence that is done: the reminder's sent_at, or else its due_at."`
}

func (s *Server) completeReminder(ctx context.Context, id string, body reminderRequest) error {
	return s.deps.Ideas.CompleteReminder(ctx, id, body.DueAt)
}

type snoozeRequest struct {
	Until time.Time `json:"until"`
}

func (s *Server) snoozeReminder(ctx context.Context, id string, body snoozeRequest) (idea.Reminder, error) {
	return s.deps.Ideas.SnoozeReminder(ctx, id, body.Until)
}
