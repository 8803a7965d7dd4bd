-- The form of a game that browsers merge; docs/architecture.md describes it. NULL until a script has sent it.
ALTER TABLE games ADD COLUMN facts TEXT;
-- A plain save is one without facts. Browsers take each for one edit by a writer with this random name.
ALTER TABLE games ADD COLUMN plain_writer TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN plain_saves INTEGER NOT NULL DEFAULT 1;
-- JSON: the games of the same puzzle that linked devices brought along, until a browser has merged them.
ALTER TABLE games ADD COLUMN unmerged TEXT NOT NULL DEFAULT '[]';

UPDATE games SET plain_writer = lower(hex(randomblob(5)));

CREATE INDEX games_without_grade ON games (givens) WHERE grade IS NULL AND pupil_id IS NULL;

-- A finished attempt. Its figures are never updated. games.finished_at and games.best_ms sum these rows up.
CREATE TABLE wins (
    owner       TEXT NOT NULL,
    givens      TEXT NOT NULL,
    attempt     TEXT NOT NULL, -- a random name, so that a win sent twice is stored once
    pupil_id    INTEGER REFERENCES pupils ON DELETE CASCADE,
    elapsed_ms  INTEGER NOT NULL,
    mistakes    INTEGER,       -- NULL, as is hints, for a win whose counts were overwritten before this table existed
    hints       INTEGER,
    finished_at INTEGER NOT NULL,
    PRIMARY KEY (owner, givens, attempt)
) STRICT;

CREATE INDEX wins_by_pupil ON wins (pupil_id) WHERE pupil_id IS NOT NULL;

-- Each game's best time. The game's counts belong to it only if the board still shows that win.
-- A pupil's counts are kept either way, so that the class's results stay as the teacher last saw them.
INSERT INTO wins (owner, givens, attempt, pupil_id, elapsed_ms, mistakes, hints, finished_at)
SELECT owner, givens, plain_writer || '.best', pupil_id, best_ms,
       iif(keeps_counts, mistakes, NULL), iif(keeps_counts, hints, NULL), finished_at
FROM (
    SELECT owner, givens, plain_writer, pupil_id, best_ms, mistakes, hints, finished_at,
           pupil_id IS NOT NULL OR (instr(board, '.') = 0 AND elapsed_ms = best_ms) AS keeps_counts
    FROM games WHERE best_ms IS NOT NULL AND finished_at IS NOT NULL
);

-- A slower win that is still on the board: a full board on which no two cells clash.
WITH RECURSIVE cells (cell) AS (SELECT 0 UNION ALL SELECT cell + 1 FROM cells WHERE cell < 80),
peers (one, other) AS MATERIALIZED (
    SELECT a.cell + 1, b.cell + 1 FROM cells a JOIN cells b ON a.cell < b.cell
    WHERE a.cell / 9 = b.cell / 9 OR a.cell % 9 = b.cell % 9
       OR (a.cell / 27 = b.cell / 27 AND a.cell % 9 / 3 = b.cell % 9 / 3)
)
INSERT INTO wins (owner, givens, attempt, pupil_id, elapsed_ms, mistakes, hints, finished_at)
SELECT owner, givens, plain_writer || '.last', pupil_id, elapsed_ms, mistakes, hints, updated_at FROM games
WHERE elapsed_ms != best_ms AND instr(board, '.') = 0
  AND NOT EXISTS (SELECT 1 FROM peers WHERE substr(board, one, 1) = substr(board, other, 1));

-- A cookie whose games have been joined to another visitor's. That visitor is never an alias itself.
CREATE TABLE visitor_aliases (
    alias   TEXT NOT NULL PRIMARY KEY,
    visitor TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX visitor_aliases_by_visitor ON visitor_aliases (visitor);

-- The browser that used the link. It may send the same form again.
ALTER TABLE handovers ADD COLUMN accepted_by TEXT;
