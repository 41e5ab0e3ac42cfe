package crosscheck.compare.runner.model;

import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.SolverAnswerer;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;

/** A {@link StudentModel} on its way to a worker. As an engine, it has the search that its author set. */
public sealed interface ModelSubject extends Subject permits JavaModel, MiniZincSource {
    /** The model. None of its code has run yet. */
    StudentModel model();

    /** What messages call it. */
    String name();

    /** What was changed in order to run it, in a sentence; or empty text. */
    default String changes() {
        return "";
    }

    @Override
    default Answerer open(Terms terms) {
        return new SolverAnswerer(this::model, terms);
    }

    @Override
    default boolean solvesOnly() {
        return false;
    }
}
