package crosscheck.compare.validate.api;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.Job;
import crosscheck.compare.worker.Responder;
import crosscheck.compare.worker.Stacks;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.process.Background;
import crosscheck.puzzles.Puzzle;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Asks a solver on a thread of this process. A thread cannot be killed, so one that ignores an interrupt is left behind as a
 * daemon, and the solver is then asked nothing new.
 */
final class ThreadResponder implements Responder {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final long STACK_BYTES = 16 << 20;
    private static final long POLL_MILLIS = 20;
    private static final long STOPPING_MILLIS = 1000;

    /** A solver that sleeps or blocks is charged one part in so many of the wall time. */
    private static final long BACKSTOP = 10;

    private final ThreadGroup group = new ThreadGroup("solver");
    private final Answerer answerer;
    private final long callersStart = THREADS.getCurrentThreadCpuTime();
    private long solversNanos;
    private boolean isRunning = true;

    /** The puzzle that the thread which was left behind is on, and the reply that says so. */
    private Optional<Map.Entry<Puzzle, Reply>> stuck = Optional.empty();

    private boolean isLeftBehind;

    ThreadResponder(Subject subject, Terms terms) {
        answerer = subject.open(terms);
    }

    @Override
    public List<Reply> ask(List<Puzzle> puzzles, Duration limit) {
        Puzzle puzzle = puzzles.get(0);
        if (isLeftBehind) {
            return List.of(stuck.filter(on -> on.getKey().equals(puzzle))
                    .map(Map.Entry::getValue)
                    .orElse(Reply.UNSUPPORTED));
        }
        try {
            return run(() -> answerer.answer(List.of(puzzle), limit), answerer.patience(limit));
        } catch (Worker.Ended ended) {
            stuck = Optional.of(Map.entry(puzzle, ended.reply()));
            return List.of(ended.reply());
        }
    }

    @Override
    public <T extends Serializable> T perform(Job<T> job, Duration limit) throws Worker.Ended {
        return run(job::run, limit);
    }

    /** The work gets a thread in a group of its own, so that it can tell whether it is alone. */
    private <T> T run(Callable<T> work, Duration limit) throws Worker.Ended {
        AtomicLong used = new AtomicLong();
        FutureTask<T> task = new FutureTask<>(() -> {
            try {
                return work.call();
            } finally {
                used.set(THREADS.getCurrentThreadCpuTime());
            }
        });
        Thread thread = new Thread(group, task, "solver", STACK_BYTES);
        thread.setDaemon(true);
        long start = System.nanoTime();
        thread.start();
        try {
            while (!Background.await(() -> hasEnded(thread, POLL_MILLIS))) {
                used.set(Math.max(THREADS.getThreadCpuTime(thread.getId()), (System.nanoTime() - start) / BACKSTOP));
                if (used.get() > limit.toNanos()) {
                    throw stop(thread, limit);
                }
            }
            return task.get();
        } catch (ExecutionException | InterruptedException e) {
            isRunning = false;
            Throwable cause = Stacks.rootCause(e);
            throw new Worker.Ended(
                    cause instanceof OutOfMemoryError
                            ? Reply.failed(Ending.OUT_OF_MEMORY, "it ran out of memory")
                            : Stacks.threw(cause, Cost.NONE, false));
        } finally {
            solversNanos += used.get();
        }
    }

    private static boolean hasEnded(Thread thread, long millis) throws InterruptedException {
        thread.join(millis);
        return !thread.isAlive();
    }

    private Worker.Ended stop(Thread thread, Duration limit) {
        Reply reply = Reply.outOfTime(limit, Stacks.at("it was still running", thread.getStackTrace()));
        thread.interrupt();
        isRunning = false;
        isLeftBehind = !Background.await(() -> hasEnded(thread, STOPPING_MILLIS));
        return new Worker.Ended(reply);
    }

    @Override
    public void reset() {
        answerer.reset();
        isRunning = !isLeftBehind;
    }

    @Override
    public boolean isRunning() {
        return isRunning;
    }

    /** The time for making the puzzles counts too, as it bounds the wait of a quick solver's test. */
    @Override
    public long spentNanos() {
        return solversNanos + THREADS.getCurrentThreadCpuTime() - callersStart;
    }

    @Override
    public void close() {
        reset();
    }
}
