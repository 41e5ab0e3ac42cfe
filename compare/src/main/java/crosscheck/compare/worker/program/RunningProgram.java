package crosscheck.compare.worker.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.worker.process.Background;
import crosscheck.compare.worker.process.Child;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.puzzles.Deadline;
import java.io.IOException;
import java.io.Reader;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** One run of a program: lines go in, and lines come out with the moment that they arrived. */
public final class RunningProgram implements AutoCloseable {
    /** Far above the 12,288 characters of a 64x64 grid. */
    private static final long LONGEST_GRID = 100_000;

    private static final long LONGEST_LINE = 200_000_000;

    /** After this many bytes without an answer, output counts as endless. */
    private static final int LONGEST_SILENCE = 10_000_000;

    private static final long POLL_NANOS = 50_000_000;

    /** How long to listen for a line too many. */
    private static final Duration ECHO = Duration.ofMillis(50);

    /** What the program did next. */
    public record Event(Kind kind, String text, long nanoTime) {}

    public enum Kind {
        LINE,
        /** Its output ended. */
        END,
        FLOOD,
        /** Nothing came in the time allowed. */
        SILENCE
    }

    private final long startedAt = System.nanoTime();
    private final long longest;
    private final Child child;
    private final Process process;
    private final ProcessorClock clock;
    private final BlockingQueue<Event> events = new ArrayBlockingQueue<>(1 << 14);
    private final Thread reader;

    /** Starts a program that may print this many grids on a line. */
    public RunningProgram(ProcessBuilder builder, int grids) {
        longest = Math.min(LONGEST_LINE, LONGEST_GRID * grids);
        child = Uncheck.get(() -> new Child(builder));
        process = child.process();
        clock = new ProcessorClock(process.toHandle());
        reader = Background.run("output", this::readLines);
    }

    public Child child() {
        return child;
    }

    /** This long from now: in wall time if the program is {@code timed}, and otherwise in its own processor time. */
    public Deadline after(Duration limit, boolean timed) {
        return timed ? Deadline.after(limit) : Deadline.after(limit, clock);
    }

    long startedAt() {
        return startedAt;
    }

    /** Sends a line. All but the largest in JSON fit in the pipe, and so never wait for the program. */
    public void send(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            // It has stopped reading. What it printed, or its end, will tell why.
        }
    }

    /** Sends lines and the end of the input, without waiting for the program to read them. */
    void sendLast(String lines) {
        Background.run("input", () -> {
            send(lines);
            IOUtils.closeQuietly(process.getOutputStream());
        });
    }

    public Event next(Deadline deadline) {
        Event event;
        do {
            long nanos = Math.min(POLL_NANOS, deadline.remainingNanos());
            event = Background.await(() -> events.poll(nanos, TimeUnit.NANOSECONDS));
        } while (event == null && !deadline.hasPassed());
        return event != null ? event : new Event(Kind.SILENCE, "", System.nanoTime());
    }

    /** Whether it has printed something that nobody asked for. */
    boolean hasPrinted() {
        Event event = events.peek();
        return event != null && event.kind() != Kind.END;
    }

    /** Whether more output comes soon, when every puzzle has had its line. */
    boolean printsMore() {
        return printsMore(Deadline.after(ECHO, clock));
    }

    boolean printsMore(Deadline deadline) {
        Kind more = next(deadline).kind();
        return more == Kind.LINE || more == Kind.FLOOD;
    }

    /** Whether it has ended as if by design: by no signal, and without a complaint. */
    boolean endedQuietly() {
        int status = child.exitStatus();
        return status >= 0 && status < 128 && child.errors().isEmpty();
    }

    /** Reads by the character, because a reader of lines would fill the heap with one that never ends. */
    private void readLines() {
        try {
            events.put(new Event(readUntilEnd(), "", System.nanoTime()));
        } catch (InterruptedException e) {
            // The program was closed.
        }
    }

    private Kind readUntilEnd() throws InterruptedException {
        StringBuilder line = new StringBuilder();
        try (Reader output = process.inputReader(UTF_8)) {
            for (int unanswered = 0; line.length() < longest && unanswered < longest + LONGEST_SILENCE; unanswered++) {
                int character = output.read();
                if (character >= 0 && character != '\n') {
                    line.append((char) character);
                    continue;
                }
                String text = line.toString().strip();
                line.setLength(0);
                if (!text.isEmpty() && !text.startsWith("#")) {
                    events.put(new Event(Kind.LINE, text, System.nanoTime()));
                    unanswered = 0;
                }
                if (character < 0) {
                    return Kind.END;
                }
            }
            return Kind.FLOOD;
        } catch (IOException e) {
            return Kind.END;
        }
    }

    @Override
    public void close() {
        child.close();
        reader.interrupt();
    }
}
