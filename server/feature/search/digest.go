package search

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/notes"
	"github.com/idea-leash/leash/server/platform/db"
)

const (
	maxDigestEpisodes = 5
	maxThemes         = 3
	maxThemeIdeas     = 3
	// maxDigestIdeas bounds the cost of a long period. The newest ideas are kept.
	maxDigestIdeas = 200
	maxDigestRunes = 200
)

// Digest reviews a period. Its parts are empty when there is nothing to report.
type Digest struct {
	Episodes []HeardEpisode `json:"episodes"`
	// Themes holds groups of related ideas, largest first.
	Themes []Theme `json:"themes"`
	// Connection is the closest pair of an idea and a passage that was heard.
	Connection *Connection `json:"connection,omitempty"`
}

// HeardEpisode is an episode of a Digest. Summary is empty until it has been written.
type HeardEpisode struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
}

// Theme is a group of at least two ideas on one subject, most typical first.
type Theme struct {
	Ideas []Location `json:"ideas"`
}

// Connection links an idea to a passage of an episode.
type Connection struct {
	Idea    Location `json:"idea"`
	Passage Hit      `json:"passage"`
}

// BuildRecentDigest returns the Digest of the last seven days.
func (s *Service) BuildRecentDigest(ctx context.Context) (Digest, error) {
	now := s.deps.Now()
	return s.BuildDigest(ctx, timeparse.Period{Start: now.AddDate(0, 0, -7), End: now.Add(time.Second)})
}

// BuildDigest returns the Digest of period from stored embeddings, so it waits for no model.
func (s *Service) BuildDigest(ctx context.Context, period timeparse.Period) (Digest, error) {
	start, end := db.NewTime(period.Start), db.NewTime(period.End)
	episodes, err := s.listEpisodes(ctx, `id IN (`+selectHeardEpisodes+`)`, start, end)
	if err != nil {
		return Digest{}, err
	}
	ideas, err := s.loadEmbeddedIdeas(ctx, `at >= ? AND at < ?`, start, end)
	if err != nil {
		return Digest{}, err
	}
	ideas = ideas[max(len(ideas)-maxDigestIdeas, 0):]
	heard, err := s.restrictScope(ctx, scope{}, `SELECT seq FROM passages WHERE episode_id IN (`+selectHeardEpisodes+`)`, start, end)
	if err != nil {
		return Digest{}, err
	}
	connection, err := s.findConnection(ctx, ideas, heard)
	return Digest{Episodes: episodes, Themes: groupThemes(ideas), Connection: connection}, err
}

// listEpisodes returns the transcribed episodes that satisfy the SQL condition, newest first.
func (s *Service) listEpisodes(ctx context.Context, condition string, args ...any) ([]HeardEpisode, error) {
	episodes, err := db.QueryAll[HeardEpisode](ctx, s.deps.Store, `SELECT id, title FROM episodes WHERE transcribed AND `+condition+` ORDER BY added_at DESC`, args...)
	for i, e := range episodes {
		summary, _, err := notes.FindSummary(ctx, s.deps.Store, e.ID)
		if err != nil {
			return nil, err
		}
		if summary.MadeBy != quiz.MadeByCode {
			episodes[i].Summary = summary.Text
		}
	}
	return episodes, err
}

// groupThemes repeatedly takes the idea with the most similar neighbours, together with them.
func groupThemes(ideas []embeddedIdea) []Theme {
	themes := []Theme{}
	for ideas = slices.Clone(ideas); len(themes) < maxThemes; {
		var best []Location
		for _, center := range ideas {
			group := []Location{center.getLocation()}
			for _, other := range ideas {
				if other.Seq != center.Seq && center.probe.compare(other.probe.vector) >= minRelatedSimilarity {
					group = append(group, other.getLocation())
				}
			}
			if len(group) > len(best) {
				best = group
			}
		}
		if len(best) < 2 {
			break
		}
		themes = append(themes, Theme{best})
		ideas = slices.DeleteFunc(ideas, func(i embeddedIdea) bool {
			return slices.ContainsFunc(best, func(l Location) bool { return l.ID == i.IdeaID })
		})
	}
	return themes
}

func (s *Service) findConnection(ctx context.Context, ideas []embeddedIdea, heard scope) (*Connection, error) {
	var best *Connection
	var bestSimilarity float64
	for _, idea := range ideas {
		related, err := s.findRelated(ctx, idea, heard)
		if err != nil {
			return nil, err
		}
		if len(related) > 0 && related[0].similarity > bestSimilarity {
			best, bestSimilarity = &Connection{idea.getLocation(), buildHits(related, extractTopicTerms(idea.Text))[0]}, related[0].similarity
		}
	}
	return best, nil
}

// Format returns the digest as plain text, or "" if it is empty.
func (d Digest) Format(ctx context.Context) string {
	var episodeLines, themeLines, sections []string
	for _, e := range d.Episodes[:min(len(d.Episodes), maxDigestEpisodes)] {
		episodeLines = append(episodeLines, i18n.Format(ctx, "search.digest.episode",
			"title", text.Truncate(e.Title, maxTitleRunes), "summary", text.Truncate(e.Summary, maxDigestRunes)))
	}
	if more := len(d.Episodes) - maxDigestEpisodes; more > 0 {
		episodeLines = append(episodeLines, i18n.Format(ctx, "search.more_hits", "count", more))
	}
	for _, theme := range d.Themes {
		var titles []string
		for _, idea := range theme.Ideas[:min(len(theme.Ideas), maxThemeIdeas)] {
			titles = append(titles, "“"+idea.Title+"”")
		}
		themeLines = append(themeLines, i18n.Format(ctx, "search.digest.theme", "count", len(theme.Ideas), "titles", strings.Join(titles, ", ")))
	}
	if len(episodeLines) > 0 {
		sections = append(sections, i18n.Format(ctx, "search.digest.episodes_heading")+"\n• "+strings.Join(episodeLines, "\n• "))
	}
	if len(themeLines) > 0 {
		sections = append(sections, i18n.Format(ctx, "search.digest.themes_heading")+"\n• "+strings.Join(themeLines, "\n• "))
	}
	if c := d.Connection; c != nil {
		sections = append(sections, i18n.Format(ctx, "search.digest.connection", "idea", c.Idea.Title,
			"title", text.Truncate(c.Passage.Title, maxTitleRunes), "position", c.Passage.FormatPosition(), "quote", c.Passage.Snippet))
	}
	return strings.Join(sections, "\n\n")
}

// FormatRecent is Format for the result of BuildRecentDigest, and says so if it is empty.
func (d Digest) FormatRecent(ctx context.Context) string {
	return cmp.Or(d.Format(ctx), i18n.Format(ctx, "search.digest.empty"))
}

// describeScope answers a question that names only a period or an episode, such as "What did I
// hear last week?". It cites the start of each source.
func (s *Service) describeScope(ctx context.Context, parsed parsedQuestion) (Answer, error) {
	seqs, err := db.QueryAll[int64](ctx, s.deps.Store, `SELECT min(seq) FROM passages WHERE seq IN (SELECT value FROM json_each(?))
		GROUP BY episode_id, idea_id ORDER BY episode_id IS NULL, 1 DESC LIMIT ?`, db.JSON[[]int64]{V: parsed.scope.seqs}, maxSources)
	if err != nil {
		return Answer{}, err
	}
	cited, err := s.loadMatches(ctx, seqs, probe{})
	if err != nil || len(cited) == 0 {
		return buildRefusal(ctx, parsed), err
	}
	var digest Digest
	if parsed.episodeID != "" {
		digest.Episodes, err = s.listEpisodes(ctx, `id = ?`, parsed.episodeID)
	} else {
		digest, err = s.BuildDigest(ctx, *parsed.period)
	}
	answer := buildAnswer(ctx, digest.Format(ctx), "", cited)
	answer.Reply = cmp.Or(answer.Summary, answer.Reply)
	return answer, err
}
