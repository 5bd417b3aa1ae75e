// Package conversation answers the owner's free-form messages for every transport.
//
// Handle interprets a message as a request (interpret.go), stores both, runs the
// request's handler (execute.go) and stores the reply. A message that is handled
// again runs the stored request, so a retry cannot select another target.
package conversation

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/badge"
	"github.com/idea-leash/leash/server/feature/conversation/intent"
	"github.com/idea-leash/leash/server/feature/dog"
	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/feature/idea"
	"github.com/idea-leash/leash/server/feature/listening"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/publish"
	"github.com/idea-leash/leash/server/feature/report"
	"github.com/idea-leash/leash/server/feature/review"
	"github.com/idea-leash/leash/server/feature/search"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
	"github.com/idea-leash/leash/server/platform/event"
	"github.com/idea-leash/leash/server/platform/job"
	"github.com/idea-leash/leash/server/platform/outbox"
)

// Message is one input from the owner. It needs Text or Action. It is stored as JSON.
type Message struct {
	// ID makes Handle idempotent. An idea that the message saves has the same ID.
	ID   string `json:"id"`
	Text string `json:"text,omitempty"`
	// Action is the Data of a pressed button.
	Action string    `json:"action,omitempty"`
	At     time.Time `json:"at,omitzero"`
	// IsForwarded marks Text as someone else's words, which are never an instruction.
	IsForwarded bool `json:"forwarded,omitempty"`
	// Subject is the Subject of the reply that the message responds to.
	Subject string `json:"subject,omitempty"`
	// AudioPath is the voice note that Text was transcribed from.
	AudioPath string `json:"audio_path,omitempty"`
	// Role restricts what the message may do.
	Role Role `json:"role,omitempty"`
	// IsRoundSpoken is true if the open question was read aloud.
	IsRoundSpoken bool `json:"round_spoken,omitempty"`
	// FollowsPending is true if an earlier message, such as a voice note, has not been handled yet.
	FollowsPending bool `json:"-"`
}

// Role is the relation of a Message to an attachment. The zero Role is a message without one.
type Role string

// A caption can only create an idea, a task or a reminder. A RolePhotoCaption
// that is a plain note creates nothing, because the photo stores it.
const (
	RoleCaption      Role = "caption"
	RolePhotoCaption Role = "photo_caption"
)

// Reply is the response to a Message. It is stored as JSON.
type Reply struct {
	// ID is the ID of the message.
	ID     string      `json:"id"`
	Intent intent.Kind `json:"intent"`
	// Text is empty if there is nothing to say yet.
	Text    string            `json:"text"`
	Buttons [][]outbox.Button `json:"buttons,omitempty"`
	// ErrorKind is set if the request failed. Text then says why.
	ErrorKind apperr.Kind `json:"error,omitempty"`
	// IsPending is true while a job works on the message and may replace this reply.
	IsPending bool `json:"pending,omitempty"`
	// IdeaID is the idea that the message saved or changed.
	IdeaID string `json:"idea_id,omitempty"`
	// Result is the outcome of a quiz answer, and Turn the question that is open after this reply. Text describes both.
	Result *review.AnswerResult `json:"result,omitempty"`
	Turn   *review.Turn         `json:"turn,omitempty"`

	// The remaining fields are set only in the Replied event.

	// IsSpoken is true if the round was requested aloud.
	IsSpoken bool `json:"-"`
	// Subject is as in outbox.Message. Key, if set, is its Key.
	Subject, Key string `json:"-"`
	// Revision, if it has a Key, replaces an earlier chat message. If that Key is the reply's, nothing else is sent.
	Revision outbox.Message `json:"-"`
	// Excerpts holds the times of the quotes in Text. Their episodes may have no audio.
	Excerpts []Excerpt `json:"-"`
}

// Excerpt is the time range of a quote in an episode. It is stored as JSON.
type Excerpt struct {
	EpisodeID    string  `json:"episode_id"`
	StartSeconds float64 `json:"start_s"`
	EndSeconds   float64 `json:"end_s"`
}

// Deps are the dependencies of a Service. Model and Embedder may be nil.
type Deps struct {
	Store    *db.DB
	Queue    *job.Queue
	Now      func() time.Time
	Log      *slog.Logger
	Model    llm.Model
	Embedder llm.Embedder

	Walks     *walk.Service
	Episodes  *episode.Service
	Ideas     *idea.Service
	Photos    *photo.Service
	Listening *listening.Service
	Reviews   *review.Service
	Badges    *badge.Service
	Search    *search.Service
	Publisher *publish.Service
	Dogs      *dog.Service
	Reports   *report.Service
	// ListStatuses returns the status of every optional component.
	ListStatuses func() []health.Status
}

// Service interprets and answers messages.
type Service struct {
	// Replied is published once for each reply that has text.
	Replied event.Topic[Reply]

	deps        Deps
	classifier  *classifier
	accessors   map[Resource]accessor
	completeJob *job.Kind[string]
}

// NewService returns a Service, and defines its jobs and periodic tasks on deps.Queue.
func NewService(deps Deps) *Service {
	s := &Service{deps: deps, classifier: newClassifier(deps)}
	s.accessors = s.buildAccessors()
	s.completeJob = job.Define(deps.Queue, "conversation.complete", job.QueueExternal, s.completeExchange).OnFinalFailure(s.reportFailure)
	deps.Queue.AddPeriodicTask("conversation.prune", time.Hour, s.pruneExchanges)
	return s
}

// Handle answers message without waiting for the language model or another host. Work
// that needs either continues in a job, and the reply IsPending until then.
func (s *Service) Handle(ctx context.Context, message Message) (Reply, error) {
	message.ID, message.Text = cmp.Or(message.ID, db.NewID()), strings.TrimSpace(message.Text)
	if !track.IsPlausibleTime(message.At) {
		message.At = s.deps.Now()
	}
	if err := message.validate(); err != nil {
		return Reply{}, err
	}
	x, err := s.loadExchange(ctx, message.ID)
	if apperr.Is(err, apperr.KindNotFound) {
		x = &exchange{Message: message, Language: i18n.GetLanguage(ctx).String()}
		if x.Request, err = s.interpretMessage(ctx, message); err == nil {
			x, err = s.insertExchange(ctx, x)
		}
	}
	switch {
	case err != nil:
		return Reply{}, err
	case x.Reply != nil:
		return *x.Reply, nil
	case x.Request.isSlow():
		return s.storeReply(ctx, x, Reply{IsPending: true})
	}
	reply, err := s.executeRequest(ctx, x)
	if err != nil {
		return Reply{}, err
	}
	reply.IsPending = x.Request.NeedsModel && s.deps.Model != nil && reply.ErrorKind == ""
	return s.storeReply(ctx, x, reply)
}

func (m Message) validate() error {
	switch {
	case m.Text == "" && m.Action == "":
		return apperr.Invalid("conversation.empty_message")
	case utf8.RuneCountInString(m.Text+m.Action) > idea.MaxTextRunes:
		return apperr.TooLarge("idea.text_too_long", "max_runes", idea.MaxTextRunes)
	}
	return db.ValidateID(m.ID)
}

// GetReply returns the current reply to the message messageID.
func (s *Service) GetReply(ctx context.Context, messageID string) (Reply, error) {
	x, err := s.loadExchange(ctx, messageID)
	if err != nil {
		return Reply{}, err
	}
	return *cmp.Or(x.Reply, &Reply{ID: messageID, Intent: x.Request.Intent, IsPending: true}), nil
}

// WaitForReply returns the reply to the message messageID once it is not pending.
func (s *Service) WaitForReply(ctx context.Context, messageID string) (Reply, error) {
	const pollInterval = 20 * time.Millisecond
	for {
		reply, err := s.GetReply(ctx, messageID)
		if err != nil || !reply.IsPending {
			return reply, err
		}
		select {
		case <-ctx.Done():
			return reply, ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}
