package crosscheck.compare.benchmark.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.benchmark.store.Journal;
import crosscheck.compare.benchmark.store.Manifest;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.Settings;
import crosscheck.compare.benchmark.store.Shard;
import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Task;
import crosscheck.compare.worker.EngineSubject;
import crosscheck.compare.worker.Subject;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Runs subjects that the command line cannot name. */
public final class Races {
    private Races() {}

    public static NamedSubject engine(Engine engine) {
        return subject(engine.toString(), new EngineSubject(engine, List.of()));
    }

    public static NamedSubject subject(String name, Subject subject) {
        return new NamedSubject(
                name, subject, NamedSubject.withDefaults(List.of("-XX:TieredStopAtLevel=1")), false, List.of());
    }

    /** Two rounds of the task {@code unique}, with a time limit of two seconds, into a run folder. */
    public static Results run(String puzzles, Duration warmUp, Path folder, NamedSubject... subjects)
            throws IOException {
        return run(puzzles, Task.UNIQUE, 2, warmUp, folder, subjects);
    }

    /** One cold round of one subject, whose "none" the solutions stored beside the puzzles refute. */
    public static Results alone(String puzzles, Path folder, Subject subject) throws IOException {
        return run(puzzles, Task.SOLVE, 1, Duration.ZERO, folder, subject("it", subject));
    }

    private static Results run(
            String puzzles, Task task, int rounds, Duration warmUp, Path folder, NamedSubject... subjects)
            throws IOException {
        Workload workload = new Workload(0, 1);
        workload.add(
                "puzzles",
                "",
                PuzzleReader.open(new ByteArrayInputStream(puzzles.getBytes(UTF_8)), "puzzles", ReadOptions.DEFAULT),
                fault -> {});
        List<Settings.SubjectRecord> records =
                Arrays.stream(subjects).map(NamedSubject::record).toList();
        Settings settings = new Settings(
                task, task.limit(0), Duration.ofSeconds(2), warmUp, rounds, 0, 0, false, 0, 1, records, false);
        try (Journal journal = Journal.inFolder(folder, Manifest.of(settings, workload.inputs(), Shard.WHOLE))) {
            new Race(workload, List.of(subjects), journal, new RaceDisplay() {}).run(Deadline.NEVER);
            return journal.results();
        }
    }
}
