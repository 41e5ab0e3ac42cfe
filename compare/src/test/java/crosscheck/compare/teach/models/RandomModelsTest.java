package crosscheck.compare.teach.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverSolutionCallback;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.Literal;
import crosscheck.compare.teach.reading.Library;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.constraints.nary.automata.FA.FiniteAutomaton;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.tools.ArrayUtils;
import org.junit.jupiter.api.Test;

/** On 4x4 all of a model's solutions can be listed, and the verdict must be the one that the list gives. */
class RandomModelsTest {
    private static final Layout FOUR = Layout.classic(4);
    private static final Puzzle EMPTY = Puzzle.empty(FOUR);
    private static final int VALID_GRIDS = 288;
    private static final int MODELS = Integer.getInteger("models", 16);
    private static final List<String> SIGNS = List.of("=", "!=", "<", "<=", ">", ">=");

    @Test
    void chocoModels() {
        assertVerdicts(seed -> NearbyModel.choco((model, rows) -> {
            Random random = new Random(seed);
            IntVar[] cells = ArrayUtils.flatten(rows);
            for (IntVar[] house : houses(random, cells)) {
                differ(model, house, random);
            }
            for (int extra = random.nextInt(3); extra > 0; extra--) {
                post(model, cells, random);
            }
        }));
    }

    @Test
    void cpSatModels() {
        assertVerdicts(seed -> NearbyModel.cpSat((model, rows) -> {
            Random random = new Random(seed);
            var cells = Arrays.stream(rows).flatMap(Arrays::stream).toArray(com.google.ortools.sat.IntVar[]::new);
            for (var house : houses(random, cells)) {
                if (random.nextInt(15) > 0) {
                    model.addAllDifferent(house);
                } else {
                    model.addEquality(LinearExpr.sum(house), 10);
                }
            }
            for (int extra = random.nextInt(3); extra > 0; extra--) {
                post(model, some(random, cells), random);
            }
        }));
    }

    private static void assertVerdicts(LongFunction<StudentModel> models) {
        Set<String> met = new HashSet<>();
        for (long seed : new SplittableRandom(1).longs(MODELS).toArray()) {
            StudentModel model = models.apply(seed);
            Set<Grid> listed = new HashSet<>();
            if (model.library() == Library.CHOCO) {
                model.prepare(EMPTY).run(VALID_GRIDS + 1, Deadline.NEVER, listed::add);
            } else {
                listByCpSat(listed);
            }
            String expected =
                    listed.stream().anyMatch(grid -> Checker.check(EMPTY, grid).isPresent())
                            ? "too-weak"
                            : listed.size() < VALID_GRIDS ? "too-strong" : "exact";
            ModelCheck check = NearbyModel.check(model, List.of(EMPTY), 10_000);
            assertThat(check.word())
                    .as("seed %d: %s", seed, check.worst().reason())
                    .isEqualTo(expected);
            met.add(expected);
        }
        assertThat(met).hasSize(3);
    }

    /** Lists the solutions of the last CP-SAT model, until there are more than the valid grids. */
    private static void listByCpSat(Set<Grid> listed) {
        CpModel model = new CpModel();
        var cells = new com.google.ortools.sat.IntVar[4][4];
        for (var row : cells) {
            Arrays.setAll(row, column -> model.newIntVar(1, 4, ""));
        }
        NearbyModel.CpSat.post(model, cells);
        CpSolver solver = new CpSolver();
        solver.getParameters().setEnumerateAllSolutions(true).setNumWorkers(1).setCatchSigintSignal(false);
        solver.solve(model, new CpSolverSolutionCallback() {
            @Override
            public void onSolutionCallback() {
                listed.add(Grid.of(16, cell -> (int) value(cells[cell / 4][cell % 4])));
                if (listed.size() > VALID_GRIDS) {
                    stopSearch();
                }
            }
        });
    }

    /** Most of the houses. One or two can be left out at no loss. */
    private static <T> List<T[]> houses(Random random, T[] cells) {
        return FOUR.rules().stream()
                .filter(any -> random.nextInt(10) > 0)
                .map(house -> pick(cells, house.cells()))
                .toList();
    }

    /** The cells of a house, or any four. */
    private static <T> T[] some(Random random, T[] cells) {
        return pick(
                cells,
                random.nextBoolean()
                        ? FOUR.rules().get(random.nextInt(12)).cells()
                        : random.ints(0, 16).distinct().limit(4).boxed().toList());
    }

    private static <T> T[] pick(T[] cells, List<Integer> places) {
        T[] picked = Arrays.copyOf(cells, places.size());
        Arrays.setAll(picked, i -> cells[places.get(i)]);
        return picked;
    }

    private static void differ(Model model, IntVar[] house, Random random) {
        switch (random.nextInt(24)) {
            case 0 -> model.sum(house, "=", 10).post();
            case 1 ->
                model.nValues(house, model.intVar(3 + random.nextInt(2), 4)).post();
            case 2 ->
                model.inverseChanneling(house, model.intVarArray(4, 1, 4), 1, 1).post();
            case 3 ->
                model.sort(
                                house,
                                IntStream.rangeClosed(1, 4)
                                        .mapToObj(model::intVar)
                                        .toArray(IntVar[]::new))
                        .post();
            case 4 -> model.allDifferentExcept0(house).post();
            case 5 -> {
                Constraint disabled = model.allDifferent(house);
                disabled.post();
                disabled.setEnabled(false);
            }
            case 6 -> {
                for (int i = 0; i < 4; i++) {
                    for (int j = 0; j < i; j++) {
                        model.addConstructiveDisjunction(
                                model.arithm(house[i], "<", house[j]),
                                model.arithm(house[i], random.nextInt(9) > 0 ? ">" : ">=", house[j]));
                    }
                }
            }
            default -> model.allDifferent(house).post();
        }
    }

    private static void post(Model model, IntVar[] cells, Random random) {
        Constraint first = constraint(model, some(random, cells), random);
        switch (random.nextInt(6)) {
            case 0 ->
                model.or(first, constraint(model, some(random, cells), random)).post();
            case 1 -> model.ifThen(constraint(model, some(random, cells), random), first);
            case 2 -> first.reify();
            case 3 -> {
                first.post();
                first.setEnabled(random.nextBoolean());
            }
            default -> first.post();
        }
    }

    private static Constraint constraint(Model model, IntVar[] x, Random random) {
        String sign = SIGNS.get(random.nextInt(SIGNS.size()));
        int digit = 1 + random.nextInt(4);
        IntVar own = model.intVar(random.nextInt(3), 3 + random.nextInt(2));
        return switch (random.nextInt(16)) {
            case 0 -> model.arithm(x[0], sign, x[1]);
            case 1 -> model.sum(x, sign, 4 + random.nextInt(13));
            case 2 -> model.sum(x, "=", model.intVar(3 + digit, 12 + digit));
            case 3 -> model.distance(x[0], x[1], "<", 2 + digit / 2);
            case 4 -> model.count(digit, x, own);
            case 5 -> model.max(own, x);
            case 6 -> model.element(own, x, x[0], 1);
            case 7 -> model.lexLessEq(Arrays.copyOf(x, 2), new IntVar[] {model.intVar(4), model.intVar(digit)});
            case 8 -> model.times(x[0], x[1], model.intVar(digit / 2, 11 + digit + digit / 2));
            case 9 -> model.mod(x[0], 2 + digit, own);
            case 10 -> model.among(own, x, new int[] {digit, 4});
            case 11 -> model.circuit(x, 1);
            case 12 -> model.tree(x, own, 1);
            case 13 -> model.regular(x, new FiniteAutomaton("[1-4]*[" + digit + "-4][1-4]*"));
            case 14 -> {
                Tuples rows = new Tuples(new int[][] {{digit, 0}, {0, 1}, {0, 2}, {0, 3}}, true, OptionalInt.of(0));
                yield model.table(Arrays.copyOf(x, 2), rows);
            }
            default -> {
                Tuples rows = new Tuples(false);
                rows.add(digit, digit, 1);
                model.table(Arrays.copyOf(x, 3), rows).post();
                rows.add(digit, 1 + random.nextInt(4), 2);
                yield model.trueConstraint();
            }
        };
    }

    private static void post(CpModel model, com.google.ortools.sat.IntVar[] x, Random random) {
        int digit = 1 + random.nextInt(4);
        var own = model.newIntVar(random.nextInt(3), 3 + random.nextInt(2), "");
        Literal flag = model.newBoolVar("");
        switch (random.nextInt(10)) {
            case 0 -> model.addDifferent(x[0], x[1]);
            case 1 -> model.addEquality(LinearExpr.sum(x), model.newIntVar(3 + digit, 12 + digit, ""));
            case 2 -> model.addMaxEquality(own, x);
            case 3 -> model.addElement(own, x, model.newConstant(digit));
            case 4 ->
                model.addMultiplicationEquality(model.newIntVar(digit / 2, 11 + digit + digit / 2, ""), x[0], x[1]);
            case 5 -> model.addModuloEquality(own, x[0], LinearExpr.constant(2 + digit));
            case 6 ->
                model.addForbiddenAssignments(x).addTuple(random.ints(4, 1, 5).toArray());
            case 7 ->
                model.addNoOverlap(List.of(
                        model.newFixedSizeIntervalVar(x[0], 1, ""),
                        model.newFixedSizeIntervalVar(x[1], 1 + digit / 4, "")));
            case 8 -> model.addLessThan(x[0], x[1]).onlyEnforceIf(flag);
            default -> {
                model.addLessThan(x[0], x[1]).onlyEnforceIf(flag);
                model.addGreaterThan(x[0], x[1]).onlyEnforceIf(flag.not());
            }
        }
    }
}
