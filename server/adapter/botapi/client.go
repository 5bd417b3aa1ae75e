// Package botapi is a client for Telegram's Bot API. Every request URL contains
// the token, so the package redacts it from every error.
package botapi

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

const (
	// MaxDownloadBytes is the size of the largest file that a bot can download.
	MaxDownloadBytes = 20 << 20

	defaultServerURL = "https://api.telegram.org"
	longPollTimeout  = 50 * time.Second
	requestTimeout   = longPollTimeout + 20*time.Second
	// downloadTimeout allows for MaxDownloadBytes on a slow connection.
	downloadTimeout = 10 * time.Minute
	maxBatchBytes   = 16 << 20
	allowedUpdates  = `["message","edited_message","callback_query"]`
)

// Client calls the Bot API as one bot.
type Client struct {
	bot       *bot.Bot
	serverURL string
}

// New returns a client without contacting the server. It fails only on an
// empty token. An empty serverURL selects defaultServerURL.
func New(token, serverURL string) (*Client, error) {
	serverURL = strings.TrimRight(cmp.Or(serverURL, defaultServerURL), "/")
	client, err := bot.New(strings.TrimSpace(token),
		bot.WithSkipGetMe(),
		bot.WithServerURL(serverURL),
		bot.WithHTTPClient(longPollTimeout, &http.Client{Timeout: requestTimeout}),
		bot.WithErrorsHandler(func(error) {}), // Reports only a failure to close a body that was read.
	)
	if err != nil {
		return nil, fmt.Errorf("create Telegram client: %w", err)
	}
	return &Client{bot: client, serverURL: serverURL}, nil
}

// BotID returns the bot's numeric ID, which is the public prefix of its token.
func (c *Client) BotID() int64 { return c.bot.ID() }

// GetUsername fetches the bot's username, which also verifies the token.
func (c *Client) GetUsername(ctx context.Context) (string, error) {
	user, err := c.bot.GetMe(ctx)
	if err != nil {
		return "", c.convertError(err)
	}
	return user.Username, nil
}

// SetCommands publishes the command menu.
func (c *Client) SetCommands(ctx context.Context, commands []models.BotCommand) error {
	_, err := c.bot.SetMyCommands(ctx, &bot.SetMyCommandsParams{Commands: commands})
	return c.convertError(err)
}

// Update is one update, with its unparsed JSON.
type Update struct {
	ID   int64 `json:"update_id"`
	JSON json.RawMessage
}

// GetUpdates confirms the updates below offset and returns the rest. If
// isLongPoll is true, it waits up to longPollTimeout for one. It bypasses the
// library, whose polling loop confirms updates before the caller can store them.
func (c *Client) GetUpdates(ctx context.Context, offset int64, isLongPoll bool) ([]Update, error) {
	query := url.Values{"offset": {strconv.FormatInt(offset, 10)}, "allowed_updates": {allowedUpdates}}
	if isLongPoll {
		query.Set("timeout", strconv.Itoa(int(longPollTimeout.Seconds())))
	}
	response, err := c.sendGetRequest(ctx, requestTimeout, c.serverURL+"/bot"+c.bot.Token()+"/getUpdates?"+query.Encode())
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()

	var reply struct {
		OK          bool
		Result      []json.RawMessage
		Description string
		Parameters  struct {
			RetryAfter int `json:"retry_after"`
		}
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, maxBatchBytes)).Decode(&reply); err != nil {
		return nil, c.convertError(fmt.Errorf("decode updates (HTTP %d): %w", response.StatusCode, err))
	}
	if !reply.OK {
		return nil, c.newError(response.StatusCode, reply.Description, reply.Parameters.RetryAfter)
	}
	updates := make([]Update, len(reply.Result))
	for i, raw := range reply.Result {
		if err := json.Unmarshal(raw, &updates[i]); err != nil {
			return nil, fmt.Errorf("decode update_id: %w", err)
		}
		updates[i].JSON = raw
	}
	return updates, nil
}

// DownloadFile returns the bytes of a file that was sent to the bot.
func (c *Client) DownloadFile(ctx context.Context, fileID string) ([]byte, error) {
	file, err := c.bot.GetFile(ctx, &bot.GetFileParams{FileID: fileID})
	if err != nil {
		return nil, c.convertError(err)
	}
	response, err := c.sendGetRequest(ctx, downloadTimeout, c.bot.FileDownloadLink(file))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, c.newError(response.StatusCode, "download failed: "+response.Status, 0)
	}
	content, err := io.ReadAll(io.LimitReader(response.Body, MaxDownloadBytes+1))
	if len(content) > MaxDownloadBytes {
		return nil, c.newError(http.StatusBadRequest, "file is too big", 0)
	}
	return content, c.convertError(err)
}

// AnswerCallback acknowledges a button press, which stops the button's progress indicator.
func (c *Client) AnswerCallback(ctx context.Context, callbackID string) error {
	_, err := c.bot.AnswerCallbackQuery(ctx, &bot.AnswerCallbackQueryParams{CallbackQueryID: callbackID})
	return c.convertError(err)
}

func (c *Client) sendGetRequest(ctx context.Context, timeout time.Duration, requestURL string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, requestURL, nil)
	if err != nil {
		return nil, c.convertError(err)
	}
	response, err := (&http.Client{Timeout: timeout}).Do(request)
	return response, c.convertError(err)
}

// tokenPathPattern matches by position in the URL path, because a token with
// invalid characters appears escaped or truncated in an error.
var tokenPathPattern = regexp.MustCompile(`/bot[^/"]+`)

func (c *Client) redactToken(text string) string {
	return tokenPathPattern.ReplaceAllString(strings.ReplaceAll(text, c.bot.Token(), "***"), "/bot***")
}

// Error is a failed request. It does not wrap its cause, which can contain the token.
type Error struct {
	// Status is Telegram's error code, or 0 if the response had none that is recognized.
	Status      int
	Description string
	// RetryAfter is the delay that Telegram requires after status 429.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return "telegram: " + e.Description }

// AsError returns the *Error in err by value, or the zero Error if there is none.
func AsError(err error) Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return *e
	}
	return Error{}
}

func (c *Client) newError(status int, description string, retryAfterSeconds int) error {
	return &Error{status, c.redactToken(description), time.Duration(retryAfterSeconds) * time.Second}
}

// convertError converts an error from the library or net/http to an *Error.
func (c *Client) convertError(err error) error {
	if err == nil {
		return nil
	}
	if rateLimitErr, ok := errors.AsType[*bot.TooManyRequestsError](err); ok {
		return c.newError(http.StatusTooManyRequests, err.Error(), rateLimitErr.RetryAfter)
	}
	for sentinel, status := range map[error]int{
		bot.ErrorBadRequest:   http.StatusBadRequest,
		bot.ErrorUnauthorized: http.StatusUnauthorized,
		bot.ErrorForbidden:    http.StatusForbidden,
		bot.ErrorNotFound:     http.StatusNotFound,
	} {
		if errors.Is(err, sentinel) {
			return c.newError(status, err.Error(), 0)
		}
	}
	return c.newError(0, err.Error(), 0)
}
