package publish

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

// writeEpisode writes the page of an episode and those of its concepts.
func (s *Service) writeEpisode(ctx context.Context, id string, owner prefs.Prefs) error {
	content, err := s.deps.Episodes.GetPublication(ctx, id)
	if apperr.Is(err, apperr.KindNotFound) {
		return s.removePage(ctx, wiki.TypeSource.FormatID(id))
	}
	if err != nil || !content.Transcribed {
		return err
	}
	shared, sharedErr := s.formatSharedPositions(ctx, id)
	marks, marksErr := s.formatEpisodeMarks(ctx, id)
	if err := errors.Join(sharedErr, marksErr); err != nil {
		return err
	}
	body := wiki.JoinParagraphs(wiki.EscapeText(formatIntroduction(ctx, content)), formatSummary(ctx, content), shared, marks,
		formatChapters(ctx, content), formatNames(ctx, content), formatOtherNotes(ctx, content))
	err = s.deps.Wiki.Put(ctx, wiki.Page{
		ID: wiki.TypeSource.FormatID(id), Type: wiki.TypeSource, Title: content.Title, Description: content.Description,
		Resource: content.PublicURL, Tags: []string{"podcast"}, At: content.AddedAt.In(owner.Location()), Body: body,
	})
	if err != nil {
		return err
	}
	for _, slug := range slices.Compact(slices.Sorted(maps.Values(content.ConceptSlugs))) {
		if err := s.writeConcept(ctx, slug, owner); err != nil {
			return fmt.Errorf("write concept %s: %w", slug, err)
		}
	}
	return s.deps.Episodes.MarkPublished(ctx, content)
}

func (s *Service) formatEpisodeMarks(ctx context.Context, episodeID string) (string, error) {
	history, err := s.deps.Listening.GetEpisodeHistory(ctx, episodeID)
	if err != nil {
		return "", err
	}
	var blocks []string
	for _, mark := range history.Marks {
		if mark.Idea != nil {
			continue
		}
		var walkLink string
		if mark.WalkID != "" {
			w, err := s.deps.Walks.Find(ctx, s.deps.Store, mark.WalkID)
			if err != nil {
				return "", err
			}
			walkLink = wiki.FormatLink(wiki.TypeWalk.FormatID(w.ID), formatTime(ctx, "publish.dated_walk_link", w.LocalStart()))
		}
		blocks = append(blocks, i18n.Format(ctx, "publish.episode_mark", "position", prefs.FormatPosition(mark.Seconds), "walk", walkLink),
			formatPassage(mark.Passage))
	}
	return formatSection(i18n.Format(ctx, "publish.marks_heading"), blocks...), nil
}

func (s *Service) formatSharedPositions(ctx context.Context, episodeID string) (string, error) {
	positions, err := s.deps.Listening.ListSharedPositions(ctx, s.deps.Store, episodeID)
	if err != nil {
		return "", err
	}
	var blocks []string
	for _, position := range positions {
		passage, err := s.deps.Episodes.GetPassage(ctx, s.deps.Store, episodeID, position.Seconds)
		if err != nil {
			return "", err
		}
		blocks = append(blocks, i18n.Format(ctx, "publish.shared_position", "position", prefs.FormatPosition(position.Seconds),
			"note", wiki.EscapeText(strings.TrimSpace(position.Note))), formatPassage(passage.Text))
	}
	return formatSection(i18n.Format(ctx, "publish.shared_positions_heading"), blocks...), nil
}
