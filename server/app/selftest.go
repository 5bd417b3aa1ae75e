package app

import (
	"context"
	"log/slog"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/pbnjay/memory"

	"github.com/idea-leash/leash/quiz"
	"github.com/idea-leash/leash/server/core/health"
	"github.com/idea-leash/leash/server/core/i18n"
	"github.com/idea-leash/leash/server/feature/doctor"
	"github.com/idea-leash/leash/server/platform/config"
)

// RunSelfTest runs the models that cfg selects on built-in samples, and checks that the wiki can be
// written. It downloads nothing. The report names no user directory, so that it can be published.
func RunSelfTest(ctx context.Context, cfg config.Config, version string) []health.Status {
	cfg.Offline = true
	external := newAdapters(ctx, cfg, slog.New(slog.DiscardHandler))
	defer external.closeModels()
	system := doctor.NewStatus(ctx, "system", i18n.Format(ctx, "selftest.system", "version", version,
		"platform", runtime.GOOS+"/"+runtime.GOARCH, "cores", runtime.NumCPU(), "memory", humanize.IBytes(memory.TotalMemory())), nil)
	modelStatuses := external.prepareModels(ctx)
	selfTest := doctor.SelfTest{
		Transcriber: external.transcriber, Models: quiz.Models{Language: external.model.Completer(), Embedder: external.embedder.Embedder()},
	}
	statuses := slices.Concat([]health.Status{system}, modelStatuses, selfTest.Run(ctx), []health.Status{checkWiki(ctx, cfg)})
	if userDirectory, _ := os.UserHomeDir(); len(userDirectory) > 1 {
		for i := range statuses {
			statuses[i].Detail = strings.ReplaceAll(statuses[i].Detail, userDirectory, "~")
		}
	}
	return statuses
}
