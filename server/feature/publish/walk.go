package publish

import (
	"context"
	"errors"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/mission"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

func (s *Service) writeWalk(ctx context.Context, id string, owner prefs.Prefs) error {
	w, err := s.deps.Walks.Find(ctx, s.deps.Store, id)
	if apperr.Is(err, apperr.KindNotFound) || w.DuplicateOf != "" {
		return s.removePage(ctx, wiki.TypeWalk.FormatID(id))
	}
	if err != nil || w.State != walk.StateDone {
		return err
	}
	ideas, ideasErr := s.deps.Ideas.ListByWalk(ctx, s.deps.Store, id)
	missions, missionsErr := s.deps.Missions.ListByWalk(ctx, s.deps.Store, id)
	photos, photosErr := s.deps.Photos.ListByWalk(ctx, s.deps.Store, id)
	history, historyErr := s.deps.Listening.GetWalkHistory(ctx, id)
	if err := errors.Join(ideasErr, missionsErr, photosErr, historyErr); err != nil {
		return err
	}
	start := w.LocalStart()
	zone := start.Location()
	return s.deps.Wiki.Put(ctx, wiki.Page{
		ID: wiki.TypeWalk.FormatID(id), Type: wiki.TypeWalk, At: start, Tags: []string{string(w.Kind)},
		Title: w.FormatTitle(ctx) + ", " + i18n.FormatTime(ctx, "format.date", start), Description: w.FormatExtent(ctx, owner),
		Body: wiki.JoinParagraphs(formatTime(ctx, "publish.walk_start", start), wiki.EscapeText(w.FormatSummary(ctx, owner)),
			formatWalkIdeas(ctx, ideas, zone), formatWalkHistory(ctx, history, zone), formatMissions(ctx, missions), formatWalkPhotos(ctx, photos, zone)),
	})
}

func formatWalkIdeas(ctx context.Context, ideas []idea.Idea, zone *time.Location) string {
	var items []string
	for _, i := range ideas {
		if i.State == idea.StateReady {
			items = append(items, i.At.In(zone).Format(clockLayout)+" "+wiki.FormatLink(wiki.TypeIdea.FormatID(i.ID), i.Title))
		}
	}
	return formatSection(i18n.Format(ctx, "publish.ideas_heading"), formatList(items))
}

func formatMissions(ctx context.Context, completions []mission.Completion) string {
	var sections []string
	for _, completion := range completions {
		proofLink := wiki.FormatLink(wiki.TypeIdea.FormatID(completion.IdeaID), i18n.Format(ctx, "publish.voice_note_link"))
		if completion.PhotoID != "" {
			proofLink = wiki.FormatLink(wiki.TypePhoto.FormatID(completion.PhotoID), i18n.Format(ctx, "publish.photo_link"))
		}
		sections = append(sections, formatSection(i18n.Format(ctx, "publish.mission_heading", "title", wiki.EscapeText(completion.Title)),
			wiki.FormatQuote(completion.Text), i18n.Format(ctx, "publish.mission_proof", "proof", proofLink)))
	}
	return wiki.JoinParagraphs(sections...)
}

func formatWalkPhotos(ctx context.Context, photos []photo.Photo, zone *time.Location) string {
	var blocks []string
	for _, p := range photos {
		blocks = append(blocks, formatPhoto(ctx, p), wiki.FormatLink(wiki.TypePhoto.FormatID(p.ID), p.At.In(zone).Format(clockLayout)+" "+p.FormatDescription()))
	}
	return formatSection(i18n.Format(ctx, "publish.photos_heading"), blocks...)
}

// formatWalkHistory omits the marks of ideas: an idea's own page quotes its passage.
func formatWalkHistory(ctx context.Context, history listening.WalkHistory, zone *time.Location) string {
	var items []string
	for _, playback := range history.Playbacks {
		items = append(items, formatTime(ctx, "publish.playback", playback.At.In(zone),
			"episode", wiki.FormatLink(wiki.TypeSource.FormatID(playback.EpisodeID), playback.Episode),
			"from", prefs.FormatPosition(playback.FromSeconds), "to", prefs.FormatPosition(playback.ToSeconds)))
	}
	blocks := []string{formatList(items)}
	for _, mark := range history.Marks {
		if mark.Idea == nil {
			blocks = append(blocks, formatTime(ctx, "publish.walk_mark", mark.At.In(zone), "position", prefs.FormatPosition(mark.Seconds),
				"episode", wiki.FormatLink(wiki.TypeSource.FormatID(mark.EpisodeID), mark.Episode)), formatPassage(mark.Passage))
		}
	}
	return formatSection(i18n.Format(ctx, "publish.heard_heading"), blocks...)
}
