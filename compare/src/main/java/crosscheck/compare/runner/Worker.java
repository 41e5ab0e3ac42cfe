package crosscheck.compare.runner;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.runner.process.ChildJvm;
import crosscheck.compare.runner.process.ChildJvm.Died;
import crosscheck.compare.runner.process.Shutdown;
import crosscheck.compare.runner.process.TreeMeter;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one way to ask a {@link Subject}: puzzles in, replies out, whatever the subject does. It runs in a process of its
 * own, which is started when needed and replaced when it hangs or dies.
 *
 * <p>A death counts only if it happens again in a fresh process: on the same request, or for an exit, on the puzzles that
 * led up to it.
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

    private static final long LONGEST_HISTORY_NANOS = 10_000_000_000L;

    private record Answered(List<Puzzle> puzzles, long nanos) {}

    private final Subject subject;
    private final Terms terms;
    private final ChildJvm.Options options;
    private final Consumer<String> notices;
    private Consumer<WorkerCost> costs = unheard -> {};
    /** What the process has answered since its last fresh start, as far back as is cheap to ask again. */
    private final Deque<Answered> history = new ArrayDeque<>();

    private long historyNanos;
    private Request.@Nullable WarmUp practice;
    private @Nullable ChildJvm child;
    private WorkerCost cost = WorkerCost.UNKNOWN;
    private long cpuAfterWarmUp;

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
                cost = WorkerCost.started(own > 0 ? own : System.nanoTime() - start);
                warmUp(again);
                cpuAfterWarmUp = child != null && terms.timed() ? child.meter().cpuNanos() : 0;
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
                cost = cost.warmedUp(System.nanoTime() - start, Boolean.TRUE.equals(response.value()));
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
        start();
        long start = System.nanoTime();
        Response response = confirmed(new Request.Ask(Wire.encodePuzzles(puzzles), limit), limit);
        if (isRunning() && !response.isDeath()) {
            remember(new Answered(puzzles.subList(0, response.replies().size()), System.nanoTime() - start));
        }
        if (response.value() instanceof Long pipeNanos) {
            cost = cost.piped(pipeNanos);
        }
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

    private void remember(Answered answered) {
        history.add(answered);
        for (historyNanos += answered.nanos(); historyNanos > LONGEST_HISTORY_NANOS; ) {
            historyNanos -= history.remove().nanos();
        }
    }

    private void forget() {
        history.clear();
        historyNanos = 0;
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

    /** Runs a brief job in a process and a scratch folder of its own. */
    public static <T extends Serializable> T performAlone(Job<T> job, Duration limit) throws IOException, Failed {
        ChildJvm.Options options =
                new ChildJvm.Options(List.of("-Xmx512m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"), true);
        try (Worker worker = new Worker(
                new EngineSubject(Engine.MRV, List.of()), new Terms(1, limit, 9, false), options, notice -> {})) {
            return worker.perform(job, limit);
        }
    }

    /** Gives the subject a fresh start: newly loaded classes, or a new process if it has left anything behind. */
    public void reset() throws IOException {
        forget();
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
        List<Puzzle> before = new ArrayList<>();
        Response first = pastPractice(request, limit, before);
        if (!first.isDeath()) {
            return first;
        }
        discard();
        Shutdown.check();
        notices.accept(first.lastReply().detail() + "; asking again in a new process");
        for (int next = 0; first.lastReply().ending() == Ending.EXITED && next < before.size(); ) {
            Response again = pastPractice(
                    new Request.Ask(Wire.encodePuzzles(before.subList(next, before.size())), limit),
                    limit,
                    new ArrayList<>());
            if (again.lastReply().ending() == Ending.EXITED) {
                discard();
                return first;
            }
            next += again.position() + 1;
        }
        return pastPractice(request, limit, new ArrayList<>());
    }

    /** The response of a process that has got through its practice. If that dies, {@code before} gets its history. */
    private Response pastPractice(Request request, Duration limit, List<Puzzle> before) throws IOException {
        for (boolean again = false; ; again = true) {
            start();
            Response response = send(request, limit);
            if (response.isDeath()) {
                history.forEach(answered -> before.addAll(answered.puzzles()));
            }
            if (!settle(response).last() || response.position() != Response.PRACTISING) {
                return response;
            }
            stopPractising(response, again);
        }
    }

    private Response exchange(Request request, Duration limit) throws IOException {
        return settle(send(request, limit));
    }

    private Response send(Request request, Duration limit) throws IOException {
        try {
            return requireNonNull(child).exchange(limit.plus(SILENCE), link -> {
                link.sendObject(request);
                return Response.receive(link);
            });
        } catch (Died died) {
            return new Response(List.of(died.reply()), null, true, died.position());
        }
    }

    /** Lets go of a process that is of no more use, and throws what it refused with. */
    private Response settle(Response response) throws IOException {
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
        forget();
        if (child != null) {
            if (terms.timed()) {
                TreeMeter meter = child.meter();
                cost = cost.ended(meter.peakBytes(), Math.max(0, meter.cpuNanos() - cpuAfterWarmUp));
            }
            child.close();
            child = null;
            costs.accept(cost);
        }
    }

    /** Ends its process. The next request, if there is one, gets a new process. */
    @Override
    public void close() {
        discard();
    }
}
