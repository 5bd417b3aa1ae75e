package idea

import (
	"context"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	// maxVocabularyWords keeps the vocabulary within the transcriber's prompt limit.
	maxVocabularyWords = 40
	// maxCorrectionWords is the number of new words above which an edit is a rewrite, not a correction.
	maxCorrectionWords = 3
	maxWordBytes       = 40
)

// setText stores the first or corrected text of r, and updates its reminder, outline, tasks, web search and label.
func (s *Service) setText(ctx context.Context, tx *db.Tx, r row, text string) error {
	wasProcessed := r.State == StateReady && r.isProcessed()
	previousText := r.Text
	r.Text = text
	err := tx.Execute(ctx, `UPDATE ideas SET state = 'ready', problem = '', text = ?, title = '', titled_by = '', tags = '[]' WHERE id = ?`, text, r.ID)
	if err != nil {
		return err
	}
	if err := s.updateReminderFromText(ctx, tx, r, previousText); err != nil {
		return err
	}
	if err := s.requestSearch(ctx, tx, r); err != nil {
		return err
	}
	if err := s.requestLabel(ctx, tx, r); err != nil {
		return err
	}
	if err := s.updateOutlineFromText(ctx, tx, r); err != nil {
		return err
	}
	if err := s.publishChanged(ctx, tx, r.ID); err != nil || wasProcessed {
		return err
	}
	return s.publishProcessed(ctx, tx, r.ID)
}

// UpdateText replaces the text of an idea and keeps the old one as a revision. Words that the
// transcriber missed are added to its vocabulary.
func (s *Service) UpdateText(ctx context.Context, id, text string) (Idea, error) {
	text, err := normalizeText(text)
	if err != nil {
		return Idea{}, err
	}
	return s.changeIdea(ctx, id, func(tx *db.Tx, r row) error {
		if r.Text == text {
			return nil
		}
		if r.AudioFile != "" {
			for _, word := range extractVocabulary(r.Text, text) {
				if err := tx.Execute(ctx, `INSERT OR REPLACE INTO taught_words (word) VALUES (?)`, word); err != nil {
					return err
				}
			}
		}
		return s.editText(ctx, tx, r, text)
	})
}

// extractVocabulary returns the words in after that are not in before. If there are
// more than maxCorrectionWords, it returns only those with a capital letter.
func extractVocabulary(before, after string) []string {
	seenWords := map[string]bool{}
	for _, word := range text.SplitLowerWords(before) {
		seenWords[word] = true
	}
	var newWords []string
	for _, word := range text.SplitWords(after) {
		lower := strings.ToLower(word)
		if !seenWords[lower] && !text.IsStopWord(lower) && strings.ToUpper(word) != lower && len(word) <= maxWordBytes {
			seenWords[lower] = true
			newWords = append(newWords, word)
		}
	}
	if len(newWords) > maxCorrectionWords {
		newWords = slices.DeleteFunc(newWords, func(word string) bool { return word == strings.ToLower(word) })
	}
	return newWords[:min(len(newWords), maxVocabularyWords/4)]
}

// ListVocabulary returns the words most recently added by corrections.
func (s *Service) ListVocabulary(ctx context.Context) ([]string, error) {
	return db.QueryAll[string](ctx, s.deps.Store, `SELECT word FROM taught_words ORDER BY seq DESC LIMIT ?`, maxVocabularyWords)
}
