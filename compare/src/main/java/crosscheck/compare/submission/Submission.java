package crosscheck.compare.submission;

import crosscheck.compare.compile.Classes;
import crosscheck.compare.worker.Recipe;
import crosscheck.puzzles.Solver;
import java.lang.reflect.Constructor;
import java.util.Optional;

/** A user's compiled solver. Nothing here runs its code but {@link #create} and {@link #boardMethod}'s result. */
public record Submission(Classes classes, EntryPoint entry) implements Recipe.Java {
    /** What an entry point looks like, for messages. */
    public static final String FORMS =
            "solveSudoku(char[][]), solve(int[][]) or a class that implements crosscheck.puzzles.Solver";

    /** The solver among these classes; empty if they have no entry point of any {@link Form}. */
    public static Optional<Submission> in(Classes classes) {
        return EntryPoint.find(classes).map(entry -> new Submission(classes, entry));
    }

    /** A solver with static state of its own. */
    @Override
    public Solver create(int limit) {
        if (solvesOnly()) {
            return boardMethod();
        }
        try {
            return (Solver) instance(entry.type(classes.newLoader()));
        } catch (ReflectiveOperationException e) {
            throw Thrown.by(e);
        }
    }

    /** The method of a submission that {@link #solvesOnly}, with static state of its own. */
    public BoardMethod boardMethod() {
        return new BoardMethod(entry, classes.newLoader());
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
