package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/wiki"
)

const (
	// maxScanOnSearchPages is the wiki size below which every search scans for changes first.
	maxScanOnSearchPages = 2000
	// indexBatchSize is a count of pages or ideas. It keeps a transaction short, and bounds what a search waits for.
	indexBatchSize = 200
	// episodeBatchSize is the equivalent count of transcripts.
	episodeBatchSize = 10
	// untitledIdeaRunes is the length of the title of an idea that has none.
	untitledIdeaRunes = 60
)

// CompleteIndex returns when everything that is stored can be found, by meaning too if the
// embedding model is available.
func (s *Service) CompleteIndex(ctx context.Context) error {
	if err := s.indexChanges(ctx); err != nil {
		return err
	}
	return errors.Join(s.embedPending(ctx), s.mergeConcepts(ctx))
}

// CompleteEpisodeIndex is CompleteIndex for the transcript of one episode. It does not wait for the embeddings of others.
func (s *Service) CompleteEpisodeIndex(ctx context.Context, episodeID string) error {
	if err := s.indexChanges(ctx); err != nil {
		return err
	}
	return errors.Join(s.embedAll(ctx, `episode_id = ?`, episodeID), s.mergeConcepts(ctx))
}

// indexChanges indexes the words of everything that is known to have changed.
func (s *Service) indexChanges(ctx context.Context) error {
	for {
		if hasMore, err := s.indexBatch(ctx); err != nil || !hasMore {
			return err
		}
	}
}

// refreshIndex indexes at most one batch of changes before a search.
func (s *Service) refreshIndex(ctx context.Context) error {
	if s.deps.Wiki.Len() < maxScanOnSearchPages {
		_ = s.deps.Wiki.Scan(ctx) // The periodic scan logs the error.
	}
	_, err := s.indexBatch(ctx)
	return err
}

func (s *Service) indexBatch(ctx context.Context) (hasMore bool, err error) {
	for _, indexSome := range []func(context.Context) (bool, error){s.indexIdeas, s.indexEpisodes, s.indexPages} {
		hasMoreOfKind, err := indexSome(ctx)
		if err != nil {
			return false, err
		}
		hasMore = hasMore || hasMoreOfKind
	}
	return hasMore, nil
}

// IndexTranscript replaces the passages of an episode. They cascade when it is deleted.
func IndexTranscript(ctx context.Context, tx *db.Tx, transcribed episode.Transcribed) error {
	id := transcribed.EpisodeID
	// No old passage is kept, so that seq follows the spoken order.
	err := tx.Execute(ctx, `DELETE FROM passages WHERE episode_id = ?1; DELETE FROM unindexed_episodes WHERE id = ?1`, id)
	if err == nil {
		err = insertPassages(ctx, tx, splitTranscript(transcribed.Transcript, passage{Origin: originTranscript, EpisodeID: id, Title: transcribed.Title}))
	}
	if err != nil {
		return fmt.Errorf("index the transcript of %s: %w", id, err)
	}
	return nil
}

// indexEpisodes indexes some of the transcripts that a migration has queued.
func (s *Service) indexEpisodes(ctx context.Context) (hasMore bool, err error) {
	pending, err := db.QueryAll[episode.Transcribed](ctx, s.deps.Store, `SELECT id AS episode_id, title
		FROM unindexed_episodes CROSS JOIN episodes USING (id) ORDER BY added_at LIMIT ?`, episodeBatchSize)
	if err != nil {
		return false, err
	}
	for _, transcribed := range pending {
		if transcribed.Transcript, err = s.deps.Episodes.GetTranscript(ctx, transcribed.EpisodeID); apperr.IgnoreNotFound(err) != nil {
			return false, err
		}
		err := s.deps.Store.Write(ctx, func(tx *db.Tx) error {
			if isPending, err := tx.ExecuteChanged(ctx, `DELETE FROM unindexed_episodes WHERE id = ?`, transcribed.EpisodeID); !isPending {
				return err
			}
			return IndexTranscript(ctx, tx, transcribed)
		})
		if err != nil {
			return false, err
		}
	}
	return len(pending) == episodeBatchSize, nil
}

// indexIdeas indexes some of the ideas that triggers have queued.
func (s *Service) indexIdeas(ctx context.Context) (hasMore bool, err error) {
	if hasPending, err := db.QueryOne[bool](ctx, s.deps.Store, `SELECT EXISTS (SELECT 1 FROM unindexed_ideas)`); !hasPending {
		return false, err
	}
	return s.deps.Store.WriteValue(ctx, func(tx *db.Tx) (bool, error) {
		ids, err := db.QueryAll[string](ctx, tx, `DELETE FROM unindexed_ideas
			WHERE rowid IN (SELECT rowid FROM unindexed_ideas ORDER BY rowid DESC LIMIT ?) RETURNING id`, indexBatchSize)
		if err != nil {
			return false, err
		}
		encodedIDs := db.JSON[[]string]{V: ids}
		ideas, err := db.QueryAll[struct {
			ID, Title, Text string
			Tags            db.JSON[[]string]
		}](ctx, tx, `SELECT id, title, text, tags FROM ideas WHERE id IN (SELECT value FROM json_each(?)) AND deleted_at IS NULL ORDER BY seq`, encodedIDs)
		if err != nil {
			return false, err
		}
		var passages []passage
		for _, i := range ideas {
			passages = append(passages, splitText(i.Text, passage{
				Origin: originIdea, PageID: wiki.TypeIdea.FormatID(i.ID), IdeaID: i.ID,
				Title: cmp.Or(i.Title, text.Truncate(i.Text, untitledIdeaRunes)), Keywords: strings.Join(i.Tags.V, " "),
			})...)
		}
		return len(ids) == indexBatchSize, replacePassages(ctx, tx, passages, `idea_id IN (SELECT value FROM json_each(?))`, encodedIDs)
	})
}

// replacePassages replaces the passages that satisfy the SQL condition. An unchanged one keeps its embedding.
func replacePassages(ctx context.Context, tx *db.Tx, passages []passage, condition string, args ...any) error {
	stored, err := db.QueryAll[passage](ctx, tx, `SELECT `+passageColumns+` FROM passages WHERE `+condition, args...)
	if err != nil {
		return err
	}
	formatKey := func(p passage) [5]string { return [5]string{string(p.Origin), p.PageID, p.Title, p.Text, p.Keywords} }
	obsoleteSeqs := map[[5]string][]int64{}
	for _, p := range stored {
		obsoleteSeqs[formatKey(p)] = append(obsoleteSeqs[formatKey(p)], p.Seq)
	}
	var added []passage
	for _, p := range passages {
		if seqs := obsoleteSeqs[formatKey(p)]; len(seqs) > 0 {
			obsoleteSeqs[formatKey(p)] = seqs[1:]
		} else {
			added = append(added, p)
		}
	}
	removed := db.JSON[[]int64]{V: slices.Concat(slices.Collect(maps.Values(obsoleteSeqs))...)}
	if err := tx.Execute(ctx, `DELETE FROM passages WHERE seq IN (SELECT value FROM json_each(?))`, removed); err != nil {
		return err
	}
	return insertPassages(ctx, tx, added)
}

// insertPassages uses one statement, because FTS5 writes an index segment for each statement.
func insertPassages(ctx context.Context, tx *db.Tx, passages []passage) error {
	if len(passages) == 0 {
		return nil
	}
	return tx.Execute(ctx, `INSERT INTO passages (origin, page_id, episode_id, idea_id, title, text, keywords, marks)
		SELECT value ->> 'Origin', value ->> 'PageID', nullif(value ->> 'EpisodeID', ''), nullif(value ->> 'IdeaID', ''),
			value ->> 'Title', value ->> 'Text', value ->> 'Keywords', value -> 'Marks'
		FROM json_each(?) ORDER BY key`, db.JSON[[]passage]{V: passages})
}

// mergeStepPages bounds one merge transaction, during which other writers wait.
const mergeStepPages = 50

// mergeSegments merges the FTS5 segments that writes create, because a search reads every segment.
func (s *Service) mergeSegments(ctx context.Context) error {
	for more := true; more; {
		err := s.deps.Store.Write(ctx, func(tx *db.Tx) error {
			before, err := db.QueryOne[int64](ctx, tx, `SELECT total_changes()`)
			if err != nil {
				return err
			}
			if err := tx.Execute(ctx, `INSERT INTO passages_fts (passages_fts, rank) VALUES ('merge', ?)`, mergeStepPages); err != nil {
				return err
			}
			// FTS5 counts the command itself as one change, and its work as more.
			more, err = db.QueryOne[bool](ctx, tx, `SELECT total_changes() - ? > 1`, before)
			return err
		})
		if err != nil {
			return fmt.Errorf("merge the search index: %w", err)
		}
	}
	return nil
}
