-- A class holds any number of assignments. Each existing class becomes a class with one.
ALTER TABLE assignments RENAME TO pupil_puzzles;

CREATE TABLE assignments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id     INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title        TEXT NOT NULL,
    group_name   TEXT NOT NULL DEFAULT '', -- empty unless it is for one group
    pupil_ids    TEXT,                     -- a JSON array, if it is for chosen pupils
    hints        INTEGER NOT NULL,
    checks       INTEGER NOT NULL,
    solver       INTEGER NOT NULL,
    varied       INTEGER NOT NULL,         -- each pupil gets a transform of their own
    closed       INTEGER NOT NULL DEFAULT 0,
    due_day      INTEGER,                  -- days since the Unix epoch
    technique    TEXT,                     -- what it practices
    created_at   INTEGER NOT NULL,
    -- Puzzles are numbered through the whole class, and a number is never used again.
    first_number INTEGER NOT NULL,
    puzzle_count INTEGER NOT NULL
) STRICT;

CREATE INDEX assignments_by_class ON assignments (class_id);

INSERT INTO assignments (id, class_id, title, hints, checks, solver, varied, created_at, first_number, puzzle_count)
SELECT id, id, title, hints, checks, solver, varied, created_at, 1,
       (SELECT count(*) FROM class_puzzles WHERE class_id = classes.id)
FROM classes;

ALTER TABLE classes DROP COLUMN hints;
ALTER TABLE classes DROP COLUMN checks;
ALTER TABLE classes DROP COLUMN solver;
ALTER TABLE classes DROP COLUMN varied;
ALTER TABLE classes ADD COLUMN last_number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN paused_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN shared_devices INTEGER NOT NULL DEFAULT 0; -- pupils sign in by tapping their name
ALTER TABLE classes ADD COLUMN hides_clock INTEGER NOT NULL DEFAULT 0;
UPDATE classes SET last_number = (SELECT puzzle_count FROM assignments WHERE id = classes.id);

ALTER TABLE class_puzzles ADD COLUMN assignment_id INTEGER REFERENCES assignments ON DELETE CASCADE;
-- The kind of puzzle that the teacher asked for, as forms spell it. NULL for a saved or pasted one.
ALTER TABLE class_puzzles ADD COLUMN recipe TEXT;
UPDATE class_puzzles SET assignment_id = class_id;
CREATE INDEX class_puzzles_by_assignment ON class_puzzles (assignment_id);

ALTER TABLE pupil_puzzles ADD COLUMN assignment_id INTEGER REFERENCES assignments ON DELETE CASCADE;
-- Copied from the game, so that finding a pupil's unfinished puzzles does not read their finished ones.
ALTER TABLE pupil_puzzles ADD COLUMN is_done INTEGER NOT NULL DEFAULT 0;
UPDATE pupil_puzzles SET
    assignment_id = (SELECT class_id FROM pupils WHERE id = pupil_id),
    is_done = EXISTS (
        SELECT 1 FROM games
        WHERE owner = 'pupil:' || pupil_puzzles.pupil_id AND givens = pupil_puzzles.givens AND best_ms IS NOT NULL
    );
CREATE INDEX pupil_puzzles_by_assignment ON pupil_puzzles (assignment_id, pupil_id, number);
CREATE INDEX pupil_puzzles_by_givens ON pupil_puzzles (pupil_id, givens);
CREATE INDEX pupil_puzzles_unfinished ON pupil_puzzles (pupil_id) WHERE NOT is_done;

CREATE TRIGGER note_pupil_win AFTER INSERT ON wins WHEN NEW.pupil_id IS NOT NULL BEGIN
    UPDATE pupil_puzzles SET is_done = 1 WHERE pupil_id = NEW.pupil_id AND givens = NEW.givens;
END;

-- A pupil from the teacher's list has joined_at 0.
ALTER TABLE pupils ADD COLUMN group_name TEXT NOT NULL DEFAULT '';
-- The secret in the QR code of the pupil's card. The card's short code follows from it.
ALTER TABLE pupils ADD COLUMN card_key TEXT NOT NULL DEFAULT '';
UPDATE pupils SET card_key = lower(hex(randomblob(16)));

-- The cookie of an entry that was merged into another goes on working.
CREATE TABLE merged_pupils (
    token     TEXT NOT NULL PRIMARY KEY,
    former_id INTEGER NOT NULL,
    pupil_id  INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
) STRICT;

CREATE INDEX merged_pupils_by_pupil ON merged_pupils (pupil_id);

-- The techniques at which a pupil took a hint or stalled.
CREATE TABLE pupil_needs (
    pupil_id  INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    technique TEXT NOT NULL,
    hints     INTEGER NOT NULL,
    stalls    INTEGER NOT NULL,
    last_at   INTEGER NOT NULL,
    PRIMARY KEY (pupil_id, number, technique)
) STRICT;

-- The game's clock when a right digit was last added.
ALTER TABLE games ADD COLUMN advanced_ms INTEGER NOT NULL DEFAULT 0;
UPDATE games SET advanced_ms = elapsed_ms WHERE pupil_id IS NOT NULL;

-- An erased puzzle leaves nothing in the search index.
INSERT INTO puzzle_search (puzzle_search, rank) VALUES ('secure-delete', 1);

CREATE TRIGGER forget_erased_puzzle AFTER DELETE ON puzzles BEGIN
    INSERT INTO puzzle_search (puzzle_search, rowid, search_label, id)
    VALUES ('delete', OLD.created_at, OLD.search_label, OLD.id);
    UPDATE puzzle_totals SET live = live - (OLD.deleted_at IS NULL), deleted = deleted - (OLD.deleted_at IS NOT NULL);
END;
