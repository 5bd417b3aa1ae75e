package botapi

import (
	"context"
	"io"
	"strings"

	"github.com/go-telegram/bot"
	"github.com/go-telegram/bot/models"
)

// Telegram rejects longer texts and captions instead of truncating them.
const (
	MaxTextRunes    = 4000
	MaxCaptionRunes = 1024
)

// Keyboard is rows of buttons under a message.
type Keyboard = [][]models.InlineKeyboardButton

// OutgoingMessage is plain text for a chat. With a voice message or a photo it is the caption.
type OutgoingMessage struct {
	ChatID   int64
	Text     string
	Keyboard Keyboard
}

func (o OutgoingMessage) buildMarkup() models.ReplyMarkup {
	if len(o.Keyboard) == 0 {
		return nil
	}
	return models.InlineKeyboardMarkup{InlineKeyboard: o.Keyboard}
}

// disableLinkPreview prevents Telegram from fetching the links in a message.
func disableLinkPreview() *models.LinkPreviewOptions {
	return &models.LinkPreviewOptions{IsDisabled: bot.True()}
}

// SendText sends a message and returns its ID.
func (c *Client) SendText(ctx context.Context, message OutgoingMessage) (int, error) {
	return c.extractMessageID(c.bot.SendMessage(ctx, &bot.SendMessageParams{
		ChatID: message.ChatID, Text: message.Text, ReplyMarkup: message.buildMarkup(), LinkPreviewOptions: disableLinkPreview(),
	}))
}

// SendVoice sends Ogg/Opus audio as a voice message and returns its ID.
func (c *Client) SendVoice(ctx context.Context, message OutgoingMessage, ogg io.Reader) (int, error) {
	return c.extractMessageID(c.bot.SendVoice(ctx, &bot.SendVoiceParams{
		ChatID: message.ChatID, Caption: message.Text, ReplyMarkup: message.buildMarkup(),
		Voice: &models.InputFileUpload{Filename: "voice.ogg", Data: ogg},
	}))
}

// SendPhoto sends an image and returns its ID.
func (c *Client) SendPhoto(ctx context.Context, message OutgoingMessage, png io.Reader) (int, error) {
	return c.extractMessageID(c.bot.SendPhoto(ctx, &bot.SendPhotoParams{
		ChatID: message.ChatID, Caption: message.Text, ReplyMarkup: message.buildMarkup(),
		Photo: &models.InputFileUpload{Filename: "photo.png", Data: png},
	}))
}

// EditText replaces the text and buttons of a message. An edit that changes nothing succeeds.
func (c *Client) EditText(ctx context.Context, messageID int, message OutgoingMessage) error {
	_, err := c.bot.EditMessageText(ctx, &bot.EditMessageTextParams{
		ChatID: message.ChatID, MessageID: messageID, Text: message.Text, ReplyMarkup: message.buildMarkup(), LinkPreviewOptions: disableLinkPreview(),
	})
	if err != nil && strings.Contains(err.Error(), "message is not modified") {
		return nil
	}
	return c.convertError(err)
}

func (c *Client) extractMessageID(message *models.Message, err error) (int, error) {
	if err != nil {
		return 0, c.convertError(err)
	}
	return message.ID, nil
}

// SplitText splits text into parts of at most MaxTextRunes. It prefers a paragraph
// break, then a line break, then a space.
func SplitText(text string) []string {
	var parts []string
	for remainder := strings.TrimSpace(text); remainder != ""; {
		endIndex := findSplitIndex(remainder)
		parts = append(parts, strings.TrimSpace(remainder[:endIndex]))
		remainder = strings.TrimSpace(remainder[endIndex:])
	}
	return parts
}

// findSplitIndex returns the byte offset at which the first part of text ends.
func findSplitIndex(text string) int {
	runeCount := 0
	for limitIndex := range text {
		if runeCount++; runeCount <= MaxTextRunes {
			continue
		}
		for _, separator := range []string{"\n\n", "\n", " "} {
			if index := strings.LastIndex(text[:limitIndex], separator); index > limitIndex/2 {
				return index
			}
		}
		return limitIndex
	}
	return len(text)
}
