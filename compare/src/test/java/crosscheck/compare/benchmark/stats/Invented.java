package crosscheck.compare.benchmark.stats;

import crosscheck.compare.benchmark.store.Input;
import crosscheck.compare.benchmark.store.Manifest;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.Settings;
import crosscheck.compare.benchmark.store.Shard;
import crosscheck.compare.benchmark.store.Software;
import crosscheck.compare.benchmark.store.Trial;
import crosscheck.compare.judge.Answer;
import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Ruling;
import crosscheck.compare.judge.Status;
import crosscheck.compare.judge.Task;
import crosscheck.puzzles.format.Origin;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Results with chosen times, for tests of what is computed from them. The time limit is one millisecond. */
public final class Invented {
    public static final long LATE = -1;
    public static final long UNSUPPORTED = -2;
    public static final long SKIPPED = -3;

    /** Building takes nine tenths of the time limit, and then it gives up. */
    private static final Cost LATE_COST = new Cost(900_000, 0, false, 1000, 1000, 900_000, 0);

    /** The time of an engine on a puzzle in a round, or one of the constants. */
    public interface Micros {
        long of(int engine, int puzzle, int round);
    }

    private Invented() {}

    public static Results results(List<String> engines, int puzzles, int rounds, Micros micros) {
        return fill(empty(engines, "invented", puzzles, rounds), rounds, micros);
    }

    /** Adds so many rounds. Every tenth puzzle has the same number of givens. */
    public static Results fill(Results results, int rounds, Micros micros) {
        for (int round = 0; round < rounds; round++) {
            for (int puzzle : results.puzzles().toArray()) {
                List<Answer> answers = new ArrayList<>();
                for (int engine = 0; engine < results.series().size(); engine++) {
                    long time = micros.of(engine, puzzle, round);
                    Status status = time == LATE
                            ? Status.TIMEOUT
                            : time == UNSUPPORTED
                                    ? Status.UNSUPPORTED
                                    : time == SKIPPED ? Status.SKIPPED : Status.ANSWERED;
                    answers.add(new Answer(
                            status,
                            time < 0 ? 0 : 1,
                            false,
                            0,
                            Optional.empty(),
                            time == LATE
                                    ? LATE_COST
                                    : new Cost(0, Math.max(0, 1000 * time), false, time, time, 1000 * time, 0),
                            ""));
                }
                results.add(new Trial(
                        puzzle,
                        round,
                        new Origin("invented", puzzle + 1, ""),
                        new Trial.Givens(20 + puzzle % 10, 81),
                        Optional.empty(),
                        new Ruling(answers, 1)));
            }
        }
        return results;
    }

    public static Results empty(List<String> engines, String input, int puzzles, int rounds) {
        return empty(settings(engines, rounds, false, 1, Duration.ofMillis(1)), List.of(input), puzzles);
    }

    public static Settings settings(List<String> engines, int rounds, boolean shuffle, long seed, Duration timeout) {
        List<Settings.SubjectRecord> records = engines.stream()
                .map(name -> new Settings.SubjectRecord(name, name, List.of(), false, false, List.of()))
                .toList();
        return new Settings(Task.SOLVE, 1, timeout, Duration.ZERO, rounds, 0, 0, shuffle, 0, seed, records, false);
    }

    /** Each input has so many puzzles. */
    public static Results empty(Settings settings, List<String> names, int puzzles) {
        List<Input> inputs = names.stream()
                .map(name -> new Input(name, puzzles, "hash of " + puzzles, "", 0, List.of()))
                .toList();
        return new Results(new Manifest(
                1, "today", settings, inputs, Shard.WHOLE, new Software("1", "1", "17", List.of()), List.of()));
    }
}
