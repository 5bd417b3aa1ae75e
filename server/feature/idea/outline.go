package idea

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/idea/outline"
	"github.com/idea-leash/leash/server/platform/db"
)

// Outlined is published when the model's outline replaces the one that code made.
type Outlined struct{ Idea Idea }

// Outline is the cleaned text of a long note, and its separate thoughts. Its tasks are in Content.Tasks.
type Outline struct {
	// CleanedText has one paragraph for each thought.
	CleanedText string            `json:"cleaned_text"`
	Thoughts    []outline.Thought `json:"thoughts"`
	// MadeBy is the model's name, or outline.MadeByCode.
	MadeBy string `json:"made_by"`
}

// needsOutline reports whether r is a long note, and not a command.
func (r row) needsOutline() bool {
	_, isTask := r.parseTask()
	_, isSearch := r.parseSearchQuery()
	return r.Kind == "" && !isTask && !isSearch && !r.requestsReminder() && outline.IsLong(r.Text)
}

// updateOutlineFromText replaces the outline and tasks of r with those that code finds in
// r.Text, and queues the model's outline.
func (s *Service) updateOutlineFromText(ctx context.Context, tx *db.Tx, r row) error {
	if r.needsOutline() {
		if err := storeOutline(ctx, tx, r.ID, outline.Extract(r.Text)); err != nil || s.deps.Model == nil {
			return err
		}
		return s.outlineJob.EnqueueBackground(ctx, tx, r.ID)
	}
	var tasks []Task
	if task, isTask := r.parseTask(); isTask {
		tasks = append(tasks, task)
	}
	return errors.Join(tx.Execute(ctx, `UPDATE ideas SET outline = NULL WHERE id = ?`, r.ID), replaceTasks(ctx, tx, r.ID, tasks))
}

func storeOutline(ctx context.Context, tx *db.Tx, id string, result outline.Result) error {
	stored := &Outline{CleanedText: result.CleanedText, Thoughts: result.Thoughts, MadeBy: result.MadeBy}
	if err := tx.Execute(ctx, `UPDATE ideas SET outline = ? WHERE id = ?`, db.JSON[*Outline]{V: stored}, id); err != nil {
		return fmt.Errorf("store outline of idea %s: %w", id, err)
	}
	tasks := make([]Task, len(result.Tasks))
	for index, task := range result.Tasks {
		tasks[index] = Task{Text: task.Text, Quote: task.Quote}
	}
	return replaceTasks(ctx, tx, id, tasks)
}

func (s *Service) generateOutline(ctx context.Context, id string) error {
	r, err := loadRow(ctx, s.deps.Store, id)
	if err != nil || r.Outline.V == nil || r.Outline.V.MadeBy != outline.MadeByCode || s.deps.Model == nil {
		return apperr.IgnoreNotFound(err)
	}
	if err := s.yieldToTranscription(ctx); err != nil {
		return err
	}
	result, err := outline.Generate(ctx, s.deps.Model, r.Text)
	if err != nil {
		return fmt.Errorf("outline idea %s: %w", id, err)
	}
	return apperr.IgnoreNotFound(s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if current, err := loadRow(ctx, tx, id); err != nil || current.Text != r.Text {
			return err
		}
		if err := errors.Join(storeOutline(ctx, tx, id, result), s.publishChanged(ctx, tx, id)); err != nil {
			return err
		}
		outlined, err := loadUndeleted(ctx, tx, id)
		if err != nil {
			return apperr.IgnoreNotFound(err)
		}
		idea, err := s.buildIdea(ctx, tx, outlined)
		if err != nil {
			return err
		}
		return s.Outlined.Publish(ctx, tx, Outlined{idea})
	}))
}

// FormatAttribution returns the sentence that says what made o.
func (o Outline) FormatAttribution(ctx context.Context) string {
	if o.MadeBy == outline.MadeByCode {
		return i18n.Format(ctx, "idea.outline.by_code")
	}
	return i18n.Format(ctx, "idea.outline.by_model", "model", o.MadeBy)
}

// FormatDetails returns the text of i, or for a long note its title, cleaned text, thoughts and tasks.
func (i Idea) FormatDetails(ctx context.Context) string {
	switch {
	case i.Outline != nil:
		return i.formatOutline(ctx, i.Title+"\n\n"+i.Outline.CleanedText)
	case i.State == StateReady && i.Reminder == nil:
		return i.Text
	}
	return i.FormatConfirmation(ctx)
}

// formatOutline returns heading, then the thoughts and tasks of i, which must have an Outline.
func (i Idea) formatOutline(ctx context.Context, heading string) string {
	const maxLines = 12 // Keeps the reply within one Telegram message.
	blocks := []string{heading}
	var thoughts []string
	for _, thought := range i.Outline.Thoughts[:min(len(i.Outline.Thoughts), maxLines)] {
		thoughts = append(thoughts, "• "+thought.Text)
	}
	if len(thoughts) > 0 {
		blocks = append(blocks, strings.Join(thoughts, "\n"))
	}
	if len(i.Tasks) > 0 {
		blocks = append(blocks, FormatTasks(ctx, i.Tasks[:min(len(i.Tasks), maxLines)]))
	}
	return strings.Join(append(blocks, i.Outline.FormatAttribution(ctx)), "\n\n")
}
