## Filling a grid by backtracking. $depth counts the calls of a recursive function.

trace-place = Depth { $depth }: { $digit } fits in { $cell }. Place it and go one call deeper.
trace-place-last = Depth { $depth }: place { $digit } in { $cell }. The grid is full, so every call returns true.
trace-backtrack = Depth { $depth }: no digit works in { $failed }, so take the { $digit } back out of { $cell }.

## Filling a grid from a pattern

trace-pattern =
    Start from a pattern: each row is the row above moved three places left,
    and one place more where a new band of boxes begins.
trace-shuffle-rows = Shuffle the three rows within each band. Every box keeps its nine digits.
trace-shuffle-columns = Shuffle the three columns within each stack. Again every box keeps its digits.
trace-shuffle-bands = Shuffle the three bands: rows of boxes move as a whole.
trace-shuffle-stacks = Shuffle the three stacks: columns of boxes move as a whole.
trace-shuffle-digits = Rename the digits, then check the full grid: every row, column and box holds 1 to 9.

## Removing digits

trace-remove = Remove the { $digit } from { $cell } and count the solutions, stopping at two.
trace-restore-second-solution = A second solution appeared, so put the { $digit } back in { $cell }.
trace-restore-undecided = A quick search cannot rule out a second solution, so put the { $digit } back in { $cell }.
trace-restore-symmetry = The opposite digit went back, so put the { $digit } back in { $cell } to keep the symmetry.
trace-ease = The puzzle is too hard for its grade, so put the { $digit } back in { $cell }.

## Cages. $cage is such as "the cage of 15 at r1c1".

trace-cage = Join neighbors whose digits differ, and add them up. That makes { $cage }.
trace-recut =
    { $count ->
        [one] The solver gets stuck here, so cut these cells anew, into { $count } cage.
       *[other] The solver gets stuck here, so cut these cells anew, into { $count } cages.
    }
trace-join = The puzzle is too easy for its grade, so join two cages into { $cage }.
trace-clear = Erase every digit. If the solver can finish from the sums, there is one solution.
