package crosscheck.compare.runner.program;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.runner.process.OutputTail;
import crosscheck.compare.runner.process.ProcessTree;
import crosscheck.compare.runner.process.Processes;
import crosscheck.puzzles.Puzzle;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** One run of a user's shell command: lines go in, and lines come out with the moment that they arrived. */
final class RunningProgram implements AutoCloseable {
    /** Far above the 12,288 characters of a 64x64 grid. */
    private static final int LONGEST_LINE = 100_000;
    /** A line of JSON may hold many solutions. */
    private static final int LONGEST_JSON = 200_000_000;

    /** After this many bytes without an answer, output counts as endless. */
    private static final int LONGEST_SILENCE = 10_000_000;

    /** How long to listen for a line too many. */
    private static final long ECHO_NANOS = 50_000_000;

    static final Reply SURPLUS = Reply.failed(
            Ending.NOT_UNDERSTOOD, Detail.of("it printed more than one line per puzzle, or endless output"));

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

    private final long startedAt = System.nanoTime();
    private final Program program;
    private final ProcessTree tree;
    private final Process process;
    private final OutputTail errors;
    private final BlockingQueue<Event> events = new ArrayBlockingQueue<>(1 << 14);
    private final Thread reader;

    RunningProgram(Program program) {
        ProcessBuilder builder = File.separatorChar == '\\'
                ? new ProcessBuilder("cmd", "/c", program.command())
                : new ProcessBuilder("sh", "-c", program.command());
        builder.environment().putAll(program.variables());
        this.program = program;
        tree = Uncheck.get(() -> new ProcessTree(builder));
        process = tree.head();
        errors = new OutputTail(process.getErrorStream());
        reader = Processes.inBackground("output", this::readLines);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    long startedAt() {
        return startedAt;
    }

    /** Sends a puzzle. All but the largest in JSON fit in the pipe, and so never wait for the program. */
    void send(Puzzle puzzle) {
        write(program.question(puzzle));
    }

    private void write(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            // It has stopped reading. What it printed, or its end, will tell why.
        }
    }

    /** Sends the puzzles and the end of the input, without waiting for the program to read them. */
    void sendAll(List<Puzzle> puzzles) {
        String lines = puzzles.stream().map(program::question).collect(joining("\n"));
        Processes.inBackground("input", () -> {
            write(lines);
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

    /** Whether it has printed something that nobody asked for. */
    boolean hasPrinted() {
        Event event = events.peek();
        return event != null && event.kind() != Kind.END;
    }

    /** Whether more output comes soon, when every puzzle has had its line. */
    boolean printsMore() {
        return printsMore(ECHO_NANOS);
    }

    boolean printsMore(long withinNanos) {
        Kind more = next(withinNanos).kind();
        return more == Kind.LINE || more == Kind.FLOOD;
    }

    /** What an event says of the puzzle that was due. */
    Reply reply(Event event, Puzzle puzzle, Cost cost) {
        return switch (event.kind()) {
            case LINE -> program.reply(puzzle, event.text(), cost);
            case SILENCE ->
                new Reply(
                        Ending.OUT_OF_TIME, List.of(), cost, program.isDriver() ? whereItStands(puzzle) : Detail.NONE);
            case END -> tree.awaitDeath("it", errors);
            case FLOOD -> SURPLUS;
        };
    }

    private Detail whereItStands(Puzzle puzzle) {
        process.toHandle().destroy();
        Reply last = DriverLines.reply(puzzle, next(5 * ECHO_NANOS).text(), Cost.NONE);
        return last.ending() == Ending.OUT_OF_TIME ? last.detail() : Detail.NONE;
    }

    /** The end of what it wrote to standard error, once it has ended. */
    String errors() {
        return errors.text();
    }

    /** The exit status of a program whose output has ended, or -1 if it runs on. */
    int exitStatus() {
        return tree.exitsSoon() ? process.exitValue() : -1;
    }

    /** Whether it has ended as if by design: by no signal, and without a complaint. */
    boolean endedQuietly() {
        return exitStatus() >= 0 && exitStatus() < 128 && errors().isEmpty();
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
            long longest = Math.min(LONGEST_JSON, (long) LONGEST_LINE * Math.max(1, program.jsonLimit()));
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
        tree.kill();
        reader.interrupt();
    }
}
