package crosscheck.compare.benchmark.stats;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.benchmark.store.Input;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.RunFolder;
import crosscheck.compare.judge.Status;
import crosscheck.compare.judge.Verdict;
import crosscheck.puzzles.BadInputException;
import java.util.ArrayList;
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
                            .equals(engine.subject().name()));
        }
    }

    /** Every engine is measured against the first. */
    public static Summary of(Results run) {
        List<SubjectSeries> subjects = run.series().stream()
                .map(series -> new SubjectSeries(series.name(), run, series))
                .toList();
        return of(List.of(run), subjects, subject -> subjects.get(0));
    }

    /** Every engine is measured against itself in the first run that has it. */
    public static Summary sideBySide(List<RunFolder.Stored> runs) {
        List<SubjectSeries> subjects = new ArrayList<>();
        for (RunFolder.Stored run : runs) {
            if (!run.results().manifest().hasSameWork(runs.get(0).results().manifest())) {
                throw new BadInputException(run.folder() + " and " + runs.get(0).folder()
                        + " are not runs of the same task on the same puzzles");
            }
            run.results()
                    .series()
                    .forEach(series -> subjects.add(
                            new SubjectSeries(series.name() + " in " + run.folder(), run.results(), series)));
        }
        Map<String, List<SubjectSeries>> byEngine = subjects.stream()
                .collect(Collectors.groupingBy(
                        subject -> subject.series().name(), LinkedHashMap::new, Collectors.toList()));
        return of(
                runs.stream().map(RunFolder.Stored::results).toList(),
                byEngine.values().stream().flatMap(List::stream).toList(),
                subject -> requireNonNull(byEngine.get(subject.series().name())).get(0));
    }

    private static Summary of(List<Results> runs, List<SubjectSeries> subjects, UnaryOperator<SubjectSeries> baseline) {
        Results first = runs.get(0);
        BiFunction<String, int[], Section> section = (title, puzzles) -> new Section(
                title,
                puzzles.length,
                subjects.stream()
                        .map(subject -> Figures.of(subject, baseline.apply(subject), puzzles))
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
        Verdict across = contradictions(runs).findAny().isPresent() ? Verdict.FAIL : Verdict.PASS;
        return new Summary(runs, runs.stream().map(Summary::verdict).reduce(across, Verdict::and), overall, byInput);
    }

    /** Agreement takes two engines that have answered every puzzle in every round. */
    private static Verdict verdict(Results results) {
        if (results.disputedCount() > 0) {
            return Verdict.FAIL;
        }
        boolean allAnswered = results.puzzles().allMatch(results::isFinished)
                && results.series().stream().allMatch(engine -> results.puzzles()
                        .allMatch(puzzle -> engine.status(puzzle) == Status.ANSWERED));
        return allAnswered && results.series().size() > 1 ? Verdict.PASS : Verdict.INCOMPLETE;
    }

    /** The verdict, as {@code compare} words it. */
    public String word() {
        return verdict.word("agree", "disagree");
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
