package crosscheck.compare.teach.models;

import static org.chocosolver.solver.search.strategy.Search.minDomLBSearch;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.teach.reading.ChocoModel;
import crosscheck.cp.choco.CellModel;
import crosscheck.cp.choco.Consistency;
import crosscheck.cp.logic.Probe;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToIntBiFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.Variable;

/** Valid grids aimed at the constraints of a Choco model that cannot be read. One may be false in too few grids for a sample. */
final class SuspectGrids {
    /** Shared among the constraints. One alone can meet every order of a house's digits. */
    private static final int DEAD_ENDS = 400_000;

    private static final int FEWEST_DEAD_ENDS = 20;
    private static final int ORDERS = 8;

    private final Puzzle empty;
    private final Deadline deadline;
    private final Solver solver = Engine.AUTO.create();
    private final CellModel board;
    private final List<Constraint> unread;
    private final RandomGenerator random = new SplittableRandom(1);

    SuspectGrids(ChocoModel student, Puzzle empty, List<String> unreadSources, Deadline deadline) {
        this.empty = empty;
        this.deadline = deadline;
        ChocoModel.Traced traced = student.traced(empty);
        board = traced.board();
        unread = Arrays.stream(board.model().getCstrs())
                .filter(each -> unreadSources.contains(traced.source().apply(each)))
                .toList();
    }

    Stream<Grid> stream() {
        List<List<Integer>> scopes =
                unread.stream().map(this::cellsBehind).distinct().toList();
        Model model = board.model();
        model.getSolver().hardReset();
        Constraint[] restrictions = restrictions();
        List<Constraint> aims = Arrays.stream(restrictions)
                .filter(each -> unread.isEmpty()
                        || unread.contains(each)
                        || !Set.of(board.cells()).containsAll(variables(each)))
                .toList();
        model.unpost(restrictions);
        board.post(empty.layout().rules(), Consistency.AC);
        return Stream.concat(
                scopes.stream().flatMap(this::extremes),
                aims.stream()
                        .flatMap(each ->
                                breaking(each, DEAD_ENDS / aims.size() / aims.size() + FEWEST_DEAD_ENDS).stream()));
    }

    /** The cells that a constraint depends on, through the student's own variables too. */
    private List<Integer> cellsBehind(Constraint constraint) {
        List<Variable> cells = List.of(board.cells());
        List<Variable> reached = new ArrayList<>(variables(constraint));
        Set<Variable> known = new HashSet<>(reached);
        for (int next = 0; next < reached.size(); next++) {
            if (!cells.contains(reached.get(next))) {
                reached.get(next)
                        .streamPropagators()
                        .flatMap(other -> variables(other.getConstraint()).stream())
                        .filter(known::add)
                        .forEach(reached::add);
            }
        }
        return reached.stream().map(cells::indexOf).filter(cell -> cell >= 0).toList();
    }

    /** Grids in which these cells, in several orders, are as small, as large, as alike or as unlike as they can be. */
    private Stream<Grid> extremes(List<Integer> scope) {
        List<ToIntBiFunction<Integer, List<Integer>>> aims = List.of(
                (digit, used) -> digit,
                (digit, used) -> -digit,
                (digit, used) -> -Collections.frequency(used, digit),
                (digit, used) -> Collections.frequency(used, digit));
        return IntStream.range(0, ORDERS).boxed().flatMap(order -> {
            List<Integer> cells = new ArrayList<>(scope);
            Collections.shuffle(order == 0 ? new ArrayList<>() : cells, new Random(random.nextLong()));
            return aims.stream().flatMap(aim -> greedy(cells, aim).stream());
        });
    }

    /** Gives each cell in turn the digit with the lowest score that leaves a solution. */
    private Optional<Grid> greedy(List<Integer> cells, ToIntBiFunction<Integer, List<Integer>> score) {
        long[] candidates = empty.candidates();
        List<Integer> used = new ArrayList<>();
        Optional<Grid> grid = Optional.empty();
        for (int cell : cells) {
            grid = IntStream.rangeClosed(1, empty.layout().side())
                    .boxed()
                    .sorted(Comparator.comparingInt(digit -> score.applyAsInt(digit, used)))
                    .flatMap(digit -> {
                        candidates[cell] = Digits.of(digit);
                        return Probe.of(solver.prepare(Puzzle.ofCandidates(empty.layout(), candidates)), deadline)
                                .solution()
                                .stream();
                    })
                    .findFirst();
            grid.ifPresent(found -> used.add(found.digit(cell)));
        }
        return grid;
    }

    /** All constraints but those that are first to mention a variable of the student's, and so are taken to define it. */
    private Constraint[] restrictions() {
        Set<Variable> defined = new HashSet<>(List.of(board.cells()));
        return Arrays.stream(board.model().getCstrs())
                .filter(each -> !defined.addAll(variables(each)))
                .toArray(Constraint[]::new);
    }

    private static List<Variable> variables(Constraint constraint) {
        return CellModel.variables(constraint).stream()
                .filter(variable -> !variable.isAConstant())
                .toList();
    }

    /** A valid grid in which the constraint is false, if a short search finds one. */
    private Optional<Grid> breaking(Constraint constraint, int deadEnds) {
        IntVar[] scope =
                variables(constraint).stream().filter(IntVar.class::isInstance).toArray(IntVar[]::new);
        if (scope.length == 0) {
            return Optional.empty();
        }
        Model model = board.model();
        Constraint opposite = constraint.getOpposite();
        opposite.post();
        model.getSolver().setSearch(minDomLBSearch(scope), minDomLBSearch(board.cells()));
        model.getSolver().limitFail(deadEnds);
        Optional<Grid> found = Probe.of(board.search(), deadline).solution();
        model.getSolver().hardReset();
        model.unpost(opposite);
        return found;
    }
}
