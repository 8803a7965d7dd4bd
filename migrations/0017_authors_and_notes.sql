-- Who set a puzzle, and their own words about its rules. A class keeps a copy, as it does of the grid.
ALTER TABLE puzzles ADD COLUMN author TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE class_puzzles ADD COLUMN author TEXT NOT NULL DEFAULT '';
ALTER TABLE class_puzzles ADD COLUMN note TEXT NOT NULL DEFAULT '';
