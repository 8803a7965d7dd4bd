## The lists of the offline page

kept-state =
    { $state ->
        [won] Solved
       *[begun] Begun
    }
kept-begun = Continue
kept-today = Today's puzzles
kept-new = New puzzles
