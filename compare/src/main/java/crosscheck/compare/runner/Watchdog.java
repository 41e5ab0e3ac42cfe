package crosscheck.compare.runner;

import crosscheck.compare.runner.process.Processes;
import crosscheck.compare.runner.process.Progress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps time inside a worker. It notices a step that does not end, and a pause of the whole process, as by Ctrl-Z or
 * Slurm's suspension, through which {@link System#nanoTime} runs on.
 */
final class Watchdog {
    private static final long TICK_NANOS = 50_000_000;

    /** A tick that comes this late, with little work done meanwhile, was paused. A garbage collection is work. */
    private static final long PAUSE_NANOS = 250_000_000;

    private final Progress progress;
    private long lastTick = System.nanoTime();
    private long lastCpu = cpuNanos();
    private int pauses;
    private int step;
    private long stepNanos;
    private long patienceNanos = Long.MAX_VALUE;

    /** Runs {@code onStuck}, on a thread of its own, if a step outlasts the patience. */
    Watchdog(Progress progress, Runnable onStuck) {
        this.progress = progress;
        Processes.inBackground("watchdog", () -> {
            while (true) {
                LockSupport.parkNanos(TICK_NANOS);
                try {
                    if (isStuck()) {
                        onStuck.run();
                    }
                } catch (OutOfMemoryError e) {
                    // The solver's thread meets it too, and reports it.
                }
            }
        });
    }

    /** From now on each {@link Progress#begin step} may take this long. */
    synchronized void allow(Duration patience) {
        patienceNanos = TimeUnit.NANOSECONDS.convert(patience);
        progress.begin(0);
    }

    /** How often the process has been paused, up to this moment. */
    synchronized int pauses() {
        tick();
        return pauses;
    }

    /** Whether the current step has outlasted the patience. */
    synchronized boolean isStuck() {
        tick();
        return stepNanos > patienceNanos;
    }

    private void tick() {
        progress.showLife();
        long cpu = cpuNanos();
        long gap = System.nanoTime() - lastTick;
        boolean paused = gap - (cpu - lastCpu) > PAUSE_NANOS && cpu - lastCpu < gap / 2;
        lastTick += gap;
        lastCpu = cpu;
        pauses += paused ? 1 : 0;
        stepNanos = progress.steps() != step ? 0 : stepNanos + (paused ? 0 : gap);
        step = progress.steps();
    }

    private static long cpuNanos() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toNanos();
    }
}
