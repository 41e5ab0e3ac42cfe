package crosscheck.compare.worker.process;

import crosscheck.puzzles.Deadline;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * The processor time of a process and all that it has started. Limits that bear on a verdict are on such a clock, so a
 * busy machine changes only the wait.
 *
 * <p>A solver that sleeps or blocks would stop it. So it never runs slower than a tenth of the wall clock.
 */
public final class ProcessorClock implements LongSupplier {
    /** The clock of this process. */
    public static final ProcessorClock OWN = new ProcessorClock(ProcessHandle.current());

    private static final long BACKSTOP = 10;
    private static final long READING_NANOS = 10_000_000;

    /** The backstop is applied to spans of this length, which hold many of the system's ticks. */
    private static final long SPAN_NANOS = 500_000_000;

    /** Looking for new processes may take one part in so many of the time. */
    private static final long SURVEY_SHARE = 50;

    private final TreeMeter meter;
    private volatile long nanos;
    private volatile long nextReading = System.nanoTime();
    private long nextSurvey = nextReading + READING_NANOS;
    private long lastCpu;
    private long spanStart = nextReading;
    private long nanosAtSpanStart;

    public ProcessorClock(ProcessHandle process) {
        meter = new TreeMeter(process, true);
    }

    /** This long from now, on this process's clock. */
    public static Deadline after(Duration limit) {
        return Deadline.after(limit, OWN);
    }

    /** Its nanoseconds. This is cheap enough to call in a search. */
    @Override
    public long getAsLong() {
        if (System.nanoTime() - nextReading >= 0) {
            read();
        }
        return nanos;
    }

    private synchronized void read() {
        long now = System.nanoTime();
        nextReading = now + READING_NANOS;
        if (now - nextSurvey >= 0) {
            meter.survey();
            nextSurvey = now + Math.min(SPAN_NANOS, SURVEY_SHARE * (System.nanoTime() - now));
        }
        long cpu = meter.cpuNanos();
        // A child that ends during a reading is missing from it, but not from the next.
        cpu = cpu < lastCpu ? meter.cpuNanos() : cpu;
        long advanced = nanos + Math.max(0, cpu - lastCpu);
        lastCpu = cpu;
        if (now - spanStart >= SPAN_NANOS) {
            // However long the process was paused, that is one span.
            advanced = Math.max(advanced, nanosAtSpanStart + SPAN_NANOS / BACKSTOP);
            spanStart = now;
            nanosAtSpanStart = advanced;
        }
        nanos = advanced;
    }
}
