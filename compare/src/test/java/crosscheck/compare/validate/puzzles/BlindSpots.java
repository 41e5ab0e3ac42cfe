package crosscheck.compare.validate.puzzles;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds puzzles that expose a check which skips one place of each row, column or box. The other checks nearly always
 * cover for it, so random puzzles seldom do. Here two digits fit the blanks either way round, but for givens in that
 * very place.
 */
final class BlindSpots {
    private static final int CELLS = 81;

    private enum House {
        ROW,
        COLUMN,
        BOX;

        int of(int cell) {
            return switch (this) {
                case ROW -> cell / 9;
                case COLUMN -> cell % 9;
                case BOX -> Seeds.LAYOUT.region(cell);
            };
        }

        int placeOf(int cell) {
            return switch (this) {
                case ROW -> cell % 9;
                case COLUMN -> cell / 9;
                case BOX -> cell / 9 % 3 * 3 + cell % 3;
            };
        }
    }

    private record Spot(House house, int place) {}

    private BlindSpots() {}

    /** A puzzle for each place of each kind of house, cut from an endless supply of full grids. */
    static Stream<Puzzle> from(Supplier<Grid> fullGrids) {
        return Arrays.stream(House.values())
                .flatMap(house -> IntStream.range(0, 9).mapToObj(place -> new Spot(house, place)))
                .map(spot -> Stream.generate(fullGrids)
                        .flatMap(full -> exposing(spot, full).stream())
                        .findFirst()
                        .orElseThrow());
    }

    private static Optional<Puzzle> exposing(Spot spot, Grid full) {
        return IntStream.range(0, CELLS)
                .boxed()
                .flatMap(first -> IntStream.range(first + 1, CELLS).mapToObj(last -> corners(first, last)))
                .filter(blanks -> clashesOfSwapping(blanks, full).equals(List.of(spot)))
                .findFirst()
                .map(blanks -> Seeds.puzzle(cell -> blanks.contains(cell) ? 0 : full.digit(cell)));
    }

    /** The four corners of a rectangle, or the two ends of a line. */
    private static List<Integer> corners(int first, int last) {
        return Stream.of(first, last, first / 9 * 9 + last % 9, last / 9 * 9 + first % 9)
                .distinct()
                .toList();
    }

    /** Where a check must look to refuse swapping the two digits of these cells; empty if they hold more than two. */
    private static List<Spot> clashesOfSwapping(List<Integer> cells, Grid full) {
        int[] digits = cells.stream().mapToInt(full::digit).distinct().toArray();
        if (digits.length != 2) {
            return List.of();
        }
        Grid swapped = Grid.of(
                CELLS, cell -> cells.contains(cell) ? digits[0] + digits[1] - full.digit(cell) : full.digit(cell));
        return cells.stream().flatMap(cell -> clashes(cell, swapped)).distinct().toList();
    }

    private static Stream<Spot> clashes(int cell, Grid grid) {
        return Arrays.stream(House.values()).flatMap(house -> IntStream.range(0, CELLS)
                .filter(other ->
                        other != cell && house.of(other) == house.of(cell) && grid.digit(other) == grid.digit(cell))
                .mapToObj(other -> new Spot(house, house.placeOf(other))));
    }
}
