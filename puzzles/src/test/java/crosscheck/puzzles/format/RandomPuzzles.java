package crosscheck.puzzles.format;

import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random puzzles for round trips. They need not have a solution. */
final class RandomPuzzles {
    private RandomPuzzles() {}

    static Layout boxes(Random random) {
        int rows = 2 + random.nextInt(random.nextBoolean() ? 3 : 7);
        int columns = 2 + random.nextInt(random.nextBoolean() ? 3 : 7);
        return Layout.boxes(new BoxShape(rows, columns));
    }

    static Puzzle givens(Layout layout, Random random) {
        double share = List.of(0.0, 0.02, 0.3, 0.9, 1.0).get(random.nextInt(5));
        // No row or column repeats a digit, since a grid in which most do is taken for a map.
        int side = layout.side();
        int[] shifts = random.ints(0, side).distinct().limit(side).toArray();
        return Puzzle.of(
                layout,
                Grid.of(
                        layout.cellCount(),
                        cell -> random.nextDouble() < share ? 1 + (cell + shifts[cell / side]) % side : 0));
    }

    static Puzzle pencilmarks(Layout layout, Random random) {
        long[] candidates = givens(layout, random).candidates();
        Arrays.setAll(candidates, cell -> candidates[cell] & (random.nextBoolean() ? -1 : random.nextLong()));
        return Puzzle.ofCandidates(layout, candidates);
    }

    static Puzzle any(Random random) {
        Layout layout = random.nextBoolean() ? boxes(random) : jigsaw(4 + random.nextInt(61), random);
        List<Variant> variants = Stream.of(Variant.DIAGONAL, Variant.ANTI_KING)
                .filter(variant -> random.nextInt(4) == 0)
                .toList();
        List<Cage> cages = random.nextBoolean() ? List.of() : List.of(new Cage(5, List.of(layout.cellCount() - 1, 2)));
        layout = layout.with(variants, cages);
        return random.nextBoolean() ? givens(layout, random) : pencilmarks(layout, random);
    }

    private static Layout jigsaw(int side, Random random) {
        List<Integer> marks = new ArrayList<>();
        IntStream.range(0, side * side).forEach(cell -> marks.add(cell % side));
        Collections.shuffle(marks, random);
        return Layout.jigsaw(side, marks.stream().mapToInt(mark -> mark).toArray());
    }
}
