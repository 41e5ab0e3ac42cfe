package crosscheck.puzzles.generate;

import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Draws killer cages. Each cell starts alone, and in random order each that is still alone joins a neighbour. */
final class Cages {
    private static final int MOST_CELLS = 5;

    private Cages() {}

    /** Cages that cover the board, each in one piece, and that the solution satisfies. */
    static List<Cage> covering(Layout layout, Grid solution, RandomGenerator random) {
        int[][] neighbours = Neighbours.onBoard(layout.side());
        List<List<Integer>> cageOf = new ArrayList<>();
        IntStream.range(0, layout.cellCount()).forEach(cell -> cageOf.add(new ArrayList<>(List.of(cell))));
        for (int cell : Permutations.random(layout.cellCount(), random)) {
            for (int i : Permutations.random(neighbours[cell].length, random)) {
                List<Integer> cage = cageOf.get(neighbours[cell][i]);
                if (cageOf.get(cell).size() == 1
                        && cage.size() < MOST_CELLS
                        && cage.stream().noneMatch(other -> solution.digit(other) == solution.digit(cell))) {
                    cage.add(cell);
                    cageOf.set(cell, cage);
                }
            }
        }
        return cageOf.stream()
                .distinct()
                .map(cells -> new Cage(
                        cells.stream().mapToInt(solution::digit).sum(),
                        cells.stream().sorted().toList()))
                .toList();
    }
}
