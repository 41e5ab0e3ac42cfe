package crosscheck.compare;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.submission.Solvers;
import crosscheck.compare.submission.compiled.Classes;
import crosscheck.compare.submission.compiled.SourceCompiler;
import crosscheck.compare.submission.source.Language;
import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.WorkerOptions;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Finds solvers as the commands do, but in one worker for all the tests, whose compiler stays warm. */
public final class Loaded {
    private static final Worker WORKER = new Worker(WorkerOptions.forJobs(true, "-Xmx512m"));

    private Loaded() {}

    /** The solver in these files. */
    public static Subject solver(String named, Path... files) throws IOException {
        List<SourceFile> sources = Stream.of(files).map(SourceFile::of).toList();
        try {
            return WORKER.perform(() -> Solvers.in(sources, SourceOptions.named(named)), Duration.ofMinutes(1));
        } catch (Worker.Ended ended) {
            throw new AssertionError(ended.reply().detail());
        }
    }

    public static Subject solver(Path file) throws IOException {
        return solver("", file);
    }

    public static Classes classes(Path... files) throws IOException {
        return SourceCompiler.compile(Stream.of(files).map(SourceFile::of).toList(), List.of());
    }

    /** Skips the test if the file's language is not installed. */
    public static Path assumingItsTool(Path file) {
        try {
            Language.of(file).filter(language -> language != Language.JAVA).ifPresent(Language::tool);
        } catch (BadInputException missing) {
            Assumptions.abort(missing.getMessage());
        }
        return file;
    }

    /** What the solver replies to each of these puzzles, in a worker of its own. */
    public static List<Reply> replies(Subject solver, Puzzle... puzzles) throws IOException {
        Duration limit = Duration.ofSeconds(10);
        try (Worker worker =
                new Worker(solver, new Terms(1, limit, 9, false), WorkerOptions.forJobs(true), notice -> {})) {
            return worker.askAll(List.of(puzzles), limit);
        }
    }
}
