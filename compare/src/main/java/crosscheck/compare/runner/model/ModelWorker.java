package crosscheck.compare.runner.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.output.Durations;
import crosscheck.compare.runner.Job;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.Untested;
import crosscheck.compare.runner.Worker;
import crosscheck.compare.runner.process.ChildJvm;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.output.ThresholdingOutputStream;

/** Runs jobs with a student's model in a worker, since their code may loop, print or exit. */
public final class ModelWorker implements AutoCloseable {
    /** Posting constraints takes milliseconds, so an endless loop need not use up a whole time limit. */
    private static final Duration FIRST_CALL = Duration.ofSeconds(10);

    /** How long the JVM may need beyond a time limit: to load a library, or to say that time ran out. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** A job is over in seconds, before the optimising compiler could pay for itself. */
    private static final List<String> JVM_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final int PRINTED_BYTES_KEPT = 10_000;

    /** Posts the model once, on a puzzle in JSON, and returns what it printed. */
    private record FirstCall(ModelSubject subject, String puzzle) implements Job<String> {
        @Override
        public String run() {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            printTo(new ThresholdingOutputStream(
                    PRINTED_BYTES_KEPT,
                    null,
                    stream -> stream.isThresholdExceeded() ? OutputStream.nullOutputStream() : printed));
            subject.model().prepare(PuzzleJson.read(puzzle));
            printTo(OutputStream.nullOutputStream());
            return printed.toString(UTF_8);
        }

        private static void printTo(OutputStream stream) {
            System.setOut(new PrintStream(stream, true, UTF_8));
            System.setErr(System.out);
        }
    }

    private final ModelSubject subject;
    private final Worker worker;

    public ModelWorker(ModelSubject subject) {
        this.subject = subject;
        worker = new Worker(
                subject,
                new Terms(1, FIRST_CALL, subject.side(), false),
                new ChildJvm.Options(JVM_OPTIONS, false),
                why -> {});
    }

    /** The model is posted many times. This returns what it prints the first time. */
    public String postOnce(Puzzle puzzle, Duration limit) throws IOException {
        return perform(new FirstCall(subject, PuzzleJson.write(puzzle)), Collections.min(List.of(limit, FIRST_CALL)));
    }

    /**
     * The job's result.
     *
     * @throws BadInputException if the model throws or exits
     * @throws Untested if it does not end in time, or runs out of memory
     */
    public <T extends Serializable> T perform(Job<T> job, Duration limit) throws IOException {
        try {
            return worker.perform(job, limit.plus(GRACE));
        } catch (Worker.Failed failed) {
            Reply reply = failed.reply();
            throw switch (reply.ending()) {
                case THREW, EXITED -> new BadInputException(subject.name() + ": " + reply.detail());
                case OUT_OF_TIME ->
                    new Untested(
                            subject.name() + " was still running after " + Durations.written(limit) + ". Does it loop?",
                            "");
                default -> new Untested(subject.name() + ": " + reply.detail() + ".", "");
            };
        }
    }

    @Override
    public void close() {
        worker.close();
    }
}
