package crosscheck.compare.teach.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.output.Durations;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.Job;
import crosscheck.compare.worker.Untested;
import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.WorkerOptions;
import crosscheck.compare.worker.process.TextTail;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Runs jobs with a student's model in a worker, since their code may loop, print or exit. */
public final class ModelWorker implements AutoCloseable {
    /** Posting constraints takes milliseconds, so an endless loop need not use up a whole time limit. */
    private static final Duration FIRST_CALL = Duration.ofSeconds(10);

    /** How long the JVM may need beyond a time limit: to load a library, or to say that time ran out. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private static final int PRINTED_BYTES_KEPT = 10_000;

    /** Posts the model once, on a puzzle in JSON, and returns the end of what it printed. */
    private record FirstCall(ModelSubject subject, String puzzle) implements Job<String> {
        @Override
        public String run() {
            TextTail printed = new TextTail(PRINTED_BYTES_KEPT);
            printTo(printed);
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
    private final Worker worker = new Worker(WorkerOptions.forJobs(false));

    public ModelWorker(ModelSubject subject) {
        this.subject = subject;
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
        } catch (CompileException e) {
            throw new BadInputException(
                    subject.name() + ": " + String.valueOf(e.getMessage()).strip());
        } catch (Worker.Ended ended) {
            Reply reply = ended.reply();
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
