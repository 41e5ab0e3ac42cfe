package crosscheck.compare.validate;

import crosscheck.compare.validate.exam.Examinee;
import crosscheck.compare.validate.suite.Case;
import crosscheck.compare.validate.suite.Family;
import crosscheck.compare.validate.suite.Seeds;
import crosscheck.compare.worker.Recipe;
import crosscheck.puzzles.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Validates solvers, each on the same puzzles. */
public final class Validator {
    private final Map<Family, List<Case>> families = Seeds.cases();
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
        families.keySet().removeIf(family -> family.isImproper() && !anyBoard);
        families.put(Family.OWN, own);
    }

    public Result validate(Recipe solver) throws IOException {
        Map<Family, List<Case>> asked = new EnumMap<>(families);
        if (solver.solvesOnly()) {
            // Only the contract of a Solver asks it to check the givens.
            asked.remove(Family.CLASH);
        }
        try (Examinee examinee = examinee(solver)) {
            return new Hunt(examinee, timeout, families).run(Stage.plan(asked));
        }
    }

    public Result replay(Recipe solver, List<Reproducer> reproducers) throws IOException {
        try (Examinee examinee = examinee(solver)) {
            return new Hunt(examinee, timeout, families).replay(reproducers);
        }
    }

    private Examinee examinee(Recipe solver) {
        return new Examinee(solver, solver.solvesOnly() ? 1 : solutionLimit());
    }

    /** How many solutions it asks of a {@link Solver}. */
    public int solutionLimit() {
        return anyBoard ? Case.MOST_SOLUTIONS : 1;
    }
}
