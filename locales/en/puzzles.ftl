## What puzzles are called

puzzle-label-demo-1 = Demo 1 — Classic
puzzle-label-demo-2 = Demo 2 — First Steps
puzzle-label-demo-3 = Demo 3 — Hidden Singles
puzzle-label-demo-4 = Demo 4 — Pairs and Pointers
puzzle-label-demo-5 = Demo 5 — Forces Backtracking
puzzle-label-demo-6 = Demo 6 — Chains for Masters
# A saved puzzle without a title. A custom one did not come from the generator.
puzzle-label-saved =
    { $level ->
        [beginner] Live-Beginner
        [easy] Live-Easy
        [medium] Live-Medium
        [difficult] Live-Difficult
        [hard] Live-Hard
        [expert] Live-Expert
        [master] Live-Master
       *[custom] Live-Custom
    }
puzzle-label-daily =
    { $killer ->
        [true] Daily killer, { $date }
       *[false] Daily, { $date }
    }
# One of several puzzles in a menu that have the same label.
puzzle-label-numbered = { $label } { $number }
puzzle-menu-demos = Demos
puzzle-menu-saved = Live Puzzles
