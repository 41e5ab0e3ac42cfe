package crosscheck.compare.benchmark.stats;

import crosscheck.compare.benchmark.store.Input;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.RunFolder;
import crosscheck.compare.judge.Status;
import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Phrases;
import crosscheck.puzzles.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a run shows, or what several runs of the same puzzles show side by side. */
public final class Summary {
    /** Up to this many inputs are shown one by one, unasked. */
    private static final int MOST_INPUTS = 12;

    /**
     * How the user wants to look at results. None of it changes what is stored.
     *
     * @param searchOnly whether times leave out building or translating the model
     */
    public record View(Optional<String> baseline, Optional<Grouping> grouping, boolean searchOnly) {
        public static final View PLAIN = new View(Optional.empty(), Optional.empty(), false);

        public void requireBaselineAmong(List<String> names) {
            if (baseline.isPresent() && !names.contains(baseline.get())) {
                throw new BadInputException(
                        "--baseline must be one of " + Phrases.listed(names) + ", not '" + baseline.get() + "'");
            }
        }
    }

    private final List<Results> runs;
    private final List<SubjectSeries> subjects;
    private final Section.Pairing pairing;
    private final View view;
    private final Section overall;
    private final List<Section> groups;
    private final Verdict verdict;

    private Summary(List<RunFolder.Stored> stored, List<SubjectSeries> subjects, Section.Pairing pairing, View view) {
        this.subjects = subjects;
        this.pairing = pairing;
        this.view = view;
        runs = stored.stream()
                .flatMap(run -> Stream.concat(Stream.of(run.results()), run.added().stream()))
                .toList();
        List<Input> inputs = runs.get(0).manifest().inputs();
        overall = Section.of(
                inputs.size() == 1 ? inputs.get(0).name() : "all inputs",
                0,
                runs.get(0).puzzles().toArray(),
                subjects,
                pairing);
        groups = grouping().map(this::sections).orElse(List.of());
        Verdict across = contradictions().findAny().isPresent()
                ? Verdict.FAIL
                : subjects.size() > stored.size() ? Verdict.PASS : Verdict.INCOMPLETE;
        verdict = runs.stream().map(Summary::verdict).reduce(across, Verdict::and);
    }

    public static Summary of(Results run) {
        return of(List.of(new RunFolder.Stored(Path.of(""), run)), View.PLAIN);
    }

    /** One run, or several side by side. */
    public static Summary of(List<RunFolder.Stored> runs, View view) {
        List<SubjectSeries> subjects = new ArrayList<>();
        for (RunFolder.Stored run : runs) {
            if (!run.results().manifest().hasSameWork(runs.get(0).results().manifest())) {
                throw new BadInputException(run.folder() + " and " + runs.get(0).folder()
                        + " are not runs of the same task on the same puzzles");
            }
            String place = runs.size() > 1 ? " in " + run.folder() : "";
            run.results()
                    .series()
                    .forEach(series -> subjects.add(
                            new SubjectSeries(series.name() + place, run.results(), series, false, view.searchOnly)));
            run.added().forEach(pass -> pass.series().stream()
                    .skip(1)
                    .forEach(series -> subjects.add(
                            new SubjectSeries(series.name() + place, pass, series, true, view.searchOnly))));
        }
        List<String> names = subjects.stream()
                .map(subject -> subject.series().name())
                .distinct()
                .toList();
        if (runs.size() == 1) {
            view.requireBaselineAmong(names);
            return new Summary(runs, subjects, new WithinRun(view.baseline), view);
        }
        if (view.baseline.isPresent()) {
            throw new BadInputException(
                    "--baseline is for one run; of several, each engine is measured against its earlier self");
        }
        subjects.sort(
                Comparator.comparing(subject -> names.indexOf(subject.series().name())));
        return new Summary(runs, subjects, new BetweenRuns(subjects), view);
    }

    /** Agreement takes engines that have answered every puzzle in every round. */
    private static Verdict verdict(Results results) {
        if (results.disputedCount() > 0) {
            return Verdict.FAIL;
        }
        boolean allAnswered = results.isFinished()
                && results.series().stream().allMatch(engine -> results.puzzles()
                        .allMatch(puzzle -> engine.status(puzzle) == Status.ANSWERED));
        return allAnswered ? Verdict.PASS : Verdict.INCOMPLETE;
    }

    /** Each run, followed by the passes that were added to it. */
    public List<Results> runs() {
        return runs;
    }

    public View view() {
        return view;
    }

    public boolean isSideBySide() {
        return pairing instanceof BetweenRuns;
    }

    /** What keeps engines of runs side by side from being paired. */
    public List<String> caveats() {
        return pairing instanceof BetweenRuns between ? between.caveats() : List.of();
    }

    /** Whether an earlier run asked the same of this engine. */
    public boolean hasEarlierSelf(SubjectSeries subject) {
        return pairing instanceof BetweenRuns between && between.isPaired(subject);
    }

    public Verdict verdict() {
        return verdict;
    }

    /** The verdict, as {@code compare} words it. */
    public String word() {
        return verdict.word("agree", "disagree");
    }

    /** The figures over all the puzzles. */
    public Section overall() {
        return overall;
    }

    /** Each engine's figures over all the puzzles. */
    public List<Figures> engines() {
        return overall.engines();
    }

    /** The grouping that was asked for, or else by input if there are a few. */
    public Optional<Grouping> grouping() {
        int inputs = runs.get(0).manifest().inputs().size();
        return view.grouping.or(() -> Optional.of(Grouping.INPUT).filter(any -> inputs > 1 && inputs <= MOST_INPUTS));
    }

    /** The figures for each group of that grouping. */
    public List<Section> groups() {
        return groups;
    }

    public List<Section> groupsAndOverall() {
        return Stream.concat(groups.stream(), Stream.of(overall)).toList();
    }

    public List<Section> sections(Grouping grouping) {
        Map<Grouping.Group, int[]> parts = grouping.of(runs.get(0));
        return parts.entrySet().stream()
                .map(part ->
                        Section.of(part.getKey().title(), part.getKey().position(), part.getValue(), subjects, pairing))
                .toList();
    }

    /** An engine's ratios against its baseline, for as many of the kinds as are known. */
    public Map<TimeRatio.Kind, TimeRatio> ratios(Figures engine) {
        Map<TimeRatio.Kind, TimeRatio> ratios = new EnumMap<>(TimeRatio.Kind.class);
        engine.ratio().ifPresent(typical -> {
            ratios.put(TimeRatio.Kind.TYPICAL, typical);
            engine.rival()
                    .flatMap(baseline -> ratio(engine.subject(), baseline, TimeRatio.Kind.TOTAL))
                    .ifPresent(total -> ratios.put(TimeRatio.Kind.TOTAL, total));
        });
        return ratios;
    }

    /** One engine against another on all the puzzles, if they can be paired. */
    public Optional<TimeRatio> ratio(SubjectSeries subject, SubjectSeries baseline, TimeRatio.Kind kind) {
        return pairing.ratio(subject, baseline, overall.timed(), kind);
    }

    /** Whether every ratio that is no mere bound is known to within this share of itself, on these puzzles. */
    public boolean isWithin(double precision) {
        return overall.engines().stream()
                .flatMap(figures -> figures.ratio().stream())
                .filter(ratio -> ratio.bound() == TimeRatio.Bound.EXACT)
                .allMatch(ratio -> ratio.measured()
                        .filter(ends -> ends.high() <= ratio.value() * (1 + precision))
                        .isPresent());
    }

    /** Fails if an engine is surely slower than its baseline by more than this share. One that has no interval is neither slower nor as fast. */
    public Verdict failIfSlower(double slowdown, Consumer<String> complaints) {
        List<Figures> others =
                engines().stream().filter(figures -> !figures.isBaseline()).toList();
        Verdict speed = others.isEmpty() ? Verdict.INCOMPLETE : Verdict.PASS;
        for (Figures figures : others) {
            Optional<TimeRatio> ratio =
                    figures.ratio().filter(known -> known.measured().isPresent());
            if (ratio.isEmpty()) {
                complaints.accept("--fail-if-slower cannot judge " + figures.name() + ", which has no interval");
                speed = speed.and(Verdict.INCOMPLETE);
            } else if (ratios(figures).values().stream().anyMatch(any -> any.measuresAbove(1 + slowdown))) {
                complaints.accept(figures.name() + " is slower than "
                        + ratio.get().baseline() + " by more than --fail-if-slower allows");
                speed = Verdict.FAIL;
            }
        }
        return speed;
    }

    /** The puzzles where one run let a count stand that another run's solutions refute. */
    public IntStream contradictions() {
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
