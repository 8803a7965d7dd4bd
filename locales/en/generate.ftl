## The generator's page

generator-title = AI Puzzle Generator
generator-description =
    Watch recursive backtracking fill a Sudoku grid and dig it into a puzzle with exactly one solution.
generator-lead = Fill a grid, then dig it into a puzzle.
# The button that plays the replay.
generator-start = Start
generator-grid-empty = The grid is empty.
generator-ready = Your puzzle is ready
generator-seed = Seed { $seed }
generator-attempts =
    { $count ->
        [one] Took { $count } attempt
       *[other] Took { $count } attempts
    }
generator-note-symmetric-level = Levels have no symmetry, so this is a symmetric puzzle of the nearest grade.
generator-note-symmetric-cages = Cages have no symmetry, so this killer has none.
generator-note-level = A level sets the number of givens. The grade goes by the hardest step.
generator-play = Play This Puzzle
generator-solve = Solve with AI
generator-saved-as-html = Saved as <a href="{ $url }" translate="no">{ $id }</a>.
generator-form-label = Make a puzzle
generator-difficulty = Difficulty
generator-method = Method
generator-method-backtracking = Backtracking
generator-method-pattern = Pattern
generator-generate = Generate
generator-more-options = By kind, grade, technique or seed
generator-how-hard = How hard
generator-seed-field = Seed (optional)
generator-symmetric = Symmetric
generator-make-to-order = Make to order
generator-why-one-solution = Why one solution
generator-next-restore = Next digit put back
generator-first-solution = The first solution
generator-second-solution = The second solution
generator-log = Log of every change
generator-levels-explained =
    Backtracking leaves 45, 35 or 28 givens, and the pattern 41, 31 or 21. Easy falls to singles, Medium needs nothing
    past pairs, and Difficult always needs more than singles.
generator-givens-either = { $first } or { $second } givens
generator-board = The generator's board

## Menus of what to make

generator-group-pattern = By givens, from a pattern
generator-group-levels = By givens
generator-group-grades = Grade
generator-group-tougher = Tougher
generator-group-techniques = Needs a technique
generator-level-option =
    { $count ->
        [one] { $level }, { $count } given
       *[other] { $level }, { $count } givens
    }

## Requests that are refused

generator-symmetric-level = Symmetry goes with a grade or a technique, not with a difficulty.
generator-several-targets = Ask for one of difficulty, grade and technique, not for several.
generator-rating-without-master = A least rating goes only with a classic 9×9 puzzle of the grade master.
generator-bad-seed = The seed must be a whole number from 0 to { $highest }.
generator-pattern-without-level = The pattern method goes with a difficulty, not with a grade or a technique.
