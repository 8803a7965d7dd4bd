-- Only an admin looks a grid up among all puzzles, and one pass over the table serves a whole import.
DROP TRIGGER index_new_grid;
DROP TRIGGER forget_erased_grid;
DROP TABLE puzzle_grids;
