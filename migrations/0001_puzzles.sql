-- Times are milliseconds since the Unix epoch. Grids are 81 characters by rows, with '.' for a blank.

CREATE TABLE puzzles (
    id         TEXT NOT NULL PRIMARY KEY,
    givens     TEXT NOT NULL,
    solution   TEXT NOT NULL,
    title      TEXT NOT NULL DEFAULT '',
    level      TEXT NOT NULL,           -- the word that starts the id
    created_at INTEGER NOT NULL UNIQUE, -- the number that ends the id
    saved_by   TEXT,                    -- a visitor; NULL for an admin's import
    featured   INTEGER NOT NULL DEFAULT 0,
    deleted_at INTEGER,
    plays      INTEGER NOT NULL DEFAULT 0,
    finishes   INTEGER NOT NULL DEFAULT 0,
    -- NULL until the puzzle has been rated in the background.
    rating     REAL,
    grade      TEXT,
    seconds    INTEGER
) STRICT;

CREATE INDEX puzzles_by_givens ON puzzles (givens);
CREATE INDEX puzzles_by_visitor ON puzzles (saved_by, created_at) WHERE deleted_at IS NULL;
CREATE INDEX puzzles_featured ON puzzles (created_at) WHERE featured AND deleted_at IS NULL;
CREATE INDEX puzzles_unrated ON puzzles (created_at) WHERE rating IS NULL;
CREATE INDEX puzzles_deleted ON puzzles (created_at) WHERE deleted_at IS NOT NULL;

-- One index for each order of the admin list, so that a page never sorts the table.
CREATE INDEX puzzles_by_title ON puzzles (title COLLATE NOCASE, created_at);
CREATE INDEX puzzles_by_plays ON puzzles (plays, created_at);
CREATE INDEX puzzles_by_finishes ON puzzles (finishes, created_at);
CREATE INDEX puzzles_by_rating ON puzzles (rating, created_at);

-- Finds any three characters or more of a title or id without reading the table. Rows are never deleted outright.
CREATE VIRTUAL TABLE puzzle_search USING fts5 (title, id, content = puzzles, content_rowid = created_at, tokenize = trigram);

CREATE TRIGGER index_new_puzzle AFTER INSERT ON puzzles BEGIN
    INSERT INTO puzzle_search (rowid, title, id) VALUES (NEW.created_at, NEW.title, NEW.id);
END;

CREATE TRIGGER index_renamed_puzzle AFTER UPDATE OF title ON puzzles BEGIN
    INSERT INTO puzzle_search (puzzle_search, rowid, title, id) VALUES ('delete', OLD.created_at, OLD.title, OLD.id);
    INSERT INTO puzzle_search (rowid, title, id) VALUES (NEW.created_at, NEW.title, NEW.id);
END;

-- count(*) reads a whole index, so triggers keep the totals that the admin list shows.
CREATE TABLE puzzle_totals (live INTEGER NOT NULL, deleted INTEGER NOT NULL) STRICT;
INSERT INTO puzzle_totals VALUES (0, 0);

CREATE TRIGGER count_new_puzzle AFTER INSERT ON puzzles BEGIN
    UPDATE puzzle_totals SET live = live + 1;
END;

CREATE TRIGGER count_deleted_puzzle AFTER UPDATE OF deleted_at ON puzzles BEGIN
    UPDATE puzzle_totals SET
        live = live + (NEW.deleted_at IS NULL) - (OLD.deleted_at IS NULL),
        deleted = deleted - (NEW.deleted_at IS NULL) + (OLD.deleted_at IS NULL);
END;
