package botapi

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/go-telegram/bot/models"
)

// AttachmentKind classifies what a message carries besides words.
type AttachmentKind int

// AttachmentSpeech is a voice note or a video note. AttachmentUnsupported is a video, a sticker or an unknown type.
const (
	AttachmentNone AttachmentKind = iota
	AttachmentSpeech
	AttachmentPhoto
	AttachmentFile
	AttachmentUnsupported
)

// Attachment is a file that DownloadFile can fetch, unless Kind is AttachmentNone or AttachmentUnsupported.
type Attachment struct {
	Kind      AttachmentKind
	FileID    string
	FileName  string
	SizeBytes int64
}

// Content is a message of any type in one form. It is zero for a service message, such as "message pinned".
type Content struct {
	// Text holds every word of the message. A hyperlink is followed by its URL in
	// parentheses, and each line of a block quotation starts with "> ".
	Text       string
	Attachment Attachment
	// IsForwarded is true if someone other than the sender may have written or spoken the message.
	IsForwarded bool
}

// ReadContent extracts the Content of message.
func ReadContent(message *models.Message) Content {
	content := Content{Attachment: readAttachment(message), IsForwarded: message.ForwardOrigin != nil || message.ViaBot != nil}
	content.Text = joinLines(
		applyEntities(message.Text, message.Entities), applyEntities(message.Caption, message.CaptionEntities),
		formatRichMessage(message.RichMessage), formatCard(message),
	)
	isService := message.PinnedMessage != nil || message.MessageAutoDeleteTimerChanged != nil || message.ChatBackgroundSet != nil || message.WriteAccessAllowed != nil
	if content.Text == "" && content.Attachment.Kind == AttachmentNone && message.Location == nil && !isService {
		content.Attachment.Kind = AttachmentUnsupported
	}
	return content
}

func readAttachment(message *models.Message) Attachment {
	switch audio, document := message.Audio, message.Document; {
	case message.Voice != nil:
		return Attachment{Kind: AttachmentSpeech, FileID: message.Voice.FileID, SizeBytes: message.Voice.FileSize}
	case message.VideoNote != nil:
		return Attachment{Kind: AttachmentSpeech, FileID: message.VideoNote.FileID, SizeBytes: int64(message.VideoNote.FileSize)}
	case len(message.Photo) > 0:
		largest := slices.MaxFunc(message.Photo, func(a, b models.PhotoSize) int { return cmp.Compare(a.Width, b.Width) })
		return Attachment{Kind: AttachmentPhoto, FileID: largest.FileID, SizeBytes: int64(largest.FileSize)}
	case message.Video != nil || message.Animation != nil: // An animation also has Document set.
		return Attachment{Kind: AttachmentUnsupported}
	case audio != nil:
		return Attachment{AttachmentFile, audio.FileID, cmp.Or(audio.FileName, audio.Title, "Audio"), audio.FileSize}
	case document != nil && strings.HasPrefix(document.MimeType, "image/"):
		return Attachment{AttachmentPhoto, document.FileID, document.FileName, document.FileSize}
	case document != nil:
		return Attachment{AttachmentFile, document.FileID, document.FileName, document.FileSize}
	}
	return Attachment{}
}

// applyEntities marks the hyperlinks and block quotations of text. Entity offsets count UTF-16 code units.
func applyEntities(text string, entities []models.MessageEntity) string {
	units := utf16.Encode([]rune(text))
	insertions := make([]string, len(units)+1)
	for _, entity := range entities {
		start, end := entity.Offset, entity.Offset+entity.Length
		if start < 0 || end < start || end > len(units) {
			continue
		}
		switch entity.Type {
		case models.MessageEntityTypeTextLink:
			insertions[end] = formatLinkTarget(entity.URL) + insertions[end]
		case models.MessageEntityTypeBlockquote, models.MessageEntityTypeExpandableBlockquote:
			for index := start; index < end; index++ {
				if index == start || units[index-1] == '\n' {
					insertions[index] += quotePrefix
				}
			}
		}
	}
	var marked []uint16
	for index, insertion := range insertions {
		marked = append(marked, utf16.Encode([]rune(insertion))...)
		marked = append(marked, units[index:min(index+1, len(units))]...)
	}
	return string(utf16.Decode(marked))
}

const quotePrefix = "> "

func formatLinkTarget(url string) string { return " (" + url + ")" }

func formatQuotation(text string) string {
	return quotePrefix + strings.ReplaceAll(text, "\n", "\n"+quotePrefix)
}

// formatCard returns the words of a contact, venue, poll or checklist as a quotation, because they are data.
func formatCard(message *models.Message) string {
	var lines []string
	switch {
	case message.Contact != nil:
		lines = []string{message.Contact.FirstName + " " + message.Contact.LastName, message.Contact.PhoneNumber}
	case message.Venue != nil:
		lines = []string{message.Venue.Title, message.Venue.Address}
	case message.Poll != nil:
		lines = []string{message.Poll.Question}
		for _, option := range message.Poll.Options {
			lines = append(lines, option.Text)
		}
	case message.Checklist != nil:
		lines = []string{message.Checklist.Title}
		for _, task := range message.Checklist.Tasks {
			lines = append(lines, task.Text)
		}
	default:
		return ""
	}
	return formatQuotation(joinLines(lines...))
}

// joinLines trims each line and omits the empty ones.
func joinLines(lines ...string) string {
	var trimmed []string
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" {
			trimmed = append(trimmed, line)
		}
	}
	return strings.Join(trimmed, "\n")
}
