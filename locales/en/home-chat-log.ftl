## The chat log: questions and answers for programming students. What is in <code> stays as it is.

chat-title = S.P.A.R.K. Chat Log
chat-description =
    How a Sudoku solver, a recursive generator and a replayer work, as questions and answers for programming students.
chat-lead = How this site works, for programming students.
chat-contents = Contents
chat-notice = This page is written as questions and answers. It is not the record of a conversation.
chat-asker = Prompt
chat-answerer = S.P.A.R.K.

## Compute first, replay later

chat-replay-topic = Compute first, replay later
chat-replay-question = Is the solver really thinking while I watch?
chat-replay-answer-1 =
    No. It finished before the page arrived. The server solves the whole puzzle and writes down each step as data: the
    technique, the cell, the digit and a sentence. The page gets that list and keeps one number, its place in it.
chat-replay-answer-2 =
    That split is what makes the controls easy. Step adds one to the number, Step back takes one away, and the scrubber
    sets it. A solver that ran live would have to be paused in the middle of its loops, and it could not run backward at
    all.

## The three strategies

chat-strategies-topic = The three strategies
chat-strategies-question = How does it choose the next digit?
chat-strategies-answer-1 = In classic mode it has three strategies, and it always takes the first that applies.
chat-strategies-answer-2-html =
    <strong>Naked single.</strong> A cell sees eight different digits, so it must be the ninth.
chat-strategies-answer-3-html =
    <strong>Hidden single.</strong> A row, column or box has only one place left for some digit.
chat-strategies-answer-4-html =
    <strong>Backtracking.</strong> It picks the cell with the fewest candidates, tries one, and goes on with singles. At
    a dead end it takes back everything since that trial and tries the next candidate.
chat-strategies-answer-5-html =
    Fewest candidates matters: a guess between two is right half the time, and a wrong one fails soon. Expert mode
    replaces the guessing with <a href="/rules#lessons">43 techniques</a>.

## The recursive fill

chat-fill-topic = The recursive fill
chat-fill-question = How does recursion fill an empty grid?
chat-fill-answer-1 = Each call looks after one cell and trusts the next call with the rest.
chat-fill-answer-2-html =
    There are <strong>two base cases</strong>. If no cell is left, the grid is full: that is success, and
    <code>true</code> travels up through all the calls. If no digit is left to try, that is failure, and
    <code>false</code> goes up one call.
chat-fill-answer-3-html =
    The <strong>recursive case</strong> places a digit and calls <code>fill</code> for the rest. The call stack
    remembers which digits each cell has yet to try, so you need no bookkeeping.
    <a href="/generate?difficulty=easy" rel="nofollow">Watch the stack rise and fall</a>.

## Why the recursion ends

chat-ends-topic = Why the recursion ends
chat-ends-question = It keeps going backward. Why does it ever end?
chat-ends-answer-1 =
    Every call has one blank fewer than its caller, so the stack never has more than 82 calls. Every call tries at most
    nine digits, and none twice. A tree with a limited depth and a limited number of branches is finite.
chat-ends-answer-2 =
    It also ends with success, because full grids exist and the search skips none of them. Finite can still be long, so
    the generator gives up on a rare unlucky start and begins again.

## What a stack frame holds

chat-frames-topic = What a stack frame holds
chat-frames-question = After a dead end, how does it know where to go on?
chat-frames-answer-1-html =
    Each call has a <strong>frame</strong> on the stack, with its own cell and its own place in the loop. While a deeper
    call runs, the frames below wait unchanged. When that call returns false, its frame is gone, and the caller wakes up
    on the very next line: it takes its digit back and tries the next.
chat-frames-answer-2-html =
    The <a href="/lab">recursion lab</a> shows each frame with the digits that it has tried and those that are left. As
    in a debugger, Step enters a call, Step over runs all of it, and Step out finishes the current one.

## The search tree

chat-tree-topic = The search tree
chat-tree-question = Where is the tree? I see no tree in the code.
chat-tree-answer-1 =
    It is never stored. Each guess is a node, and the guesses that follow from it are its children. The search visits
    them depth first, so the stack is always one path from the root: the guesses now on the board.
chat-tree-answer-2-html =
    That is why backtracking needs so little memory. The tree may have millions of nodes, but only one path exists at a
    time. A clash cuts off a whole branch before it is built, which is called <strong>pruning</strong>.

## Three ways to backtrack

chat-race-topic = Three ways to backtrack
chat-race-question = Does it matter which blank comes first?
chat-race-answer-1 =
    Not for the answer, but very much for the work. Plain backtracking takes the first blank by rows, and may build on a
    wrong guess for a long time. Taking the blank with the fewest candidates keeps the tree narrow, and meets a blank
    with none at once. The classic solver also places hidden singles, so it rarely guesses.
chat-race-answer-2-html =
    <a href="/lab/race">Race the three</a>. The race counts placements and not time: a cleverer search makes fewer, but
    thinks longer about each.

## Checking your own program

chat-own-topic = Checking your own program
chat-own-question = I wrote a solver. How can I check it?
chat-own-answer-1 =
    Take the first blank by rows, try the digits that clash with nothing from 1 up, and stop at the first solution.
    Count each digit that you write. Your count must then equal the lab's, on any puzzle.
chat-own-answer-2-html =
    If yours is higher, you may be counting digits that clash, or searching on after the solution. The lab has each
    algorithm as a Python and a Java program, and teachers have a <a href="/lab/lesson">lesson plan</a>.

## Shuffling and variety

chat-shuffle-topic = Shuffling and variety
chat-shuffle-question = Why shuffle the digits?
chat-shuffle-answer-1 =
    The search stops at the first full grid that it meets. With the digits always in order it would meet the same one
    every time, starting 1 2 3 4 5 6 7 8 9. Shuffling changes the order in which the branches are tried, so any grid can
    come first.
chat-shuffle-answer-2-html =
    The shuffles come from a random stream that starts at a <strong>seed</strong>. The same seed gives the same
    shuffles, and so the same puzzle. The pattern method skips the search and shuffles one fixed grid. That is quicker,
    but all its grids are the same grid in disguise.

## Counting to two

chat-two-topic = Counting to two
chat-two-question = How do you know that a puzzle has just one solution?
chat-two-answer-1 =
    After removing each digit, the generator counts the solutions. It stops at two, because “none, one or more” is all
    that it needs to know, and a nearly empty grid has too many to count. If it finds a second one, the digit goes back,
    and the page shows both solutions with the cells where they differ. Those cells can trade digits without a clash, so
    no player could choose between them.
chat-two-answer-2 =
    Stopping at the first would not do. The grid that it dug from is always a solution, so that test could never fail.

## The number in an id

chat-ids-topic = The number in an id
chat-ids-question = What is the number in easy-1784168082196?
chat-ids-answer-1-html =
    It is the moment of saving, in milliseconds since the start of 1970 in UTC. This one falls on July 16, 2026. The
    word before it is the level, or <code>custom</code> for a puzzle that someone typed in. A new id also ends in 18
    random digits, so that nobody can find other people's puzzles by counting.
chat-ids-answer-2 =
    Two people can save in the same millisecond. The database takes one write at a time, and the later save moves on to
    the next free number. So ids never collide, and they sort by age.

## The replayer's states

chat-states-topic = The replayer's states
chat-states-question = How do the buttons know when to switch off?
chat-states-answer-1 = The replayer is in one of four states, and the buttons are drawn from the state alone.
chat-states-answer-2-html = <strong>Ready:</strong> no step is shown yet. Solve and Step work.
chat-states-answer-3-html = <strong>Playing:</strong> a timer moves forward. Solve reads Pause.
chat-states-answer-4-html = <strong>Paused:</strong> somewhere in the middle. Resume, Step and Step back work.
chat-states-answer-5-html =
    <strong>Finished:</strong> the last step is shown. Solve and Step are off until Reset or a step back.
chat-states-answer-6 =
    The state is not stored. It follows from the place in the list and whether the timer runs, so the two can never
    disagree.

## Keeping progress

chat-progress-topic = Keeping progress
chat-progress-question = I have no account. How is my game kept?
chat-progress-answer-1 =
    Your browser holds a cookie with a random number. The database has one row for each pair of that number and a
    puzzle, with your digits, marks, undo steps and time. The puzzle itself is never changed.
chat-progress-answer-2 =
    Each move is first written to the browser's own storage, and then sent. It is crossed off only when the server
    confirms it, so a lost connection loses nothing.
chat-progress-answer-3 =
    Each save also names the revision that it builds on. If another tab got there first, the server answers with the
    newer game, and the page merges the two.
