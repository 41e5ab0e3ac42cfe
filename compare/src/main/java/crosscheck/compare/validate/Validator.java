package crosscheck.compare.validate;

import crosscheck.compare.runner.Subject;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import crosscheck.compare.validate.puzzles.Seeds;
import crosscheck.compare.validate.session.Sessions;
import crosscheck.puzzles.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Validates solvers, each on the same puzzles. */
public final class Validator {
    private final Map<Category, List<Case>> categories = Seeds.cases();
    private final boolean anyBoard;
    private final Duration timeout;

    /**
     * Prepares the suite.
     *
     * @param anyBoard whether to add puzzles with no solution and with several
     * @param timeout the time limit of a small puzzle, or of one of the user's own
     */
    public Validator(List<Case> own, boolean anyBoard, Duration timeout) {
        this.anyBoard = anyBoard;
        this.timeout = timeout;
        categories.keySet().removeIf(category -> category.isImproper() && !anyBoard);
        categories.put(Category.OWN, own);
    }

    public Result validate(Subject solver, Consumer<String> notices) throws IOException {
        Map<Category, List<Case>> asked = new EnumMap<>(categories);
        if (solver.solvesOnly()) {
            // Only the contract of a Solver asks it to check the givens.
            asked.remove(Category.CLASH);
        }
        try (Sessions sessions = sessions(solver, notices)) {
            return new Hunt(sessions, timeout, categories).run(Stage.plan(asked));
        }
    }

    public Result replay(Subject solver, List<Reproducer> reproducers, Consumer<String> notices) throws IOException {
        try (Sessions sessions = sessions(solver, notices)) {
            return new Hunt(sessions, timeout, categories).replay(reproducers);
        }
    }

    private Sessions sessions(Subject solver, Consumer<String> notices) {
        return new Sessions(solver, solver.solvesOnly() ? 1 : solutionLimit(), timeout, notices);
    }

    /** How many solutions it asks of a {@link Solver}. */
    public int solutionLimit() {
        return anyBoard ? Case.MOST_SOLUTIONS : 1;
    }
}
