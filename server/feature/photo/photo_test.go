package photo_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kovidgoyal/imaging"

	"github.com/idea-leash/leash/server/app"
	"github.com/idea-leash/leash/server/app/apptest"
	"github.com/idea-leash/leash/server/core/apperr"
	"github.com/idea-leash/leash/server/core/llm"
	"github.com/idea-leash/leash/server/core/track"
	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/feature/photo"
	"github.com/idea-leash/leash/server/feature/walk"
	"github.com/idea-leash/leash/server/testutil"
	"github.com/idea-leash/leash/wiki"
)

// fixture is also the fake vision model, which returns modelReply and modelErr.
type fixture struct {
	*apptest.Fixture
	*photo.Service
	t          *testing.T
	modelReply string
	modelErr   error
}

func (f *fixture) Complete(_ context.Context, p llm.Prompt) (llm.Reply, error) {
	_, err := jpeg.Decode(bytes.NewReader(p.Images[0]))
	testutil.RequireNoError(f.t, err)
	return llm.Reply{Model: "fake-model", Text: f.modelReply}, f.modelErr
}

func (f *fixture) addPhoto(upload photo.Upload, content []byte) photo.Photo {
	f.t.Helper()
	p, err := f.Add(f.t.Context(), upload, bytes.NewReader(content))
	testutil.RequireNoError(f.t, err)
	f.DrainJobs()
	return p
}

func (f *fixture) listPhotos() []photo.Photo {
	f.t.Helper()
	photos, err := f.List(f.t.Context(), time.Time{})
	testutil.RequireNoError(f.t, err)
	return photos
}

func (f *fixture) readPage() string {
	f.t.Helper()
	doc, err := f.Wiki.Read(context.Background(), wiki.TypePhoto.FormatID("p"))
	testutil.RequireNoError(f.t, err)
	return doc.Body
}

// readJPEGFiles returns the content of every JPEG in the data directory and the wiki.
func (f *fixture) readJPEGFiles() (contents [][]byte) {
	testutil.RequireNoError(f.t, filepath.WalkDir(f.Home, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".jpg") {
			content, err := os.ReadFile(path)
			contents = append(contents, content)
			return err
		}
		return err
	}))
	return contents
}

const gpsTag = "GPS 51.4321 N 7.6543 E"

// buildRotatedJPEG returns a JPEG with EXIF orientation 6 and a GPS tag. Its left half, which is displayed at the top, is white.
func buildRotatedJPEG(t *testing.T, width, height int) []byte {
	var file bytes.Buffer
	testutil.RequireNoError(t, jpeg.Encode(&file, imaging.Paste(imaging.New(width, height, color.Black), imaging.New(width/2, height, color.White), image.Point{}), nil))
	const orientationEntry = "\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"
	exif := "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01" + orientationEntry + "\x00\x00\x00\x00" + gpsTag
	return slices.Concat([]byte("\xff\xd8\xff\xe1"), binary.BigEndian.AppendUint16(nil, uint16(len(exif)+2)), []byte(exif), file.Bytes()[2:])
}

func TestAdd_AppliesOrientationAndStripsMetadata(t *testing.T) {
	f := newFixture(t)
	if p := f.addPhoto(photo.Upload{ID: "p"}, buildRotatedJPEG(t, 4096, 200)); p.Width != 100 || p.Height != 2048 {
		t.Errorf("actual %d by %d, expected 100 by 2048", p.Width, p.Height)
	}
	if fileCount := len(f.readJPEGFiles()); fileCount != 3 {
		t.Fatalf("actual %d files, expected the photo, its thumbnail and the wiki attachment", fileCount)
	}
	for _, content := range f.readJPEGFiles() {
		decoded, err := jpeg.Decode(bytes.NewReader(content))
		testutil.RequireNoError(t, err)
		if red, _, _, _ := decoded.At(decoded.Bounds().Dx()-1, 0).RGBA(); red < 0xf000 {
			t.Error("top right pixel is dark, expected white")
		}
		if bytes.Contains(content, []byte(gpsTag)) || bytes.Contains(content, []byte("Exif")) {
			t.Error("metadata was kept")
		}
	}
}

func TestAdd_IsIdempotentBeforeAndAfterDelete(t *testing.T) {
	f := newFixture(t)
	for range 2 {
		f.addPhoto(photo.Upload{ID: "p", Caption: "A [heron](x)"}, buildRotatedJPEG(t, 40, 20))
	}
	if len(f.listPhotos()) != 1 || len(f.readJPEGFiles()) != 3 || !strings.Contains(f.readPage(), `![A \[heron\](x)](../../attachments/`) {
		t.Fatalf("after a repeat: %d photos, %d files, page:\n%s", len(f.listPhotos()), len(f.readJPEGFiles()), f.readPage())
	}
	testutil.RequireNoError(t, f.Delete(t.Context(), "p"))
	testutil.RequireNoError(t, f.Trash.EraseAll(t.Context()))
	f.addPhoto(photo.Upload{ID: "p"}, buildRotatedJPEG(t, 40, 20))
	_, err := f.GetPath(t.Context(), "p", false)
	_, pageErr := f.Wiki.Read(t.Context(), wiki.TypePhoto.FormatID("p"))
	if len(f.listPhotos())+len(f.readJPEGFiles()) > 0 || !errors.Is(pageErr, fs.ErrNotExist) || !apperr.Is(err, apperr.KindNotFound) {
		t.Errorf("after deleting: %d photos, %d files, %v, %v", len(f.listPhotos()), len(f.readJPEGFiles()), pageErr, err)
	}
}

func TestHandleWalkChanged_LocatesEarlierPhoto(t *testing.T) {
	f := newFixture(t)
	start := f.Now().Add(-time.Hour)
	f.addPhoto(photo.Upload{ID: "during", At: start.Add(400 * time.Second)}, buildRotatedJPEG(t, 40, 20))
	f.addPhoto(photo.Upload{ID: "after"}, buildRotatedJPEG(t, 40, 20))
	fixes := tracktest.New(start).Walk(1000).Downsample(1)
	_, err := f.Walks.Upload(t.Context(), "w", walk.Upload{Kind: walk.KindPlain, StartedAt: start, EndedAt: fixes[len(fixes)-1].Time(), Zone: "UTC", Fixes: fixes})
	testutil.RequireNoError(t, err)
	photos, err := f.ListByWalk(t.Context(), f.Store, "w")
	testutil.RequireNoError(t, err)
	if len(photos) != 1 || photos[0].Lat == nil || track.Haversine(track.Point{*photos[0].Lat, *photos[0].Lon}, fixes[400].Point()) > 15 {
		t.Errorf("actual %+v, expected one photo halfway along", photos)
	}

	testutil.RequireNoError(t, f.Walks.Delete(t.Context(), "w"))
	_, err = f.Walks.SaveManual(t.Context(), "replacement", walk.ManualEntry{StartedAt: start, DurationSeconds: 800})
	testutil.RequireNoError(t, err)
	if photos, err := f.ListByWalk(t.Context(), f.Store, "replacement"); len(photos) != 1 || err != nil {
		t.Errorf("photos of the replacing walk = %+v, %v; expected one", photos, err)
	}
}

func TestAdd_ReplacesImplausibleTime(t *testing.T) {
	f := newFixture(t)
	if p := f.addPhoto(photo.Upload{ID: "p", At: f.Now().AddDate(8000, 0, 0)}, buildRotatedJPEG(t, 40, 20)); !p.At.Equal(f.Now()) {
		t.Errorf("actual %s, expected %s", p.At, f.Now())
	}
}

func TestAdd_RejectsInvalidInput(t *testing.T) {
	f := newFixture(t)
	var pngFile, gifFile bytes.Buffer
	testutil.RequireNoError(t, png.Encode(&pngFile, image.NewGray(image.Rect(0, 0, 1, 1))))
	testutil.RequireNoError(t, gif.Encode(&gifFile, image.NewGray(image.Rect(0, 0, 1, 1)), nil))
	oversizedPNG := pngFile.Bytes()
	binary.BigEndian.PutUint64(oversizedPNG[16:], 8000<<32|8000)
	binary.BigEndian.PutUint32(oversizedPNG[29:], crc32.ChecksumIEEE(oversizedPNG[12:29]))
	validJPEG := buildRotatedJPEG(t, 400, 200)
	for name, test := range map[string]struct {
		id       string
		content  []byte
		expected apperr.Kind
	}{
		"nothing":         {"p", nil, apperr.KindInvalid},
		"a drawing":       {"p", []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), apperr.KindInvalid},
		"a GIF":           {"p", gifFile.Bytes(), apperr.KindInvalid},
		"a PGM":           {"p", []byte("P5 1 1 255 x"), apperr.KindInvalid},
		"half a file":     {"p", validJPEG[:len(validJPEG)/2], apperr.KindInvalid},
		"a path as id":    {"../p", validJPEG, apperr.KindInvalid},
		"too many bytes":  {"p", make([]byte, photo.MaxBytes+1), apperr.KindTooLarge},
		"too many pixels": {"p", oversizedPNG, apperr.KindTooLarge},
	} {
		if _, err := f.Add(t.Context(), photo.Upload{ID: test.id}, bytes.NewReader(test.content)); !apperr.Is(err, test.expected) {
			t.Errorf("%s: actual %v, expected %s", name, err, test.expected)
		}
	}
	if len(f.readJPEGFiles()) > 0 {
		t.Error("a rejected upload left files")
	}
}

func TestSetLabels_ReplacesGeneratedLabels(t *testing.T) {
	f := newFixture(t)
	f.modelReply, f.modelErr = `{"labels":[" oak  leaf","Oak leaf","","acorn","moss","bark"]}`, nil
	f.addPhoto(photo.Upload{ID: "p"}, buildRotatedJPEG(t, 40, 20))
	if page := f.readPage(); !strings.Contains(page, "Unchecked guesses by fake-model: oak leaf, acorn, moss\n") || f.listPhotos()[0].FormatDescription() != "" {
		t.Errorf("generated labels are not marked:\n%s", page)
	}
	if _, err := f.SetLabels(t.Context(), "p", []string{"a", "b", "c", "d"}); !apperr.Is(err, apperr.KindInvalid) {
		t.Errorf("four labels: actual %v", err)
	}
	_, err := f.SetLabels(t.Context(), "p", []string{"beech leaf"})
	testutil.RequireNoError(t, err)
	f.DrainJobs()
	if page := f.readPage(); !strings.Contains(page, "Labels: beech leaf") || strings.Contains(page, "guess") {
		t.Errorf("the correction is not on the page:\n%s", page)
	}
}

func TestGenerateLabels_RetriesAndKeepsConfirmedLabels(t *testing.T) {
	f := newFixture(t)
	f.addPhoto(photo.Upload{ID: "unseen"}, buildRotatedJPEG(t, 40, 20))
	f.modelErr = apperr.Unavailable("apperr.verbatim", "message", "The model is unavailable.")
	f.addPhoto(photo.Upload{ID: "labelled"}, buildRotatedJPEG(t, 40, 20))
	f.addPhoto(photo.Upload{ID: "waiting"}, buildRotatedJPEG(t, 40, 20))
	_, err := f.SetLabels(t.Context(), "labelled", []string{"heron"})
	testutil.RequireNoError(t, err)
	f.modelReply, f.modelErr = `{"labels":["stork"]}`, nil
	f.AdvanceClock(time.Hour)
	f.DrainJobs()
	var actual []string
	for _, p := range f.listPhotos() {
		actual = append(actual, p.ID+":"+strings.Join(p.Labels.V, ",")+":"+p.GeneratedBy)
	}
	if expected := []string{"waiting:stork:fake-model", "labelled:heron:", "unseen::"}; !slices.Equal(actual, expected) {
		t.Errorf("actual %q, expected %q", actual, expected)
	}
}

func TestGenerateLabels_EndsWhenModelIsTurnedOff(t *testing.T) {
	f := newFixture(t)
	f.modelErr = apperr.Unavailable("apperr.verbatim", "message", "No model yet.")
	f.addPhoto(photo.Upload{ID: "p"}, buildRotatedJPEG(t, 40, 20))

	var log strings.Builder
	f.Restart(func(d *app.Deps) { d.Model, d.Log = nil, slog.New(slog.NewTextHandler(&log, nil)) })
	testutil.RequireNoError(t, f.Queue.Drain(t.Context(), f.Now().Add(time.Hour)))
	if log.Len() > 0 {
		t.Errorf("the log holds %s", &log)
	}
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	f := &fixture{t: t, modelErr: llm.ErrImagesUnsupported}
	f.Fixture = apptest.New(t, func(d *app.Deps) { d.Model = f })
	f.Service = f.Photos
	return f
}
