package crosscheck.compare.submission;

import crosscheck.compare.submission.compiled.Classes;
import crosscheck.compare.submission.compiled.JavaCatalog;
import crosscheck.compare.submission.compiled.SolverSubject;
import crosscheck.compare.submission.compiled.SourceCompiler;
import crosscheck.compare.submission.entry.Code;
import crosscheck.compare.submission.entry.EntrySearch;
import crosscheck.compare.submission.script.NativeCode;
import crosscheck.compare.submission.script.Script;
import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.submission.whole.WholeProgram;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Untested;
import java.io.IOException;
import java.util.List;

/** Finds the solver in a user's files. This compiles and runs them, so it belongs in a worker. */
public final class Solvers {
    private Solvers() {}

    public static Subject in(List<SourceFile> files, SourceOptions options) throws IOException {
        return switch (files.get(0).language()) {
            case JAVA -> among(SourceCompiler.compile(files, options.classPath()), files, options);
            case C, CPP -> called(NativeCode.compile(files), files, options);
            default -> called(new Script(files.get(0)), files, options);
        };
    }

    /** A class that implements {@link Solver} needs no search, unless it only serves LeetCode's method. */
    public static Subject among(Classes classes, List<SourceFile> files, SourceOptions options) {
        String named = options.entry();
        boolean hasOtherEntry = named.isEmpty() && JavaCatalog.of(classes).hasEntryNamed("solveSudoku");
        return SolverSubject.among(
                        classes,
                        type -> named.isEmpty()
                                ? !hasOtherEntry
                                : named.equals(type.getName()) || named.equals(type.getSimpleName()))
                .<Subject>map(solver -> solver)
                .orElseGet(() -> called(classes, files, options));
    }

    /** One of its functions; or if none can be called, the whole program. */
    private static Subject called(Code functions, List<SourceFile> files, SourceOptions options) {
        Code whole = new WholeProgram(files, options.classPath());
        if (options.entry().equals(WholeProgram.MAIN) && !(functions instanceof Classes)) {
            return EntrySearch.find(whole, WholeProgram.MAIN, options.rules());
        }
        try {
            return EntrySearch.find(functions, options.entry(), options.rules());
        } catch (Untested noFunction) {
            if (!options.entry().isEmpty() && !options.entry().endsWith(WholeProgram.MAIN)) {
                throw noFunction;
            }
            try {
                return EntrySearch.find(whole, WholeProgram.MAIN, options.rules());
            } catch (Untested | CompileException noProgram) {
                String why = String.valueOf(noProgram.getMessage())
                        .lines()
                        .findFirst()
                        .orElse("");
                throw new Untested(
                        String.valueOf(noFunction.getMessage()),
                        "As a whole program, " + why + ".\n" + noFunction.advice());
            }
        }
    }
}
