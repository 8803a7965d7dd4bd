## The page

editor-title = Bring a puzzle
editor-description =
    Take a photo of a printed Sudoku, type it in, paste it or upload a file. Then play it or watch it solved.
editor-lead-html = Take a photo, type it or <a href="#paste">paste it</a>.
editor-photo = Photo
editor-palette = Palette
# E is a key on the keyboard, and stays as it is.
editor-blank-key-label = E: blank
editor-blank-key = blank
editor-undo = Undo
editor-redo = Redo
editor-painting-help = Pick a letter, then tap or drag over its cells.
editor-painting-done = Done
editor-remove-cage = Remove this cage
editor-verdict-label = Verdict
editor-likeliest-typo-html = <strong>Likeliest typo:</strong> { $typo }
editor-fix-typo = Fix it
editor-other-typos = Other possible typos
editor-title-field = Title (optional)
editor-save = Save
editor-play = Play
editor-solve = Solve with AI
editor-use-in-class = Use in a class
editor-print = Print
editor-check = Check the grid
editor-retry = Try again
editor-clear = Clear the grid
editor-own-puzzle = Making up a puzzle of your own?
editor-add-clue = Add a clue

## Rules

editor-rules = Size, diagonals, regions and cages
editor-sizes-label = Start afresh in another size
editor-diagonals = Diagonals count
editor-jigsaw = Jigsaw regions
editor-paint-regions = Paint the regions
editor-draw-cages = Draw killer cages
editor-regions-field = Jigsaw regions: a letter for each cell, row by row. Leave it empty for boxes.
editor-cages-field = Killer cages: a line for each, such as “15: r1c1 r1c2”.

## Hints for a puzzle on paper

editor-paper-title = Stuck on paper?
editor-layers-label = What you are typing
editor-layer-printed = Printed digits
editor-layer-own = My digits
editor-printed-help = Type the printed digits, then switch to yours and get a hint.
editor-own-help = Type the digits that you wrote in. The printed ones stay as they are.
editor-get-hint = Get a hint
editor-hint-explain = Explain
editor-hint-needs-solution = The printed digits must have one solution first.
editor-hint-mistake = Fix this first. The solution has something else in { $cells }.
editor-hint-solved = Every digit is right. You have solved it.

## Pasting and uploading

editor-paste-title = Paste or upload
editor-paste-field = Lines, grids, spreadsheet cells or links
editor-file-field = Or a file: .sdk, .sdm, .ss, .xlsx, .ods, CSV, JSON, OpenSudoku
editor-paste-submit = Preview
editor-paste-picture = You can also paste or drop a picture anywhere on this page. It is read, and not kept.
editor-paste-limits = Up to { $count } puzzles and { $megabytes } MB.

## The board, and what a screen reader adds to a marked cell

editor-board-givens = The puzzle's givens
editor-board-own = The puzzle with your digits
editor-cell-differs = solutions differ here
editor-cell-suspect = may be mistyped
editor-unreadable-cells = A cell takes one digit from 1 to { $highest }, so these were left blank: { $cells }.

## Verdicts. A value named $cells is a list of cells.

editor-compare = First compare the grid with the paper.
editor-one = One solution, from { $givens } givens.
editor-one-killer =
    { $givens ->
        [0] One solution, from { $cages } cages alone.
        [one] One solution, from { $cages } cages and one given.
       *[other] One solution, from { $cages } cages and { $givens } givens.
    }
editor-none = No solution. { editor-compare }
# $clash is one or more whole sentences.
editor-none-clash = No solution. { editor-compare } { $clash }
editor-none-cage = No solution. { editor-compare } A cage or its sum is wrong.
editor-none-several = No solution. { editor-compare } More than one given is wrong.
editor-none-suspects = No solution. { editor-compare } Start with { $cells }.
editor-none-regions = No grid fits these rules. Change the regions.
editor-many-uncaged = Many solutions so far. Cells that are in no cage: { $count }.
editor-many-typo = Many solutions. { editor-compare } A given may be missing or mistyped.
editor-many-too-few =
    Many solutions so far. You have { $givens } of the { $fewest } givens that a puzzle needs at least.
editor-many =
    Many solutions. Two of them differ in the { $count } marked cells. If you have typed every given, compare the grid
    with the paper.

## Possible typos

editor-typo-digit = The { $digit } in { $cell } may be a typo for { $other }.
editor-typo-misplaced = The { $digit } in { $cell } may belong in { $other }.
editor-typo-swapped = The { $digit } in { $cell } and the { $other_digit } in { $other_cell } may be swapped.
editor-typo-shifted-left = The digits in { $cells } may each belong one cell to the left.
editor-typo-shifted-right = The digits in { $cells } may each belong one cell to the right.
editor-typo-missing = The digit { $digit } may be missing from { $cell }.
editor-typo-extra = The { $digit } in { $cell } may not be a given at all.

## The preview of an import

preview-title = Your puzzles
preview-heading =
    { $count ->
        [one] { $count } puzzle found
       *[other] { $count } puzzles found
    }
preview-lead = Nothing is saved until you say so.
preview-bring-others = Bring others
preview-with-ticked = With the ticked ones:
preview-make-worksheet = Make a worksheet
preview-keeps-both = Play and Solve keep your digits and pencil marks.
preview-keeps-digits = Play and Solve keep your digits.
preview-keeps-marks = Play and Solve keep your pencil marks.
