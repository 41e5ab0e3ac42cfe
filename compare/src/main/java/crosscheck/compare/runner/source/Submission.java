package crosscheck.compare.runner.source;

import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.SolverAnswerer;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;
import crosscheck.puzzles.Solver;
import java.lang.reflect.Constructor;

/** A user's compiled solver. None of its code runs outside a worker. */
public record Submission(Classes classes, EntryPoint entry) implements Subject {
    /** What an entry point looks like, for messages. */
    public static final String FORMS =
            "solveSudoku(char[][]), solve(int[][]), a class that implements crosscheck.puzzles.Solver, or a Choco model's post(Model, IntVar[][])";

    @Override
    public Answerer open(Terms terms) {
        return solvesOnly()
                ? new BoardMethod(classes, entry)
                : new SolverAnswerer(() -> (Solver) instance(entry.type(classes.newLoader())), terms);
    }

    static Object instance(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    @Override
    public String definition() {
        return entry + " sha256:" + classes.sha256();
    }

    @Override
    public boolean solvesOnly() {
        return entry.form() != Form.SOLVER;
    }
}
