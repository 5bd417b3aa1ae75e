package idea

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/db"
)

// Task is something to do. It is a whole idea, or was found in a long one.
type Task struct {
	ID     string `json:"id"`
	IdeaID string `json:"idea_id"`
	Text   string `json:"text"`
	// Quote is the words of the idea that state the task.
	Quote  string `json:"quote"`
	IsDone bool   `json:"done" db:"done"`
}

const taskColumns = `idea_tasks.id, idea_id, idea_tasks.text, quote, done_at IS NOT NULL AS done`

var taskRequestPattern = regexp.MustCompile(`(?is)^` + fillerPrefixPattern +
	`(?:(?:to-?do|to do|task|tarea|pendiente)\s*:|(?:add an?|new) (?:task|to-?do)(?: to\b)?|(?:nueva|a[ñn]ade (?:una|la)) tarea(?: de\b)?)[\s,.:]+(\S.*)`)

// parseTask returns the task that the whole text of r is, if any.
func (r row) parseTask() (Task, bool) {
	content, isTask := r.Text, r.Kind == KindTask
	if match := taskRequestPattern.FindStringSubmatch(r.Text); match != nil && r.Kind != KindNote {
		content, isTask = match[1], true
	}
	return Task{Text: text.Truncate(content, maxTaskRunes), Quote: r.Text}, isTask
}

// mayHaveTasks saves a query for each listed idea that has none.
func (r row) mayHaveTasks() bool {
	_, isTask := r.parseTask()
	return isTask || r.Outline.V != nil
}

// replaceTasks replaces the tasks of an idea. A task that restates a stored one keeps its ID and done state.
func replaceTasks(ctx context.Context, tx *db.Tx, ideaID string, tasks []Task) error {
	type taskRow struct {
		ID, Text, Quote string
		DoneAt          db.Time
	}
	stored, err := db.QueryAll[taskRow](ctx, tx, `DELETE FROM idea_tasks WHERE idea_id = ? RETURNING id, text, quote, done_at`, ideaID)
	if err != nil {
		return fmt.Errorf("delete tasks of idea %s: %w", ideaID, err)
	}
	for _, task := range tasks {
		match := taskRow{ID: db.NewID()}
		if index := slices.IndexFunc(stored, func(other taskRow) bool { return isRestatement(task.Text, other.Text) }); index >= 0 {
			match = stored[index]
			stored = slices.Delete(stored, index, index+1)
		}
		err := tx.Execute(ctx, `INSERT INTO idea_tasks (id, idea_id, text, quote, done_at) VALUES (?, ?, ?, ?, ?)`, match.ID, ideaID, task.Text, task.Quote, match.DoneAt)
		if err != nil {
			return fmt.Errorf("store task of idea %s: %w", ideaID, err)
		}
	}
	return nil
}

// isRestatement reports whether more than half of the keywords of each text are in the other, or all those of one.
func isRestatement(a, b string) bool {
	return a == b || hasMostKeywords(a, b) && hasMostKeywords(b, a) || hasAllKeywords(a, b) || hasAllKeywords(b, a)
}

func hasAllKeywords(content, source string) bool {
	terms := text.ExtractKeywords(content)
	return len(terms) > 1 && terms.CountMatches(source) == len(terms)
}

// hasMostKeywords reports whether more than half of the keywords of content are in source.
func hasMostKeywords(content, source string) bool {
	terms := text.ExtractKeywords(content)
	return 2*terms.CountMatches(source) > len(terms)
}

func listTasksOfIdea(ctx context.Context, q db.Querier, ideaID string) ([]Task, error) {
	return db.QueryAll[Task](ctx, q, `SELECT `+taskColumns+` FROM idea_tasks WHERE idea_id = ? ORDER BY seq`, ideaID)
}

// ListTasks returns the tasks that are not done, newest idea first. It excludes those of archived ideas.
func (s *Service) ListTasks(ctx context.Context) ([]Task, error) {
	return db.QueryAll[Task](ctx, s.deps.Store, `SELECT `+taskColumns+` FROM idea_tasks CROSS JOIN ideas ON ideas.id = idea_id
		WHERE done_at IS NULL AND deleted_at IS NULL AND NOT archived ORDER BY at DESC, idea_tasks.seq`)
}

// GetTask returns a task, done or not.
func (s *Service) GetTask(ctx context.Context, id string) (Task, error) {
	task, found, err := db.QueryOptional[Task](ctx, s.deps.Store, `SELECT `+taskColumns+` FROM idea_tasks WHERE id = ?`, id)
	if err == nil && !found {
		err = apperr.NotFound("idea.task.not_found", "task_id", id)
	}
	return task, err
}

// SetTaskDone marks a task as done or not done.
func (s *Service) SetTaskDone(ctx context.Context, id string, isDone bool) (Task, error) {
	var doneAt db.Time
	if isDone {
		doneAt = db.NewTime(s.deps.Now())
	}
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (Task, error) {
		task, found, err := db.QueryOptional[Task](ctx, tx, `UPDATE idea_tasks SET done_at = ? WHERE id = ?
			RETURNING id, idea_id, text, quote, done_at IS NOT NULL AS done`, doneAt, id)
		if err != nil {
			return Task{}, fmt.Errorf("update task %s: %w", id, err)
		}
		if !found {
			return Task{}, apperr.NotFound("idea.task.not_found", "task_id", id)
		}
		return task, s.publishChanged(ctx, tx, task.IdeaID)
	})
}

// FormatTasks returns one line for each of tasks.
func FormatTasks(ctx context.Context, tasks []Task) string {
	if len(tasks) == 0 {
		return i18n.Format(ctx, "idea.task.list_empty")
	}
	lines := make([]string, len(tasks))
	for index, task := range tasks {
		checkbox := "☐ "
		if task.IsDone {
			checkbox = "☑ "
		}
		lines[index] = checkbox + truncateForReply(task.Text)
	}
	return strings.Join(lines, "\n")
}
