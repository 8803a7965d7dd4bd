## What the replays of the solver, the generator and the lab share

replayer-this-step = This step
replayer-ready = Ready
replayer-legend = Legend and counts
replayer-log = Log of steps
replayer-steps = Steps
replayer-label = Replay
replayer-step-back = Step back
# A script fills in the place, such as "3 of 50".
replayer-position-html = <span class="wide-only">Step </span><span data-position></span>
# Goes one step forward.
replayer-step = Step
replayer-skip-to-end = Skip to end
replayer-reset = Reset
replayer-speed = Speed
# Names the slider that chooses a step.
replayer-slider = Step
replayer-present = Present
replayer-copy-link = Link to this step
replayer-presenter = Presenter
replayer-presenter-back = Back
replayer-presenter-next = Next
replayer-presenter-skip = Skip
replayer-presenter-skip-tip = To just before the next digit goes back
replayer-presenter-candidates = Candidates
replayer-presenter-lines = Every line
replayer-presenter-full-screen = Full screen
replayer-presenter-leave = Leave

## The code, its call stack and its search tree

replayer-debugger = Debugger
replayer-step-over = Step over
replayer-step-over-tip = Run the next call without entering it
replayer-step-out = Step out
replayer-step-out-tip = Run until this call has returned
replayer-next-backtrack = Next backtrack
replayer-stack = Call stack
replayer-stack-empty = No call is running.
replayer-stack-frames = Calls, the newest first
# A script keeps the number up to date.
replayer-stack-depth-html = depth <b data-depth>0</b>
replayer-tree = Search tree
replayer-tree-open = Current path
replayer-tree-failed = Failed
replayer-tree-dead-end = Dead end
replayer-tree-solved = Solution
replayer-tree-fit = Fit
replayer-tree-as-text = As text
replayer-tree-picture = The search tree
replayer-tree-by-depth = The search tree, by depth
replayer-code = Code
# A programming language.
replayer-code-language = Language
replayer-code-pseudocode = Pseudocode
replayer-code-python = Python
replayer-code-java = Java

## What the colors, rings and arrows of a step mean

replayer-key-unit = A row, column or box that the step is about.
replayer-key-reason = A digit that rules something out.
replayer-key-pattern = A cell of the pattern. Its other parts are purple and blue.
replayer-key-label = A cell of the set or color that the text calls A.
replayer-key-on = A candidate that the pattern uses. In a chain, it is true in the case that is drawn.
replayer-key-off = A ringed candidate is false in the case that is drawn.
replayer-key-extra = A candidate of another part of the pattern, such as a fin.
replayer-key-removed = A candidate that the step removes.
replayer-key-solid-arrow =
    A solid arrow: if its start is false, its end is true. In a forcing net, several may be needed together.
replayer-key-dashed-arrow = A dashed arrow: if its start is true, its end is false.
