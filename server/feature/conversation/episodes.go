package conversation

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/text"
	"github.com/idea-leash/leash/server/core/timeparse"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/episode"
)

// bindEpisode selects the episode that r names by its title, show or date. Without one, the feature's default applies.
func (s *Service) bindEpisode(ctx context.Context, in situation, r request) (request, error) {
	period, rest, hasPeriod := timeparse.FindPeriod(r.Text, in.preferences.GetDayStart(in.At))
	topic := intent.ExtractTopic(rest)
	words := cmp.Or(topic, rest)
	hasTopic := intent.CountTopicWords(words) > 0 && r.Round == intent.RoundOptions{}
	if !hasTopic && !hasPeriod {
		return r, nil
	}
	episodes, err := s.deps.Episodes.List(ctx)
	var selected []episode.Episode
	if hasTopic {
		selected = intent.SelectNamed(words, episodes, func(e episode.Episode) string { return e.Title + " " + e.Show })
	} else {
		selected = slices.DeleteFunc(episodes, func(e episode.Episode) bool { return e.AddedAt.Before(period.Start) || !e.AddedAt.Before(period.End) })
	}
	switch {
	case len(selected) > 0:
		r.TargetID = selected[0].ID
	case hasTopic:
		r.Topic = topic
	default:
		r.Period = &period
	}
	return r, err
}

func (s *Service) summarizeEpisode(ctx context.Context, x *exchange) (Reply, error) {
	switch r := x.Request; {
	case r.TargetID != "":
	case r.Topic != "":
		return Reply{}, apperr.NotFound("conversation.episode.not_found", "topic", r.Topic)
	case r.Period != nil:
		return Reply{}, apperr.NotFound("conversation.episode.none_in_period", "period", s.formatPeriod(ctx, *r.Period))
	}
	summary, err := s.deps.Episodes.GetSummary(ctx, x.Request.TargetID)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Text: summary.FormatText(ctx)}
	for _, takeaway := range summary.Takeaways {
		reply.Excerpts = append(reply.Excerpts, Excerpt{summary.EpisodeID, takeaway.StartSeconds, takeaway.EndSeconds})
	}
	return reply, nil
}

var urlPattern = regexp.MustCompile(`\(?\S+://\S+`)

// addEpisode saves the message as an idea if its link leads to no episode, unless it asks for one in so many words.
func (s *Service) addEpisode(ctx context.Context, x *exchange) (Reply, error) {
	r := x.Request
	if r.Choice != "" {
		result, err := s.deps.Episodes.IngestChoice(ctx, r.Choice)
		return s.buildIngestReply(ctx, x, result), err
	}
	if !episode.HasLink(r.Text) {
		return Reply{}, apperr.Invalid("conversation.episode.link_needed")
	}
	words := strings.TrimSpace(urlPattern.ReplaceAllString(r.Text, ""))
	hasWords, isRequested := len(text.SplitWords(words)) > 0, false
	if hasWords && !r.IsQuoted {
		candidates, err := s.classifier.rankIntents(ctx, words, nil)
		if err != nil {
			return Reply{}, err
		}
		isRequested = candidates[0].Kind == intent.AddEpisode && intent.CountTopicWords(words) <= maxRemarkWords
	}
	result, ingestErr := s.deps.Episodes.Ingest(ctx, r.Text)
	if apperr.Is(ingestErr, apperr.KindInternal) || isRequested || ingestErr == nil && (!result.Pending || !hasWords) {
		x.Request.IsGuess = ingestErr != nil || hasWords && !isRequested
		return s.buildIngestReply(ctx, x, result), ingestErr
	}
	x.Request.Intent = intent.SaveIdea
	reply, err := s.saveIdea(ctx, x)
	if result.Pending {
		reply.Text += "\n" + result.Reply
	} else if !hasWords {
		reply.Text += "\n" + apperr.UserMessage(ctx, ingestErr)
	}
	return reply, err
}

func (s *Service) buildIngestReply(ctx context.Context, x *exchange, result episode.IngestResult) Reply {
	x.Change = DescribeIngest(result, x.Message.At)
	return newReply(result.BuildMessage(ctx), "")
}

func (s *Service) followShow(ctx context.Context, x *exchange) (Reply, error) {
	followed, err := s.deps.Episodes.ListShows(ctx)
	if err != nil {
		return Reply{}, err
	}
	show, err := s.deps.Episodes.Follow(ctx, x.Request.Text)
	x.Change = new(describeFollow(show, followed))
	return Reply{Text: show.FormatConfirmation(ctx)}, err
}

// editQueue appends the episode that the request names, if any, and lists the play queue.
func (s *Service) editQueue(ctx context.Context, x *exchange) (Reply, error) {
	earlier, err := s.deps.Episodes.ListQueue(ctx)
	if reference := x.Request.Text; err == nil && reference != "" {
		err = s.deps.Episodes.EnqueueByReference(ctx, reference)
	}
	if err != nil {
		return Reply{}, err
	}
	entries, err := s.deps.Episodes.ListQueue(ctx)
	if len(entries) > len(earlier) {
		appendedID := entries[len(entries)-1].ID
		x.Change = &Change{Kind: changeEdited, Resource: ResourceEpisode, TargetIDs: []string{appendedID}, PreviousValues: fieldValues{"queue_rank": nil}}
	}
	return Reply{Text: episode.FormatQueue(ctx, entries), Buttons: buildUndoButtons(ctx, x)}, err
}
