package search

import (
	"context"

	"github.com/idea-leash/leash/server/platform/db"
)

// RemoveErasedContent brings the index up to date with the wiki, and removes the concepts
// that no longer have a page from the history of Resurface: their IDs are made of words.
func (s *Service) RemoveErasedContent(ctx context.Context) error {
	if err := s.indexChanges(ctx); err != nil {
		return err
	}
	conceptIDs := db.JSON[[]string]{V: []string{}}
	for _, concept := range s.deps.Wiki.ListConcepts() {
		conceptIDs.V = append(conceptIDs.V, concept.ID)
	}
	return s.deps.Store.Execute(ctx, `UPDATE settings SET value = json_set(value, '$.Concepts', json((
		SELECT json_group_array(shown.value) FROM json_each(settings.value, '$.Concepts') shown WHERE shown.value IN (SELECT value FROM json_each(?))
	))) WHERE key = 'resurfaced'`, conceptIDs)
}
