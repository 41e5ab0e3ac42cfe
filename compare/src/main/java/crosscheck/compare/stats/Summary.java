package crosscheck.compare.stats;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.results.Input;
import crosscheck.compare.results.Results;
import crosscheck.compare.results.RunFolder;
import crosscheck.puzzles.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a run shows, or what several runs of the same puzzles show side by side.
 *
 * @param runs one, or several that are set side by side
 * @param overall the figures over all the puzzles
 * @param byInput the figures for each input that has puzzles
 */
public record Summary(List<Results> runs, Verdict verdict, Section overall, List<Section> byInput) {
    /** The figures of each engine on some puzzles. */
    public record Section(String title, int puzzles, List<Figures> engines) {
        /** Whether others are measured against this engine. */
        public boolean isBaseline(Figures engine) {
            return (engine.equals(engines.get(0)) && !Double.isNaN(engine.medianNanos()))
                    || engines.stream().flatMap(other -> other.ratio().stream()).anyMatch(ratio -> ratio.baseline()
                            .equals(engine.runner().name()));
        }
    }

    /** Every engine is measured against the first. */
    public static Summary of(Results run) {
        List<Runner> runners = run.series().stream()
                .map(series -> new Runner(series.name(), run, series))
                .toList();
        return of(List.of(run), runners, runner -> runners.get(0));
    }

    /** Every engine is measured against itself in the first run that has it. */
    public static Summary sideBySide(List<RunFolder.Stored> runs) {
        List<Runner> runners = new ArrayList<>();
        for (RunFolder.Stored run : runs) {
            if (!run.results().manifest().hasSameWork(runs.get(0).results().manifest())) {
                throw new BadInputException(run.folder() + " and " + runs.get(0).folder()
                        + " are not runs of the same task on the same puzzles");
            }
            run.results()
                    .series()
                    .forEach(series ->
                            runners.add(new Runner(series.name() + " in " + run.folder(), run.results(), series)));
        }
        Map<String, List<Runner>> byEngine = runners.stream()
                .collect(Collectors.groupingBy(
                        runner -> runner.series().name(), LinkedHashMap::new, Collectors.toList()));
        return of(
                runs.stream().map(RunFolder.Stored::results).toList(),
                byEngine.values().stream().flatMap(List::stream).toList(),
                runner -> requireNonNull(byEngine.get(runner.series().name())).get(0));
    }

    private static Summary of(List<Results> runs, List<Runner> runners, UnaryOperator<Runner> baseline) {
        Results first = runs.get(0);
        BiFunction<String, int[], Section> section = (title, puzzles) -> new Section(
                title,
                puzzles.length,
                runners.stream()
                        .map(runner -> Figures.of(runner, baseline.apply(runner), puzzles))
                        .toList());
        List<Input> inputs = first.manifest().inputs();
        Section overall = section.apply(
                inputs.size() == 1 ? inputs.get(0).name() : "all inputs",
                first.puzzles().toArray());
        List<Section> byInput = new ArrayList<>();
        int start = 0;
        for (Input input : inputs) {
            int[] puzzles = IntStream.range(start, start + input.puzzles())
                    .filter(first.manifest().shard()::holds)
                    .toArray();
            start += input.puzzles();
            if (puzzles.length > 0) {
                byInput.add(inputs.size() == 1 ? overall : section.apply(input.name(), puzzles));
            }
        }
        Verdict worst =
                runs.stream().map(Verdict::of).min(Comparator.naturalOrder()).orElseThrow();
        return new Summary(
                runs, contradictions(runs).findAny().isPresent() ? Verdict.DISAGREE : worst, overall, byInput);
    }

    /** The puzzles where one run let a count stand that another run's solutions refute. */
    public static IntStream contradictions(List<Results> runs) {
        return runs.size() == 1
                ? IntStream.empty()
                : runs.get(0).puzzles().filter(puzzle -> {
                    int proved = runs.stream()
                            .mapToInt(run -> run.proved(puzzle))
                            .max()
                            .orElseThrow();
                    return runs.stream()
                            .flatMap(run -> run.series().stream())
                            .anyMatch(series -> series.claim(puzzle) < proved);
                });
    }

    /** The sections to show: one per input, then the overall one if there are several. */
    public List<Section> sections() {
        return byInput.size() == 1
                ? byInput
                : Stream.concat(byInput.stream(), Stream.of(overall)).toList();
    }

    /** How many puzzles are shown to have more than one solution. */
    public long ambiguous() {
        return runs.get(0)
                .puzzles()
                .filter(puzzle -> runs.stream().anyMatch(run -> run.proved(puzzle) > 1))
                .count();
    }

    /** How many records of the inputs were malformed, or had a wrong stored solution. */
    public int inputFaults() {
        return runs.get(0).manifest().inputs().stream().mapToInt(Input::faults).sum();
    }
}
