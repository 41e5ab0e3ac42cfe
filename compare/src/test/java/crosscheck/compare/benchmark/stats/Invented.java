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
    /** The time of an engine on a puzzle in a round. A negative one is a time-out. */
    public interface Micros {
        long of(int engine, int puzzle, int round);
    }

    private Invented() {}

    public static Results results(List<String> engines, int puzzles, int rounds, Micros micros) {
        Results results = empty(engines, "invented", puzzles, rounds);
        for (int round = 0; round < rounds; round++) {
            for (int puzzle = 0; puzzle < puzzles; puzzle++) {
                List<Answer> answers = new ArrayList<>();
                for (int engine = 0; engine < engines.size(); engine++) {
                    long time = micros.of(engine, puzzle, round);
                    Status status = results.series().get(engine).status(puzzle) == Status.TIMEOUT
                            ? Status.SKIPPED
                            : time < 0 ? Status.TIMEOUT : Status.ANSWERED;
                    answers.add(new Answer(
                            status,
                            time < 0 ? 0 : 1,
                            false,
                            0,
                            Optional.empty(),
                            Cost.ofSearch(Math.max(0, 1000 * time)),
                            ""));
                }
                results.add(new Trial(
                        puzzle,
                        round,
                        new Origin("invented", puzzle + 1, ""),
                        Optional.empty(),
                        new Ruling(answers, 1)));
            }
        }
        return results;
    }

    public static Results empty(List<String> engines, String input, int puzzles, int rounds) {
        List<Settings.SubjectRecord> records = engines.stream()
                .map(name -> new Settings.SubjectRecord(name, name, List.of(), false))
                .toList();
        Settings settings =
                new Settings(Task.SOLVE, 1, Duration.ofMillis(1), Duration.ZERO, rounds, false, 0, 1, records, false);
        List<Input> inputs = List.of(new Input(input, puzzles, "hash of " + puzzles, "", 0, List.of()));
        return new Results(new Manifest(
                1, "today", settings, inputs, Shard.WHOLE, new Software("1", "1", "17", List.of()), List.of()));
    }
}
