CREATE TABLE classes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    code        TEXT NOT NULL UNIQUE,
    secret_hash BLOB NOT NULL UNIQUE, -- SHA-256 of the secret in the teacher link
    title       TEXT NOT NULL,
    hints       INTEGER NOT NULL,
    checks      INTEGER NOT NULL,
    solver      INTEGER NOT NULL,
    varied      INTEGER NOT NULL,     -- each pupil gets a transform of their own
    locked      INTEGER NOT NULL DEFAULT 0,
    closed      INTEGER NOT NULL DEFAULT 0,
    created_at  INTEGER NOT NULL,
    active_at   INTEGER NOT NULL
) STRICT;

CREATE INDEX classes_by_activity ON classes (active_at);

-- Copies, so that deleting a saved puzzle never changes a class.
CREATE TABLE class_puzzles (
    class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    givens   TEXT NOT NULL,
    solution TEXT NOT NULL,
    grade    TEXT NOT NULL,
    seconds  INTEGER NOT NULL,
    PRIMARY KEY (class_id, number)
) STRICT;

CREATE TABLE pupils (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id     INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    token        TEXT NOT NULL UNIQUE, -- the value of the pupil's cookie
    name         TEXT NOT NULL,
    joined_at    INTEGER NOT NULL,
    return_code  TEXT,                 -- lets one new device in, until the time below
    return_until INTEGER
) STRICT;

CREATE INDEX pupils_by_class ON pupils (class_id);

-- The class's puzzles as one pupil sees them.
CREATE TABLE assignments (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    givens   TEXT NOT NULL,
    solution TEXT NOT NULL,
    PRIMARY KEY (pupil_id, number)
) STRICT;

-- Play puts off a class's deletion. Noting it once a minute is enough.
CREATE TRIGGER note_class_activity AFTER UPDATE ON games WHEN NEW.pupil_id IS NOT NULL BEGIN
    UPDATE classes SET active_at = NEW.updated_at
    WHERE id = (SELECT class_id FROM pupils WHERE id = NEW.pupil_id) AND active_at < NEW.updated_at - 60000;
END;

CREATE TRIGGER note_first_move AFTER INSERT ON games WHEN NEW.pupil_id IS NOT NULL BEGIN
    UPDATE classes SET active_at = NEW.updated_at WHERE id = (SELECT class_id FROM pupils WHERE id = NEW.pupil_id);
END;
