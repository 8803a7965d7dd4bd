-- The puzzle that a pupil opened last, and when. Joining opens the first, so the time is NULL until they open another
-- or come back after being away.
ALTER TABLE pupils ADD COLUMN open_number INTEGER NOT NULL DEFAULT 1;
ALTER TABLE pupils ADD COLUMN opened_at INTEGER;
