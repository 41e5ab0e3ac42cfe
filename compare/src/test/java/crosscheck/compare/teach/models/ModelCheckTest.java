package crosscheck.compare.teach.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.teach.models.Finding.Status;
import crosscheck.compare.teach.reading.AskedModel;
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
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.tools.ArrayUtils;
import org.junit.jupiter.api.Test;

class ModelCheckTest {
    private static final Layout NINE = Layout.classic(9);
    private static final Layout FOUR = Layout.classic(4);

    private static ModelCheck check(Layout layout, BiConsumer<Model, IntVar[][]> body) {
        return NearbyModel.check(NearbyModel.choco(body), List.of(Puzzle.empty(layout)), 300);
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
    void anExactModelIsProvedBothWays() {
        ModelCheck check = check(NINE, houses("AC"));
        assertThat(List.of(check.onlyValid(), check.allValid())).allMatch(half -> half.status() == Status.PROVED);
        assertThat(check.word()).isEqualTo("exact");
        assertThat(check.gridsSampled()).isEqualTo(300);
        assertThat(check.strength().level()).isEqualTo(Level.DOMAIN);
    }

    @Test
    void propagationThatThePuzzlesCannotTellApartIsLikeNoLevel() {
        Strength strength = check(FOUR, houses("AC")).strength();
        assertThat(strength.level()).isNull();
        assertThat(strength.answer()).startsWith("It cannot be told from");
    }

    @Test
    void aModelWithNoSolutionIsTooStrongEvenIfOnlyItsOwnVariablesClash() {
        ModelCheck check = check(FOUR, houses("FC").andThen((model, cells) -> {
            model.allDifferent(model.intVarArray(3, 1, 2), "FC").post();
            model.getSolver().setSearch(Search.inputOrderLBSearch(ArrayUtils.flatten(cells)));
        }));
        assertThat(check.word()).isEqualTo("too-strong");
        assertThat(check.allValid().reason()).endsWith("The model has no solution at all.");
    }

    @Test
    void aModelCanBeWrongBothWays() {
        ModelCheck check =
                check(FOUR, (model, cells) -> model.arithm(cells[0][0], "=", 1).post());
        assertThat(check.word()).isEqualTo("too-weak");
        assertThat(check.allValid().witness().orElseThrow().grid().digit(0)).isNotEqualTo(1);
    }

    @Test
    void checksSumsAndProvesBothHalvesWhereAllGridsCanBeTried() {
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
    void checksEveryKindOfRule() {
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
    void whereverTimeRunsOutTheVerdictIsIncompleteOrTrue() {
        // Only the last of the boards with givens shows that this model is too weak.
        StudentModel model = NearbyModel.choco((choco, cells) -> {
            boolean isLastAlone = cells[3][3].isInstantiated()
                    && Arrays.stream(ArrayUtils.flatten(cells))
                                    .filter(IntVar::isInstantiated)
                                    .count()
                            == 1;
            houses("AC", isLastAlone ? new String[] {"row 3", "row 4"} : new String[0])
                    .accept(choco, cells);
            if (cells[0][0].isInstantiated()) {
                choco.sum(cells[0], "=", 10).post();
            }
        });
        Set<String> words = new LinkedHashSet<>();
        for (int answers = 1; answers < 200; answers += 6) {
            AskedModel asked = new AskedModel(hourPerAnswer(model), Duration.ofHours(answers));
            words.add(Examination.of(asked, List.of(Puzzle.empty(FOUR)), 300).word());
        }
        assertThat(words).containsExactly("incomplete", "too-weak");
    }

    private static AskedModel.Channel hourPerAnswer(StudentModel model) {
        return new AskedModel.Channel() {
            private long answers;

            @Override
            public <T extends Serializable> T ask(AskedModel.Question<T> question, Duration limit) {
                answers++;
                return question.of(model);
            }

            @Override
            public long spentNanos() {
                return Duration.ofHours(answers).toNanos();
            }
        };
    }

    /** The check of a model whose formula is that of another. */
    private static ModelCheck misread(
            Layout layout, BiConsumer<Model, IntVar[][]> real, BiConsumer<Model, IntVar[][]> read) {
        // Only the model that is read is of a class of ours.
        return check(layout, (model, cells) -> (model.getClass() == Model.class ? real : read).accept(model, cells));
    }

    @Test
    void aWrongReadingOfAModelNeverDecides() {
        Layout layout = NINE.withClues(List.of(new Inequality(0, 40), new Inequality(8, 72)));
        BiConsumer<Model, IntVar[][]> weak = houses("AC")
                .andThen((model, cells) -> cells[0][0].lt(cells[4][4]).post());
        BiConsumer<Model, IntVar[][]> right =
                weak.andThen((model, cells) -> cells[0][8].lt(cells[8][0]).post());
        BiConsumer<Model, IntVar[][]> strong =
                right.andThen((model, cells) -> cells[1][1].ne(7).post());
        assertThat(misread(layout, weak, right).word()).isEqualTo("too-weak");
        assertThat(misread(layout, strong, right).word()).isEqualTo("too-strong");
        assertThat(misread(layout, weak, strong).word()).isEqualTo("too-weak");
        for (ModelCheck check : List.of(misread(layout, right, weak), misread(layout, right, strong))) {
            assertThat(check.word()).isEqualTo("exact");
            assertThat(check.allValid().status()).isEqualTo(Status.SAMPLED);
        }
    }

    @Test
    void givensThatAreWrittenInMustBeThoseOfTheOnePuzzle() {
        Puzzle puzzle = Puzzle.of(FOUR, Grid.of(16, cell -> "1030040020400001".charAt(cell) - '0'));
        StudentModel model = NearbyModel.choco(houses("AC").andThen((choco, cells) -> IntStream.range(0, 16)
                .filter(cell -> puzzle.givens().digit(cell) > 0)
                .forEach(cell -> cells[cell / 4][cell % 4]
                        .eq(puzzle.givens().digit(cell))
                        .post())));
        Puzzle other = Puzzle.of(FOUR, Grid.of(16, cell -> cell == 0 ? 2 : 0));
        assertThat(NearbyModel.check(model, List.of(puzzle), 300).word()).isEqualTo("exact");
        assertThat(NearbyModel.check(model, List.of(other), 300).word()).isEqualTo("too-strong");
        assertThat(NearbyModel.check(model, List.of(Puzzle.empty(FOUR)), 300).word())
                .isEqualTo("too-strong");
    }

    @Test
    void aClueThatIsSkippedBetweenGivensIsFound() {
        Layout layout = FOUR.withClues(List.of(new Inequality(0, 1)));
        ModelCheck check = check(layout, houses("AC").andThen((model, cells) -> {
            if (!cells[0][0].isInstantiated() || !cells[0][1].isInstantiated()) {
                cells[0][0].lt(cells[0][1]).post();
            }
        }));
        assertThat(check.word()).isEqualTo("too-weak");
    }

    @Test
    void sampledGridsAreValidDistinctAndVaried() {
        List<Grid> grids =
                ValidGrids.of(Puzzle.empty(NINE), 900, Deadline.NEVER).grids();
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
    void inARaceAFreeVariableDoesNotRepeatSolutions() {
        List<Grid> found = new ArrayList<>();
        NearbyModel.choco(houses("AC").andThen((model, cells) -> model.intVar(0, 2)))
                .prepare(Puzzle.empty(FOUR))
                .run(1000, Deadline.NEVER, found::add);
        assertThat(found).hasSize(288).doesNotHaveDuplicates();
    }
}
