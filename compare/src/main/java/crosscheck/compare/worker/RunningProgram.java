package crosscheck.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.process.Family;
import crosscheck.compare.process.LastWords;
import crosscheck.compare.process.Processes;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** One run of a user's shell command: lines go in, and lines come out with the moment that they arrived. */
final class RunningProgram implements AutoCloseable {
    /** Far above the 12,288 characters of a 64x64 grid. */
    private static final int LONGEST_LINE = 100_000;
    /** After this many bytes without an answer, output counts as endless. */
    private static final int LONGEST_SILENCE = 10_000_000;

    static final Reply SURPLUS =
            Reply.failed(Ending.MALFORMED, "it printed more than one line per puzzle, or endless output");

    /** What the program did next. */
    record Event(Kind kind, String text, long nanoTime) {}

    enum Kind {
        LINE,
        /** Its output ended. */
        END,
        FLOOD,
        /** Nothing came in the time allowed. */
        SILENCE
    }

    private final Family family;
    private final Process process;
    private final LastWords lastWords;
    private final BlockingQueue<Event> events = new ArrayBlockingQueue<>(1 << 14);
    private final Thread reader;

    RunningProgram(String command) {
        try {
            family = new Family(new ProcessBuilder(
                    File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("sh", "-c", command)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        process = family.head();
        lastWords = new LastWords(process.getErrorStream());
        reader = Processes.inBackground("output", this::readLines);
    }

    /** Sends a line, which is short enough never to wait for the program. */
    void send(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            // It has stopped reading. What it printed, or its end, will tell why.
        }
    }

    /** Sends the lines and the end of the input, without waiting for the program to read them. */
    void sendAll(List<String> lines) {
        Processes.inBackground("input", () -> {
            send(String.join("\n", lines));
            IOUtils.closeQuietly(process.getOutputStream());
        });
    }

    Event next(long withinNanos) {
        try {
            Event event = events.poll(withinNanos, TimeUnit.NANOSECONDS);
            return event != null ? event : new Event(Kind.SILENCE, "", System.nanoTime());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Whether more output comes in this time, when every puzzle has had its line. */
    boolean printsMore(long withinNanos) {
        Kind more = next(withinNanos).kind();
        return more == Kind.LINE || more == Kind.FLOOD;
    }

    /** The reply that stands for an event which came in place of an answer. */
    Reply failure(Event event, Duration limit) {
        return switch (event.kind()) {
            case SILENCE -> Reply.outOfTime(limit);
            case END -> Reply.failed(Ending.CRASHED, "it " + obituary());
            case LINE, FLOOD -> SURPLUS;
        };
    }

    /** How it ended, for a program whose output has ended. */
    String obituary() {
        return exitsSoon() ? lastWords.ofExit(process) : "closed its output";
    }

    /** Whether a program whose output has ended exits with status 0. */
    boolean exitsNormally() {
        return exitsSoon() && process.exitValue() == 0;
    }

    private boolean exitsSoon() {
        process.onExit().completeOnTimeout(process, 1, TimeUnit.SECONDS).join();
        return !process.isAlive();
    }

    /** The peak memory of its largest process that is still alive. */
    long peakBytes() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .mapToLong(Processes::peakMemory)
                .max()
                .orElse(0);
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
            for (int unanswered = 0; line.length() < LONGEST_LINE && unanswered < LONGEST_SILENCE; unanswered++) {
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
        family.kill();
        reader.interrupt();
    }
}
