package crosscheck.compare.benchmark.stats;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.Trial;
import crosscheck.puzzles.BadInputException;
import java.io.File;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** A way to part a run's puzzles into groups. */
public enum Grouping {
    INPUT,
    FOLDER,
    GIVENS;

    /** With more numbers of givens than this, or with boards of several sizes, they are taken in steps of 5% of the cells. */
    private static final int MOST_COUNTS = 40;

    /** A group's name, and where it stands along an axis. */
    record Group(String title, double position) {}

    /** The groups in order, with their puzzles. Only a puzzle that has been run has a folder, or a number of givens. */
    Map<Group, int[]> of(Results run) {
        int[] puzzles = run.puzzles()
                .filter(puzzle -> this == INPUT || run.roundsRun(puzzle) > 0)
                .toArray();
        Map<Group, List<Integer>> groups = Arrays.stream(puzzles)
                .boxed()
                .collect(Collectors.groupingBy(groupOf(run, puzzles)::apply, LinkedHashMap::new, Collectors.toList()));
        Map<Group, int[]> ordered = new LinkedHashMap<>();
        groups.entrySet().stream()
                .sorted(Comparator.comparingDouble(group -> group.getKey().position))
                .forEach(group -> ordered.put(
                        this == GIVENS ? group.getKey() : new Group(group.getKey().title, ordered.size()),
                        group.getValue().stream().mapToInt(puzzle -> puzzle).toArray()));
        return ordered;
    }

    private IntFunction<Group> groupOf(Results run, int[] puzzles) {
        return switch (this) {
            case INPUT ->
                puzzle ->
                        new Group(run.manifest().inputs().get(run.input(puzzle)).name(), run.input(puzzle));
            case FOLDER ->
                puzzle -> new Group(
                        Objects.requireNonNullElse(new File(run.origin(puzzle).source()).getParent(), "."), 0);
            case GIVENS ->
                byGivens(run, Arrays.stream(puzzles).mapToObj(run::givens).collect(toSet()));
        };
    }

    private static IntFunction<Group> byGivens(Results run, Set<Trial.Givens> all) {
        if (all.stream().anyMatch(givens -> givens.cells() == 0)) {
            throw new BadInputException(
                    "this run was stored without the numbers of givens; run it again to group by them");
        }
        boolean inSteps = all.size() > MOST_COUNTS
                || all.stream().map(Trial.Givens::cells).distinct().count() > 1;
        Map<Trial.Givens, Group> groups = all.stream().collect(Collectors.toMap(givens -> givens, givens -> {
            double percent = 100.0 * givens.count() / givens.cells();
            long step = Math.round(percent / 5) * 5;
            return inSteps
                    ? new Group("about " + step + "%", (double) step)
                    : new Group(givens.count() + " (" + Math.round(percent) + "%)", percent);
        }));
        return puzzle -> requireNonNull(groups.get(run.givens(puzzle)));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
