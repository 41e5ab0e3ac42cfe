package crosscheck.compare.engines;

import crosscheck.cp.choco.ChocoLessonSolver;
import crosscheck.cp.choco.ChocoSolver;
import crosscheck.cp.choco.ChocoTunedSolver;
import crosscheck.cp.choco.Consistency;
import crosscheck.cp.cpsat.CpSatBooleanSolver;
import crosscheck.cp.cpsat.CpSatSolver;
import crosscheck.cp.cpsat.CpSatTunedSolver;
import crosscheck.handwritten.MrvSolver;
import crosscheck.handwritten.ReferenceSolver;
import crosscheck.handwritten.bitboard.BitboardSolver;
import crosscheck.handwritten.propagate.PropagateSolver;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Choice;
import crosscheck.puzzles.Solver;
import java.util.List;

/** Every built-in engine. Nothing of an engine is loaded until it is created. */
public enum Engine {
    REFERENCE("reference", "any size; boxes or jigsaw", "Plain backtracking with row, column and box tables"),
    MRV("mrv", "any", "Backtracking on the cell with the fewest candidates"),
    PROPAGATE("propagate", "any", "Singles, locked candidates and cage combinations before every guess"),
    BITBOARD("bitboard", "classic 9x9", "The fastest hand-written search, on bit masks"),
    CHOCO("choco", "any", "Choco, the textbook model"),
    CPSAT("cpsat", "any", "OR-Tools CP-SAT, the textbook model"),
    CHOCO_TUNED("choco:tuned", "any", "Choco, the fastest model"),
    CPSAT_TUNED("cpsat:tuned", "any", "CP-SAT, the fastest model"),
    CHOCO_FC("choco:fc", "any", "Choco, for lessons: forward checking"),
    CHOCO_BC("choco:bc", "any", "Choco, for lessons: bounds consistency"),
    CHOCO_AC("choco:ac", "any", "Choco, for lessons: arc consistency"),
    CHOCO_DUAL("choco:dual", "any", "Choco, for lessons: forward checking on cells and on places"),
    CPSAT_BOOLEAN("cpsat:boolean", "any", "CP-SAT, for lessons: a Boolean per cell and digit"),
    AUTO("auto", "any", "bitboard, then propagate, then a library, until one answers");

    /** The engine of {@code solve}, {@code count} and {@code generate} when none is named. */
    public static final Engine DEFAULT = AUTO;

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
        return Choice.named(name, "engine", values());
    }

    /** A new solver, for one thread. */
    public Solver create() {
        return create(List.of());
    }

    /** A new solver with its library's own parameters, each written {@code name=value}. Only CP-SAT takes any. */
    public Solver create(List<String> parameters) {
        if (!parameters.isEmpty() && !isCpSat()) {
            throw new BadInputException(
                    label + " takes no parameters, such as '" + parameters.get(0) + "'; only the cpsat engines do");
        }
        return switch (this) {
            case REFERENCE -> new ReferenceSolver();
            case MRV -> new MrvSolver();
            case PROPAGATE -> new PropagateSolver();
            case BITBOARD -> new BitboardSolver();
            case CHOCO -> new ChocoSolver();
            case CPSAT -> new CpSatSolver(parameters);
            case CHOCO_TUNED -> new ChocoTunedSolver();
            case CPSAT_TUNED -> new CpSatTunedSolver(parameters);
            case CHOCO_FC -> new ChocoLessonSolver(Consistency.FC);
            case CHOCO_BC -> new ChocoLessonSolver(Consistency.BC);
            case CHOCO_AC -> new ChocoLessonSolver(Consistency.AC);
            case CHOCO_DUAL -> new ChocoLessonSolver(Consistency.DUAL);
            case CPSAT_BOOLEAN -> new CpSatBooleanSolver(parameters);
            case AUTO -> Auto.create();
        };
    }

    public boolean isCpSat() {
        return label.startsWith("cpsat");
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
