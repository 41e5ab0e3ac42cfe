package crosscheck.puzzles.generate;

import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A renaming of digits and a moving of cells that turns each solution of a puzzle into a solution of its equivalent.
 *
 * <p>A classic board may reorder its bands and stacks and the lines within them. Any other board is only mirrored and
 * transposed, and its digits renamed, as far as each of its clues says that it survives that.
 */
public final class Symmetry {
    private final Layout layout;
    /** For each cell of the equivalent, the cell that it comes from. */
    private final int[] source;
    /** For each digit less one, its new name less one. */
    private final int[] names;

    private Symmetry(Layout layout, int[] source, int[] names) {
        this.layout = layout;
        this.source = source;
        this.names = names;
    }

    /** A random symmetry for puzzles with this layout. */
    public static Symmetry random(Layout layout, RandomGenerator random) {
        int side = layout.side();
        Optional<BoxShape> box = layout.box();
        boolean mirrors = layout.clues().stream().allMatch(clue -> clue.survivesMirroring(layout));
        int[] rows = layout.isClassic()
                ? shuffledLines(side, box.orElseThrow().rows(), random)
                : lines(side, mirrors && random.nextBoolean());
        int[] columns = layout.isClassic()
                ? shuffledLines(side, box.orElseThrow().columns(), random)
                : lines(side, mirrors && random.nextBoolean());
        boolean transpose =
                mirrors && box.map(shape -> shape.rows() == shape.columns()).orElse(true) && random.nextBoolean();
        int[] source = new int[layout.cellCount()];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                source[transpose ? column * side + row : row * side + column] = rows[row] * side + columns[column];
            }
        }
        int[] names = layout.clues().stream().allMatch(Clue::survivesRenaming)
                ? Permutations.random(side, random)
                : IntStream.range(0, side).toArray();
        return new Symmetry(layout, source, names);
    }

    /** The equivalent of a puzzle that has this symmetry's layout. */
    public Puzzle apply(Puzzle puzzle) {
        if (!puzzle.hasPencilmarks()) {
            return Puzzle.of(movedLayout(), apply(puzzle.givens()));
        }
        long[] candidates = new long[source.length];
        for (int cell = 0; cell < source.length; cell++) {
            for (int digit : Digits.toArray(puzzle.candidates(source[cell]))) {
                candidates[cell] |= Digits.of(rename(digit));
            }
        }
        return Puzzle.ofCandidates(movedLayout(), candidates);
    }

    /** The equivalent of a solution, or of a puzzle's givens. */
    public Grid apply(Grid grid) {
        return Grid.of(source.length, cell -> rename(grid.digit(source[cell])));
    }

    private int rename(int digit) {
        return digit == 0 ? 0 : names[digit - 1] + 1;
    }

    private Layout movedLayout() {
        if (layout.isClassic()) {
            return layout;
        }
        int[] target = new int[source.length];
        for (int cell = 0; cell < source.length; cell++) {
            target[source[cell]] = cell;
        }
        Layout board = layout.box().isPresent() || !layout.hasRegions()
                ? layout
                : Layout.jigsaw(
                        layout.side(), Arrays.stream(source).map(layout::region).toArray());
        return board.withClues(layout.clues().stream()
                .map(clue -> clue.moved(cell -> target[cell], layout))
                .toList());
    }

    /** The lines in a random order that keeps each group of them (a band or a stack) together. */
    private static int[] shuffledLines(int side, int groupSize, RandomGenerator random) {
        int[] lines = new int[side];
        int next = 0;
        for (int group : Permutations.random(side / groupSize, random)) {
            for (int line : Permutations.random(groupSize, random)) {
                lines[next++] = group * groupSize + line;
            }
        }
        return lines;
    }

    private static int[] lines(int side, boolean mirror) {
        return IntStream.range(0, side)
                .map(line -> mirror ? side - 1 - line : line)
                .toArray();
    }
}
