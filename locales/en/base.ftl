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
