package crosscheck.compare.benchmark.store;

import crosscheck.compare.worker.WorkerCost;
import crosscheck.puzzles.Puzzle;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a run's trials go: always into its results, and first into its folder if it has one. */
public final class Journal implements Closeable {
    private final Results results;
    private final @Nullable Logs logs;

    private Journal(Results results, @Nullable Logs logs) {
        this.results = results;
        this.logs = logs;
    }

    public static Journal inMemory(Manifest manifest) throws IOException {
        return new Journal(new Results(manifest.withMachines(List.of(Machine.current()))), null);
    }

    /** Starts the run in a folder, or in its shard's sub-folder, or resumes it there. */
    public static Journal inFolder(Path run, Manifest manifest) throws IOException {
        Path folder = run;
        if (!manifest.shard().equals(Shard.WHOLE)) {
            RunFolder.claimForShards(run, manifest);
            folder = manifest.shard().folderIn(run);
        }
        Closeable lock = RunFolder.lock(folder, false);
        try {
            Manifest recorded = RunFolder.claim(folder, manifest).withMachines(List.of(Machine.current()));
            Results results = new Results(recorded);
            Logs.replay(folder, results);
            recorded.write(folder);
            return new Journal(results, new Logs(folder, results, lock));
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    public Results results() {
        return results;
    }

    /** Plans one round more. */
    public void addRound() throws IOException {
        results.addRound();
        if (logs != null) {
            results.manifest().write(logs.folder);
        }
    }

    /** Records some trials, and the boards that were solved in them. */
    public void record(List<Trial> trials, List<Puzzle> boards) throws IOException {
        if (logs != null) {
            logs.append(trials, boards);
        }
        trials.forEach(results::add);
    }

    public void record(int engine, int round, WorkerCost worker) throws IOException {
        if (logs != null) {
            logs.append(engine, round, worker);
        }
        results.add(engine, worker);
    }

    @Override
    public void close() throws IOException {
        if (logs != null) {
            logs.close();
        }
    }
}
