package publish

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/platform/prefs"
	"github.com/idea-leash/leash/wiki"
)

const photoTitleRunes = 60

// writePhoto writes the page and the attachment of a photo, or removes those of a deleted one.
func (s *Service) writePhoto(ctx context.Context, id string, owner prefs.Prefs) error {
	p, err := s.deps.Photos.Get(ctx, id)
	if apperr.Is(err, apperr.KindNotFound) {
		return errors.Join(s.deps.Wiki.Detach(ctx, photo.FormatFileName(id)), s.removePage(ctx, wiki.TypePhoto.FormatID(id)))
	} else if err != nil {
		return err
	}
	path, err := s.deps.Photos.GetPath(ctx, id, false)
	if err != nil {
		return err
	}
	picture, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := s.deps.Wiki.Attach(ctx, p.File, picture); err != nil {
		return err
	}
	return s.deps.Wiki.Put(ctx, buildPhotoPage(ctx, p, owner))
}

func formatPhoto(ctx context.Context, p photo.Photo) string {
	return wiki.FormatImage(p.File, cmp.Or(p.FormatDescription(), i18n.Format(ctx, "publish.photo_alt_text")))
}

func buildPhotoPage(ctx context.Context, p photo.Photo, owner prefs.Prefs) wiki.Page {
	var labelLine string
	switch labels := strings.Join(p.Labels.V, ", "); {
	case p.GeneratedBy != "":
		labelLine = i18n.Format(ctx, "publish.generated_labels", "model", p.GeneratedBy, "labels", labels)
	case labels != "":
		labelLine = i18n.Format(ctx, "publish.labels", "labels", labels)
	}
	takenAt := p.At.In(owner.Location())
	return wiki.Page{
		ID: wiki.TypePhoto.FormatID(p.ID), Type: wiki.TypePhoto, At: takenAt,
		Title: cmp.Or(text.Truncate(p.FormatDescription(), photoTitleRunes), formatTime(ctx, "publish.photo_title", takenAt)),
		Body:  wiki.JoinParagraphs(formatPhoto(ctx, p), formatPassage(p.Caption), wiki.EscapeText(labelLine)),
	}
}
