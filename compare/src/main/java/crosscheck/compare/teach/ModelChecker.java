package crosscheck.compare.teach;

import crosscheck.compare.compile.Classes;
import crosscheck.compare.process.ChildJvm;
import crosscheck.compare.text.Durations;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Checks a model in a JVM of its own, since a student's code may loop, print or exit. */
public final class ModelChecker {
    /** Posting constraints takes milliseconds, so an endless loop need not use up the whole time limit. */
    private static final Duration FIRST_CALL = Duration.ofSeconds(10);

    /** How long the JVM may need beyond a time limit: to load Choco, or to say that time ran out. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    /** The check is over in seconds, before the optimising compiler could pay for itself. */
    private static final List<String> JVM_OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private ModelChecker() {}

    /** The method is called many times. What it prints the first time goes to {@code printed}. */
    public static ModelReport check(
            Classes classes, Layout layout, int grids, Duration timeout, Consumer<String> printed) throws IOException {
        StudentModel student = StudentModel.among(classes);
        CheckerMain.Job job = new CheckerMain.Job(classes, PuzzleJson.write(Puzzle.empty(layout)), grids, timeout);
        Duration limit = Collections.min(List.of(timeout, FIRST_CALL));
        try (ChildJvm child = new ChildJvm(CheckerMain.class, JVM_OPTIONS, ChildJvm.Folder.CURRENT)) {
            printed.accept(child.exchange(limit.plus(GRACE), link -> {
                link.sendObject(job);
                return link.receiveObject(String.class);
            }));
            limit = timeout;
            Serializable result = child.exchange(limit.plus(GRACE), link -> link.receiveObject(Serializable.class));
            if (result instanceof BadInputException refusal) {
                throw refusal;
            }
            return (ModelReport) result;
        } catch (ChildJvm.Died death) {
            if (!death.hung()) {
                throw new BadInputException(student + " " + death.how());
            }
            return ModelReport.of(ModelCheck.unknown(
                    layout, student + " was still running after " + Durations.written(limit) + ". Does it loop?"));
        }
    }
}
