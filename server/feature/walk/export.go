package walk

import (
	"context"
	"io"

	"github.com/idea-leash/leash/server/core/track"
)

// ExportRecording writes every raw fix of a walk to w as GPX. It returns the walk's trim, or nil.
func (s *Service) ExportRecording(ctx context.Context, id string, w io.Writer) (trim *Trim, err error) {
	r, merged, err := s.loadTrack(ctx, id)
	if err != nil {
		return nil, err
	}
	if !r.TrimTo.IsZero() {
		trim = newTrim(r.applyTrim(merged.span), merged.span)
	}
	return trim, track.WriteGPX(w, r.Kind.Title(ctx)+", "+r.Day, merged.fixes)
}
