package crosscheck.compare.validate.exam;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.submission.Board;
import crosscheck.compare.submission.BoardMethod;
import crosscheck.compare.submission.Submission;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A sitting of a submission, in the child. A board method gets a new instance per puzzle; a solver is reused. */
final class JavaSitting implements AutoCloseable {
    /** Given up when the heap is full, so that there is room to say so. */
    private static final int BALLAST_BYTES = 4 << 20;

    private static final AtomicReference<byte @Nullable []> BALLAST = new AtomicReference<>(new byte[BALLAST_BYTES]);

    record Attempt(Reply reply, Notes notes) {
        Attempt(Ending ending, List<Grid> grids, String fault) {
            this(new Reply(ending, grids, Cost.NONE, fault), Notes.NONE);
        }
    }

    private final Submission submission;
    private final int solutionLimit;
    private final SolverThread thread;
    private @Nullable Solver solver;

    JavaSitting(Submission submission, int solutionLimit, ThreadGroup threads) {
        this.submission = submission;
        this.solutionLimit = solutionLimit;
        thread = new SolverThread(threads);
    }

    /** Whether the heap has never been full. */
    static boolean isHeapSound() {
        return BALLAST.get() != null;
    }

    Attempt attempt(Puzzle puzzle, Duration limit) {
        Attempt attempt = thread.run(() -> guarded(() -> ask(puzzle)), limit)
                .orElseGet(() -> new Attempt(Reply.outOfTime(limit), notes(thread.stack(), false)));
        Reply reply = attempt.reply();
        return new Attempt(
                new Reply(reply.ending(), reply.solutions(), Cost.ofSearch(thread.spentNanos()), reply.fault()),
                attempt.notes());
    }

    /** Runs a board method under a {@link Watch}. */
    Sighting observe(Puzzle puzzle, Grid solution, Duration limit) {
        Board board = Board.of(submission.entry().form(), puzzle.givens());
        Watch watch = Watch.begin(board, solution);
        // If the code cannot be rewritten, as with a newer class file than ASM knows, nothing is seen.
        thread.run(
                () -> guarded(() -> fill(
                        new Submission(submission.classes().rewritten(Watch::rewrite), submission.entry())
                                .boardMethod(),
                        board)),
                limit);
        return watch.sighting();
    }

    private Attempt ask(Puzzle puzzle) {
        if (solver == null) {
            solver = submission.create(solutionLimit);
        }
        if (!solver.supports(puzzle.layout())) {
            return new Attempt(Reply.UNSUPPORTED, Notes.NONE);
        }
        return solver instanceof BoardMethod method
                ? fill(method, Board.of(submission.entry().form(), puzzle.givens()))
                : search(solver.prepare(puzzle));
    }

    private static Attempt fill(BoardMethod method, Board board) {
        return method.call(board)
                .map(answer -> new Attempt(
                        answer.stray().isPresent() ? Ending.MALFORMED : Ending.LIMIT_REACHED,
                        List.of(answer.grid()),
                        answer.stray().orElse("")))
                .orElseGet(() -> new Attempt(Ending.EXHAUSTED, List.of(), ""));
    }

    private Attempt search(Search search) {
        List<Grid> found = new ArrayList<>();
        Outcome outcome = search.run(solutionLimit, Deadline.NEVER, grid -> {
            // One too many is enough to show that the limit was ignored.
            if (found.size() <= solutionLimit) {
                found.add(requireNonNull(grid));
            }
        });
        if (outcome.solutions() != found.size() && found.size() <= solutionLimit) {
            return new Attempt(
                    Ending.MALFORMED,
                    found,
                    "its outcome counts " + outcome.solutions() + ", but the sink got " + found.size());
        }
        return switch (outcome.stop()) {
            case EXHAUSTED -> new Attempt(Ending.EXHAUSTED, found, "");
            case LIMIT_REACHED -> new Attempt(Ending.LIMIT_REACHED, found, "");
            case OUT_OF_TIME ->
                new Attempt(Ending.MALFORMED, found, "it claims to be out of time, but had no deadline");
        };
    }

    private Attempt guarded(Supplier<Attempt> attempt) {
        try {
            return attempt.get();
        } catch (Throwable thrown) {
            Throwable cause = thrown;
            // Reflection, class initialisers and futures wrap what the user's line threw.
            for (int depth = 0; depth < 10 && cause.getCause() != null; depth++) {
                cause = cause.getCause();
            }
            if (cause instanceof OutOfMemoryError) {
                BALLAST.set(null);
            }
            return new Attempt(
                    Reply.failed(Ending.CRASHED, "it threw " + cause),
                    notes(cause.getStackTrace(), isDeliberate(cause)));
        }
    }

    private static boolean isDeliberate(Throwable thrown) {
        return !(thrown instanceof Error
                || thrown instanceof IndexOutOfBoundsException
                || thrown instanceof NullPointerException
                || thrown instanceof ArithmeticException
                || thrown instanceof ClassCastException
                || thrown instanceof ConcurrentModificationException);
    }

    private Notes notes(StackTraceElement[] stack, boolean deliberate) {
        return Arrays.stream(stack)
                .filter(frame -> submission.classes().names().contains(frame.getClassName()))
                .findFirst()
                .map(frame -> new Notes(Objects.toString(frame.getFileName(), ""), frame.getLineNumber(), deliberate))
                .orElse(Notes.NONE);
    }

    /** Where the solver called {@code System.exit}, if it did. */
    Notes exitCall() {
        return Thread.getAllStackTraces().values().stream()
                .filter(stack -> Arrays.stream(stack)
                        .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                                && frame.getMethodName().equals("exit")))
                .map(stack -> notes(stack, false))
                .findFirst()
                .orElse(Notes.NONE);
    }

    @Override
    public void close() {
        thread.close();
    }
}
