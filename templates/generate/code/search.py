def solve(grid: Grid) -> bool: @enter
{%- if algorithm == Algorithm::Classic %}
    while single := next_single(grid): @scan
        place(grid, *single) @single
    if is_dead_end(grid): @check-dead
        return False @dead
{%- endif %}
{%- if algorithm == Algorithm::Plain %}
    cell = first_blank(grid) @pick
{%- else %}
    cell = tightest_blank(grid) @pick
{%- endif %}
    if cell is None: @check-full
        return True @full
    for digit in fitting(grid, cell): @loop
{%- if algorithm == Algorithm::Classic %}
        before = grid.copy() @place
{%- endif %}
        place(grid, cell, digit) @place
        if solve(grid): @call
            return True @succeed
{%- if algorithm == Algorithm::Classic %}
        take_back(grid, before) @undo
{%- else %}
        take_back(grid, cell) @undo
{%- endif %}
    return False @fail
