package episode

import (
	"context"
	"errors"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/db"
)

// Publication is the content of the wiki page of an episode.
type Publication struct {
	Detail
	// Description names the show and the duration.
	Description        string
	Transcribed, Timed bool
	// ConceptSlugs maps each concept name in Notes to the slug of its page.
	ConceptSlugs map[string]string

	// pendingStep is the step that waits for this content to be in the wiki, if there is one.
	pendingStep *stepRef
}

// GetPublication returns the content of the wiki page of an episode.
func (s *Service) GetPublication(ctx context.Context, id string) (Publication, error) {
	// The row is read first, so that the notes are at least as new as pendingStep.
	r, err := loadRecord(ctx, s.deps.Store, id)
	if err != nil {
		return Publication{}, err
	}
	detail, detailErr := s.Get(ctx, id)
	slugs, slugsErr := loadConceptSlugsByName(ctx, s.deps.Store, id)
	p := Publication{
		Detail: detail, Transcribed: r.Transcribed, Timed: r.Timed, ConceptSlugs: slugs,
		Description: i18n.Format(ctx, "episode.page_summary", "show", r.Show, "duration", formatDuration(ctx, r.DurationSeconds)),
	}
	if r.awaitsPublication() {
		p.pendingStep = new(r.currentStep())
	}
	return p, errors.Join(detailErr, slugsErr)
}

// MarkPublished records that p is in the wiki. An episode reaches StageReady only after this call.
func (s *Service) MarkPublished(ctx context.Context, p Publication) error {
	if p.pendingStep == nil {
		return nil
	}
	return s.writeStep(ctx, *p.pendingStep, func(tx *db.Tx, r record) error {
		if err := tx.Execute(ctx, `UPDATE episodes SET filed = 1 WHERE id = ?`, r.ID); err != nil {
			return err
		}
		return s.enqueueNextStep(ctx, tx, r.ID)
	})
}

func (r record) awaitsPublication() bool {
	return r.Stage == StageNotes && r.Summarized && !r.Published
}

// ConceptMention is a note about a concept, with the episode that it came from.
type ConceptMention struct {
	Note             db.JSON[quiz.Note]
	EpisodeID, Title string
	AddedAt          db.Time
	Timed            bool
}

// ListConceptMentions returns the notes about a concept, oldest episode first.
func (s *Service) ListConceptMentions(ctx context.Context, slug string) ([]ConceptMention, error) {
	return db.QueryAll[ConceptMention](ctx, s.deps.Store, `SELECT note, episode_id, title, added_at, timed
		FROM episode_notes n JOIN episodes e ON e.id = episode_id WHERE concept_slug = ? ORDER BY added_at, e.rowid, part, n.id`, slug)
}
