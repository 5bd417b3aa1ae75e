package botapitest

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/go-telegram/bot/models"
)

// Telegram's limits.
const (
	maxTextRunes         = 4096
	maxCaptionRunes      = 1024
	maxCallbackDataBytes = 64
	maxFileBytes         = 20 << 20
	maxBatchSize         = 100
	maxPollSeconds       = 50
	messageTTL           = 24 * time.Hour
	callbackTTL          = 150 * time.Second
)

func newBadRequest(reason string) *APIError {
	return &APIError{Status: http.StatusBadRequest, Description: "Bad Request: " + reason}
}

func parseIntField(r *http.Request, field string) int {
	n, _ := strconv.Atoi(r.FormValue(field)) // Telegram treats a missing field as 0.
	return n
}

func (s *Server) handleCall(r *http.Request) (result any, apiErr *APIError) {
	method := r.PathValue("method")
	r.FormValue("") // Reads the body before the lock is taken.
	s.updateState(func() {
		s.callCounts[method]++
		switch {
		case s.isDown:
			apiErr = &APIError{Status: http.StatusBadGateway}
		case r.PathValue("bot") != "bot"+Token:
			apiErr = &APIError{Status: http.StatusUnauthorized, Description: "Unauthorized"}
		case len(s.pendingErrors[method]) > 0:
			apiErr, s.pendingErrors[method] = &s.pendingErrors[method][0], s.pendingErrors[method][1:]
		case method != "getUpdates":
			result, apiErr = s.runMethod(method, r)
		}
	})
	if method == "getUpdates" && apiErr == nil {
		return s.getUpdates(r)
	}
	return result, apiErr
}

func (s *Server) runMethod(method string, r *http.Request) (any, *APIError) {
	switch method {
	case "getMe":
		return models.User{ID: 7000001, IsBot: true, FirstName: "Idea Leash", Username: Username}, nil
	case "setMyCommands":
		if err := json.Unmarshal([]byte(r.FormValue("commands")), &s.commands); err != nil {
			return nil, newBadRequest("can't parse commands JSON object")
		}
		return true, nil
	case "answerCallbackQuery":
		return true, nil
	case "getFile":
		return s.getFile(r.FormValue("file_id"))
	case "sendMessage", "sendVoice", "sendPhoto", "editMessageText":
		m, apiErr := readMessage(method, r)
		if apiErr != nil {
			return nil, apiErr
		}
		return s.storeMessage(m)
	}
	return nil, &APIError{Status: http.StatusNotFound, Description: "Not Found"}
}

func (s *Server) getFile(id string) (any, *APIError) {
	content, ok := s.files[id]
	switch {
	case !ok:
		return nil, newBadRequest("invalid file_id")
	case len(content) > maxFileBytes:
		return nil, newBadRequest("file is too big")
	}
	return models.File{FileID: id, FileSize: int64(len(content)), FilePath: "files/" + id}, nil
}

// getUpdates confirms the updates below the offset, then waits for one. A newer poll terminates an older one.
func (s *Server) getUpdates(r *http.Request) (any, *APIError) {
	var pollID int
	s.updateState(func() {
		s.latestPollID++
		pollID = s.latestPollID
		s.pendingUpdates = slices.DeleteFunc(s.pendingUpdates, func(q queuedUpdate) bool {
			isConfirmed := q.update.ID < int64(parseIntField(r, "offset"))
			if isConfirmed {
				s.confirmedUpdates = append(s.confirmedUpdates, q)
			}
			return isConfirmed || s.Now().After(q.expiresAt)
		})
	})
	ctx, cancel := context.WithTimeout(r.Context(), time.Duration(min(parseIntField(r, "timeout"), maxPollSeconds))*time.Second)
	defer cancel()

	updates := []models.Update{}
	var apiErr *APIError
	s.waitForState(ctx, func() bool {
		switch {
		case s.isDown:
			apiErr = &APIError{Status: http.StatusBadGateway}
		case s.hasWebhook:
			apiErr = &APIError{Status: http.StatusConflict, Description: "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first"}
		case s.latestPollID != pollID:
			apiErr = &APIError{Status: http.StatusConflict, Description: "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running"}
		}
		for _, q := range s.pendingUpdates[:min(len(s.pendingUpdates), maxBatchSize)] {
			updates = append(updates, q.update)
		}
		return apiErr != nil || len(updates) > 0
	})
	return updates, apiErr
}

func readMessage(method string, r *http.Request) (Message, *APIError) {
	m := Message{
		ID: parseIntField(r, "message_id"), ChatID: int64(parseIntField(r, "chat_id")), IsEdit: method == "editMessageText",
		Text:  r.FormValue("text") + r.FormValue("caption"),
		Voice: readUpload(r, "voice"), Photo: readUpload(r, "photo"),
	}
	isMedia := method == "sendVoice" || method == "sendPhoto"
	m.HasLinkPreview = !isMedia && !strings.Contains(r.FormValue("link_preview_options"), `"is_disabled":true`)
	switch runeCount := utf8.RuneCountInString(m.Text); {
	case m.ChatID == 0:
		return m, newBadRequest("chat not found")
	case !utf8.ValidString(m.Text):
		return m, newBadRequest("text must be encoded in UTF-8")
	case isMedia && runeCount > maxCaptionRunes:
		return m, newBadRequest("message caption is too long")
	case runeCount > maxTextRunes:
		return m, newBadRequest("message is too long")
	case !isMedia && strings.TrimSpace(m.Text) == "":
		return m, newBadRequest("message text is empty")
	case method == "sendVoice" && !bytes.HasPrefix(m.Voice, []byte("OggS")):
		return m, newBadRequest("wrong type of the voice file")
	case method == "sendPhoto" && !strings.HasPrefix(http.DetectContentType(m.Photo), "image/"):
		return m, newBadRequest("IMAGE_PROCESS_FAILED")
	}
	var markup models.InlineKeyboardMarkup
	if raw := r.FormValue("reply_markup"); raw != "" && json.Unmarshal([]byte(raw), &markup) != nil {
		return m, newBadRequest("can't parse reply keyboard markup JSON object")
	}
	for _, button := range slices.Concat(markup.InlineKeyboard...) {
		if button.CallbackData == "" || len(button.CallbackData) > maxCallbackDataBytes {
			return m, newBadRequest("BUTTON_DATA_INVALID")
		}
		m.Buttons = append(m.Buttons, Button{button.Text, button.CallbackData})
	}
	return m, nil
}

func readUpload(r *http.Request, field string) []byte {
	file, _, err := r.FormFile(field)
	if err != nil {
		return nil
	}
	defer file.Close()
	content, _ := io.ReadAll(file) // A short read fails the file type check.
	return content
}

// storeMessage adds a message to its chat, or applies an edit.
func (s *Server) storeMessage(m Message) (any, *APIError) {
	if m.IsEdit {
		index := slices.IndexFunc(s.messages, func(stored Message) bool { return stored.ID == m.ID && stored.ChatID == m.ChatID })
		switch {
		case index < 0:
			return nil, newBadRequest("message to edit not found")
		case s.messages[index].Voice != nil || s.messages[index].Photo != nil:
			return nil, newBadRequest("there is no text in the message to edit")
		case s.messages[index].Text == m.Text && reflect.DeepEqual(s.messages[index].Buttons, m.Buttons):
			return nil, newBadRequest("message is not modified: specified new message content and reply markup are exactly the same")
		}
		s.messages[index] = m
	} else {
		s.lastMessageID++
		m.ID = s.lastMessageID
		s.messages = append(s.messages, m)
	}
	s.unreadMessages = append(s.unreadMessages, m)
	return m.toModel(s.Now()), nil
}
