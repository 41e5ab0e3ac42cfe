package crosscheck.compare.cli;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Verdict;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.BoxAdvice;
import crosscheck.puzzles.format.Entry;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code solve} and {@code count} share: they answer each puzzle with a line, in this process. */
abstract class LinePerPuzzle implements Callable<Verdict> {
    private static final int MOST_THREADS = 1024;

    private final Streams streams;

    @Parameters(paramLabel = "INPUT", arity = "1..*", description = Inputs.DESCRIPTION)
    private List<String> names = List.of();

    @Option(names = "--engine", paramLabel = "E", description = "The engine (default: ${DEFAULT-VALUE}).")
    private Engine engine = Engine.DEFAULT;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Positive.class,
            description = "How many puzzles to work on at once (default: one per core).")
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);

    @Option(
            names = "--timeout",
            paramLabel = "D",
            description = "The time limit per puzzle, such as 500ms or 2m (default: none).")
    private @Nullable Duration timeout;

    @Mixin
    private Inputs inputs = new Inputs();

    private Verdict verdict = Verdict.PASS;

    /** A record's line, what to say of it on standard error (if anything), and the verdict that it calls for. */
    private record Answer(String line, String remark, Verdict verdict) {}

    LinePerPuzzle(Streams streams) {
        this.streams = streams;
    }

    /** Runs the search of this puzzle. */
    abstract Reply reply(Entry.Valid entry, Search search, Deadline deadline);

    /** How many solutions a search found, and the line for it; or none if time ran out first. */
    record Reply(long solutions, Optional<String> line) {}

    @Override
    public Verdict call() throws IOException, InterruptedException, ExecutionException {
        return answer(names);
    }

    /** Answers the puzzles of these inputs. */
    Verdict answer(List<String> inputNames) throws IOException, InterruptedException, ExecutionException {
        if (threads > MOST_THREADS) {
            throw new BadInputException("--threads can be at most " + MOST_THREADS);
        }
        try (Complaints complaints = new Complaints(streams);
                Pipeline<Entry, Answer> pipeline = new Pipeline<>(
                        receiver -> inputs.forEach(inputNames, streams, receiver), threads, Answerer::new)) {
            pipeline.forEach(answer -> print(answer, complaints), streams.out());
        }
        return verdict;
    }

    private void print(Answer answer, Complaints complaints) throws IOException {
        verdict = verdict.and(answer.verdict());
        streams.out().write(answer.line());
        streams.out().write('\n');
        if (!answer.remark().isEmpty()) {
            streams.out().flush();
            complaints.accept(answer.remark());
        }
    }

    /** One thread's solver, which is made when that thread gets its first puzzle. */
    private final class Answerer implements Function<Entry, Answer> {
        private @Nullable Solver solver;

        @Override
        public Answer apply(Entry entry) {
            if (entry instanceof Entry.Invalid invalid) {
                return new Answer("invalid", invalid.message(), Verdict.BAD_INPUT);
            }
            if (solver == null) {
                solver = engine.create();
            }
            Entry.Valid valid = (Entry.Valid) entry;
            Layout layout = valid.puzzle().layout();
            if (!solver.supports(layout)) {
                String remark = entry.origin() + ": " + engine + " does not support a " + layout + " board; "
                        + Engine.DEFAULT + " does";
                return new Answer("unsupported", remark, Verdict.INCOMPLETE);
            }
            Search search = solver.prepare(valid.puzzle());
            Reply reply = reply(valid, search, timeout == null ? Deadline.NEVER : Deadline.after(timeout));
            String clash = reply.solutions() == 0 ? clash(valid) : "";
            String remark = clash.isEmpty() && (reply.line().isPresent() || reply.solutions() > 1)
                    ? valid.warning(reply.solutions())
                    : clash;
            return new Answer(
                    reply.line().orElse("timeout"),
                    remark,
                    reply.line().isPresent() ? Verdict.PASS : Verdict.INCOMPLETE);
        }

        private String clash(Entry.Valid entry) {
            return Checker.clash(entry.puzzle())
                    .map(clash ->
                            entry.origin() + ": the givens clash: " + clash.message() + BoxAdvice.of(entry.puzzle()))
                    .orElse("");
        }
    }
}
