package crosscheck.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.process.Link;
import crosscheck.compare.process.Parent;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.util.List;

/** The worker process. It makes its engine, warms it up, and then replies to batches until it is killed. */
final class WorkerMain {
    /** Says that the engine is made, or why it cannot be. */
    record Started(String refusal, long ownStartNanos) implements Serializable {}

    private WorkerMain() {}

    public static void main(String[] args) throws IOException {
        Parent parent = Parent.connect(args);
        Link link = parent.link();
        // What a solver prints would otherwise be timed at the speed of a pipe.
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        Recipe recipe = link.receiveObject(Recipe.class);
        Limits limits = link.receiveObject(Limits.class);
        List<Puzzle> practice = Wire.decodePuzzles(link.receive());
        Answerer answerer;
        try {
            answerer = recipe instanceof Recipe.Java java
                    ? new SolverAnswerer(java, limits, practice, parent.progress())
                    : new ProgramAnswerer(((Recipe.Program) recipe).command(), limits, practice, parent.progress());
        } catch (RuntimeException | LinkageError e) {
            link.sendObject(
                    new Started(e instanceof BadInputException ? String.valueOf(e.getMessage()) : e.toString(), 0));
            return;
        }
        link.sendObject(new Started("", answerer.ownStartNanos().orElse(0)));
        try {
            link.sendObject(answerer.warmUp());
            while (true) {
                List<Puzzle> puzzles = Wire.decodePuzzles(link.receive());
                if (puzzles.isEmpty()) {
                    link.sendObject(answerer.peakBytes());
                } else {
                    link.send(Wire.encodeReplies(answerer.answerSome(puzzles)));
                }
            }
        } catch (Throwable e) {
            // A thread that the solver left running would keep this JVM alive, and the death would pass for a hang.
            System.err.println(e);
            System.exit(1);
        }
    }
}
