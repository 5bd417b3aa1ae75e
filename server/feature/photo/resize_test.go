package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"runtime"
	"slices"
	"testing"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/apng"

	"github.com/idea-leash/leash/server/testutil"
)

func resizeAndDecode(t *testing.T, original []byte) image.Image {
	t.Helper()
	resized, err := resizeImage(original)
	testutil.RequireNoError(t, err)
	decoded, err := jpeg.Decode(bytes.NewReader(resized.full))
	testutil.RequireNoError(t, err)
	return decoded
}

func isWhite(c color.Color) bool { return color.GrayModel.Convert(c).(color.Gray).Y > 0xf0 }

// buildJPEG returns a black 64 by 32 JPEG with a white top left corner and the given EXIF data.
func buildJPEG(t *testing.T, exifData string) []byte {
	t.Helper()
	file, err := encodeJPEG(imaging.Paste(imaging.New(64, 32, color.Black), imaging.New(16, 16, color.White), image.Point{}))
	testutil.RequireNoError(t, err)
	segment := []byte("Exif\x00\x00" + exifData)
	return slices.Concat([]byte("\xff\xd8\xff\xe1"), binary.BigEndian.AppendUint16(nil, uint16(len(segment)+2)), segment, file[2:])
}

func TestResizeImage_AppliesEveryOrientation(t *testing.T) {
	for orientation, whiteCorner := range map[rune]image.Point{
		1: {0, 0}, 2: {63, 0}, 3: {63, 31}, 4: {0, 31}, 5: {0, 0}, 6: {31, 0}, 7: {31, 63}, 8: {0, 63},
	} {
		entry := "\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00"
		actual := resizeAndDecode(t, buildJPEG(t, "MM\x00*\x00\x00\x00\x08\x00\x01"+entry+"\x00\x00\x00\x00"))
		if isPortrait := actual.Bounds().Dy() == 64; isPortrait != (orientation >= 5) || !isWhite(actual.At(whiteCorner.X, whiteCorner.Y)) {
			t.Errorf("orientation %d: bounds %v, expected a white corner at %v", orientation, actual.Bounds(), whiteCorner)
		}
	}
}

func TestResizeImage_IgnoresMalformedEXIF(t *testing.T) {
	if actual := resizeAndDecode(t, buildJPEG(t, "not TIFF data")).At(0, 0); !isWhite(actual) {
		t.Errorf("top left pixel = %v, expected white", actual)
	}
}

func TestResizeImage_RendersTransparencyAsWhite(t *testing.T) {
	var pngFile bytes.Buffer
	testutil.RequireNoError(t, png.Encode(&pngFile, image.NewNRGBA(image.Rect(0, 0, 1, 1))))
	const transparentWebP = "RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"
	for format, file := range map[string][]byte{"PNG": pngFile.Bytes(), "WebP": []byte(transparentWebP)} {
		if actual := resizeAndDecode(t, file).At(0, 0); !isWhite(actual) {
			t.Errorf("%s: pixel = %v, expected white", format, actual)
		}
	}
}

func TestResizeImage_KeepsPerPixelAlphaOfLossyWebP(t *testing.T) {
	actual := resizeAndDecode(t, testutil.ReadFile(t, "testdata/right_half_transparent.webp")) // 16 by 1, grey.
	if left, right := actual.At(0, 0), actual.At(15, 0); isWhite(left) || !isWhite(right) {
		t.Errorf("left pixel = %v, right pixel = %v; expected grey and white", left, right)
	}
}

func TestResizeImage_DecodesOneFrameOfAnimatedPNG(t *testing.T) {
	const sidePixels, frameCount = 256, 200
	frames := slices.Repeat([]apng.Frame{{Image: imaging.New(sidePixels, sidePixels, color.Black)}}, frameCount)
	frames[0].Image = imaging.New(sidePixels, sidePixels, color.White)
	var file bytes.Buffer
	testutil.RequireNoError(t, apng.Encode(&file, apng.APNG{Frames: frames}))

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	actual := resizeAndDecode(t, file.Bytes()).At(0, 0)
	runtime.ReadMemStats(&after)
	if allocatedBytes := after.TotalAlloc - before.TotalAlloc; !isWhite(actual) || allocatedBytes > frameCount*sidePixels*sidePixels {
		t.Errorf("pixel = %v after allocating %d bytes, expected only the white first frame to be decoded", actual, allocatedBytes)
	}
}
