## Why a key was refused

vim-refused-space = Space is not a command.
vim-refused-key = { $name } is not a command.
vim-refused-in-edit = Type 1 to 9 here, or Esc to leave edit mode.
vim-refused-filled = This cell has a digit. Press r to replace it.
vim-refused-blank = This cell is blank. Press i to fill it.
vim-refused-repeat = There is no change to repeat yet.
vim-refused-undo = Already at the oldest change.
vim-refused-redo = Already at the newest change.
vim-refused-no-blank = There is no other blank.
vim-refused-edge = That is the edge of the grid.
vim-refused-given = This digit is a given, and givens are locked.
vim-refused-delete = There is nothing to delete here.

## The console and the banner

vim-console-mode =
    { $mode ->
        [normal] NORMAL
        [edit] EDIT
        [paused] PAUSED
        [won] WON
        [over] OVER
       *[waiting] WAITING
    }
vim-console-announce =
    { $mode ->
        [edit] edit mode
       *[normal] normal mode
    }
vim-console-keys = keys { $keys } par { $par }
vim-console-score = score { $score }
vim-banner-title = Vim Sudoku
vim-banner-paused = Paused
vim-banner-won = You win: { $score }
vim-banner-another = Press Space for another.
vim-banner-over = Game over
vim-banner-start =
    { $canUndo ->
        [true] Press Space to start. Press u to get back the game that you quit.
       *[false] Press Space to start.
    }
vim-banner-resume =
    { $canUndo ->
        [true] Press p to go on. Press u for a game that you quit before it.
       *[false] Press p to go on.
    }
vim-banner-limit =
    { $isLate ->
        [true] You ran out of time. { vim-banner-another }
       *[false] You ran out of keystrokes. { vim-banner-another }
    }
vim-banner-ended = That game ended in another tab
vim-banner-failed = No puzzle
vim-banner-bad-grid = A puzzle is 81 characters: 1 to 9, and . for a blank.
vim-banner-best = A new personal best!
