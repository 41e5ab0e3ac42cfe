package crosscheck.compare.teach.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.teach.models.Finding.Status;
import crosscheck.compare.teach.reading.PostMethod;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.cp.choco.Level;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.clue.Inequality;
import crosscheck.puzzles.clue.Kenken;
import crosscheck.puzzles.clue.Linear;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.tools.ArrayUtils;
import org.junit.jupiter.api.Test;

class ModelCheckTest {
    private static final Layout NINE = Layout.classic(9);
    private static final Layout FOUR = Layout.classic(4);

    static final class Student {
        static BiConsumer<Model, IntVar[][]> body;

        static void post(Model model, IntVar[][] cells) {
            body.accept(model, cells);
        }
    }

    private static StudentModel student(BiConsumer<Model, IntVar[][]> body) throws NoSuchMethodException {
        Student.body = body;
        return new PostMethod(Student.class.getDeclaredMethod("post", Model.class, IntVar[][].class)).model();
    }

    private static ModelCheck check(Layout layout, BiConsumer<Model, IntVar[][]> body) throws NoSuchMethodException {
        return ModelCheck.of(student(body), List.of(Puzzle.empty(layout)), 300, Duration.ofMinutes(2));
    }

    /** The classic rules, but for the named ones. */
    private static BiConsumer<Model, IntVar[][]> houses(String consistency, String... leftOut) {
        return (model, cells) -> {
            IntVar[] all = ArrayUtils.flatten(cells);
            for (Rule rule : Layout.classic(cells.length).rules()) {
                if (!List.of(leftOut).contains(rule.label())) {
                    IntVar[] house =
                            rule.cells().stream().map(cell -> all[cell]).toArray(IntVar[]::new);
                    model.allDifferent(house, consistency).post();
                }
            }
        };
    }

    @Test
    void anExactModelIsProvedBothWays() throws Exception {
        ModelCheck check = check(NINE, houses("AC"));
        assertThat(List.of(check.onlyValid(), check.allValid())).allMatch(half -> half.status() == Status.PROVED);
        assertThat(check.word()).isEqualTo("exact");
        assertThat(check.gridsSampled()).isEqualTo(300);
        assertThat(check.strength().level()).contains(Level.DOMAIN);
    }

    @Test
    void propagationThatThePuzzlesCannotTellApartIsLikeNoLevel() throws Exception {
        Strength strength = check(FOUR, houses("AC")).strength();
        assertThat(strength.level()).isEmpty();
        assertThat(strength.answer()).startsWith("It cannot be told from");
    }

    @Test
    void aModelWithNoSolutionIsTooStrongEvenIfOnlyItsOwnVariablesClash() throws Exception {
        ModelCheck check = check(FOUR, houses("FC").andThen((model, cells) -> {
            model.allDifferent(model.intVarArray(3, 1, 2), "FC").post();
            model.getSolver().setSearch(Search.inputOrderLBSearch(ArrayUtils.flatten(cells)));
        }));
        assertThat(check.word()).isEqualTo("too-strong");
        assertThat(check.allValid().reason()).endsWith("The model has no solution at all.");
    }

    @Test
    void aModelCanBeWrongBothWays() throws Exception {
        ModelCheck check =
                check(FOUR, (model, cells) -> model.arithm(cells[0][0], "=", 1).post());
        assertThat(check.word()).isEqualTo("too-weak");
        assertThat(check.allValid().witness().orElseThrow().grid().digit(0)).isNotEqualTo(1);
    }

    @Test
    void checksSumsAndProvesBothHalvesWhereAllGridsCanBeTried() throws Exception {
        Layout killer = FOUR.with(List.of(), List.of(new Cage(3, List.of(0, 1))));
        assertThat(check(killer, houses("AC")).onlyValid().reason()).contains("the cage at r1c1 sums to");
        ModelCheck check =
                check(killer, houses("AC").andThen((model, cells) -> model.arithm(cells[0][0], "+", cells[0][1], "=", 3)
                        .post()));
        assertThat(check.word()).isEqualTo("exact");
        assertThat(check.allValid().status()).isEqualTo(Status.PROVED);
        assertThat(check.gridsSampled()).isEqualTo(288 / 6);
    }

    @Test
    void checksEveryKindOfRule() throws Exception {
        Map<Clue, BiConsumer<Model, IntVar[][]>> models = Map.of(
                new Inequality(0, 1),
                        (model, cells) -> cells[0][0].lt(cells[0][1]).post(),
                new Linear(List.of(0, 15), List.of(2, -1), Linear.Relation.AT_MOST, 1),
                        (model, cells) ->
                                cells[0][0].mul(2).sub(cells[3][3]).le(1).post(),
                new Kenken(List.of(0, 1, 4), Kenken.Operation.MULTIPLY, 6),
                        (model, cells) ->
                                cells[0][0].mul(cells[0][1], cells[1][0]).eq(6).post());
        for (Map.Entry<Clue, BiConsumer<Model, IntVar[][]>> each : models.entrySet()) {
            Layout layout = FOUR.withClues(List.of(each.getKey()));
            assertThat(check(layout, houses("AC")).onlyValid().reason())
                    .contains(each.getKey().label(layout) + " does not allow");
            assertThat(check(layout, houses("AC").andThen(each.getValue())).word())
                    .isEqualTo("exact");
        }
    }

    @Test
    void aTimeOutIsNeverAProof() throws Exception {
        ModelCheck check = ModelCheck.of(student(houses("AC")), List.of(Puzzle.empty(NINE)), 300, Duration.ZERO);
        assertThat(check.word()).isEqualTo("incomplete");
        assertThat(List.of(check.onlyValid(), check.allValid())).allMatch(half -> half.status() == Status.UNKNOWN);
    }

    @Test
    void sampledGridsAreValidDistinctAndVaried() {
        List<Grid> grids = ValidGrids.of(NINE, 900, Deadline.NEVER).grids();
        assertThat(grids).hasSize(900).doesNotHaveDuplicates();
        assertThat(grids)
                .allMatch(grid -> Checker.check(Puzzle.empty(NINE), grid).isEmpty());
        for (int cell : List.of(0, 40, 80)) {
            assertThat(grids.stream().filter(grid -> grid.digit(cell) == 1).count())
                    .isBetween(60L, 140L);
        }
    }

    @Test
    void namesTwoSlipsThatWouldMakeTheVerdictPuzzling() {
        assertThatThrownBy(() -> check(FOUR, (model, cells) -> cells[0][0] = model.intVar(1, 4)))
                .hasMessageContaining("puts new variables into cells");
        assertThatThrownBy(() -> check(FOUR, (model, cells) -> model.getSolver().solve()))
                .hasMessageContaining("runs the solver");
    }

    @Test
    void inARaceAFreeVariableDoesNotRepeatSolutions() throws Exception {
        List<Grid> found = new ArrayList<>();
        student(houses("AC").andThen((model, cells) -> model.intVar(0, 2)))
                .prepare(Puzzle.empty(FOUR))
                .run(1000, Deadline.NEVER, found::add);
        assertThat(found).hasSize(288).doesNotHaveDuplicates();
    }
}
