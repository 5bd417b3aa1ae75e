package export

import (
	"cmp"
	"context"
	"fmt"
	"html"
	"path/filepath"
	"slices"
	"strings"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/wiki"
)

// ankiHeader configures Anki's importer. The GUID column lets a later import update existing cards.
const ankiHeader = "#separator:tab\n#html:true\n#notetype:Basic\n#deck:Idea Leash\n#guid column:1\n#tags column:4\n"

type exportedEpisode struct {
	episode.Detail
	Questions  []review.QuestionHistory `json:"questions"`
	Listening  listening.EpisodeHistory `json:"listening"`
	Transcript string                   `json:"transcript,omitempty"`
	Audio      string                   `json:"audio,omitempty"`
}

func (e *exporter) exportEpisodes(ctx context.Context) error {
	episodes, err := e.Episodes.List(ctx)
	if err != nil {
		return err
	}
	slices.Reverse(episodes)
	records, rows, cards := []exportedEpisode{}, [][]any{}, []string{ankiHeader}
	for i, summary := range episodes {
		record, err := e.exportEpisode(ctx, summary.ID, "episodes/"+formatFileName(i+1, summary.Title))
		if err != nil {
			return err
		}
		records = append(records, record)
		rows = append(rows, []any{record.ID, record.AddedAt.Time, record.Title, record.Show, record.DurationSeconds, record.Transcript, record.Audio})
		for _, q := range record.Questions {
			if q.Kind == quiz.KindChoice && q.State != "retired" {
				cards = append(cards, formatAnkiCard(q, record.Title))
			}
		}
	}
	e.counts.Episodes, e.counts.Cards = len(records), len(cards)-1
	if err := e.writeText("anki.txt", strings.Join(cards, "")); err != nil {
		return err
	}
	return e.writeJSONAndCSV("episodes", records, "id,added_at,title,show,duration_s,transcript,audio", rows)
}

func (e *exporter) exportEpisode(ctx context.Context, id, name string) (record exportedEpisode, err error) {
	if record.Detail, err = e.Episodes.Get(ctx, id); err != nil {
		return record, err
	}
	if record.Questions, err = e.Reviews.ListQuestionHistory(ctx, id); err != nil {
		return record, err
	}
	if record.Listening, err = e.Listening.GetEpisodeHistory(ctx, id); err != nil {
		return record, err
	}
	transcript, err := e.Episodes.GetTranscript(ctx, id)
	if err != nil {
		return record, err
	}
	if len(transcript.Segments) > 0 {
		record.Transcript = name + ".json"
		if err := cmp.Or(e.writeJSON(record.Transcript, transcript), e.writeText(name+".txt", transcript.Text()+"\n")); err != nil {
			return record, err
		}
	}
	if !record.HasAudio {
		return record, nil
	}
	audioPath, err := e.Episodes.GetAudioPath(ctx, id)
	if err != nil {
		return record, err
	}
	record.Audio = name + filepath.Ext(audioPath)
	return record, e.copyFile(record.Audio, audioPath)
}

func (e *exporter) exportShows(ctx context.Context) error {
	opml, err := e.Episodes.ExportOPML(ctx)
	if err != nil {
		return err
	}
	return e.writeText("shows.opml", string(opml))
}

func formatAnkiCard(q review.QuestionHistory, title string) string {
	var front strings.Builder
	front.WriteString(escapeAnkiField(q.Prompt) + "<ol type=A>")
	for _, choice := range q.Choices {
		front.WriteString("<li>" + escapeAnkiField(choice) + "</li>")
	}
	back := fmt.Sprintf("<b>%s. %s</b><blockquote>%s</blockquote><i>%s</i>", review.FormatChoiceLetter(q.AnswerIndex), escapeAnkiField(q.Choices[q.AnswerIndex]), escapeAnkiField(q.Quote), escapeAnkiField(title))
	return fmt.Sprintf("leash-%s-%d\t%s</ol>\t%s\tleash::%s\n", q.EpisodeID, q.ID, &front, back, wiki.Slugify(title))
}

// escapeAnkiField collapses tabs and line breaks, and escapes quotation marks, HTML and the "[" of a sound tag.
func escapeAnkiField(text string) string {
	return strings.ReplaceAll(html.EscapeString(strings.Join(strings.Fields(text), " ")), "[", "&#91;")
}
