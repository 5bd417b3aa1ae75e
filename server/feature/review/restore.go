package review

import (
	"context"
	"errors"

	"github.com/idea-leash/leash/server/feature/episode"
	"github.com/idea-leash/leash/server/platform/db"
)

// RestoreQuizTotals undoes ArchiveQuizTotals, because the rounds of the episode count again.
func RestoreQuizTotals(ctx context.Context, tx *db.Tx, restored episode.Restored) error {
	archived, archivedErr := archivedTotalsSetting.Get(ctx, tx)
	sum, sumErr := sumWithArchivedTotals(ctx, tx, restored.EpisodeID)
	if err := errors.Join(archivedErr, sumErr); err != nil {
		return err
	}
	archived.RoundCount -= sum.RoundCount - archived.RoundCount
	archived.PerfectCount -= sum.PerfectCount - archived.PerfectCount
	archived.CorrectCount -= sum.CorrectCount - archived.CorrectCount
	return archivedTotalsSetting.Set(ctx, tx, archived)
}
