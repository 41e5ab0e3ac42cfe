package crosscheck.compare.engines.boards;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Rule;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the grids that keep the houses, are like a solution, and only just break its clues. */
public record NearMisses(Layout layout, Grid solution, RandomGenerator random) {
    /** The grids that are made for each one that is wanted. */
    private static final int SAMPLES = 12;

    /** How a grid goes wrong: the places of the rules that it breaks, and whether their cells then hold a digit twice. */
    private record Slip(List<Integer> rules, boolean repeats) {}

    /** Up to so many: the nearest for each way of going wrong, with those that break the fewest rules first. */
    public List<Grid> find(int wanted) {
        List<Integer> cells = BoardsOfClues.cellsOf(layout);
        Map<Slip, List<Grid>> bySlip = IntStream.range(0, SAMPLES * wanted)
                .mapToObj(i -> i % 2 == 0 ? swapped(solution, cells) : swapped(swapped(solution, cells), cells))
                .filter(grid -> layout.clues().stream().anyMatch(clue -> !clue.holds(grid, layout)))
                .distinct()
                .sorted(Comparator.comparingInt(grid -> cells.stream()
                        .mapToInt(cell -> Math.abs(grid.digit(cell) - solution.digit(cell)))
                        .sum()))
                .collect(groupingBy(this::slip, LinkedHashMap::new, Collectors.toList()));
        List<Slip> slips = bySlip.keySet().stream()
                .sorted(Comparator.comparingInt(slip -> slip.rules.size()))
                .toList();
        // A digit can stand twice in a clue only where that crosses houses, so such a slip must not be crowded out.
        List<List<Grid>> byRepeats = Stream.of(true, false)
                .map(repeats -> inTurns(
                        slips.stream()
                                .filter(slip -> slip.repeats == repeats)
                                .map(slip -> requireNonNull(bySlip.get(slip)))
                                .toList(),
                        wanted))
                .toList();
        return inTurns(byRepeats, wanted);
    }

    /** The first of each list, then the second of each, and so on, up to so many. */
    private static List<Grid> inTurns(List<List<Grid>> lists, int wanted) {
        return IntStream.range(0, wanted)
                .boxed()
                .flatMap(rank ->
                        lists.stream().flatMap(list -> list.stream().skip(rank).limit(1)))
                .limit(wanted)
                .toList();
    }

    private Slip slip(Grid grid) {
        List<Rule> rules = layout.rules();
        int houses = (layout.hasRegions() ? 3 : 2) * layout.side();
        List<Integer> broken = IntStream.range(houses, rules.size())
                .filter(i -> !rules.get(i).accepts(grid))
                .boxed()
                .toList();
        return new Slip(
                broken,
                broken.stream().anyMatch(i -> !grid.areDifferent(rules.get(i).cells())));
    }

    /** The grid with another digit in one of these cells. The two digits trade places as far as the houses need that. */
    private Grid swapped(Grid grid, List<Integer> cells) {
        int start = cells.get(random.nextInt(cells.size()));
        int one = grid.digit(start);
        int other = 1 + (one + random.nextInt(layout.side() - 1)) % layout.side();
        int[] holders = IntStream.range(0, grid.cellCount())
                .filter(cell -> grid.digit(cell) == one || grid.digit(cell) == other)
                .toArray();
        byte[] digits = grid.toBytes();
        digits[start] = (byte) other;
        for (Deque<Integer> changed = new ArrayDeque<>(List.of(start)); !changed.isEmpty(); ) {
            int cell = changed.pop();
            for (int peer : holders) {
                if (peer != cell && digits[peer] == digits[cell] && shareAHouse(cell, peer)) {
                    digits[peer] = (byte) (one + other - digits[peer]);
                    changed.push(peer);
                }
            }
        }
        return Grid.of(digits);
    }

    private boolean shareAHouse(int a, int b) {
        return layout.row(a) == layout.row(b)
                || layout.column(a) == layout.column(b)
                || layout.region(a) == layout.region(b);
    }
}
