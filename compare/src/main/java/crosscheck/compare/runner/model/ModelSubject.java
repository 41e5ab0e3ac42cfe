package crosscheck.compare.runner.compiled;

import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.SolverAnswerer;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;

/** A {@link StudentModel} as an engine: {@code choco} with their constraints, and with their search if they set one. */
public record ModelSubject(Classes classes) implements Subject {
    @Override
    public Answerer open(Terms terms) {
        return new SolverAnswerer(() -> StudentModel.among(classes), terms);
    }

    @Override
    public String definition() {
        return "Choco model " + classes.sha256();
    }

    @Override
    public boolean solvesOnly() {
        return false;
    }
}
