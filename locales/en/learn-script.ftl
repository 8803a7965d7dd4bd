## The lab and the slides

lab-replay-cut = The replay stops here, but the search goes on.
lab-replay-counts = Placements { $placements } · Backtracks { $backtracks }
slides-ending = That was the last position.
slides-status = Position { $number } of { $total }

## The race of three searches

racer-place =
    { $place ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }
racer-name =
    { $algorithm ->
        [plain] Plain
        [fewest] Fewest
       *[classic] Classic
    }
racer-done =
    { $placements ->
        [one] { $name } is done, after { $placements } placement.
       *[other] { $name } is done, after { $placements } placements.
    }
racer-searching = { $name } is still searching.
racer-unfinished = Not finished
racer-result = The result
racer-running = The race is on
