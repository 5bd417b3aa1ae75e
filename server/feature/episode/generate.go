package episode

import (
	"context"
	"hash/fnv"
	"math"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/transcript"
	"github.com/idea-leash/leash/server/feature/notes"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/wiki"
)

const (
	// stepsPerQuiz is the usual number of steps that the model takes for the first quiz.
	stepsPerQuiz = 5
	// fallbackSecondsPerQuestion gives any played range some questions without a model.
	fallbackSecondsPerQuestion = 4 * 60
)

func (s *Service) getModels() quiz.Models {
	return quiz.Models{Language: s.deps.Model, Embedder: s.deps.Embedder}
}

// completeOptions returns options with the title, chapters and seed of r.
func (r record) completeOptions(options quiz.Options) quiz.Options {
	seed := fnv.New64a()
	_, _ = seed.Write([]byte(r.ID))
	options.Title, options.Seed = r.Title, seed.Sum64()+uint64(len(options.ExcludedQuotes))
	for _, chapter := range r.Chapters.V {
		options.Chapters = append(options.Chapters, quiz.Chapter{Title: chapter.Title, StartSeconds: chapter.StartSeconds})
	}
	return options
}

// generateStep is the pipeline's step in StageQuiz and StageNotes.
func (s *Service) generateStep(ctx context.Context, r record) error {
	startedAt := s.deps.Now()
	step, isFallback, err := s.advanceNotes(ctx, r, true)
	if err != nil {
		return err
	}
	elapsed := s.deps.Now().Sub(startedAt)
	r.AwaitsModel = r.AwaitsModel || isFallback && s.deps.Model != nil
	return s.completeStep(ctx, r, func(tx *db.Tx) error {
		if !r.QuizReady {
			if err := updateTimings(ctx, tx, timings{QuizSeconds: stepsPerQuiz * elapsed.Seconds()}); err != nil {
				return err
			}
		}
		return s.saveStep(ctx, tx, r, step)
	})
}

// advanceNotes runs the model's next step. If there is no model, or it is unavailable and
// mayFallBack, it generates the missing quiz or summary with the fallback instead.
func (s *Service) advanceNotes(ctx context.Context, r record, mayFallBack bool) (step notes.Step, isFallback bool, err error) {
	t, err := loadTranscript(ctx, s.deps.Store, r)
	if err != nil {
		return step, false, err
	}
	if s.deps.Model != nil {
		quotes, err := db.QueryAll[string](ctx, s.deps.Store, `SELECT quote FROM episode_quotes WHERE episode_id = ? AND made_by != ?`, r.ID, quiz.MadeByCode)
		if err != nil {
			return step, false, err
		}
		step, err := notes.Advance(ctx, s.deps.Store, r.ID, s.getModels(), t, r.completeOptions(quiz.Options{ExcludedQuotes: quotes}))
		if !mayFallBack || !apperr.Is(err, apperr.KindUnavailable) {
			return step, false, err
		}
	}
	if !r.QuizReady {
		generated, err := quiz.Generate(ctx, quiz.Models{}, t, r.completeOptions(quiz.Options{}))
		step.Quiz = &generated
		return step, true, err
	}
	step.Digest = new(quiz.ExtractDigest(t, r.completeOptions(quiz.Options{})))
	if questionCount := int(math.Round(r.TranscriptSeconds / fallbackSecondsPerQuestion)); !r.Summarized && r.MadeBy == quiz.MadeByCode && questionCount > 1 {
		step.Questions, err = s.generateMoreQuestions(ctx, quiz.Models{}, r, t, quiz.Options{ChoiceQuestionCount: min(questionCount, quiz.MaxQuestions-1)})
	}
	return step, true, err
}

// generateMoreQuestions returns multiple-choice questions about passages that have none. It
// returns none if there is too little speech, as during music or adverts.
func (s *Service) generateMoreQuestions(ctx context.Context, models quiz.Models, r record, t transcript.Transcript, options quiz.Options) ([]quiz.Question, error) {
	quotes, err := db.QueryAll[string](ctx, s.deps.Store, `SELECT quote FROM episode_quotes WHERE episode_id = ?`, r.ID)
	if err != nil {
		return nil, err
	}
	options.ExcludedQuotes, options.OmitFieldQuestion = quotes, true
	generated, err := quiz.Generate(ctx, models, t, r.completeOptions(options))
	if apperr.Is(err, apperr.KindInvalid) {
		return nil, nil
	}
	return generated.Questions, err
}

func (s *Service) saveStep(ctx context.Context, tx *db.Tx, r record, step notes.Step) error {
	err := step.SaveOutline(ctx, tx, r.ID)
	switch {
	case err != nil:
	case step.Quiz != nil:
		err = s.saveQuiz(ctx, tx, r, *step.Quiz)
	case step.Digest != nil:
		err = s.saveDigest(ctx, tx, r, *step.Digest)
	}
	if err != nil {
		return err
	}
	return s.saveQuestions(ctx, tx, r.ID, step.Questions, false)
}

// saveQuiz stores the first quiz. A later one replaces the unasked questions, if a model wrote it.
func (s *Service) saveQuiz(ctx context.Context, tx *db.Tx, r record, generated quiz.Quiz) error {
	isReplacement, wasFallback := r.QuizReady, r.MadeBy == quiz.MadeByCode
	if isReplacement && generated.MadeBy == quiz.MadeByCode {
		return nil
	}
	r.MadeBy = generated.MadeBy
	err := tx.Execute(ctx, `UPDATE episodes SET made_by = ?2, awaits_model = ?3 WHERE id = ?1;
		DELETE FROM episode_quotes WHERE episode_id = ?1`, r.ID, r.MadeBy, r.AwaitsModel)
	if err == nil {
		err = s.saveQuestions(ctx, tx, r.ID, generated.Questions, isReplacement)
	}
	switch {
	case err != nil:
		return err
	case !isReplacement:
		return s.notifyReady(ctx, tx, r, "")
	case wasFallback && r.AwaitsModel && !r.IsBackground:
		if err := s.notifyQuizReplaced(ctx, tx, r); err != nil {
			return err
		}
	}
	return s.requeueMarks(ctx, tx, r.ID)
}

func (s *Service) saveQuestions(ctx context.Context, tx *db.Tx, id string, questions []quiz.Question, replaceFallback bool) error {
	if len(questions) == 0 {
		return nil
	}
	for _, question := range questions {
		if question.Kind != quiz.KindChoice {
			continue
		}
		err := tx.Execute(ctx, `INSERT INTO episode_quotes (episode_id, quote, start_s, made_by) VALUES (?, ?, ?, ?)`, id, question.Quote, question.StartSeconds, question.MadeBy)
		if err != nil {
			return err
		}
	}
	return s.QuestionsGenerated.Publish(ctx, tx, QuestionsGenerated{id, questions, replaceFallback})
}

// saveDigest stores the summary and the notes. The fallback never replaces complete notes, which may be a model's.
func (s *Service) saveDigest(ctx context.Context, tx *db.Tx, r record, digest quiz.Digest) error {
	isByModel, isAwaited := digest.Summary.MadeBy != quiz.MadeByCode, !r.Summarized || r.AwaitsModel
	changed := Changed{EpisodeID: r.ID}
	err := notes.SaveSummary(ctx, tx, r.ID, digest.Summary)
	if err == nil && (isByModel || !r.Summarized) {
		changed.RemovedConcepts, err = replaceNotes(ctx, tx, r.ID, digest.Notes)
	}
	if err != nil {
		return err
	}
	r.Summarized, r.AwaitsModel = true, r.AwaitsModel && !isByModel
	if err := tx.Execute(ctx, `UPDATE episodes SET noted = 1, awaits_model = ? WHERE id = ?`, r.AwaitsModel, r.ID); err != nil {
		return err
	}
	if err := s.Changed.Publish(ctx, tx, changed); err != nil || !isAwaited {
		return err
	}
	return s.notifyReady(ctx, tx, r, digest.Summary.Text)
}

// replaceNotes returns the concept slugs of the notes that it deleted.
func replaceNotes(ctx context.Context, tx *db.Tx, id string, replacements []quiz.Note) ([]string, error) {
	slugs, err := db.QueryAll[string](ctx, tx, `DELETE FROM episode_notes WHERE episode_id = ? RETURNING concept_slug`, id)
	if err != nil {
		return nil, err
	}
	for _, note := range replacements {
		err := tx.Execute(ctx, `INSERT INTO episode_notes (episode_id, part, concept_slug, note) VALUES (?, 0, ?, ?)`, id, slugifyConcept(note), db.JSON[quiz.Note]{V: note})
		if err != nil {
			return nil, err
		}
	}
	return slugs, nil
}

// slugifyConcept returns the slug of the concept of a note, or "" if it has none.
func slugifyConcept(note quiz.Note) string {
	if note.Concept == "" {
		return ""
	}
	return wiki.Slugify(note.Concept)
}
