package idea

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/idea-leash/leash/server/adapter/websearch"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/prefs"
)

const (
	maxQueryRunes = 200
	// searchTimeout bounds the retries against an unavailable provider, because the walk summary waits for them.
	searchTimeout    = 30 * time.Second
	searchRetryDelay = 10 * time.Second
)

// fillerPrefixPattern matches the filler words before a spoken request, such as "OK, um, please".
const fillerPrefixPattern = `[^\pL\pN]*(?:(?:ok|okay|hey|um|uh|oh|so|and|also|please|can you|could you|oye|vale|bueno|eh|pues|y|por favor|puedes|podr[ií]as)[\s,.!¿]+)*`

var (
	searchRequestPattern = regexp.MustCompile(`(?is)^` + fillerPrefixPattern + `(?:` +
		`search,? (?:(?:on )?the web,? (?:for|about)|for)|(?:do a )?web[ -]?search(?:,? (?:on|for|about))?|look[ -]?up|` +
		`(?:b[uú]sca(?:me|r|rme)?,? en (?:internet|la web|la red|google)|b[uú]sca(?:me)?|(?:haz(?:me)? una )?b[uú]squeda (?:web|en internet|en la web)|haz(?:me)? una b[uú]squeda)` +
		`(?:,? (?:informaci[oó]n )?(?:sobre|acerca de|de))?)[\s,.:]+(.+)`)
	// localQueryPattern is a request to search the owner's notes or belongings, which must not reach the provider.
	localQueryPattern = regexp.MustCompile(`(?i)\b(?:(?:en|entre) (?:mis?|la wiki|las notas|las ideas)|in my (?:notes|ideas|wiki))\b`)
)

func (r row) parseSearchQuery() (string, bool) {
	if r.Kind != "" {
		return "", false
	}
	return ParseSearchQuery(r.Text)
}

// ParseSearchQuery returns the web search query that content requests, if any.
func ParseSearchQuery(content string) (string, bool) {
	match := searchRequestPattern.FindStringSubmatch(content)
	if match == nil || localQueryPattern.MatchString(match[1]) || len(text.ExtractKeywords(match[1])) == 0 {
		return "", false
	}
	return strings.TrimRight(text.Truncate(match[1], maxQueryRunes), ".!?…"), true
}

// searchArgs is the argument of searchJob. Seq is the row of web_searches that counts it against the limits.
type searchArgs struct {
	IdeaID   string    `json:"IdeaID"`
	Query    string    `json:"Query"`
	Seq      int64     `json:"Seq"`
	Deadline time.Time `json:"Until"`
}

// requestSearch queues the search that r.Text requests, unless r is deleted,
// already has the same query or exceeds a limit.
func (s *Service) requestSearch(ctx context.Context, tx *db.Tx, r row) error {
	query, _ := r.parseSearchQuery()
	if r.isDeleted() || strings.EqualFold(query, r.Query) {
		return nil
	}
	return s.startSearch(ctx, tx, r, query)
}

// RetrySearch runs the web search of an idea again, within the limits. It does nothing if the search is running or has results.
func (s *Service) RetrySearch(ctx context.Context, id string) (Idea, error) {
	return s.changeIdea(ctx, id, func(tx *db.Tx, r row) error {
		if r.Query == "" {
			return apperr.Conflict("idea.search.not_requested", "idea_id", id)
		}
		if r.Searching || len(r.Results.V) > 0 {
			return nil
		}
		return s.startSearch(ctx, tx, r, r.Query)
	})
}

// startSearch replaces the search of r with one for query, or with none if query is empty.
func (s *Service) startSearch(ctx context.Context, tx *db.Tx, r row, query string) error {
	isRequested := query != ""
	var limitMessage string
	var err error
	if isRequested {
		if limitMessage, err = s.checkSearchLimits(ctx, tx, r.WalkID); err != nil {
			return err
		}
	}
	isAllowed := isRequested && limitMessage == ""
	err = tx.Execute(ctx, `UPDATE ideas SET query = ?, searching = ?, results = '[]', search_note = ? WHERE id = ?`, query, isAllowed, limitMessage, r.ID)
	if err != nil || !isAllowed {
		return err
	}
	now := s.deps.Now()
	seq, err := db.QueryOne[int64](ctx, tx, `INSERT INTO web_searches (walk_id, at) VALUES (?, ?) RETURNING seq`, r.WalkID, db.NewTime(now))
	if err != nil {
		return err
	}
	return s.searchJob.Enqueue(ctx, tx, searchArgs{IdeaID: r.ID, Query: query, Seq: seq, Deadline: now.Add(searchTimeout)})
}

// checkSearchLimits returns the message of the limit that another search would exceed, or "".
func (s *Service) checkSearchLimits(ctx context.Context, q db.Querier, walkID string) (string, error) {
	owner, err := prefs.Load(ctx, q)
	if err != nil {
		return "", err
	}
	searchCounts, err := db.QueryOne[struct{ Walk, Day int }](ctx, q, `SELECT
		(SELECT count(*) FROM web_searches WHERE walk_id = ?) AS walk, (SELECT count(*) FROM web_searches WHERE at >= ?) AS day`,
		walkID, db.NewTime(owner.GetDayStart(s.deps.Now())))
	switch {
	case err != nil:
		return "", fmt.Errorf("count web searches: %w", err)
	case walkID != "" && searchCounts.Walk >= owner.SearchesPerWalk:
		return i18n.Format(ctx, "idea.search.walk_limit", "limit", owner.SearchesPerWalk), nil
	case searchCounts.Day >= owner.SearchesPerDay:
		return i18n.Format(ctx, "idea.search.day_limit", "limit", owner.SearchesPerDay), nil
	}
	return "", nil
}

func (s *Service) searchWeb(ctx context.Context, args searchArgs) error {
	r, err := loadRow(ctx, s.deps.Store, args.IdeaID)
	if err != nil || !r.Searching || r.Query != args.Query {
		return apperr.IgnoreNotFound(err)
	}
	if r.isDeleted() {
		return s.cancelSearch(ctx, args)
	}
	results, searchErr := s.deps.WebSearch.Search(ctx, args.Query)
	var note string
	switch {
	case apperr.Is(searchErr, apperr.KindUnavailable) && s.deps.Now().Before(args.Deadline):
		return job.Snooze(searchRetryDelay)
	case searchErr != nil:
		results, note = []websearch.Result{}, i18n.Format(ctx, "idea.search.failed", "reason", apperr.UserMessage(ctx, searchErr))
	case len(results) == 0:
		note = i18n.Format(ctx, "idea.search.no_results")
	}
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		if searchErr != nil {
			if err := tx.Execute(ctx, `DELETE FROM web_searches WHERE seq = ?`, args.Seq); err != nil {
				return err
			}
		}
		updated, err := tx.ExecuteChanged(ctx, `UPDATE ideas SET searching = 0, results = ?, search_note = ? WHERE id = ? AND query = ? AND searching`,
			db.JSON[[]websearch.Result]{V: results}, note, args.IdeaID, args.Query)
		if !updated {
			return err
		}
		if err := s.publishChanged(ctx, tx, args.IdeaID); err != nil {
			return err
		}
		return s.publishProcessed(ctx, tx, args.IdeaID)
	})
}

// cancelSearch cancels the search of a deleted idea, so that its text is not sent to
// the provider. Restore requests the search again.
func (s *Service) cancelSearch(ctx context.Context, args searchArgs) error {
	return s.deps.Store.Write(ctx, func(tx *db.Tx) error {
		cancelled, err := tx.ExecuteChanged(ctx, `UPDATE ideas SET query = '', searching = 0 WHERE id = ? AND deleted_at IS NOT NULL`, args.IdeaID)
		if err != nil {
			return err
		}
		if !cancelled { // The idea was restored after the job loaded it.
			return job.Snooze(time.Second)
		}
		return tx.Execute(ctx, `DELETE FROM web_searches WHERE seq = ?`, args.Seq)
	})
}
