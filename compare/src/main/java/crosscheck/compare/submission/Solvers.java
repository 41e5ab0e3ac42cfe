package crosscheck.compare.submission;

import crosscheck.compare.submission.compiled.Classes;
import crosscheck.compare.submission.compiled.JavaCatalog;
import crosscheck.compare.submission.compiled.SolverSubject;
import crosscheck.compare.submission.compiled.SourceCompiler;
import crosscheck.compare.submission.entry.EntrySearch;
import crosscheck.compare.submission.script.CppCode;
import crosscheck.compare.submission.script.Script;
import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.worker.Subject;
import java.io.IOException;
import java.util.List;

/** Finds the solver in a user's files. This compiles and runs them, so it belongs in a worker. */
public final class Solvers {
    private Solvers() {}

    /** {@code named} is its method, if the user has named it, or else empty text. */
    public static Subject in(List<SourceFile> files, String named) throws IOException {
        return switch (files.get(0).language()) {
            case JAVA -> among(SourceCompiler.compile(files), named);
            case CPP -> EntrySearch.find(CppCode.compile(files), named);
            default -> EntrySearch.find(new Script(files.get(0)), named);
        };
    }

    /** A class that implements {@link Solver} needs no search, unless it only serves LeetCode's method. */
    public static Subject among(Classes classes, String named) {
        boolean hasOtherEntry = named.isEmpty() && JavaCatalog.of(classes).hasEntryNamed("solveSudoku");
        return SolverSubject.among(
                        classes,
                        type -> named.isEmpty()
                                ? !hasOtherEntry
                                : named.equals(type.getName()) || named.equals(type.getSimpleName()))
                .<Subject>map(solver -> solver)
                .orElseGet(() -> EntrySearch.find(classes, named));
    }
}
