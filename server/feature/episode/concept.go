package episode

import (
	"context"
	"fmt"
	"slices"

	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/wiki"
)

// MergeConcept moves every note of the concept fromSlug to the concept toSlug. A note keeps its own name for it.
func (s *Service) MergeConcept(ctx context.Context, tx *db.Tx, fromSlug, toSlug string) error {
	episodeIDs, err := db.QueryAll[string](ctx, tx, `UPDATE episode_notes SET concept_slug = ? WHERE concept_slug = ? RETURNING episode_id`, toSlug, fromSlug)
	if err != nil {
		return fmt.Errorf("merge concept %s into %s: %w", fromSlug, toSlug, err)
	}
	slices.Sort(episodeIDs)
	for _, id := range slices.Compact(episodeIDs) {
		if err := s.Changed.Publish(ctx, tx, Changed{EpisodeID: id, RemovedConcepts: []string{fromSlug}}); err != nil {
			return err
		}
	}
	return nil
}

// unmergeConcepts returns each note of episode id to the concept that it names itself, as a new note, and returns
// their previous slugs. An archived note must not hold the slug of another episode, which may be erased first.
func unmergeConcepts(ctx context.Context, tx *db.Tx, id string) (previousSlugs []string, err error) {
	notes, err := loadNotes(ctx, tx, id)
	if err != nil {
		return nil, err
	}
	return replaceNotes(ctx, tx, id, notes)
}

// renameOrphanedConcepts finds each concept whose slug derives from none of its notes, and gives it the
// slug of its first note. A merged concept would otherwise keep the words of a note that was erased.
func (s *Service) renameOrphanedConcepts(ctx context.Context, tx *db.Tx) error {
	concepts, err := db.QueryAll[struct {
		Slug  string
		Names db.JSON[[]string]
	}](ctx, tx, `SELECT concept_slug AS slug, json_group_array(note ->> 'concept' ORDER BY id) AS names
		FROM episode_notes WHERE concept_slug != '' GROUP BY concept_slug`)
	if err != nil {
		return err
	}
	for _, concept := range concepts {
		if slices.ContainsFunc(concept.Names.V, func(name string) bool { return wiki.Slugify(name) == concept.Slug }) {
			continue
		}
		if err := s.MergeConcept(ctx, tx, concept.Slug, wiki.Slugify(concept.Names.V[0])); err != nil {
			return err
		}
	}
	return nil
}

func loadConceptSlugsByName(ctx context.Context, q db.Querier, id string) (map[string]string, error) {
	slugs, err := db.QueryOne[db.JSON[map[string]string]](ctx, q, `SELECT json_group_object(note ->> 'concept', concept_slug)
		FROM episode_notes WHERE episode_id = ? AND concept_slug != ''`, id)
	return slugs.V, err
}
