package crosscheck.compare.teach.models;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.implied.Peers;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The boards that a model is checked on.
 *
 * @param grids some valid grids of each different layout of the input
 * @param withGivens puzzles with few givens, if what the model posts depends on those
 */
record Boards(Map<Layout, ValidGrids> grids, List<Puzzle> withGivens) {
    /** The valid grids of all layouts together. */
    static final int GRIDS = 300;

    private static final int ALIKE_CLUES = 4;
    private static final int PARTS = 9;

    static Boards of(StudentModel student, List<Puzzle> input, Deadline deadline) {
        List<Layout> layouts = layoutsOf(input);
        Map<Layout, ValidGrids> grids = new LinkedHashMap<>();
        layouts.forEach(layout -> grids.put(layout, ValidGrids.of(layout, GRIDS / layouts.size() + 1, deadline)));
        Layout first = layouts.get(0);
        List<Grid> some = requireNonNull(grids.get(first)).grids();
        return new Boards(grids, some.isEmpty() ? List.of() : withGivens(student, first, some.get(some.size() / 2)));
    }

    /** The grid's digits dealt out among a few puzzles, and then each alone. */
    private static List<Puzzle> withGivens(StudentModel student, Layout layout, Grid grid) {
        int[] part = new SplittableRandom(1).ints(layout.cellCount(), 0, PARTS).toArray();
        List<Puzzle> puzzles = Stream.concat(
                        IntStream.range(0, PARTS).<IntPredicate>mapToObj(given -> cell -> part[cell] == given),
                        IntStream.range(0, part.length).<IntPredicate>mapToObj(given -> cell -> cell == given))
                .map(isGiven ->
                        Puzzle.of(layout, Grid.of(part.length, cell -> isGiven.test(cell) ? grid.digit(cell) : 0)))
                .limit(PARTS + part.length / student.cost())
                .toList();
        int size = student.formula(Puzzle.empty(layout)).size();
        return puzzles.stream()
                        .limit(PARTS)
                        .allMatch(puzzle -> student.formula(puzzle).size() == size)
                ? List.of()
                : puzzles;
    }

    static List<Layout> layoutsOf(List<Puzzle> input) {
        return input.stream().map(Puzzle::layout).distinct().toList();
    }

    List<Layout> layouts() {
        return List.copyOf(grids.keySet());
    }

    /** Puzzles from the layouts in turn, whose givens are a random part of a valid grid. Its share goes evenly from first to last. */
    Stream<Puzzle> puzzles(int count, double first, double last) {
        RandomGenerator random = new SplittableRandom(1);
        List<Map.Entry<Layout, ValidGrids>> solvable = grids.entrySet().stream()
                .filter(each -> !each.getValue().grids().isEmpty())
                .toList();
        return IntStream.range(0, solvable.isEmpty() ? 0 : count).mapToObj(i -> {
            List<Grid> some = solvable.get(i % solvable.size()).getValue().grids();
            return ValidGrids.partOf(
                    solvable.get(i % solvable.size()).getKey(),
                    some.get(random.nextInt(some.size())),
                    first + (last - first) * i / count,
                    random);
        });
    }

    /** Puzzles with one given changed, from full grids to sparse ones. Most have no solution, and in some the givens clash. */
    Stream<Puzzle> spoilt(int count, double fewest) {
        RandomGenerator random = new SplittableRandom(1);
        return puzzles(count, 1, fewest).map(puzzle -> {
            long[] candidates = puzzle.candidates();
            candidates[random.nextInt(candidates.length)] =
                    Digits.of(1 + random.nextInt(puzzle.layout().side()));
            return Puzzle.ofCandidates(puzzle.layout(), candidates);
        });
    }

    /** Layouts with one clue each, a few for each shape of clue. Among the others, a clue may hold although a model omits it. */
    List<Layout> withOneClue() {
        Map<List<Object>, Set<Layout>> byShape = new LinkedHashMap<>();
        for (Layout layout : layouts()) {
            Peers peers = new Peers(layout.withClues(List.of()));
            for (Clue clue : layout.clues()) {
                List<Object> shape = List.of(clue.sentence(layout), clue.cells().size(), peers.allDiffer(clue.cells()));
                Set<Layout> alike = byShape.computeIfAbsent(shape, any -> new LinkedHashSet<>());
                if (alike.size() < ALIKE_CLUES && layout.clues().size() > 1) {
                    alike.add(layout.withClues(List.of(clue)));
                }
            }
        }
        return byShape.values().stream().flatMap(Set::stream).toList();
    }
}
