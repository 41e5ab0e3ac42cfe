package crosscheck.compare.worker;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.process.Processes;
import crosscheck.compare.process.Progress;
import crosscheck.compare.text.Numbers;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Times a {@link Solver} in the worker's own JVM. */
final class SolverAnswerer implements Answerer {
    /** Warming up needs many solves rather than long ones. */
    private static final Duration PRACTICE_TIMEOUT = Duration.ofMillis(20);
    /** While other engines had their turns, this one's caches and branch predictions went cold. */
    private static final long REFRESH_NANOS = 1_000_000;

    private final Solver solver;
    private final boolean solvesOnly;
    private final Limits limits;
    private final Progress progress;
    private List<Puzzle> practice;
    private int practised;

    SolverAnswerer(Recipe.Java recipe, Limits limits, List<Puzzle> practice, Progress progress) {
        this.practice = practice;
        solver = recipe.create(limits.solutions());
        solvesOnly = recipe.solvesOnly();
        this.limits = limits;
        this.progress = progress;
    }

    @Override
    public boolean warmUp() {
        List<Puzzle> supported = practice.stream().filter(this::supports).toList();
        if (supported.isEmpty()) {
            practice = supported;
            return true;
        }
        WarmUp warmUp = WarmUp.run(limits.warmUp(), turn -> practise(supported.get(turn % supported.size())));
        // Cold caches matter only to solves that are quick.
        practice = warmUp.nanosPerSolve() < PRACTICE_TIMEOUT.toNanos() / 2.0 ? supported : List.of();
        return warmUp.steady();
    }

    private boolean supports(Puzzle puzzle) {
        return solver.supports(puzzle.layout()) && !(solvesOnly && puzzle.hasPencilmarks());
    }

    private void practise(Puzzle puzzle) {
        progress.begin(Worker.PRACTISING);
        answer(puzzle, PRACTICE_TIMEOUT);
    }

    @Override
    public List<Reply> answerSome(List<Puzzle> puzzles) {
        long start = System.nanoTime();
        while (!practice.isEmpty() && System.nanoTime() - start < REFRESH_NANOS) {
            practised = (practised + 1) % practice.size();
            practise(practice.get(practised));
        }
        List<Reply> replies = new ArrayList<>(puzzles.size());
        for (long spent = 0; replies.size() < puzzles.size() && spent < SLICE_NANOS; ) {
            progress.begin(replies.size());
            Reply reply = answer(puzzles.get(replies.size()), limits.timeout());
            replies.add(reply);
            spent += reply.cost().nanos();
        }
        return replies;
    }

    private Reply answer(Puzzle puzzle, Duration timeout) {
        List<Grid> solutions = new ArrayList<>(2);
        Consumer<Grid> sink = grid -> {
            // One too many is enough to show that the limit was ignored.
            if (solutions.size() <= limits.solutions()) {
                solutions.add(requireNonNull(grid));
            }
        };
        long start = System.nanoTime();
        try {
            if (!supports(puzzle)) {
                return Reply.UNSUPPORTED;
            }
            Deadline deadline = Deadline.after(timeout);
            start = System.nanoTime();
            Search search = solver.prepare(puzzle);
            long built = System.nanoTime();
            Outcome outcome = search.run(limits.solutions(), deadline, sink);
            long end = System.nanoTime();
            return reply(
                    outcome,
                    solutions,
                    solvesOnly
                            ? Cost.ofSearch(end - start)
                            : new Cost(built - start, end - built, false, outcome.nodes(), outcome.deadEnds()));
        } catch (Throwable thrown) {
            // A stack overflow or a full heap is the engine's fault as much as an exception is.
            StackTraceElement[] frames = thrown.getStackTrace();
            String fault = "it threw " + thrown + (frames.length == 0 ? "" : " at " + frames[0]);
            return new Reply(Ending.CRASHED, List.of(), Cost.ofSearch(System.nanoTime() - start), fault);
        }
    }

    private Reply reply(Outcome outcome, List<Grid> solutions, Cost cost) {
        if (outcome.solutions() != solutions.size() && solutions.size() <= limits.solutions()) {
            return new Reply(
                    Ending.MALFORMED,
                    solutions,
                    cost,
                    "it counted " + Numbers.count(outcome.solutions(), "solution") + ", but gave " + solutions.size());
        }
        // The limit is hard: an answer that comes late is a time-out.
        Ending ending = cost.nanos() > limits.timeout().toNanos()
                ? Ending.OUT_OF_TIME
                : switch (outcome.stop()) {
                    case EXHAUSTED -> Ending.EXHAUSTED;
                    case LIMIT_REACHED -> Ending.LIMIT_REACHED;
                    case OUT_OF_TIME -> Ending.OUT_OF_TIME;
                };
        return new Reply(ending, solutions, cost, "");
    }

    @Override
    public long peakBytes() {
        return Processes.peakMemory(ProcessHandle.current());
    }
}
