-- Runs on a released schema before the program opens it.
DELETE FROM river_job;
DELETE FROM stale_walk_pages;
DELETE FROM episodes WHERE title LIKE 'Pending%';
DELETE FROM ideas WHERE id LIKE 'pending-%';
DELETE FROM photos WHERE id LIKE 'pending-%';
DELETE FROM telegram_updates WHERE state != 'done';
UPDATE notices SET delivered = revision;
