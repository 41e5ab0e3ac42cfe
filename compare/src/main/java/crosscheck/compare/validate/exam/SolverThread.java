package crosscheck.compare.validate.exam;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * The thread of a sitting, and its clock. The clock is lenient on a busy machine: while the solver is ready to run but
 * gets no processor, it goes at no more than half speed.
 */
final class SolverThread implements AutoCloseable {
    private static final long TICK_NANOS = 20_000_000;
    /** Well above any JVM's default, so that only runaway recursion overflows it. */
    private static final long STACK_BYTES = 16 << 20;

    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final Thread thread;
    private volatile boolean closed;
    private long spentNanos;

    SolverThread(ThreadGroup group) {
        thread = new Thread(group, this::work, "solver", STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
    }

    private void work() {
        while (!closed) {
            try {
                tasks.take().run();
            } catch (InterruptedException e) {
                // Either the sitting is over, or the solver interrupted its own thread.
            }
        }
    }

    /** The task's result, or empty if it is still running at the limit. */
    <T> Optional<T> run(Supplier<T> task, Duration limit) {
        CompletableFuture<T> result = CompletableFuture.supplyAsync(task, tasks::add);
        long start = System.nanoTime();
        long cpuAtStart = 0;
        long waited = 0;
        for (spentNanos = 0; spentNanos < limit.toNanos(); ) {
            try {
                T value = result.get(TICK_NANOS, TimeUnit.NANOSECONDS);
                spentNanos = Math.min(System.nanoTime() - start, spentNanos + TICK_NANOS);
                return Optional.of(value);
            } catch (TimeoutException e) {
                // Most tasks end within a tick, and need not pay for this reading.
                cpuAtStart = waited == 0 ? cpuNanos() : cpuAtStart;
                waited += wantsProcessor() ? TICK_NANOS / 2 : TICK_NANOS;
                spentNanos = Math.min(System.nanoTime() - start, Math.max(waited, cpuNanos() - cpuAtStart));
            } catch (InterruptedException | ExecutionException e) {
                throw new IllegalStateException(e);
            }
        }
        return Optional.empty();
    }

    private boolean wantsProcessor() {
        StackTraceElement[] stack = stack();
        return thread.getState() == Thread.State.RUNNABLE && stack.length > 0 && !stack[0].isNativeMethod();
    }

    private static long cpuNanos() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toNanos();
    }

    /** What the clock showed at the end of the last task. */
    long spentNanos() {
        return spentNanos;
    }

    StackTraceElement[] stack() {
        return thread.getStackTrace();
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        try {
            thread.join(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
