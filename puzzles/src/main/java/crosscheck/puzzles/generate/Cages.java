package crosscheck.puzzles.generate;

import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.clue.Kenken;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws cages that cover the board. Each cell starts alone, and in random order each that is still alone joins a neighbour. */
final class Cages {
    private Cages() {}

    static List<Clue> killer(Layout layout, Grid solution, RandomGenerator random) {
        return covering(layout, random, cells -> cells.size() <= 5 && solution.areDifferent(cells)).stream()
                .<Clue>map(cells -> new Cage(solution.sum(cells), cells))
                .toList();
    }

    static List<Clue> kenken(Layout layout, Grid solution, RandomGenerator random) {
        return covering(layout, random, cells -> cells.size() <= 4).stream()
                .map(cells -> withOperation(cells, solution, random))
                .toList();
    }

    private static Clue withOperation(List<Integer> cells, Grid solution, RandomGenerator random) {
        List<Integer> digits = solution.digits(cells);
        int low = Collections.min(digits);
        int high = Collections.max(digits);
        List<Clue> choices = new ArrayList<>(List.of(new Kenken(cells, Kenken.Operation.ADD, solution.sum(cells))));
        if (cells.size() > 1) {
            choices.add(
                    new Kenken(cells, Kenken.Operation.MULTIPLY, digits.stream().reduce(1, (a, b) -> a * b)));
        }
        if (cells.size() == 2) {
            choices.add(new Kenken(cells, Kenken.Operation.SUBTRACT, high - low));
        }
        if (cells.size() == 2 && high % low == 0) {
            choices.add(new Kenken(cells, Kenken.Operation.DIVIDE, high / low));
        }
        return choices.get(random.nextInt(choices.size()));
    }

    /** Groups of cells, each in one piece, that pass the test. */
    private static List<List<Integer>> covering(
            Layout layout, RandomGenerator random, Predicate<List<Integer>> isCage) {
        List<List<Integer>> cageOf = new ArrayList<>();
        IntStream.range(0, layout.cellCount()).forEach(cell -> cageOf.add(new ArrayList<>(List.of(cell))));
        for (int cell : Permutations.random(layout.cellCount(), random)) {
            List<Integer> neighbours = layout.neighbours(cell);
            for (int i : Permutations.random(neighbours.size(), random)) {
                List<Integer> cage = cageOf.get(neighbours.get(i));
                if (cageOf.get(cell).size() == 1
                        && isCage.test(
                                Stream.concat(cage.stream(), Stream.of(cell)).toList())) {
                    cage.add(cell);
                    cageOf.set(cell, cage);
                }
            }
        }
        return cageOf.stream()
                .distinct()
                .map(cells -> cells.stream().sorted().toList())
                .toList();
    }
}
