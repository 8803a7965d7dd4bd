## The solver's page

solver-title = AI Solver: { $puzzle }
solver-description = Watch a Sudoku solved one step at a time, with the reason for every digit.
solver-heading-html = <span class="wide-only">AI Solver: </span>{ $puzzle }
# The button that plays the replay.
solver-start = Solve
solver-press-solve = Press Solve to watch, or pick any step in the log.
solver-press-step = Press Step to see the next move.
solver-chain = This chain
solver-chain-previous = Previous link
solver-chain-next = Link by link
# Eureka is a notation for chains.
solver-chain-copy = Copy in Eureka
solver-mode = Solver mode
solver-mode-classic = Classic
solver-mode-expert = Expert
solver-about-expert = Always the simplest step. The hardest is rated { $rating } on a scale from 1 to 11.
solver-about-classic = Singles first, then trial and error.
solver-too-long-html =
    <a href="{ $expert }">Watch the expert solver</a>, or <a href="{ $lab }">see how this search begins</a>.
solver-all-steps = All steps here
solver-key = What the colors, rings and arrows mean
solver-solution-heading = Solution
solver-listed-step-html = <strong>{ $technique }.</strong> { $text }
solver-share = Share
solver-copy-link = Copy link
solver-generate = Generate New
solver-board = The solver's board
solver-solution-board = The solution

## What the solver makes of a player's digits and marks

solver-from-wrong-digit = The digit in { $cell } is not the solution's, so the solver starts without it.
solver-from-wrong-digits = The marked digits ({ $cells }) are not the solution's, so the solver starts without them.
solver-from-position = The solver starts from this position.
solver-from-lost-marks =
    Your marks in { $cells } have lost the right digit, so the solver starts with every candidate there. Your other
    marks count as earlier steps.
solver-from-marks = The solver starts from your marks, which count as earlier steps.
solver-from-unused-marks = The classic solver does not use your marks.
solver-from-partial-marks = Some blanks have no marks, so the solver starts with every candidate, as a hint does.
