package crosscheck.compare.worker;

import crosscheck.compare.worker.process.Background;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.compare.worker.process.TreeMeter;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps time inside a worker, and notices a step that does not end. In a benchmark it also notices a pause of the whole
 * process, as by Ctrl-Z or Slurm's suspension, through which {@link System#nanoTime} runs on.
 */
final class Watchdog {
    private static final long TICK_NANOS = 50_000_000;

    /** A tick that comes this late, with little work done meanwhile, was paused. A garbage collection is work. */
    private static final long PAUSE_NANOS = 250_000_000;

    private final Progress progress;
    private final TreeMeter meter = new TreeMeter(ProcessHandle.current(), true);
    private boolean onWallClock;
    private long lastTick;
    private long lastCpu;
    private int pauses;
    private int step;
    private long stepNanos;
    private long patienceNanos = Long.MAX_VALUE;

    /** Runs {@code onStuck}, on a thread of its own, if a step outlasts the patience. */
    Watchdog(Progress progress, Runnable onStuck) {
        this.progress = progress;
        Background.run("watchdog", () -> {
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

    /** Until this is called, time is on the {@link ProcessorClock}. */
    synchronized void useWallClock() {
        onWallClock = true;
        lastTick = System.nanoTime();
        lastCpu = meter.cpuNanos();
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

    /** The processor clock as of the last tick, or 0 where it is not used. */
    synchronized long clockNanos() {
        return onWallClock ? 0 : lastTick;
    }

    private void tick() {
        progress.showLife();
        long gap = (onWallClock ? System.nanoTime() : ProcessorClock.OWN.getAsLong()) - lastTick;
        long work = onWallClock ? meter.cpuNanos() - lastCpu : gap;
        boolean paused = gap - work > PAUSE_NANOS && work < gap / 2;
        lastTick += gap;
        lastCpu += work;
        pauses += paused ? 1 : 0;
        stepNanos = progress.steps() != step ? 0 : stepNanos + (paused ? 0 : gap);
        step = progress.steps();
    }
}
