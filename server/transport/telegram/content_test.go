package telegram_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/go-telegram/bot/models"

	"github.com/idea-leash/leash/server/testutil"
)

func encodeImage(t *testing.T) []byte {
	var encoded bytes.Buffer
	testutil.RequireNoError(t, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 8, 8))))
	return encoded.Bytes()
}

func TestCaption_IsSavedWhenFileIsRefused(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendCaptionedFile("lease.pdf", []byte("%PDF-1.7\x00"), "See the break clause")
	f.owner.SendMessage(models.Message{Caption: "Choir rehearsal", Audio: &models.Audio{FileID: "big", FileSize: 21 << 20}})
	f.owner.SendMessage(models.Message{Caption: "Otters at dawn", Video: &models.Video{FileID: "video"}})
	f.owner.WaitForText("over 20 MB")
	f.owner.WaitForText("cannot use video")
	assertEqual(t, "ideas", f.joinIdeaTexts(), "See the break clause|Choir rehearsal|Otters at dawn")
}

func TestCaption_IsNotLostWithPhotoVoiceOrEdit(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendPhoto([]byte("not an image"), "Lichen on the wall")
	f.owner.WaitForText("Saved: Lichen")
	voiceID := f.owner.SendVoice([]byte("A bench by the weir."))
	f.owner.WaitForText("Saved: A bench")
	f.owner.EditText(voiceID, "Oak, not pine")
	f.owner.WaitForText("Saved: Oak")
	assertEqual(t, "ideas", f.joinIdeaTexts(), "Lichen on the wall|A bench by the weir.|Oak, not pine")
}

func TestPhotoCaption_SetsReminder(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendPhoto(encodeImage(t), "Remind me tomorrow at 10 am to buy this hinge")
	f.owner.WaitForText("Thu 11 Jun at 10:00")
	f.owner.WaitForText("Photo saved")
}

func TestMessageTypes_AreSavedAsText(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	f.owner.SendHyperlink("Idea: paint it like ", "this gate", "https://example.com/gate")
	f.owner.SendMessage(models.Message{RichMessage: &models.RichMessage{Blocks: []models.RichBlock{{
		Type: models.RichBlockTypeParagraph, RichBlockParagraph: &models.RichBlockParagraph{Text: models.RichText{PlainText: "Cedar for the shed"}},
	}}}})
	f.owner.SendVideoNote([]byte("A bench by the weir."))
	f.owner.WaitForText("Saved: A bench")
	assertEqual(t, "ideas", f.joinIdeaTexts(), "paint it like this gate (https://example.com/gate)|Cedar for the shed|A bench by the weir.")
}
