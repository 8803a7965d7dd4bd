"""{{ algorithm.name() }}: solves one Sudoku and counts the work. Run it with Python 3.10 or later."""
{%- if givens.rules.is_killer() %}

from itertools import combinations
{%- endif %}

PUZZLE = "{{ givens.cells_text() }}"
# Cells with the same letter share a box.
BOXES = "{{ self::boxes_text(givens) }}"
SIDE = {{ givens.size().side() }}

# A grid lists its cells by rows, with 0 for a blank.
Grid = list[int]

CELLS = range(SIDE * SIDE)
DIGITS = range(1, SIDE + 1)
# A unit is a group of cells that holds each digit once.
UNITS = [[cell for cell in CELLS if BOXES[cell] == box] for box in sorted(set(BOXES))]
UNITS += [[cell for cell in CELLS if cell // SIDE == row] for row in range(SIDE)]
UNITS += [[cell for cell in CELLS if cell % SIDE == column] for column in range(SIDE)]
{%- if givens.rules.has_diagonals() %}
UNITS += [[row * SIDE + row for row in range(SIDE)]]
UNITS += [[row * SIDE + SIDE - 1 - row for row in range(SIDE)]]
{%- endif %}
{%- if givens.rules.has_constraints() %}
# The digits in each of these groups differ. One with a cell for each digit is a unit too.
GROUPS = [
{{ self::groups_text(givens, "    [", "]") }}
]
UNITS += [group for group in GROUPS if len(group) == SIDE]
PEERS = [{peer for cells in UNITS + GROUPS if cell in cells for peer in cells} for cell in CELLS]
{%- else %}
PEERS = [{peer for unit in UNITS if cell in unit for peer in unit} for cell in CELLS]
{%- endif %}
{%- if givens.rules.is_killer() %}
# Each cage is its sum and its cells.
CAGES = [
{{ self::cages_text(givens, "    (", ")") }}
]
# For each cell of a cage: the cage's cells, and the sets of digits that make its sum.
CAGE_OF = {
    cell: (cells, [set(way) for way in combinations(DIGITS, len(cells)) if sum(way) == total])
    for total, *cells in CAGES
    for cell in cells
}
{%- endif %}

counts = {"placements": 0, "backtracks": 0}


{% include "generate/code/search.py" %}


def blanks(grid: Grid) -> list[int]:
    return [cell for cell in CELLS if grid[cell] == 0]


def fitting(grid: Grid, cell: int) -> list[int]:
    """The digits that clash with nothing, from 1 up."""
    seen = {grid[peer] for peer in PEERS[cell]}
{%- if givens.rules.is_killer() %}
    if cell in CAGE_OF:
        cells, ways = CAGE_OF[cell]
        placed = {grid[other] for other in cells} - {0}
        seen |= {digit for digit in DIGITS if digit in placed or not any(placed | {digit} <= way for way in ways)}
{%- endif %}
    return [digit for digit in DIGITS if digit not in seen]
{%- if algorithm == Algorithm::Plain %}


def first_blank(grid: Grid) -> int | None:
    return min(blanks(grid), default=None)
{%- else %}


def tightest_blank(grid: Grid) -> int | None:
    """The first of the blanks with the fewest candidates."""
    return min(blanks(grid), key=lambda cell: len(fitting(grid, cell)), default=None)
{%- endif %}


def place(grid: Grid, cell: int, digit: int) -> None:
    grid[cell] = digit
    counts["placements"] += 1
{%- if algorithm == Algorithm::Classic %}


def take_back(grid: Grid, before: Grid) -> None:
    grid[:] = before
    counts["backtracks"] += 1


def needs(grid: Grid) -> list[list[tuple[int, int]]]:
    """Each blank needs a digit, and each digit that a unit lacks needs a cell. This lists the choices for each need."""
    choices = {cell: fitting(grid, cell) for cell in blanks(grid)}
    of_cells = [[(cell, digit) for digit in digits] for cell, digits in choices.items()]
    of_units = [
        [(cell, digit) for cell in unit if digit in choices.get(cell, [])]
        for unit in UNITS
        for digit in DIGITS
        if all(grid[cell] != digit for cell in unit)
    ]
    return of_cells + of_units


def is_dead_end(grid: Grid) -> bool:
    return [] in needs(grid)


def next_single(grid: Grid) -> tuple[int, int] | None:
    """A naked single, or else a hidden one. A dead end has none."""
    if is_dead_end(grid):
        return None
    return next((choices[0] for choices in needs(grid) if len(choices) == 1), None)
{%- else %}


def take_back(grid: Grid, cell: int) -> None:
    grid[cell] = 0
    counts["backtracks"] += 1
{%- endif %}


if __name__ == "__main__":
    board = [0 if sign == "." else int(sign) for sign in PUZZLE]
    print("".join(map(str, board)) if solve(board) else "No solution")
    print(counts["placements"], "placements,", counts["backtracks"], "backtracks")
