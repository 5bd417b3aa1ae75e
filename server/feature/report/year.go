package report

import (
	"context"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/prefs"
)

// YearReview is a year of walks, with the share of each dog that had any.
type YearReview struct {
	walk.Year
	Dogs []dog.Total `json:"dogs"`
}

// GetYearReview reviews year, or the current year if it is 0.
func (s *Service) GetYearReview(ctx context.Context, year int) (YearReview, error) {
	walks, err := s.deps.Walks.GetYear(ctx, year)
	if err != nil {
		return YearReview{}, err
	}
	dogs, err := s.deps.Dogs.SumWalks(ctx, s.deps.Store, walk.NewYearFilter(walks.Year))
	return YearReview{walks, slices.DeleteFunc(dogs, func(t dog.Total) bool { return t.WalkCount == 0 })}, err
}

// FormatText returns r as a chat message.
func (r YearReview) FormatText(ctx context.Context, preferences prefs.Prefs) string {
	lines := []string{r.FormatSummary(ctx, preferences)}
	for _, total := range r.Dogs {
		lines = append(lines, total.FormatSummary(ctx))
	}
	return strings.Join(lines, "\n")
}
