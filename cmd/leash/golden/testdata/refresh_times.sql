-- Runs on a released schema before the program opens it.

-- Rows that the program deletes or acts on by age are made new, so that no result depends on the date.
UPDATE notices SET posted_at = unixepoch() * 1000;
UPDATE telegram_updates SET received_at = unixepoch() * 1000;
UPDATE recaps SET finished_at = (unixepoch() - 3600) * 1000;
UPDATE episode_choices SET offered_at = unixepoch() * 1000;
UPDATE walks SET deleted_at = unixepoch() * 1000 WHERE deleted_at IS NOT NULL;
UPDATE ideas SET deleted_at = (unixepoch() - 60) * 1000 + seq WHERE deleted_at IS NOT NULL AND id NOT LIKE 'pending-%';
UPDATE walk_streams SET heard_at = unixepoch() * 1000;
UPDATE shows SET queued_at = (unixepoch() + 86400) * 1000;
UPDATE settings SET value = json_set(value, '$.caught_up', strftime('%Y-%m-%dT%H:%M:%SZ')) WHERE key = 'telegram.account';

-- Every job is due, and new: a job that waits for a model is snoozed for a tenth of its age.
UPDATE river_job SET created_at = datetime(), scheduled_at = datetime('now', '-1 minute');
