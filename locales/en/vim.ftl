## The page

vim-page-title = Vim Sudoku
vim-page-description = Sudoku with Vim's modes and motions. Every second and every spare keystroke costs points.
vim-page-lead = Hands on the keys. Every keystroke counts.
vim-page-needs-keyboard = Vim Sudoku needs a keyboard, and this device seems to have none.
vim-page-play-by-touch = Play by touch
vim-page-needs-script-html = Vim Sudoku needs JavaScript. <a href="/play">The normal board</a> works without it.
vim-page-options = Next game
vim-page-difficulty = Difficulty
vim-page-time-limit = Time limit (minutes)
vim-page-keystroke-limit = Keystroke limit
vim-page-no-limit = Off
vim-page-bests = Personal bests
vim-page-scoring = You start with 100,000 points. A second costs 10, and a keystroke over par costs 50.
vim-page-board = Vim Sudoku board

## What each key does

vim-keys-title = Cheat sheet
vim-keys-game = Start, pause, quit
vim-keys-move = Left, down, up, right
vim-keys-count = A count repeats a move
vim-keys-row-ends = Start and end of the row
vim-keys-rows = First, last, fifth row
vim-keys-blanks = Next and previous blank
vim-keys-insert = Edit a blank
vim-keys-replace = Edit your own digit
vim-keys-write = In edit mode: write, clear
vim-keys-leave = Back to normal mode
vim-keys-delete = Delete
vim-keys-repeat = Repeat the last change
vim-keys-undo = Undo (a quit, too), redo

## Refusals

vim-refused-variant = Vim Sudoku is played on classic 9×9 puzzles only.
vim-refused-unsolved = The board is not this puzzle's solution.
vim-refused-keystrokes = There are fewer keystrokes than blanks.
