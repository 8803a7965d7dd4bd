-- JSON: when on the game's clock each cell got its digit, and when hints were taken. NULL if the browser sent none.
ALTER TABLE wins ADD COLUMN timeline TEXT;
-- JSON: the techniques that the timeline shows to have been found unaided, or hinted. NULL until they are worked out.
ALTER TABLE wins ADD COLUMN skills TEXT;
CREATE INDEX wins_without_skills ON wins (finished_at) WHERE timeline IS NOT NULL AND skills IS NULL;

-- A lesson's practice position that a visitor has answered rightly.
CREATE TABLE lesson_practice (
    visitor      TEXT NOT NULL,
    technique    TEXT NOT NULL,
    number       INTEGER NOT NULL,
    practiced_at INTEGER NOT NULL,
    PRIMARY KEY (visitor, technique, number)
) STRICT, WITHOUT ROWID;

-- Before this moment, everyone's day turned at midnight UTC.
ALTER TABLE status ADD COLUMN local_days_since INTEGER NOT NULL DEFAULT 0;
UPDATE status SET local_days_since = unixepoch() * 1000;
