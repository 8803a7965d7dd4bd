## The frame of every page

site-name = Sudoku Saga
frame-title = { $title } · { site-name }
frame-description =
    Play Sudoku, watch a solver explain every step, and set up a class in a minute. No accounts and no tracking.
frame-skip = Skip to the content

## Parts that many pages have

copy-button = Copy
copy-label = Copy: { $label }
dialog-close = Close
kind-menu-label = Kind of puzzle
pager-label = Pages
pager-next = Next
pager-page = Page { $page }
pager-previous = Previous
problems-heading = { $count } could not be used
problems-mend = Mend it in the editor
puzzle-cages =
    { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }
puzzle-givens =
    { $count ->
        [one] { $count } given
       *[other] { $count } givens
    }
tick-known = Ticked
tick-needs-work = Took a hint

## What a screen reader says of a cell. These are joined with commas: "Row 1, column 2, blank, candidates 3 5".

square-place = Row { $row }, column { $column }
square-given = { $digit }, given
square-blank = blank
square-region = region { $number }
square-diagonal = on a diagonal
square-cage = { $size }-cell cage of { $sum } at { $cell }
square-candidates = candidates { $digits }
square-candidate-removed = { $digit } (removed)
square-labeled = labeled { $letter }
square-clashes = clashes
square-wrong = not the solution's digit
square-placed = placed by this step

## Typed text that is refused

typed-title-too-long = The title has { $length } characters, and the limit is { $limit }.
typed-nickname-too-long = The nickname has { $length } characters, and the limit is { $limit }.
typed-group-too-long = The group's name has { $length } characters, and the limit is { $limit }.
typed-search-too-long = The search has { $length } characters, and the limit is { $limit }.
typed-nickname-empty = Type a nickname first.
typed-date-malformed = The date must be written like 2026-07-16.
