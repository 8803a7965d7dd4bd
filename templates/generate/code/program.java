// {{ algorithm.name() }}: solves one Sudoku and counts the work. With Java 17 or later, run: java {{ algorithm }}.java

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

class Sudoku {
    static final String PUZZLE = "{{ givens.cells_text() }}";
    // Cells with the same letter share a box.
    static final String BOXES = "{{ self::boxes_text(givens) }}";
    static final int SIDE = {{ givens.size().side() }};
{%- if givens.rules.is_killer() %}
    // Each cage is its sum and its cells.
    static final int[][] CAGES = {
{{ self::cages_text(givens, "        {", "}") }}
    };
{%- endif %}
{%- if givens.rules.has_constraints() %}
    // The digits in each of these groups differ. One with a cell for each digit is a unit too.
    static final int[][] GROUPS = {
{{ self::groups_text(givens, "        {", "}") }}
    };
{%- endif %}

    // The cells by rows, with 0 for a blank.
    int[] grid = PUZZLE.chars().map(sign -> sign == '.' ? 0 : sign - '0').toArray();
    // A unit is a group of cells that holds each digit once.
    final List<int[]> units = new ArrayList<>();
    final int[][] peers = new int[grid.length][];
    long placements = 0;
    long backtracks = 0;

    {% filter indent(4) %}{% include "generate/code/search.java" %}{% endfilter %}

    // The digits that clash with nothing, from 1 up.
    int[] fitting(int cell) {
        return IntStream.rangeClosed(1, SIDE).filter(digit -> fits(cell, digit)).toArray();
    }

    boolean fits(int cell, int digit) {
{%- if givens.rules.is_killer() %}
        for (int[] cage : CAGES) {
            int[] cells = Arrays.copyOfRange(cage, 1, cage.length);
            if (Arrays.binarySearch(cells, cell) < 0)
                continue;
            int blanks = (int) Arrays.stream(cells).filter(other -> grid[other] == 0).count();
            int rest = cage[0] - digit - Arrays.stream(cells).map(other -> grid[other]).sum();
            IntPredicate isFree = other -> other != digit && !holds(cells, other);
            if (holds(cells, digit) || !canMake(rest, blanks - 1, 1, isFree))
                return false;
        }
{%- endif %}
{%- if givens.rules.has_constraints() %}
        for (int[] group : GROUPS)
            if (Arrays.binarySearch(group, cell) >= 0 && holds(group, digit))
                return false;
{%- endif %}
        return !holds(peers[cell], digit);
    }
{%- if givens.rules.is_killer() %}

    // Whether so many different free digits, none below the lowest, add up to the sum.
    boolean canMake(int sum, int count, int lowest, IntPredicate isFree) {
        if (count == 0)
            return sum == 0;
        return IntStream.rangeClosed(lowest, SIDE)
            .anyMatch(digit -> isFree.test(digit) && canMake(sum - digit, count - 1, digit + 1, isFree));
    }
{%- endif %}

    boolean holds(int[] cells, int digit) {
        for (int cell : cells)
            if (grid[cell] == digit)
                return true;
        return false;
    }
{%- if algorithm == Algorithm::Plain %}

    // It is -1 if the grid is full.
    int firstBlank() {
        for (int cell = 0; cell < grid.length; cell++)
            if (grid[cell] == 0)
                return cell;
        return -1;
    }
{%- else %}

    // The first of the blanks with the fewest candidates, or -1 if the grid is full.
    int tightestBlank() {
        int best = -1;
        for (int cell : cellsWhere(cell -> grid[cell] == 0))
            if (best < 0 || fitting(cell).length < fitting(best).length)
                best = cell;
        return best;
    }
{%- endif %}

    void place(int cell, int digit) {
        grid[cell] = digit;
        placements++;
    }
{%- if algorithm == Algorithm::Classic %}

    void takeBack(int[] before) {
        grid = before;
        backtracks++;
    }

    int singleCell;
    int singleDigit;

    // Looks for a naked single, and then for a hidden one. A dead end has none.
    boolean findSingle() {
        if (isDeadEnd())
            return false;
        singleCell = tightestBlank();
        if (singleCell >= 0 && fitting(singleCell).length == 1) {
            singleDigit = fitting(singleCell)[0];
            return true;
        }
        for (int[] unit : units)
            for (singleDigit = 1; singleDigit <= SIDE; singleDigit++)
                if (placesFor(singleDigit, unit).length == 1) {
                    singleCell = placesFor(singleDigit, unit)[0];
                    return true;
                }
        return false;
    }

    boolean isDeadEnd() {
        for (int[] unit : units)
            for (int digit = 1; digit <= SIDE; digit++)
                if (!holds(unit, digit) && placesFor(digit, unit).length == 0)
                    return true;
        int tightest = tightestBlank();
        return tightest >= 0 && fitting(tightest).length == 0;
    }

    int[] placesFor(int digit, int[] unit) {
        return Arrays.stream(unit).filter(cell -> grid[cell] == 0 && fits(cell, digit)).toArray();
    }
{%- else %}

    void takeBack(int cell) {
        grid[cell] = 0;
        backtracks++;
    }
{%- endif %}

    int[] cellsWhere(IntPredicate test) {
        return IntStream.range(0, grid.length).filter(test).toArray();
    }

    Sudoku() {
        int[] lines = IntStream.range(0, SIDE).toArray();
        for (int box : lines)
            units.add(cellsWhere(cell -> BOXES.charAt(cell) == 'A' + box));
        for (int row : lines)
            units.add(cellsWhere(cell -> cell / SIDE == row));
        for (int column : lines)
            units.add(cellsWhere(cell -> cell % SIDE == column));
{%- if givens.rules.has_diagonals() %}
        units.add(cellsWhere(cell -> cell / SIDE == cell % SIDE));
        units.add(cellsWhere(cell -> cell / SIDE + cell % SIDE == SIDE - 1));
{%- endif %}
{%- if givens.rules.has_constraints() %}
        for (int[] group : GROUPS)
            if (group.length == SIDE)
                units.add(group);
{%- endif %}
        Arrays.setAll(peers, cell -> units.stream()
            .filter(unit -> Arrays.binarySearch(unit, cell) >= 0)
            .flatMapToInt(Arrays::stream)
            .toArray());
    }

    public static void main(String[] arguments) {
        Sudoku sudoku = new Sudoku();
        System.out.println(sudoku.solve() ? Arrays.toString(sudoku.grid).replaceAll("\\D", "") : "No solution");
        System.out.println(sudoku.placements + " placements, " + sudoku.backtracks + " backtracks");
    }
}
