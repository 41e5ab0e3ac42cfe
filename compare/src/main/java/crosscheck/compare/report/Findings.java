package crosscheck.compare.report;

import crosscheck.compare.judge.Status;
import crosscheck.compare.judge.Task;
import crosscheck.compare.results.Results;
import crosscheck.compare.results.Settings;
import crosscheck.compare.results.Shard;
import crosscheck.compare.stats.Figures;
import crosscheck.compare.stats.Runner;
import crosscheck.compare.stats.Summary;
import crosscheck.compare.text.Durations;
import crosscheck.compare.text.Numbers;
import crosscheck.compare.text.Words;
import crosscheck.puzzles.format.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A summary in sentences: the verdict, and what a reader must know to trust the figures. */
public final class Findings {
    private static final int PUZZLES_NAMED = 50;

    private Findings() {}

    /** The sentence that follows the verdict. */
    public static String headline(Summary summary) {
        List<Figures> engines = summary.overall().engines();
        String names = Words.listed(
                engines.stream().map(figures -> figures.runner().name()).toList());
        int count = summary.overall().puzzles();
        String puzzles = count == 1 ? "the puzzle" : "all " + Numbers.count(count, "puzzle");
        Results first = summary.runs().get(0);
        return switch (summary.verdict()) {
            case DISAGREE ->
                Words.listed(Stream.concat(
                                        engines.stream().flatMap(Findings::faults),
                                        Summary.contradictions(summary.runs()).findAny().stream()
                                                .mapToObj(puzzle ->
                                                        "the runs contradict each other on " + first.origin(puzzle)))
                                .toList())
                        + ".";
            case INCOMPLETE -> "no answer was wrong, but " + Words.listed(gaps(summary)) + ".";
            case AGREE -> {
                if (summary.runs().size() > 1) {
                    yield "in each run, the engines agree on " + puzzles + ".";
                }
                boolean identical =
                        summary.ambiguous() == 0 && first.puzzles().allMatch(puzzle -> first.proved(puzzle) == 1);
                yield names + (identical ? " gave identical solutions to " : " agree on ") + puzzles + ".";
            }
        };
    }

    private static Stream<String> faults(Figures figures) {
        String name = figures.runner().name();
        return Stream.concat(
                sayIf(figures.wrong() > 0, name + " was wrong on " + Numbers.count(figures.wrong(), "puzzle")),
                sayIf(figures.crashes() > 0, name + " crashed on " + Numbers.count(figures.crashes(), "puzzle")));
    }

    private static List<String> gaps(Summary summary) {
        List<String> gaps = new ArrayList<>();
        for (Figures figures : summary.overall().engines()) {
            String name = figures.runner().name();
            sayIf(figures.timeouts() > 0, name + " ran out of time on " + Numbers.count(figures.timeouts(), "puzzle"))
                    .forEach(gaps::add);
            sayIf(
                            figures.unsupported() > 0,
                            name + " does not support " + Numbers.count(figures.unsupported(), "puzzle"))
                    .forEach(gaps::add);
        }
        sayIf(summary.runs().stream().anyMatch(run -> run.series().size() == 1), "only one engine ran")
                .forEach(gaps::add);
        sayIf(
                        summary.runs().stream().anyMatch(run -> !run.puzzles().allMatch(run::isFinished)),
                        "the run is not finished")
                .forEach(gaps::add);
        return gaps;
    }

    /** Everything else that is worth a sentence. */
    public static List<String> notes(Summary summary) {
        List<Figures> engines = summary.overall().engines();
        List<String> unsteady = engines.stream()
                .filter(figures -> !figures.steady())
                .map(figures -> figures.runner().name())
                .toList();
        return Stream.of(
                        summary.runs().stream().flatMap(Findings::notes).distinct(),
                        engines.stream().flatMap(Findings::notes),
                        sayIf(
                                engines.stream().anyMatch(figures -> figures.timeouts() > 0),
                                "A time-out counts as the time limit, so figures marked > or < are only bounds. A ratio leaves out puzzles that both engines timed out on, and is not given where each timed out on some other puzzle."),
                        sayIf(
                                engines.stream().anyMatch(Figures::isPartial),
                                "* Its times and its ratio leave out the puzzles that it got wrong, crashed on or does not support."),
                        sayIf(
                                !unsteady.isEmpty(),
                                "Timings of " + Words.listed(unsteady)
                                        + " were not steady when the warm-up ended, and may read too slow; --warmup allows it longer."))
                .flatMap(notes -> notes)
                .toList();
    }

    private static Stream<String> notes(Results run) {
        Settings settings = run.manifest().settings();
        long ambiguous = run.puzzles().filter(puzzle -> run.proved(puzzle) > 1).count();
        long unsolvable = run.puzzles()
                .filter(puzzle -> run.series().stream().anyMatch(series -> series.claim(puzzle) == 0))
                .count();
        int[] unfinished =
                run.puzzles().filter(puzzle -> !run.isFinished(puzzle)).toArray();
        int shards = run.manifest().shard().count();
        List<String> shortShards = Arrays.stream(unfinished)
                .map(puzzle -> puzzle % shards + 1)
                .distinct()
                .sorted()
                .mapToObj(Integer::toString)
                .toList();
        return Stream.of(
                        sayIf(
                                ambiguous > 0,
                                "Ambiguous: " + Numbers.count(ambiguous, "puzzle")
                                        + " with more than one valid solution. That is no engine's fault."),
                        sayIf(unsolvable > 0, "No solution: " + Numbers.count(unsolvable, "puzzle") + "."),
                        sayIf(
                                settings.referenceReplaced(),
                                "propagate took the place of reference, which does not know these rules."),
                        sayIf(
                                unfinished.length > 0,
                                "Not finished: " + Numbers.whole(run.trialsRun()) + " of "
                                        + Numbers.whole(run.trialsPlanned())
                                        + " solves per engine are done"
                                        + (shards > 1
                                                ? "; shards to finish: " + String.join(", ", shortShards) + " of "
                                                        + shards
                                                : "")
                                        + "."),
                        sayIf(
                                settings.rounds() == 1 && run.series().size() > 1,
                                "One round cannot show how fresh JVMs vary, so ratios have no interval."),
                        run.manifest().inputs().stream()
                                .filter(input -> input.faults() > 0)
                                .map(input -> Numbers.count(input.faults(), "fault") + " in " + input.name()
                                        + ", first: " + input.firstFaults().get(0)))
                .flatMap(notes -> notes);
    }

    private static Stream<String> notes(Figures figures) {
        Runner runner = figures.runner();
        List<String> late = new ArrayList<>();
        String source = "";
        for (int puzzle : runner.results()
                .puzzles()
                .filter(puzzle -> runner.series().status(puzzle) == Status.TIMEOUT)
                .limit(PUZZLES_NAMED)
                .toArray()) {
            // A file is named once: "top95.txt:3, :17, :40".
            Origin origin = runner.results().origin(puzzle);
            late.add(origin.toString().substring(origin.source().equals(source) ? source.length() : 0));
            source = origin.source();
        }
        int unnamed = figures.timeouts() - late.size();
        return Stream.concat(
                sayIf(
                        !late.isEmpty(),
                        runner.name() + " ran out of time on " + String.join(", ", late)
                                + (unnamed > 0 ? " and " + Numbers.whole(unnamed) + " more." : ".")),
                sayIf(
                        runner.series().isBatchTimed(),
                        runner.name()
                                + " prints nothing until its input ends, so it has batch means only, less its start-up: no time per puzzle, and no ratio."));
    }

    /** How a run was made, in one line. */
    public static String method(Results run) {
        Settings settings = run.manifest().settings();
        Shard shard = run.manifest().shard();
        return "Task " + settings.task()
                + (settings.task() == Task.COUNT ? " up to " + Numbers.whole(settings.limit()) : "")
                + ", " + Numbers.count(settings.rounds(), "round") + (settings.shuffle() ? ", shuffled" : "")
                + ", time limit " + Durations.written(settings.timeout()) + ", seed " + settings.seed()
                + (shard.index() > 0 ? ", shard " + shard.index() + " of " + shard.count() : "") + ".";
    }

    private static Stream<String> sayIf(boolean condition, String sentence) {
        return condition ? Stream.of(sentence) : Stream.empty();
    }
}
