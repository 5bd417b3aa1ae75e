package botapitest

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/go-telegram/bot/models"
)

// Message is a message that the bot sent, or an edit of one.
type Message struct {
	ID           int
	ChatID       int64
	Text         string // Or the caption.
	Buttons      []Button
	Voice, Photo []byte
	IsEdit       bool
	// HasLinkPreview is true if Telegram would fetch a link in Text.
	HasLinkPreview bool
}

// Button is one button under a message.
type Button struct{ Label, Data string }

// ListButtonLabels returns the labels of the buttons, row by row.
func (m Message) ListButtonLabels() []string {
	var labels []string
	for _, button := range m.Buttons {
		labels = append(labels, button.Label)
	}
	return labels
}

func (m Message) toModel(now time.Time) *models.Message {
	return &models.Message{ID: m.ID, Date: int(now.Unix()), Chat: newPrivateChat(m.ChatID), Text: m.Text}
}

func newPrivateChat(id int64) models.Chat { return models.Chat{ID: id, Type: models.ChatTypePrivate} }

// User is a Telegram user in a private chat with the bot. Its Send methods return the message ID.
type User struct {
	// LanguageCode is the language of the user's Telegram app, such as "es".
	LanguageCode string

	server       *Server
	id           int64
	sentMessages map[int]models.Message
}

// GetUser returns the user with the Telegram user ID id.
func (s *Server) GetUser(id int64) *User {
	return &User{server: s, id: id, sentMessages: map[int]models.Message{}}
}

func (u *User) toModel() models.User { return models.User{ID: u.id, LanguageCode: u.LanguageCode} }

// OpenStartLink follows a t.me link to the bot and presses Start.
func (u *User) OpenStartLink(link string) int {
	u.server.t.Helper()
	parsed, err := url.Parse(link)
	if err != nil || parsed.Host != "t.me" || parsed.Path != "/"+Username {
		u.server.t.Fatalf("%q is not a link to the bot", link)
	}
	return u.SendText(strings.TrimSpace("/start " + parsed.Query().Get("start")))
}

// SendText sends a text.
func (u *User) SendText(text string) int { return u.SendMessage(models.Message{Text: text}) }

// SendReply sends a text in reply to an earlier message.
func (u *User) SendReply(messageID int, text string) int {
	return u.SendMessage(models.Message{Text: text, ReplyToMessage: &models.Message{ID: messageID, Chat: newPrivateChat(u.id)}})
}

// SendHyperlink sends prefix followed by label, whose URL is only in a text_link entity.
func (u *User) SendHyperlink(prefix, label, url string) int {
	countUnits := func(text string) int { return len(utf16.Encode([]rune(text))) }
	entity := models.MessageEntity{Type: models.MessageEntityTypeTextLink, Offset: countUnits(prefix), Length: countUnits(label), URL: url}
	return u.SendMessage(models.Message{Text: prefix + label, Entities: []models.MessageEntity{entity}})
}

// ForwardText forwards a text that another user wrote.
func (u *User) ForwardText(text string) int {
	origin := models.MessageOriginHiddenUser{Type: models.MessageOriginTypeHiddenUser, SenderUserName: "Neighbour"}
	return u.SendMessage(models.Message{Text: text, ForwardOrigin: &models.MessageOrigin{Type: origin.Type, MessageOriginHiddenUser: &origin}})
}

// EditText changes the text or the caption of a message that the user sent.
func (u *User) EditText(messageID int, text string) {
	u.editMessage(messageID, func(m *models.Message) {
		if m.Text != "" {
			m.Text = text
		} else {
			m.Caption = text
		}
	})
}

// SendVideoNote sends a round video message.
func (u *User) SendVideoNote(video []byte) int {
	return u.SendMessage(models.Message{VideoNote: &models.VideoNote{FileID: u.server.storeFile(video), FileSize: len(video)}})
}

// SendVoice sends a voice note.
func (u *User) SendVoice(audio []byte) int {
	return u.SendMessage(models.Message{Voice: &models.Voice{FileID: u.server.storeFile(audio), MimeType: "audio/ogg", FileSize: int64(len(audio))}})
}

// SendPhoto sends image, preceded by a thumbnail size that cannot be downloaded.
func (u *User) SendPhoto(image []byte, caption string) int {
	return u.SendMessage(models.Message{Caption: caption, Photo: []models.PhotoSize{
		{FileID: "thumbnail", Width: 90}, {FileID: u.server.storeFile(image), Width: 1280, FileSize: len(image)},
	}})
}

// SendFile sends a document.
func (u *User) SendFile(name string, content []byte) int {
	return u.SendCaptionedFile(name, content, "")
}

// SendCaptionedFile sends a document with a caption.
func (u *User) SendCaptionedFile(name string, content []byte, caption string) int {
	return u.SendMessage(models.Message{Caption: caption, Document: &models.Document{FileID: u.server.storeFile(content), FileName: name, FileSize: int64(len(content))}})
}

// ShareLocation starts a live location, or sends a static location if period is 0.
func (u *User) ShareLocation(lat, lon float64, period time.Duration) int {
	return u.SendMessage(models.Message{Location: &models.Location{Latitude: lat, Longitude: lon, LivePeriod: int(period.Seconds())}})
}

// UpdateLocation updates a live location.
func (u *User) UpdateLocation(messageID int, lat, lon float64) {
	u.editMessage(messageID, func(m *models.Message) {
		m.Location = &models.Location{Latitude: lat, Longitude: lon, LivePeriod: m.Location.LivePeriod}
	})
}

// StopSharing ends a live location.
func (u *User) StopSharing(messageID int) {
	u.editMessage(messageID, func(m *models.Message) {
		m.Location = &models.Location{Latitude: m.Location.Latitude, Longitude: m.Location.Longitude}
	})
}

// SendMessage sends m, setting its ID, date and sender, and its chat if it has none.
func (u *User) SendMessage(m models.Message) int {
	s := u.server
	s.updateState(func() {
		s.lastMessageID++
		m.ID, m.Date, m.From = s.lastMessageID, int(s.Now().Unix()), new(u.toModel())
		if m.Chat.ID == 0 {
			m.Chat = newPrivateChat(u.id)
		}
		u.sentMessages[m.ID] = m
		s.enqueueUpdate(models.Update{Message: &m}, messageTTL)
	})
	return m.ID
}

func (u *User) editMessage(messageID int, mutate func(*models.Message)) {
	s := u.server
	s.updateState(func() {
		m := u.sentMessages[messageID]
		m.EditDate = int(s.Now().Unix())
		mutate(&m)
		u.sentMessages[messageID] = m
		s.enqueueUpdate(models.Update{EditedMessage: &m}, messageTTL)
	})
}

// PressButton sends the callback of the button in m that has the given label.
func (u *User) PressButton(m Message, label string) {
	s := u.server
	s.t.Helper()
	index := slices.Index(m.ListButtonLabels(), label)
	if index < 0 {
		s.t.Fatalf("message %q has buttons %q, expected %q", m.Text, m.ListButtonLabels(), label)
	}
	s.updateState(func() {
		s.enqueueUpdate(models.Update{CallbackQuery: &models.CallbackQuery{
			ID: strconv.Itoa(s.lastUpdateID), From: u.toModel(), Data: m.Buttons[index].Data,
			Message: models.MaybeInaccessibleMessage{Message: m.toModel(s.Now())},
		}}, callbackTTL)
	})
}

// WaitForText returns the first new message that contains text. No message is returned twice.
func (u *User) WaitForText(text string) Message {
	u.server.t.Helper()
	return u.WaitForMessage(fmt.Sprintf("a message with %q", text), func(m Message) bool {
		return !m.IsEdit && strings.Contains(m.Text, text)
	})
}

// WaitForEdit is like WaitForText, for an edit of an earlier message.
func (u *User) WaitForEdit(text string) Message {
	u.server.t.Helper()
	return u.WaitForMessage(fmt.Sprintf("an edit with %q", text), func(m Message) bool {
		return m.IsEdit && strings.Contains(m.Text, text)
	})
}

// WaitForMessage returns the first message or edit that satisfies isMatch and has not been
// returned before. It does not poll, so that benchmarks can measure latency with it.
func (u *User) WaitForMessage(description string, isMatch func(Message) bool) Message {
	s := u.server
	s.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), s.WaitTimeout)
	defer cancel()
	var found Message
	if !s.waitForState(ctx, func() bool {
		index := slices.IndexFunc(s.unreadMessages, func(m Message) bool { return m.ChatID == u.id && isMatch(m) })
		if index >= 0 {
			found = s.unreadMessages[index]
			s.unreadMessages = slices.Delete(s.unreadMessages, index, index+1)
		}
		return index >= 0
	}) {
		s.t.Fatalf("timed out waiting for %s; the chat contains:\n%s", description, strings.Join(u.ListTexts(), "\n---\n"))
	}
	return found
}

// ListMessages returns the bot's messages to u, with edits applied.
func (u *User) ListMessages() []Message {
	u.server.mu.Lock()
	defer u.server.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(u.server.messages), func(m Message) bool { return m.ChatID != u.id })
}

// ListTexts returns the text of each message in ListMessages.
func (u *User) ListTexts() []string {
	var texts []string
	for _, m := range u.ListMessages() {
		texts = append(texts, m.Text)
	}
	return texts
}

func (s *Server) enqueueUpdate(update models.Update, ttl time.Duration) {
	s.lastUpdateID++
	update.ID = int64(s.lastUpdateID)
	s.pendingUpdates = append(s.pendingUpdates, queuedUpdate{update, s.Now().Add(ttl)})
}

func (s *Server) storeFile(content []byte) (fileID string) {
	s.updateState(func() {
		fileID = "file" + strconv.Itoa(len(s.files))
		s.files[fileID] = content
	})
	return fileID
}
