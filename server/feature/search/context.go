package search

import (
	"context"
	"slices"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/platform/db"
)

// contextPassageCount is how many passages are returned on each side of the selected one.
const contextPassageCount = 3

// PassageContext is a passage of a transcript and the text around it.
type PassageContext struct {
	Location
	Before []string `json:"before"`
	Text   string   `json:"text"`
	After  []string `json:"after"`
}

// GetPassageContext returns the passage with a Location's PassageID. It needs neither audio nor times.
func (s *Service) GetPassageContext(ctx context.Context, episodeID string, passageID int64) (PassageContext, error) {
	passages, err := db.QueryAll[passage](ctx, s.deps.Store, `SELECT `+passageColumns+` FROM passages
		WHERE episode_id = ?1 AND seq BETWEEN ?2 - ?3 AND ?2 + ?3 ORDER BY seq`, episodeID, passageID, contextPassageCount)
	if err != nil {
		return PassageContext{}, err
	}
	index := slices.IndexFunc(passages, func(p passage) bool { return p.Seq == passageID })
	if index < 0 {
		return PassageContext{}, apperr.NotFound("search.passage_not_found")
	}
	texts := make([]string, len(passages))
	for i, p := range passages {
		texts[i] = p.Text
	}
	return PassageContext{Location: passages[index].getLocation(), Before: texts[:index], Text: texts[index], After: texts[index+1:]}, nil
}
