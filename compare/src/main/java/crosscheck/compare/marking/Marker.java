package crosscheck.compare.marking;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.submission.source.Sources;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.Untested;
import crosscheck.compare.worker.process.Shutdown;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import org.apache.commons.io.function.IOSupplier;

/** What a command does to one submission. */
public interface Marker {
    /**
     * Judges it.
     *
     * @throws Untested if it cannot be called
     * @throws CompileException if it does not compile
     */
    Mark mark(String name, Sources sources) throws IOException;

    /** The mark of one that cannot be run, and why. */
    Mark untested(String name, String why);

    /** The mark that this work gives, or the one that says why it gives none. */
    default Mark attempt(String name, IOSupplier<Mark> work) throws IOException {
        try {
            return work.get();
        } catch (Untested e) {
            return untested(name, (e.getMessage() + "\n\n" + e.advice()).strip());
        } catch (CompileException | BadInputException e) {
            // Ctrl-C reaches a compiler too.
            Shutdown.check();
            Mark mark = untested(name, String.valueOf(e.getMessage()));
            return mark.with(
                    Verdict.BAD_INPUT,
                    e instanceof CompileException ? Feedback.of("Does not compile", 0) : mark.feedback());
        }
    }
}
