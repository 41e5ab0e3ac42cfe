package crosscheck.handwritten;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.Tally;
import crosscheck.puzzles.Variant;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.generate.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceSolverTest {
    private static final String EXAMPLE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    /** Its third placement looks right until the search is four rows further on. */
    private static final String LATE_CONTRADICTION =
            "53467....672195348.983425678597614.34.68537.171392485696.537284287419635345286.79";

    /** Writes down each step, and runs a check after it. */
    private static final class Steps implements SearchListener {
        final List<String> steps = new ArrayList<>();
        Runnable check = () -> {};

        private void step(String step) {
            steps.add(step);
            check.run();
        }

        @Override
        public void recorded() {
            step("record");
        }

        @Override
        public void placed(int cell, int digit) {
            step("place " + digit + " at " + cell);
        }

        @Override
        public void deadEnd(int cell) {
            step("dead end at " + cell);
        }

        @Override
        public void erased(int cell, int digit) {
            step("erase " + digit + " at " + cell);
        }

        @Override
        public void solved() {
            step("solved");
        }
    }

    private static List<String> steps(String board) {
        Steps steps = new Steps();
        assertThat(new ReferenceSolver(steps).solve(PuzzleReader.parse(board)))
                .map(Grid::toString)
                .contains(SOLUTION);
        return steps.steps;
    }

    @Property(tries = 60, seed = "37")
    void afterEveryStepTheBoardAndTheTablesDescribeTheSameDigits(@ForAll long seed) {
        Random random = new Random(seed);
        Layout layout =
                Layout.boxes(BoxShape.parse(List.of("2x2", "2x3", "3x2", "3x3").get(random.nextInt(4))));
        Grid full = Symmetry.random(layout, random)
                .apply(new MrvSolver().solve(Puzzle.empty(layout)).orElseThrow());
        Puzzle puzzle =
                Puzzle.of(layout, Grid.of(layout.cellCount(), cell -> random.nextInt(100) < 45 ? full.digit(cell) : 0));
        Tables tables = new Tables(layout);
        Steps steps = new Steps();
        steps.check = () -> assertInvariant(layout, tables);

        Outcome outcome =
                new Backtracker(puzzle, tables, steps, new Tally(Long.MAX_VALUE, Deadline.NEVER, Search.DISCARD)).run();

        assertThat(outcome.solutions()).isPositive();
        assertThat(tables.grid()).as("every placement is undone").isEqualTo(puzzle.givens());
    }

    private static void assertInvariant(Layout layout, Tables tables) {
        int side = layout.side();
        BoxShape box = layout.box().orElseThrow();
        boolean[][][] expected = new boolean[3][side][side + 1];
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                int digit = tables.board[row * side + column];
                int boxNumber = row / box.rows() * (side / box.columns()) + column / box.columns();
                expected[0][row][digit] = expected[1][column][digit] = expected[2][boxNumber][digit] = digit != 0;
            }
        }
        assertThat(Arrays.deepEquals(expected, new boolean[][][] {tables.inRow, tables.inColumn, tables.inBox}))
                .isTrue();
    }

    @Test
    void aFullBoardIsSolvedAtOnce() {
        assertThat(steps(SOLUTION)).containsExactly("record", "solved");
    }

    /** This visits every box and its boundaries, and writes every digit, from 1 to 9. */
    @Test
    void oneBlankAnywhereTakesOnePlacement() {
        for (int cell = 0; cell < 81; cell++) {
            String board = SOLUTION.substring(0, cell) + "." + SOLUTION.substring(cell + 1);
            assertThat(steps(board))
                    .containsExactly("record", "place " + SOLUTION.charAt(cell) + " at " + cell, "solved");
        }
    }

    @Test
    void aDigitIsBarredFromExactlyItsRowColumnAndBox() {
        for (int cell = 0; cell < 81; cell++) {
            Tables tables = new Tables(Layout.classic(9));
            tables.place(cell, 9);
            for (int other = 0; other < 81; other++) {
                boolean sameBox = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
                assertThat(tables.fits(other, 9)).isEqualTo(cell / 9 != other / 9 && cell % 9 != other % 9 && !sameBox);
                assertThat(tables.fits(other, 8)).isTrue();
            }
        }
    }

    @Test
    void anUndoneDigitCanBePlacedAgain() {
        assertThat(steps(LATE_CONTRADICTION))
                .startsWith(
                        "record",
                        "place 8 at 5",
                        "place 1 at 6",
                        "place 2 at 7",
                        "dead end at 8",
                        "erase 2 at 7",
                        "place 9 at 7",
                        "place 2 at 8");
    }

    @Test
    void aLateContradictionBacksUpRatherThanGivesUp() {
        List<String> steps = steps(LATE_CONTRADICTION);
        assertThat(steps).hasSize(33);
        assertThat(steps.subList(22, 24)).containsExactly("erase 1 at 6", "place 9 at 6");
    }

    @Test
    void nothingIsErasedAfterTheSolution() {
        assertThat(steps(EXAMPLE)).hasSize(12_524).endsWith("solved");
    }

    @Test
    void itCountsPlacementsAndDeadEnds() {
        assertThat(new ReferenceSolver().prepare(PuzzleReader.parse(EXAMPLE)).run(1, Deadline.NEVER, Search.DISCARD))
                .isEqualTo(new Outcome(Outcome.Stop.LIMIT_REACHED, 1, 4208, 4157));
    }

    @Test
    void clashingGivensEndTheSearchBeforeItBegins() {
        assertThat(new ReferenceSolver()
                        .prepare(PuzzleReader.parse("11" + ".".repeat(79)))
                        .run(1, Deadline.NEVER, Search.DISCARD))
                .isEqualTo(new Outcome(Outcome.Stop.EXHAUSTED, 0, 0, 0));
    }

    @Test
    void itRefusesRulesThatItsTablesCannotHold() {
        Puzzle diagonal = Puzzle.empty(Layout.classic(4).with(Set.of(Variant.DIAGONAL), List.of()));
        assertThatThrownBy(() -> new ReferenceSolver().prepare(diagonal)).hasMessageContaining("4x4 diagonal");
    }

    @Test
    void leetCodesEntryFillsBoardAfterBoardInPlace() {
        LeetCodeSolver solver = new LeetCodeSolver();
        for (String text : List.of(EXAMPLE, LATE_CONTRADICTION, EXAMPLE)) {
            char[][] board = rows(text);
            char[] firstRow = board[0];
            solver.solveSudoku(board);
            assertThat(board).isDeepEqualTo(rows(SOLUTION));
            assertThat(board[0]).isSameAs(firstRow);
        }
    }

    @ParameterizedTest
    @CsvSource({"531, no solution", "533, no solution", "530, '0'", "53:, ':'"})
    void leetCodesEntryLeavesABoardOutsideItsContractUnchanged(String start, String cause) {
        char[][] board = rows(start + EXAMPLE.substring(3));
        assertThatThrownBy(() -> new LeetCodeSolver().solveSudoku(board))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
        assertThat(board).isDeepEqualTo(rows(start + EXAMPLE.substring(3)));
    }

    @Test
    void leetCodesEntryNeedsNineRowsOfNine() {
        for (char[][] board : List.of(new char[8][9], new char[9][10])) {
            assertThatThrownBy(() -> new LeetCodeSolver().solveSudoku(board)).hasMessageContaining("9 rows of 9");
        }
    }

    private static char[][] rows(String cells) {
        return IntStream.range(0, 9)
                .mapToObj(row -> cells.substring(9 * row, 9 * row + 9).toCharArray())
                .toArray(char[][]::new);
    }
}
