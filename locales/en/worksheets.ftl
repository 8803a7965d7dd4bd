## The form

worksheet-page-title = Worksheets
worksheet-description = Print Sudoku worksheets as a PDF, by level, grade or technique, with an answer key.
worksheet-lead = A PDF with name lines, QR codes and an answer key.
worksheet-title-field = Title
worksheet-default-title = Sudoku
worksheet-count-field = How many
worksheet-kind-field = How hard
worksheet-puzzles-field = Your puzzles, one on each line
worksheet-seed-field = Seed (optional)
worksheet-seed-help =
    Each sheet has its seed at the bottom and in its address. The same kind and seed give the same puzzles, so you can
    print the key later.
worksheet-submit = Make the PDF
worksheet-cancel = Cancel
worksheet-symmetric = Symmetric givens
worksheet-own-puzzles-html =
    To print puzzles of your own, <a href="/import#paste">bring them in</a> first. A class's puzzles print from its
    teacher page.
worksheet-per-page = Puzzles on a page
worksheet-paper = Paper
worksheet-paper-a4 = A4
# The American paper size.
worksheet-paper-letter = Letter
worksheet-with-answers = Add the answer key, on its own pages
worksheet-with-shapes = Shapes in place of digits, on small grids

## Refusals

worksheet-bad-count = The number of puzzles must be from 1 to { $most }. For more, print several worksheets.
worksheet-bad-per-page = A page takes 1, 2, 4 or 6 puzzles.
worksheet-bad-paper = The paper must be A4 or Letter.
# $characters is a list of the next message.
worksheet-unprintable =
    The worksheet's font cannot print { $characters }. It has Latin, Greek and Cyrillic letters. Change the title and
    try again.
worksheet-character = “{ $character }” (U+{ $code })

## On the sheet

worksheet-level = { $count } givens (level { $level })
# $target is the grade, level, technique or kind that was asked for.
worksheet-footer = { site-name } · { $target } · seed { $seed }
worksheet-caption = { $kind } · { $difficulty }
# $facts is the difficulty, or the caption above.
worksheet-caption-with-author = { $facts } · By { $author }
# Before a line for the pupil to write on, as is the next.
worksheet-name = Name
worksheet-date = Date
worksheet-play-online = Play it online
worksheet-answer-key = Answer key. Any givens are darker.
worksheet-mixed-rules = Fill each grid so that nothing repeats in a row, a column or an outlined area.
worksheet-mixed-rules-diagonal =
    Fill each grid so that nothing repeats in a row, a column, an outlined area or a shaded diagonal.
worksheet-page-number = Page { $number } of { $total }
worksheet-puzzle-number = Puzzle { $number }
