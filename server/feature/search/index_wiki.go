package search

import (
	"context"
	"fmt"
	"slices"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/wiki"
)

// indexPages indexes some of the changed wiki pages, and reports whether there may be more.
func (s *Service) indexPages(ctx context.Context) (hasMore bool, err error) {
	s.indexMutex.Lock()
	defer s.indexMutex.Unlock()
	if err := s.startChangeTracking(ctx); err != nil {
		return false, err
	}
	changes := s.deps.Wiki.ListChanges(indexBatchSize)
	if len(changes) == 0 {
		return false, nil
	}
	var passages []passage
	for id := range changes {
		// A page that cannot be read is not indexed until it changes again.
		if doc, err := s.deps.Wiki.Read(ctx, id); err == nil {
			passages = append(passages, splitPage(doc)...)
		}
	}
	if err := s.deps.Store.Write(ctx, func(tx *db.Tx) error { return replacePages(ctx, tx, changes, passages) }); err != nil {
		return false, fmt.Errorf("index the wiki: %w", err)
	}
	s.deps.Wiki.AcknowledgeChanges(changes)
	return len(changes) == indexBatchSize, nil
}

func (s *Service) startChangeTracking(ctx context.Context) error {
	if s.isTracking {
		return nil
	}
	indexed, err := db.QueryOne[db.JSON[wiki.Revisions]](ctx, s.deps.Store, `SELECT json_group_object(id, stamp) FROM indexed_pages`)
	if err != nil {
		return fmt.Errorf("list the indexed pages: %w", err)
	}
	s.deps.Wiki.TrackChanges(indexed.V)
	s.isTracking = true
	return nil
}

func replacePages(ctx context.Context, tx *db.Tx, revisions wiki.Revisions, passages []passage) error {
	encodedRevisions := db.JSON[wiki.Revisions]{V: revisions}
	err := tx.Execute(ctx, `DELETE FROM indexed_pages WHERE id IN (SELECT key FROM json_each(?1));
		INSERT INTO indexed_pages (id, stamp) SELECT key, value FROM json_each(?1) WHERE value != ''`, encodedRevisions)
	if err != nil {
		return err
	}
	return replacePassages(ctx, tx, passages, `page_id IN (SELECT key FROM json_each(?)) AND page_id != '' AND +idea_id IS NULL`, encodedRevisions)
}

// splitPage omits the generated text of idea, walk and digest pages, which repeats other indexed text.
func splitPage(doc wiki.Document) []passage {
	ownerTemplate := passage{Origin: originOwner, PageID: doc.ID, Title: doc.Title}
	ownerPassages := splitText(stripMarkdown(doc.OwnerText), ownerTemplate)
	if kind := wiki.TypeOf(doc.ID); kind == wiki.TypeIdea || kind == wiki.TypeWalk || kind == wiki.TypeDigest {
		return ownerPassages
	}
	generatedTemplate := passage{Origin: originGenerated, PageID: doc.ID, Title: doc.Title}
	if all := slices.Concat(ownerPassages, splitText(stripMarkdown(doc.GeneratedText), generatedTemplate)); len(all) > 0 {
		return all
	}
	return splitText(doc.Title, generatedTemplate)
}
