package crosscheck.compare.validate;

import crosscheck.compare.runner.Subject;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import crosscheck.compare.validate.puzzles.FreshPuzzles;
import crosscheck.compare.validate.puzzles.Seeds;
import crosscheck.compare.validate.session.Sessions;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Validates solvers, each on the same puzzles. It can work on several at once. */
public final class Validator {
    /** The most new puzzles that a solver meets, for each second of the timeout. */
    private static final int FRESH_PER_SECOND = 8000;

    private static final int MOST_FRESH = 1_000_000;

    private final Map<Category, List<Case>> bundled = Seeds.cases();
    private final List<Case> own;
    private final boolean anyBoard;
    private final Duration timeout;

    /**
     * Prepares the suite.
     *
     * @param anyBoard whether to add puzzles with no solution and with several
     * @param timeout the time limit of a small puzzle, or of one of the user's own
     */
    public Validator(List<Case> own, boolean anyBoard, Duration timeout) {
        this.own = own;
        this.anyBoard = anyBoard;
        this.timeout = timeout;
        bundled.put(Category.FRESH, new FreshPuzzles((int)
                Math.min(MOST_FRESH, timeout.toMillis() * FRESH_PER_SECOND / 1000)));
    }

    public Result validate(Subject solver, Consumer<String> notices) throws IOException {
        Map<Category, List<Case>> categories = categories(solver);
        try (Sessions sessions = sessions(solver, notices)) {
            return new Hunt(sessions, timeout, categories).run(Stage.plan(categories));
        }
    }

    public Result replay(Subject solver, List<Reproducer> reproducers, Consumer<String> notices) throws IOException {
        try (Sessions sessions = sessions(solver, notices)) {
            return new Hunt(sessions, timeout, categories(solver)).replay(reproducers);
        }
    }

    private Map<Category, List<Case>> categories(Subject solver) {
        Map<Category, List<Case>> categories =
                new EnumMap<>(solver.side() == Seeds.LAYOUT.side() ? bundled : Seeds.cases(solver.side()));
        boolean counts = solver.countsUpTo() > 0;
        categories.keySet().removeIf(category -> category.isImproper() && !anyBoard && !counts);
        if (solver.solvesOnly()) {
            // Only the contract of a Solver asks it to check the givens.
            categories.remove(Category.CLASH);
        }
        if (counts) {
            categories.remove(Category.NEARLY_EMPTY);
        }
        categories.put(Category.OWN, own);
        return categories;
    }

    private Sessions sessions(Subject solver, Consumer<String> notices) {
        return new Sessions(
                solver, solver.solvesOnly() ? Math.max(1, solver.countsUpTo()) : solutionLimit(), timeout, notices);
    }

    /** How many solutions it asks of a {@link Solver}. */
    public int solutionLimit() {
        return anyBoard ? Case.MOST_SOLUTIONS : 1;
    }
}
