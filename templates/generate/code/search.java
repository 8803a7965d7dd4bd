boolean solve() { @enter
{%- if algorithm == Algorithm::Classic %}
    while (findSingle()) @scan
        place(singleCell, singleDigit); @single
    if (isDeadEnd()) @check-dead
        return false; @dead
{%- endif %}
{%- if algorithm == Algorithm::Plain %}
    int cell = firstBlank(); @pick
{%- else %}
    int cell = tightestBlank(); @pick
{%- endif %}
    if (cell < 0) @check-full
        return true; @full
    for (int digit : fitting(cell)) { @loop
{%- if algorithm == Algorithm::Classic %}
        int[] before = grid.clone(); @place
{%- endif %}
        place(cell, digit); @place
        if (solve()) @call
            return true; @succeed
{%- if algorithm == Algorithm::Classic %}
        takeBack(before); @undo
{%- else %}
        takeBack(cell); @undo
{%- endif %}
    }
    return false; @fail
}
