package photo

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/jpeg"
	_ "image/png" // Registers its decoder.
	"slices"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/exif"
	"github.com/kovidgoyal/imaging/prism/meta/jpegmeta"
	_ "github.com/kovidgoyal/imaging/webp" // Registers its decoder.

	"github.com/idea-leash/leash/server/core/apperr"
)

const (
	maxSidePixels          = 2048
	maxThumbnailSidePixels = 640
)

// orientationTransforms maps an EXIF orientation to the transform that makes the image upright.
var orientationTransforms = map[int]func(image.Image) image.Image{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

type resizedImages struct {
	full, thumbnail []byte
	size            image.Point
}

// resizeImage encodes upright JPEGs from the pixels of original, so that none of its metadata is copied.
func resizeImage(original []byte) (resizedImages, error) {
	if len(original) > MaxBytes {
		return resizedImages{}, apperr.TooLarge("photo.too_many_bytes", "max_megabytes", MaxBytes>>20)
	}
	// A small file can declare huge dimensions, so the header is checked before decoding.
	// Importing imaging registers more formats than these three.
	header, format, err := image.DecodeConfig(bytes.NewReader(original))
	if err != nil || !slices.Contains([]string{"jpeg", "png", "webp"}, format) || min(header.Width, header.Height) < 1 {
		return resizedImages{}, apperr.Invalid("photo.unsupported_format", "format", format, "cause", err)
	}
	if header.Width > MaxPixels/header.Height {
		return resizedImages{}, apperr.TooLarge("photo.too_many_pixels", "max_megapixels", MaxPixels/1_000_000)
	}
	// imaging.Decode is unsuitable: it decodes every frame of an animation, rejects
	// malformed metadata, and passes a file that it cannot read to ImageMagick.
	decoded, _, err := image.Decode(bytes.NewReader(original))
	if err != nil {
		return resizedImages{}, apperr.Invalid("photo.decode_failed", "format", format, "cause", err)
	}
	if _, ok := decoded.(*image.NYCbCrA); ok {
		// imaging 1.12 gives a whole row of this type (lossy WebP) the alpha of its
		// first pixel. Hiding the type selects its generic path, which is correct.
		decoded = struct{ image.Image }{decoded}
	}
	if transform, ok := orientationTransforms[readOrientation(original)]; ok {
		decoded = transform(decoded)
	}
	fitted := imaging.Fit(decoded, maxSidePixels, maxSidePixels, imaging.CatmullRom)
	full, fullErr := encodeJPEG(fitted)
	thumbnail, thumbnailErr := encodeJPEG(imaging.Fit(fitted, maxThumbnailSidePixels, maxThumbnailSidePixels, imaging.CatmullRom))
	return resizedImages{full, thumbnail, fitted.Bounds().Size()}, errors.Join(fullErr, thumbnailErr)
}

// readOrientation returns the EXIF orientation of a JPEG, or 0 if file has no readable one.
func readOrientation(file []byte) (orientation int) {
	if metadata, _ := jpegmeta.ExtractMetadata(bytes.NewReader(file)); metadata != nil {
		if tags, _ := metadata.Exif(); tags != nil {
			if tag, err := tags.Get(exif.Orientation); err == nil {
				orientation, _ = tag.Int(0)
			}
		}
	}
	return orientation
}

func encodeJPEG(source image.Image) ([]byte, error) {
	// JPEG has no alpha channel: without a background, transparent pixels would be black.
	opaque := image.NewRGBA(source.Bounds())
	draw.Draw(opaque, opaque.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(opaque, opaque.Rect, source, opaque.Rect.Min, draw.Over)
	var file bytes.Buffer
	err := jpeg.Encode(&file, opaque, &jpeg.Options{Quality: 85})
	return file.Bytes(), err
}
