package crosscheck.puzzles.generate;

import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.clue.Arrow;
import crosscheck.puzzles.clue.Difference;
import crosscheck.puzzles.clue.Inequality;
import crosscheck.puzzles.clue.Ratio;
import crosscheck.puzzles.clue.Thermometer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Draws lines and signs that are true of a solution. No two lines share a cell. */
final class Marks {
    private static final int LONGEST_LINE = 6;

    private final Layout layout;
    private final Grid solution;
    private final RandomGenerator random;
    private final Set<Integer> underLines = new HashSet<>();
    private final Set<List<Integer>> underSigns = new HashSet<>();

    Marks(Layout layout, Grid solution, RandomGenerator random) {
        this.layout = layout;
        this.solution = solution;
        this.random = random;
    }

    List<Clue> thermometers() {
        return lines(
                line -> line.size() < 2 || new Thermometer(line).holds(solution, layout),
                line -> line.size() >= 3,
                Thermometer::new);
    }

    List<Clue> arrows() {
        ToIntFunction<List<Integer>> lacking = line -> 2 * solution.digit(line.get(0)) - solution.sum(line);
        return lines(
                line -> lacking.applyAsInt(line) >= 0,
                line -> line.size() >= 3 && lacking.applyAsInt(line) == 0,
                line -> new Arrow(line.subList(0, 1), line.subList(1, line.size())));
    }

    /** About half of the white and black dots that would be true. */
    List<Clue> dots() {
        return signs(2, edge -> List.of(new Ratio(edge, 2), new Difference(edge, 1)));
    }

    /** A sign on about a third of the edges. */
    List<Clue> inequalities() {
        return signs(
                3, edge -> List.of(new Inequality(edge.get(0), edge.get(1)), new Inequality(edge.get(1), edge.get(0))));
    }

    private List<Clue> signs(int oneIn, Function<List<Integer>, List<Clue>> choices) {
        return layout.edges().stream()
                .filter(edge -> random.nextInt(oneIn) == 0 && underSigns.add(edge))
                .flatMap(edge -> choices.apply(edge).stream()
                        .filter(sign -> sign.holds(solution, layout))
                        .limit(1))
                .toList();
    }

    /** From cells in random order, the longest line that is found, until there are as many as the side. */
    private List<Clue> lines(
            Predicate<List<Integer>> mayGoOn, Predicate<List<Integer>> isWhole, Function<List<Integer>, Clue> kind) {
        List<Clue> clues = new ArrayList<>();
        for (int start : Permutations.random(layout.cellCount(), random)) {
            if (clues.size() < layout.side()) {
                ways(List.of(start), mayGoOn)
                        .filter(isWhole)
                        .max(Comparator.comparingInt(List::size))
                        .ifPresent(line -> {
                            underLines.addAll(line);
                            clues.add(kind.apply(line));
                        });
            }
        }
        return clues;
    }

    /** This line, and each that goes on from it through free neighbours. */
    private Stream<List<Integer>> ways(List<Integer> line, Predicate<List<Integer>> mayGoOn) {
        int end = line.get(line.size() - 1);
        if (line.size() > LONGEST_LINE
                || line.indexOf(end) < line.size() - 1
                || underLines.contains(end)
                || !mayGoOn.test(line)) {
            return Stream.of();
        }
        return Stream.concat(
                Stream.of(line),
                layout.neighbours(end).stream()
                        .flatMap(next -> ways(
                                Stream.concat(line.stream(), Stream.of(next)).toList(), mayGoOn)));
    }
}
