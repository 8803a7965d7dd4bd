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

-- The player's own name for the game.
ALTER TABLE games ADD COLUMN title TEXT;
-- A deleted game is a blank row, which tells tabs and devices to drop their copies. The next move clears the flag.
ALTER TABLE games ADD COLUMN is_deleted INTEGER NOT NULL DEFAULT 0;
