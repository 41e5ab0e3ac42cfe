package crosscheck.compare.worker;

import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import java.util.List;

/** One of our engines, with its library's own parameters. */
public record EngineSubject(Engine engine, List<String> parameters) implements Subject {
    @Override
    public Answerer open(Terms terms) {
        Solver solver = engine.create(parameters);
        if (!parameters.isEmpty()) {
            // Only a search refuses some parameters, or shows that a native library cannot run here. Neither is a
            // crash.
            solver.count(Puzzle.empty(Layout.classic(Layout.MIN_SIDE)), Math.min(terms.solutions(), 2));
        }
        return new SolverAnswerer(() -> solver, terms);
    }

    @Override
    public String definition() {
        return (engine + " " + String.join(" ", parameters)).strip();
    }

    @Override
    public boolean isRepeatable() {
        return parameters.equals(engine.fixedParameters());
    }

    @Override
    public boolean solvesOnly() {
        return false;
    }
}
