package telegram

import (
	"cmp"
	"context"
	"time"

	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/platform/db"
)

// liveLocation identifies the live location being recorded. The zero value means none.
type liveLocation struct {
	MessageID     int   `json:"message_id"`
	ExpiresAtUnix int64 `json:"until"`
}

var liveLocationSetting = db.Setting[liveLocation]{Key: "telegram.sharing"}

// handleLocation records a live location, which arrives as one message and then one edit of it per fix.
func (b *Bot) handleLocation(ctx context.Context, u *update) error {
	message, location := u.message, u.message.Location
	stored, err := liveLocationSetting.Get(ctx, b.deps.Store)
	switch {
	case err != nil:
		return err
	case location.LivePeriod == 0 && !u.isEdit:
		return apperr.Invalid("telegram.static_location")
	case location.LivePeriod == 0 && stored.MessageID == message.ID:
		return b.endLiveLocation(ctx)
	case location.LivePeriod == 0:
		return nil
	}

	// A location has no timestamp and may be handled hours late, so the fix has the time of the message.
	err = b.deps.Walks.AppendStream(ctx, walk.SourceTelegram, []track.Fix{{
		UnixMilli: 1000 * int64(cmp.Or(message.EditDate, message.Date)),
		Lat:       location.Latitude, Lon: location.Longitude, Accuracy: location.HorizontalAccuracy,
	}})
	if err != nil {
		return err
	}
	if current := (liveLocation{message.ID, int64(message.Date) + int64(location.LivePeriod)}); current != stored {
		err = b.deps.Store.Write(ctx, func(tx *db.Tx) error { return liveLocationSetting.Set(ctx, tx, current) })
	}
	if err != nil || u.isEdit {
		return err
	}
	return b.sendText(ctx, u, i18n.Format(ctx, "telegram.live_location_started"))
}

// endExpiredLiveLocation is needed because Android sends no final edit when a live location expires.
func (b *Bot) endExpiredLiveLocation(ctx context.Context, syncedAt time.Time) error {
	stored, err := liveLocationSetting.Get(ctx, b.deps.Store)
	if err != nil || stored.MessageID == 0 || syncedAt.Unix() <= stored.ExpiresAtUnix {
		return err
	}
	return b.endLiveLocation(ctx)
}

func (b *Bot) endLiveLocation(ctx context.Context) error {
	if err := b.deps.Walks.EndStream(ctx, walk.SourceTelegram); err != nil {
		return err
	}
	return b.deps.Store.Write(ctx, func(tx *db.Tx) error { return liveLocationSetting.Set(ctx, tx, liveLocation{}) })
}
