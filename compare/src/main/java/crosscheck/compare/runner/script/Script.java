package crosscheck.compare.runner.script;

import crosscheck.compare.output.Words;
import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.program.Program;
import java.io.File;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;

/**
 * A solver in another language, with the way that was found to call it.
 *
 * <p>Its driver reads file descriptor 3 and writes to 4, so whatever the solver reads or prints does no harm. Given
 * {@code list}, it prints a line per way to call the solver: the function, the {@link ScriptSearch trust} in it, 1 if
 * it is bare, and text for users, with tabs between. Given a way's number, it prints {@code ready} and is then a {@link Program}.
 *
 * @param executable the driver and the solver as one program, where the language is compiled
 * @param way {@code list}, or the number of a way
 * @param sides those that it can take, in the order of {@link Probes#SIDES}
 * @param afresh whether it was written for one puzzle per run, and so gets a new process for each
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record Script(
        Language language,
        String file,
        String sha256,
        byte[] executable,
        String way,
        String entry,
        List<Integer> sides,
        boolean afresh)
        implements Subject {
    Script calledAs(int number, String text, List<Integer> taken, boolean eachAfresh) {
        return new Script(language, file, sha256, executable, Integer.toString(number), text, taken, eachAfresh);
    }

    /** The driver, ready to run in the worker's scratch folder. */
    Program program() {
        String streams = " " + way + " 3<&0 4>&1 </dev/null >/dev/null";
        if (language != Language.CPP) {
            return new Program(
                    "exec " + language.tool + " " + language.inline + " \"$DRIVER\" " + Words.quoted(file) + streams,
                    Map.of("DRIVER", language.driver()),
                    true);
        }
        File solver = new File("solver");
        if (!solver.exists()) {
            Uncheck.run(() -> Files.write(solver.toPath(), executable));
            solver.setExecutable(true);
        }
        return new Program("exec ./solver" + streams, Map.of(), true);
    }

    @Override
    public Answerer open(Terms terms) {
        return program().open(terms, sides::contains, afresh);
    }

    @Override
    public int side() {
        return sides.get(0);
    }

    @Override
    public String definition() {
        return entry + " sha256:" + sha256 + " " + new Program(language.tool, Map.of(), false).definition();
    }

    @Override
    public boolean runsPrograms() {
        return true;
    }

    @Override
    public boolean solvesOnly() {
        return true;
    }

    @Override
    public boolean needsScratch() {
        return true;
    }
}
