package podcast

import (
	"bytes"
	"context"
	"image"
	"image/draw"
	"image/jpeg"
	"slices"
	"time"

	"github.com/kovidgoyal/imaging"
	_ "github.com/kovidgoyal/imaging/webp" // Registers its decoder.

	"github.com/idea-leash/leash/server/core/apperr"
)

const (
	artworkTimeout = 15 * time.Second
	// Apple accepts up to 3,000 pixels a side.
	maxArtworkMegapixels = 25
	artworkSidePixels    = 512
)

// FetchArtwork returns the image at link as a JPEG of at most artworkSidePixels a side.
// It is always encoded anew, so no byte from the publisher reaches a browser.
func (c *Client) FetchArtwork(ctx context.Context, link string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, artworkTimeout)
	defer cancel()
	data, err := c.fetchDocument(ctx, link)
	if err != nil {
		return nil, err
	}
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || !slices.Contains([]string{"jpeg", "png", "webp", "gif"}, format) {
		return nil, apperr.Invalid("podcast.artwork_unreadable", "format", format)
	}
	if header.Width*header.Height > maxArtworkMegapixels*1e6 {
		return nil, apperr.TooLarge("podcast.artwork_too_large", "max_megapixels", maxArtworkMegapixels)
	}
	c.artworkMutex.Lock()
	defer c.artworkMutex.Unlock()
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, apperr.Invalid("podcast.artwork_unreadable", "format", format, "cause", err)
	}
	opaque := image.NewRGBA(decoded.Bounds())
	draw.Draw(opaque, opaque.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(opaque, opaque.Rect, decoded, opaque.Rect.Min, draw.Over)
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, imaging.Fit(opaque, artworkSidePixels, artworkSidePixels, imaging.CatmullRom), &jpeg.Options{Quality: 85})
	return encoded.Bytes(), err
}
