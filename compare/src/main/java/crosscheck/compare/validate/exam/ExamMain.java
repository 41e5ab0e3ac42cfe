package crosscheck.compare.validate.exam;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import crosscheck.compare.process.Link;
import crosscheck.compare.process.Parent;
import crosscheck.compare.submission.Submission;
import crosscheck.compare.validate.exam.JavaSitting.Attempt;
import crosscheck.compare.worker.ProgramSitting;
import crosscheck.compare.worker.Recipe;
import crosscheck.compare.worker.Wire;
import crosscheck.puzzles.Puzzle;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The child process of an {@link Examinee}. */
final class ExamMain {
    private final Link link;
    private final Recipe recipe;
    private final int solutionLimit;
    private final ThreadGroup threads = new ThreadGroup("submission");
    private final List<Object> atStart = surroundings();
    private Iterator<Puzzle> puzzles = Collections.emptyIterator();
    private volatile @Nullable JavaSitting java;
    private @Nullable ProgramSitting program;

    private ExamMain(Link link) throws IOException {
        this.link = link;
        recipe = link.receiveObject(Recipe.class);
        solutionLimit = link.receiveObject(Integer.class);
    }

    public static void main(String[] args) throws IOException {
        PrintStream lastWords = System.err;
        ExamMain exam = new ExamMain(Parent.connect(args).link());
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        System.setErr(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> exam.tellOfExit(lastWords)));
        try {
            while (true) {
                exam.serve(exam.link.receiveObject(Request.class));
            }
        } catch (Throwable e) {
            // A thread that the solver left running would keep this JVM alive, and the death would pass for a hang.
            exam.java = null;
            lastWords.println(e);
            System.exit(1);
        }
    }

    private void tellOfExit(PrintStream lastWords) {
        JavaSitting sitting = java;
        Notes notes = sitting == null ? Notes.NONE : sitting.exitCall();
        if (!notes.file().isEmpty()) {
            lastWords.println("System.exit at " + notes.file() + ":" + notes.line());
        }
    }

    private void serve(Request request) throws IOException {
        if (request instanceof Request.Next next) {
            Attempt attempt = program != null
                    ? new Attempt(program.next(next.limit()), Notes.NONE)
                    : requireNonNull(java).attempt(puzzles.next(), next.limit());
            link.send(Wire.encodeReplies(List.of(attempt.reply())));
            link.sendObject(attempt.notes());
        } else if (request instanceof Request.Observe observe) {
            link.sendObject(
                    requireNonNull(java).observe(puzzles.next(), puzzles.next().givens(), observe.limit()));
        } else {
            link.sendObject(begin(Wire.decodePuzzles(link.receive())));
        }
    }

    /** Where a solver can keep state that outlives its classes: system properties, and files in the scratch folder. */
    private static List<Object> surroundings() {
        return List.of(
                Map.copyOf(System.getProperties()), Set.of(requireNonNullElse(new File(".").list(), new String[0])));
    }

    /** Returns false if the last sitting left something behind that could harm this one. */
    private boolean begin(List<Puzzle> sequence) {
        if (recipe instanceof Recipe.Program command) {
            if (program != null) {
                program.close();
            }
            program = new ProgramSitting(command.command(), sequence);
            return true;
        }
        if (java != null) {
            java.close();
        }
        boolean clean = java == null
                || (threads.activeCount() == 0
                        && JavaSitting.isHeapSound()
                        && surroundings().equals(atStart));
        puzzles = sequence.iterator();
        java = new JavaSitting((Submission) recipe, solutionLimit, threads);
        return clean;
    }
}
