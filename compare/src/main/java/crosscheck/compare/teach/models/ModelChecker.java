package crosscheck.compare.teach.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.output.Durations;
import crosscheck.compare.runner.Job;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.Worker;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.compare.runner.compiled.ModelSubject;
import crosscheck.compare.runner.compiled.StudentModel;
import crosscheck.compare.runner.process.ChildJvm;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.output.ThresholdingOutputStream;

/** Checks a model in a worker, since a student's code may loop, print or exit. */
public final class ModelChecker {
    /** Posting constraints takes milliseconds, so an endless loop need not use up the whole time limit. */
    private static final Duration FIRST_CALL = Duration.ofSeconds(10);

    /** How long the JVM may need beyond a time limit: to load Choco, or to say that time ran out. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** The check is over in seconds, before the optimising compiler could pay for itself. */
    private static final List<String> JVM_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final int PRINTED_BYTES_KEPT = 10_000;

    /** Posts the model once, and returns what it printed. The rules are an empty puzzle, as JSON. */
    private record FirstCall(Classes classes, String rules) implements Job<String> {
        @Override
        public String run() {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            printTo(new ThresholdingOutputStream(
                    PRINTED_BYTES_KEPT,
                    null,
                    stream -> stream.isThresholdExceeded() ? OutputStream.nullOutputStream() : printed));
            StudentModel.among(classes).constraintsOn(PuzzleJson.read(rules).layout());
            printTo(OutputStream.nullOutputStream());
            return printed.toString(UTF_8);
        }

        private static void printTo(OutputStream stream) {
            System.setOut(new PrintStream(stream, true, UTF_8));
            System.setErr(System.out);
        }
    }

    private record Check(Classes classes, String rules, int grids, Duration timeout) implements Job<ModelReport> {
        @Override
        public ModelReport run() {
            return ModelReport.of(ModelCheck.of(
                    StudentModel.among(classes), PuzzleJson.read(rules).layout(), grids, timeout));
        }
    }

    private ModelChecker() {}

    /** The method is called many times. What it prints the first time goes to {@code printed}. */
    public static ModelReport check(
            Classes classes, Layout layout, int grids, Duration timeout, Consumer<String> printed) throws IOException {
        StudentModel student = StudentModel.among(classes);
        String rules = PuzzleJson.write(Puzzle.empty(layout));
        Duration limit = Collections.min(List.of(timeout, FIRST_CALL));
        Terms terms = new Terms(1, timeout, layout.side(), false);
        try (Worker worker =
                new Worker(new ModelSubject(classes), terms, new ChildJvm.Options(JVM_OPTIONS, false), why -> {})) {
            printed.accept(worker.perform(new FirstCall(classes, rules), limit.plus(GRACE)));
            limit = timeout;
            return worker.perform(new Check(classes, rules, grids, timeout), limit.plus(GRACE));
        } catch (Worker.Failed failed) {
            Reply reply = failed.reply();
            String why =
                    switch (reply.ending()) {
                        case THREW, EXITED -> throw new BadInputException(student + ": " + reply.detail());
                        case OUT_OF_TIME ->
                            student + " was still running after " + Durations.written(limit) + ". Does it loop?";
                        default -> student + ": " + reply.detail() + ".";
                    };
            return ModelReport.of(ModelCheck.unknown(layout, why));
        }
    }
}
