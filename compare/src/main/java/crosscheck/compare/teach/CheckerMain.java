package crosscheck.compare.teach;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.compile.Classes;
import crosscheck.compare.process.Link;
import crosscheck.compare.process.Parent;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.time.Duration;
import org.apache.commons.io.output.ThresholdingOutputStream;

/** The process of a {@link ModelChecker}. It sends what the model printed, then a report or a refusal. */
final class CheckerMain {
    private static final int PRINTED_BYTES_KEPT = 10_000;

    /** What to check. The rules are an empty puzzle, as JSON. */
    record Job(Classes classes, String rules, int grids, Duration timeout) implements Serializable {}

    private CheckerMain() {}

    public static void main(String[] args) throws IOException {
        Link link = Parent.connect(args).link();
        Job job = link.receiveObject(Job.class);
        StudentModel student = StudentModel.among(job.classes);
        Layout layout = PuzzleReader.parse(job.rules).layout();
        try {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            printTo(new ThresholdingOutputStream(
                    PRINTED_BYTES_KEPT,
                    null,
                    stream -> stream.isThresholdExceeded() ? OutputStream.nullOutputStream() : printed));
            try {
                student.constraintsOn(layout);
            } finally {
                printTo(OutputStream.nullOutputStream());
                link.sendObject(printed.toString(UTF_8));
            }
            link.sendObject(ModelReport.of(ModelCheck.of(student, layout, job.grids, job.timeout)));
        } catch (BadInputException refusal) {
            link.sendObject(refusal);
        } catch (RuntimeException | Error e) {
            // A propagator of the student's runs long after their method has returned.
            link.sendObject(student.threw(e));
        }
    }

    private static void printTo(OutputStream stream) {
        System.setOut(new PrintStream(stream, true, UTF_8));
        System.setErr(System.out);
    }
}
