CREATE TABLE games (
    owner       TEXT NOT NULL,    -- a visitor, or 'pupil:' and a pupil's id
    givens      TEXT NOT NULL,
    pupil_id    INTEGER REFERENCES pupils ON DELETE CASCADE,
    puzzle_id   TEXT,             -- the saved puzzle that it was opened from
    grade       TEXT,
    seconds     INTEGER,
    -- The browser's copy of the game; docs/architecture.md describes the formats.
    board       TEXT NOT NULL,
    notes       TEXT NOT NULL,
    tried       TEXT NOT NULL,
    elapsed_ms  INTEGER NOT NULL,
    hints       INTEGER NOT NULL,
    mistakes    INTEGER NOT NULL,
    -- Counts the saves, and names the tab that made the last one.
    revision    INTEGER NOT NULL,
    writer      TEXT NOT NULL,
    serial      INTEGER NOT NULL,
    updated_at  INTEGER NOT NULL,
    advanced_at INTEGER NOT NULL, -- when a right digit was last added
    finished_at INTEGER,          -- the first win
    best_ms     INTEGER,
    history     TEXT NOT NULL,    -- last, because it is long and lists never read it
    PRIMARY KEY (owner, givens)
) STRICT;

CREATE INDEX games_by_pupil ON games (pupil_id) WHERE pupil_id IS NOT NULL;

-- Triggers keep a save to one statement. A player counts once, however often they replay.
CREATE TRIGGER count_new_game AFTER INSERT ON games WHEN NEW.puzzle_id IS NOT NULL BEGIN
    UPDATE puzzles SET plays = plays + 1, finishes = finishes + (NEW.finished_at IS NOT NULL)
    WHERE id = NEW.puzzle_id AND givens = NEW.givens;
END;

CREATE TRIGGER count_changed_game AFTER UPDATE ON games
WHEN NEW.puzzle_id IS NOT NULL AND (OLD.puzzle_id IS NULL OR OLD.finished_at IS NOT NEW.finished_at) BEGIN
    UPDATE puzzles SET plays = plays + (OLD.puzzle_id IS NULL), finishes = finishes + (NEW.finished_at IS NOT NULL)
    WHERE id = NEW.puzzle_id AND givens = NEW.givens;
END;

-- A link that makes another device this visitor, once.
CREATE TABLE handovers (
    token      TEXT NOT NULL PRIMARY KEY,
    visitor    TEXT NOT NULL UNIQUE,
    path       TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE dailies (
    day      INTEGER NOT NULL, -- days since the Unix epoch, in UTC
    grade    TEXT NOT NULL,
    givens   TEXT NOT NULL,
    solution TEXT NOT NULL,
    seconds  INTEGER NOT NULL,
    PRIMARY KEY (day, grade)
) STRICT;

CREATE INDEX dailies_by_givens ON dailies (givens);

CREATE TABLE vim_bests (
    visitor    TEXT NOT NULL,
    level      TEXT NOT NULL,
    score      INTEGER NOT NULL,
    seconds    INTEGER NOT NULL,
    keystrokes INTEGER NOT NULL,
    PRIMARY KEY (visitor, level)
) STRICT;
