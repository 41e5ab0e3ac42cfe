package crosscheck.compare.engines;

import static java.util.stream.Collectors.joining;

import crosscheck.cp.choco.ChocoSolver;
import crosscheck.cp.cpsat.CpSatSolver;
import crosscheck.handwritten.MrvSolver;
import crosscheck.handwritten.ReferenceSolver;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Solver;
import java.util.Arrays;
import java.util.List;

/** Every built-in engine. Nothing of an engine is loaded until it is created. */
public enum Engine {
    REFERENCE("reference", "any size; boxes or jigsaw", "Plain backtracking with row, column and box tables"),
    MRV("mrv", "any", "Backtracking on the cell with the fewest candidates"),
    CHOCO("choco", "any", "Choco, the textbook model"),
    CPSAT("cpsat", "any", "OR-Tools CP-SAT, the textbook model");

    /** The engine of {@code solve}, {@code count} and {@code generate} when none is named. */
    public static final Engine DEFAULT = MRV;

    private final String label;
    private final String boards;
    private final String description;

    Engine(String label, String boards, String description) {
        this.label = label;
        this.boards = boards;
        this.description = description;
    }

    /** The engine that users write this way. */
    public static Engine named(String name) {
        for (Engine engine : values()) {
            if (engine.label.equalsIgnoreCase(name)) {
                return engine;
            }
        }
        throw new BadInputException("unknown engine '" + name + "'; the engines are "
                + Arrays.stream(values()).map(Engine::toString).collect(joining(", ")));
    }

    /** A new solver, for one thread. */
    public Solver create() {
        return create(List.of());
    }

    /** A new solver with its library's own parameters, each written {@code name=value}. Only CP-SAT takes any. */
    public Solver create(List<String> parameters) {
        if (!parameters.isEmpty() && !label.startsWith("cpsat")) {
            throw new BadInputException(
                    label + " takes no parameters, such as '" + parameters.get(0) + "'; only the cpsat engines do");
        }
        return switch (this) {
            case REFERENCE -> new ReferenceSolver();
            case MRV -> new MrvSolver();
            case CHOCO -> new ChocoSolver();
            case CPSAT -> new CpSatSolver(parameters);
        };
    }

    /** The boards that it supports, in words. */
    public String boards() {
        return boards;
    }

    public String description() {
        return description;
    }

    @Override
    public String toString() {
        return label;
    }
}
