package crosscheck.compare.validate;

import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import crosscheck.compare.validate.puzzles.Checklist;
import crosscheck.compare.validate.puzzles.Seeds;
import crosscheck.compare.validate.session.Sessions;
import crosscheck.compare.worker.Responder;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.WorkerOptions;
import crosscheck.compare.worker.program.Program;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Validates solvers, each on the same puzzles. It can work on several at once. */
public final class Validator {
    private static final List<String> JVM_OPTIONS =
            List.of("-Xmx512m", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow");

    private final List<Case> own = new ArrayList<>();
    private final boolean anyBoard;
    private final Duration timeout;

    /**
     * @param anyBoard whether to add puzzles with no solution and with several
     * @param timeout the processor time for a small puzzle, or for one of the user's own
     */
    public Validator(boolean anyBoard, Duration timeout) {
        this.anyBoard = anyBoard;
        this.timeout = timeout;
    }

    /**
     * Adds one of the user's own puzzles to those that a pass needs.
     *
     * @throws BadInputException if it cannot be asked
     */
    public void add(Puzzle puzzle) {
        Case added = Case.of(puzzle);
        if (!added.isUnique() && !anyBoard) {
            throw new BadInputException("it has " + (added.solutions().isEmpty() ? "no solution" : "several solutions")
                    + ", so it is asked only with --any-board");
        }
        own.add(added);
    }

    /** A worker for the solver. Each process that dies and is replaced gets a notice. */
    public Responder worker(Subject solver, Consumer<String> notices) {
        // A program's command may name files by relative paths.
        boolean inScratch = !(solver instanceof Program);
        WorkerOptions options =
                solver.runsPrograms() ? WorkerOptions.forJobs(inScratch) : new WorkerOptions(JVM_OPTIONS, inScratch);
        return new Worker(solver, terms(solver), options, notices);
    }

    /** How the solver is asked. */
    public Terms terms(Subject solver) {
        int solutions = solver.solvesOnly() ? Math.max(1, solver.countsUpTo()) : anyBoard ? Case.MOST_SOLUTIONS : 1;
        return new Terms(solutions, timeout, solver.side(), false);
    }

    /** Hunts for a fault in a solver that is asked through this responder, which is then closed. */
    public Result validate(Subject solver, Responder responder) throws IOException {
        try (responder) {
            return hunt(solver, responder).run(own);
        }
    }

    /** The same, with just these reproducers. */
    public Result replay(Subject solver, Responder responder, List<Reproducer> reproducers) throws IOException {
        try (responder) {
            return hunt(solver, responder).replay(reproducers);
        }
    }

    private Hunt hunt(Subject solver, Responder responder) {
        Checklist checklist = solver.side() == Seeds.LAYOUT.side()
                ? Checklist.of(category -> isAsked(category, solver))
                : Checklist.ofSide(solver.side());
        return new Hunt(new Sessions(solver, responder, terms(solver).solutions()), timeout, checklist);
    }

    private boolean isAsked(Category category, Subject solver) {
        boolean counts = solver.countsUpTo() > 0;
        return switch (category) {
            // Only the contract of a Solver asks it to check the givens.
            case CLASH -> anyBoard && !solver.solvesOnly();
            case EMPTY -> anyBoard && !counts;
            default -> !category.isImproper() || anyBoard || counts;
        };
    }
}
