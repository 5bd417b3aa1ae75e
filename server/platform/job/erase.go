package job

import (
	"context"

	"github.com/idea-leash/leash/server/platform/db"
)

// EraseJobs deletes the waiting jobs whose argument is an object that contains entityID.
// An argument that is only an ID holds none of the entity's content.
func EraseJobs(ctx context.Context, tx *db.Tx, entityID string) error {
	return tx.Execute(ctx, `DELETE FROM river_job WHERE state != 'running' AND json_type(args, '$.arg') = 'object'
		AND EXISTS (SELECT 1 FROM json_tree(args, '$.arg') WHERE atom = ?)`, entityID)
}

// EraseFinishedJobs deletes the finished jobs, whose arguments River retains while it is idle.
func EraseFinishedJobs(ctx context.Context, database *db.DB) error {
	return database.Execute(ctx, `DELETE FROM river_job WHERE finalized_at IS NOT NULL`)
}
