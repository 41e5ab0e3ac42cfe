package crosscheck.compare.validate.api;

import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.SolverAnswerer;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Solver;
import java.util.function.Predicate;

/** A {@link Solver} that a user's lambda makes. */
record MadeSolver(Lambda maker) implements Subject {
    private Solver make() throws Exception {
        return ((SolverCheck.Maker) maker.load(code -> {})).make();
    }

    @Override
    public Answerer open(Terms terms) {
        return new SolverAnswerer(this::make, terms);
    }

    @Override
    public boolean takesClues() {
        return true;
    }

    @Override
    public Predicate<Layout> claims() {
        return SolverAnswerer.claimsOf(this::make);
    }

    @Override
    public String definition() {
        return maker.original().getClass().getName();
    }

    @Override
    public boolean solvesOnly() {
        return false;
    }
}
