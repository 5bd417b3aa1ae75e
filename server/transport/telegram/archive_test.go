package telegram_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/idea-leash/leash/server/core/track/tracktest"
	"github.com/idea-leash/leash/server/testutil"
)

func TestImportFile_ReportsSkippedRideInArchive(t *testing.T) {
	f := newPairedFixture(t, fixtureOptions{})
	gpx := tracktest.New(time.Date(2026, time.June, 9, 8, 0, 0, 0, time.UTC)).Walk(1000).EncodeGPX().String()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, sport := range []string{"walking", "cycling"} {
		entry, err := w.Create(sport + ".gpx")
		testutil.RequireNoError(t, err)
		_, err = entry.Write([]byte(strings.Replace(gpx, "walking", sport, 1)))
		testutil.RequireNoError(t, err)
	}
	testutil.RequireNoError(t, w.Close())

	f.owner.SendFile("export.zip", archive.Bytes())
	f.owner.WaitForText("Skipped 1 ride.")
}
