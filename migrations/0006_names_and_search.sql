-- When a page last reused the puzzle in place of saving a copy. A visitor's list goes by it.
ALTER TABLE puzzles ADD COLUMN saved_again_at INTEGER;

DROP INDEX puzzles_by_visitor;
CREATE INDEX puzzles_by_visitor ON puzzles (saved_by, coalesce(saved_again_at, created_at)) WHERE deleted_at IS NULL;

-- The label that pages show. With two spaces after it, each of its characters starts a run of three.
ALTER TABLE puzzles ADD COLUMN search_label TEXT AS (iif(title = '', 'Live-' || level, title) || '  ');

DROP TRIGGER index_new_puzzle;
DROP TRIGGER index_renamed_puzzle;
DROP TABLE puzzle_search;

-- Finds any three characters or more of a label or id, whatever their case and accents.
CREATE VIRTUAL TABLE puzzle_search USING fts5 (
    search_label, id, content = puzzles, content_rowid = created_at, tokenize = 'trigram remove_diacritics 1'
);
-- A write now and then merges a fixed number of the index's pages. Small pages keep that pause short.
INSERT INTO puzzle_search (puzzle_search, rank) VALUES ('pgsz', 1000);
INSERT INTO puzzle_search (puzzle_search) VALUES ('rebuild');

-- The index's runs of three. A shorter search is the start of one.
CREATE VIRTUAL TABLE puzzle_search_runs USING fts5vocab (puzzle_search, instance);

CREATE TRIGGER index_new_puzzle AFTER INSERT ON puzzles BEGIN
    INSERT INTO puzzle_search (rowid, search_label, id) VALUES (NEW.created_at, NEW.search_label, NEW.id);
END;

CREATE TRIGGER index_renamed_puzzle AFTER UPDATE OF title ON puzzles BEGIN
    INSERT INTO puzzle_search (puzzle_search, rowid, search_label, id)
    VALUES ('delete', OLD.created_at, OLD.search_label, OLD.id);
    INSERT INTO puzzle_search (rowid, search_label, id) VALUES (NEW.created_at, NEW.search_label, NEW.id);
END;

-- Finds the puzzles with a grid. An ordinary index would take each row of an import on a page of its own, and write
-- that page out at every commit. A full-text index only appends and merges.
CREATE VIRTUAL TABLE puzzle_grids USING fts5 (
    givens, content = puzzles, content_rowid = created_at, columnsize = 0, tokenize = "ascii tokenchars '. '"
);
INSERT INTO puzzle_grids (puzzle_grids, rank) VALUES ('pgsz', 1000);
INSERT INTO puzzle_grids (puzzle_grids) VALUES ('rebuild');
INSERT INTO puzzle_grids (puzzle_grids, rank) VALUES ('secure-delete', 1);

CREATE TRIGGER index_new_grid AFTER INSERT ON puzzles BEGIN
    INSERT INTO puzzle_grids (rowid, givens) VALUES (NEW.created_at, NEW.givens);
END;

CREATE TRIGGER forget_erased_grid AFTER DELETE ON puzzles BEGIN
    INSERT INTO puzzle_grids (puzzle_grids, rowid, givens) VALUES ('delete', OLD.created_at, OLD.givens);
END;

-- Visitors save one puzzle at a time, so theirs keep the ordinary index too.
DROP INDEX puzzles_by_givens;
CREATE INDEX puzzles_by_givens ON puzzles (givens, saved_by) WHERE saved_by IS NOT NULL;

-- How far the latest import got. It has one row at most.
CREATE TABLE last_import (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    started_at  INTEGER NOT NULL,
    total       INTEGER NOT NULL, -- the valid puzzles in the file
    saved       INTEGER NOT NULL, -- with those that were saved already
    is_finished INTEGER NOT NULL
) STRICT;

-- The player's own name for the game.
ALTER TABLE games ADD COLUMN title TEXT;
-- A deleted game is a blank row, which tells tabs and devices to drop their copies. The next move clears the flag.
ALTER TABLE games ADD COLUMN is_deleted INTEGER NOT NULL DEFAULT 0;
