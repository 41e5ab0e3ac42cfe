package crosscheck.compare.runner;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.runner.process.ChildJvm;
import crosscheck.compare.runner.process.ChildJvm.Died;
import crosscheck.compare.runner.process.Shutdown;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one way to ask a {@link Subject}: puzzles in, replies out, whatever the subject does. It runs in a process of its
 * own, which is started when needed and replaced when it hangs or dies.
 *
 * <p>A death is put down to the subject only if it happens again in a fresh process.
 */
public final class Worker implements AutoCloseable {
    /** The worker's JVM died before it had readied the subject. */
    public static final class CannotStart extends IOException {
        CannotStart(String message) {
            super(message);
        }
    }

    /** A {@link Job} ended without a result. */
    public static final class Failed extends Exception {
        private final transient Reply reply;

        Failed(Reply reply) {
            this.reply = reply;
        }

        public Reply reply() {
            return reply;
        }
    }

    /** Beyond a time limit, how long a process may show no sign of life, as in a long garbage collection. */
    private static final Duration SILENCE = Duration.ofSeconds(10);

    private final Subject subject;
    private final Terms terms;
    private final ChildJvm.Options options;
    private final Consumer<String> notices;
    private Consumer<WorkerCost> costs = unheard -> {};
    private final Set<Ending> ownDeaths = EnumSet.noneOf(Ending.class);
    private Request.@Nullable WarmUp practice;
    private @Nullable ChildJvm child;
    private WorkerCost cost = WorkerCost.UNKNOWN;

    /** Each process that dies and is replaced gets a notice, for the user. */
    public Worker(Subject subject, Terms terms, ChildJvm.Options options, Consumer<String> notices) {
        this.subject = subject;
        this.terms = terms;
        this.options = options;
        this.notices = notices;
    }

    /** Has each new process practise on these puzzles first, for no longer than the cap, and tell at its end what it cost. */
    public void warmUpOn(List<Puzzle> puzzles, Duration cap, Consumer<WorkerCost> costs) {
        this.costs = costs;
        practice = new Request.WarmUp(Wire.encodePuzzles(puzzles), cap);
    }

    /**
     * Starts a process and warms it up, unless one is running.
     *
     * @throws BadInputException if the subject cannot run at all
     */
    public void start() throws IOException {
        for (boolean again = false; child == null; again = true) {
            long start = System.nanoTime();
            child = new ChildJvm(WorkerMain.class, options);
            cost = WorkerCost.UNKNOWN;
            Response response = exchange(new Request.Open(subject, terms), terms.timeout());
            if (!response.last()) {
                long own = (Long) requireNonNull(response.value());
                cost = new WorkerCost(own > 0 ? own : System.nanoTime() - start, 0, false, 0);
                warmUp(again);
            } else if (again || response.lastReply().ending() != Ending.KILLED) {
                throw new CannotStart(
                        "a worker cannot start: " + response.lastReply().detail());
            }
        }
    }

    private void warmUp(boolean again) throws IOException {
        if (practice != null) {
            long start = System.nanoTime();
            Response response = exchange(practice, terms.timeout());
            if (response.last()) {
                stopPractising(response, again);
            } else {
                cost = new WorkerCost(
                        cost.startNanos(), System.nanoTime() - start, Boolean.TRUE.equals(response.value()), 0);
            }
        }
    }

    /** It failed on a puzzle that nobody asked about. Timing it cold lets the real puzzles judge it. */
    private void stopPractising(Response failure, boolean again) {
        if (again || failure.lastReply().ending() != Ending.KILLED) {
            practice = null;
        }
    }

    /** The replies to the first puzzles, in order: at least one, and as many as fit in a slice of time. */
    public List<Reply> ask(List<Puzzle> puzzles, Duration limit) throws IOException {
        Response response = confirmed(new Request.Ask(Wire.encodePuzzles(puzzles), limit), limit);
        int lost = response.position() + 1 - response.replies().size();
        if (lost <= 0) {
            return response.replies();
        }
        // The replies before the last one died with the process.
        List<Reply> replies = askAll(puzzles.subList(0, lost), limit);
        replies.addAll(response.replies());
        discard();
        return replies;
    }

    /** A reply to each puzzle, in order. */
    public List<Reply> askAll(List<Puzzle> puzzles, Duration limit) throws IOException {
        List<Reply> replies = new ArrayList<>(puzzles.size());
        while (replies.size() < puzzles.size()) {
            replies.addAll(ask(puzzles.subList(replies.size(), puzzles.size()), limit));
        }
        return replies;
    }

    /** Runs a job in the subject's process. */
    @SuppressWarnings("unchecked") // The value is what the job returned.
    public <T extends Serializable> T perform(Job<T> job, Duration limit) throws IOException, Failed {
        Response response = confirmed(new Request.Perform(job, limit), limit);
        if (response.last()) {
            throw new Failed(response.lastReply());
        }
        return (T) requireNonNull(response.value());
    }

    /** Gives the subject a fresh start: newly loaded classes, or a new process if it has left anything behind. */
    public void reset() throws IOException {
        if (child != null
                && !Boolean.TRUE.equals(
                        exchange(new Request.Reset(), terms.timeout()).value())) {
            discard();
        }
    }

    /** Whether the process that gave the last reply is still there, with all that the subject has kept in it. */
    public boolean isRunning() {
        return child != null;
    }

    private Response confirmed(Request request, Duration limit) throws IOException {
        for (boolean again = false; ; ) {
            start();
            Response response = exchange(request, limit);
            if (response.last() && response.position() == Response.PRACTISING) {
                stopPractising(response, again);
                again = true;
            } else if (response.isDeath()
                    && !hasHappenedBefore(response.lastReply().ending(), again)) {
                notices.accept(response.lastReply().detail() + "; asking again in a new process");
                discard();
                again |= response.lastReply().ending() == Ending.KILLED;
            } else {
                return response;
            }
        }
    }

    /** A subject's own death counts on any puzzle, as it may need many to bring it on. A kill must hit the same work. */
    private boolean hasHappenedBefore(Ending death, boolean again) {
        return death == Ending.KILLED ? again : !ownDeaths.add(death);
    }

    private Response exchange(Request request, Duration limit) throws IOException {
        Response response;
        try {
            response = requireNonNull(child).exchange(limit.plus(SILENCE), link -> {
                link.sendObject(request);
                return Response.receive(link);
            });
        } catch (Died died) {
            response = new Response(List.of(died.reply()), null, true, died.position());
        }
        if (response.last()) {
            discard();
        } else if (response.value() instanceof BadInputException refusal) {
            discard();
            throw refusal;
        } else if (response.value() instanceof IOException trouble) {
            throw trouble;
        }
        return response;
    }

    private void discard() {
        if (child != null) {
            child.close();
            child = null;
            costs.accept(cost);
        }
    }

    /** Ends its process. The next request, if there is one, gets a new process. */
    @Override
    public void close() {
        try {
            if (child != null
                    && terms.timed()
                    && exchange(new Request.PeakMemory(), Duration.ZERO).value() instanceof Long peak) {
                cost = new WorkerCost(cost.startNanos(), cost.warmUpNanos(), cost.steady(), peak);
            }
        } catch (IOException | Shutdown.Requested e) {
            // Its answers are in. Only its peak memory stays unknown.
        }
        discard();
    }
}
