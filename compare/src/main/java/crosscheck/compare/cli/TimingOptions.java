package crosscheck.compare.cli;

import crosscheck.compare.benchmark.run.NamedSubject;
import crosscheck.compare.benchmark.store.Settings;
import crosscheck.compare.judge.Task;
import crosscheck.compare.output.Numbers;
import crosscheck.puzzles.BadInputException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of {@code compare} that say what is asked and how it is timed. */
final class TimingOptions {
    private static final int DEFAULT_COUNT_LIMIT = 1000;
    private static final int DEFAULT_ROUNDS = 3;

    /** With fewer, a run would too often stop because its first rounds happened to be alike. */
    private static final int FEWEST_PRECISE_ROUNDS = 6;

    private static final int MOST_PRECISE_ROUNDS = 100;

    /** Every solution is kept until the checker has seen it. */
    private static final int HIGHEST_COUNT_LIMIT = 1_000_000;

    @Option(
            names = "--task",
            paramLabel = "TASK",
            description = "solve finds a solution, unique counts to two, count enumerates (default: solve).")
    Task task = Task.SOLVE;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "With --task count, stop counting here (default: " + DEFAULT_COUNT_LIMIT + ").")
    private @Nullable Integer limit;

    @Option(
            names = "--timeout",
            paramLabel = "D",
            description = "The time limit per puzzle, such as 500ms or 2m (default: 10s).")
    private Duration timeout = Duration.ofSeconds(10);

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "How often to solve each puzzle, each time in fresh workers (default: 3).")
    private @Nullable Integer rounds;

    @Option(
            names = "--precision",
            paramLabel = "P%",
            description = "Add rounds, from " + FEWEST_PRECISE_ROUNDS + " up to --rounds or " + MOST_PRECISE_ROUNDS
                    + ", until each ratio on these puzzles is known this closely.")
    double precision;

    @Option(
            names = "--memory",
            paramLabel = "SIZE",
            converter = Bytes.class,
            description = "The most memory for an engine with all its processes, such as 500m or 2g. It needs Linux.")
    private long memoryBytes;

    /** Reads an amount of memory. */
    static final class Bytes implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String text) throws Exception {
            return Main.plainly(Numbers::parseBytes).convert(text);
        }
    }

    /** The most rounds that a run to some precision may have. */
    int mostRounds() {
        return Objects.requireNonNullElse(rounds, MOST_PRECISE_ROUNDS);
    }

    @Option(
            names = "--warmup",
            paramLabel = "D",
            description = "The cap on each worker's warm-up (default: 8s). Use 1ms when only the verdict matters.")
    private Duration warmUp = Duration.ofSeconds(8);

    @Option(
            names = "--shuffle",
            description = "Solve a random equivalent of each puzzle in each round, the same for every engine.")
    boolean shuffle;

    @Option(names = "--sample", paramLabel = "N", description = "Draw this many puzzles from each input.")
    int sample;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description =
                    "Fixes the sample, the equivalents, the order of turns and the first round's seed (default: 1).")
    long seed = 1;

    /** The solution limit of each search. */
    int solutionLimit() {
        if (limit != null && task != Task.COUNT) {
            throw new BadInputException("--limit goes with --task count");
        }
        if (limit != null && limit > HIGHEST_COUNT_LIMIT) {
            throw new BadInputException("compare checks every solution, so --limit is at most "
                    + Numbers.whole(HIGHEST_COUNT_LIMIT) + "; the count command goes higher");
        }
        return task.limit(limit == null ? DEFAULT_COUNT_LIMIT : limit);
    }

    Settings settings(List<NamedSubject> subjects, boolean referenceReplaced) {
        List<Settings.SubjectRecord> records =
                subjects.stream().map(NamedSubject::record).toList();
        return new Settings(
                task,
                solutionLimit(),
                timeout,
                warmUp,
                precision > 0
                        ? Math.min(FEWEST_PRECISE_ROUNDS, mostRounds())
                        : Objects.requireNonNullElse(rounds, DEFAULT_ROUNDS),
                precision,
                memoryBytes,
                shuffle,
                sample,
                seed,
                records,
                referenceReplaced);
    }
}
