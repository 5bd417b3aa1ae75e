package idea

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/idea-leash/leash/server/platform/db"
)

const maxFacets = 60

// Facet is one value of a Filter field.
type Facet struct {
	Value string `json:"value"`
	// Title is set for an episode.
	Title string `json:"title,omitempty"`
	// At is the time of the first idea that has the value.
	At    db.Time `json:"at"`
	Count int     `json:"count"`
}

// Facets are the most used tags, and the latest walks and episodes that have ideas.
type Facets struct {
	Tags     []Facet `json:"tags"`
	Walks    []Facet `json:"walks"`
	Episodes []Facet `json:"episodes"`
}

// ListFacets returns the values by which ideas can be filtered.
func (s *Service) ListFacets(ctx context.Context) (Facets, error) {
	queryFacets := func(column, tables, order string) ([]Facet, error) {
		return db.QueryAll[Facet](ctx, s.deps.Store, `SELECT `+column+` AS value, min(at) AS at, count(*) AS count FROM `+tables+`
			WHERE deleted_at IS NULL AND `+column+` != '' GROUP BY 1 ORDER BY `+order+` LIMIT ?`, maxFacets)
	}
	tags, tagErr := queryFacets("tag.value", "ideas, json_each(tags) AS tag", "3 DESC, 1")
	walks, walkErr := queryFacets("walk_id", "ideas", "2 DESC")
	episodes, episodeErr := queryFacets("episode_id", "ideas", "2 DESC")
	err := errors.Join(tagErr, walkErr, episodeErr)
	for index := 0; index < len(episodes) && err == nil; index++ {
		episodes[index].Title, err = s.deps.Episodes.GetTitle(ctx, s.deps.Store, episodes[index].Value)
	}
	if err != nil {
		return Facets{}, fmt.Errorf("list idea facets: %w", err)
	}
	return Facets{tags, walks, slices.DeleteFunc(episodes, func(f Facet) bool { return f.Title == "" })}, nil
}
