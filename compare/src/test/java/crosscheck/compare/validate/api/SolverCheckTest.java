package crosscheck.compare.validate.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import crosscheck.handwritten.LeetCodeSolver;
import crosscheck.handwritten.MrvSolver;
import crosscheck.handwritten.auto.AutoSolver;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.clue.Arrow;
import crosscheck.puzzles.clue.Renban;
import crosscheck.puzzles.clue.Thermometer;
import crosscheck.puzzles.clue.Whispers;
import crosscheck.puzzles.format.PuzzleJson;
import crosscheck.puzzles.format.PuzzleReader;
import java.time.Duration;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SolverCheckTest {
    private static final Duration BRIEF = Duration.ofMillis(500);

    /** It ends the thread that a hang leaves behind. */
    private static volatile boolean isReleased;

    private static boolean eachStep(int[] digits, int from, BiPredicate<Integer, Integer> test) {
        return IntStream.range(from + 1, digits.length).allMatch(i -> test.test(digits[i - 1], digits[i]));
    }

    private static boolean differ(int[] digits) {
        return IntStream.of(digits).distinct().count() == digits.length;
    }

    private static int sum(int[] digits) {
        return IntStream.of(digits).sum();
    }

    private static int spread(int[] digits) {
        return IntStream.of(digits).max().orElseThrow()
                - IntStream.of(digits).min().orElseThrow();
    }

    private static boolean addsUp(Arrow arrow, int[] digits) {
        int pill = arrow.circle().size();
        return IntStream.of(digits).limit(pill).reduce(0, (number, digit) -> 10 * number + digit)
                == IntStream.of(digits).skip(pill).sum();
    }

    private static <T extends Clue> Arguments meaning(String name, Class<T> kind, BiPredicate<T, int[]> meaning) {
        return arguments(name, new ClueBacktracker<>(kind, meaning));
    }

    static List<Arguments> rightMeanings() {
        return List.of(
                meaning(
                        "cage",
                        Cage.class,
                        (cage, d) -> differ(d) && (cage.sum() == Cage.NO_SUM || sum(d) == cage.sum())),
                meaning("thermometer", Thermometer.class, (line, d) -> eachStep(d, 0, (a, b) -> a < b)),
                meaning("arrow", Arrow.class, SolverCheckTest::addsUp),
                meaning("renban", Renban.class, (line, d) -> differ(d) && spread(d) == d.length - 1),
                meaning(
                        "whispers",
                        Whispers.class,
                        (line, d) -> eachStep(d, 0, (a, b) -> Math.abs(a - b) >= line.difference())));
    }

    static List<Arguments> wrongMeanings() {
        return List.of(
                meaning(
                        "repeats in a cage with a sum",
                        Cage.class,
                        (cage, d) -> cage.sum() == Cage.NO_SUM ? differ(d) : sum(d) == cage.sum()),
                meaning(
                        "a cage that falls short",
                        Cage.class,
                        (cage, d) -> differ(d) && (cage.sum() == Cage.NO_SUM || sum(d) <= cage.sum())),
                meaning(
                        "a cage without a sum ignored",
                        Cage.class,
                        (cage, d) -> cage.sum() == Cage.NO_SUM || (differ(d) && sum(d) == cage.sum())),
                meaning(
                        "no cage of all the digits",
                        Cage.class,
                        (cage, d) -> differ(d) && (cage.sum() == Cage.NO_SUM || (sum(d) == cage.sum() && sum(d) < 45))),
                meaning("equal steps", Thermometer.class, (line, d) -> eachStep(d, 0, (a, b) -> a <= b)),
                meaning("the bulb skipped", Thermometer.class, (line, d) -> eachStep(d, 1, (a, b) -> a < b)),
                meaning(
                        "no room for a long one",
                        Thermometer.class,
                        (line, d) -> d.length < 9 && eachStep(d, 0, (a, b) -> a < b)),
                meaning("no repeats on an arrow", Arrow.class, (arrow, d) -> addsUp(arrow, d) && differ(d)),
                meaning("a pill as a circle", Arrow.class, (arrow, d) -> 2 * d[0] == sum(d)),
                meaning("repeats on a renban", Renban.class, (line, d) -> spread(d) == d.length - 1),
                meaning("a gap in a renban", Renban.class, (line, d) -> differ(d) && spread(d) <= d.length),
                meaning(
                        "whispers always German",
                        Whispers.class,
                        (line, d) -> eachStep(d, 0, (a, b) -> Math.abs(a - b) >= 5)),
                meaning(
                        "whispers one too near",
                        Whispers.class,
                        (line, d) -> eachStep(d, 0, (a, b) -> Math.abs(a - b) >= line.difference() - 1)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rightMeanings")
    void aRightMeaningPasses(String name, Solver solver) {
        assertThatNoException().isThrownBy(SolverCheck.of(solver)::verify);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("wrongMeanings")
    void aWrongMeaningFailsOnOneClue(String name, Solver solver) {
        assertThatThrownBy(SolverCheck.of(solver)::verify)
                .isInstanceOf(AssertionError.class)
                .satisfies(failure -> assertThat(
                                PuzzleReader.parse(failure.getMessage().replaceAll("(?s).*Puzzle: ([^\n]*).*", "$1"))
                                        .layout()
                                        .clues())
                        .hasSize(1));
    }

    @Test
    @Tag("slow")
    void ourOwnEngineIsRightOnEveryKind() {
        assertThatNoException().isThrownBy(SolverCheck.of(AutoSolver::new).anyBoard()::verify);
    }

    @Test
    void aLambdaOnABoardPasses() {
        assertThatNoException()
                .isThrownBy(
                        SolverCheck.ofChars(new LeetCodeSolver()::solveSudoku).timeout(BRIEF)::verify);
    }

    @Test
    void aCounterIsHeldToItsOwnLimitAndNoOtherError() {
        assertThatNoException()
                .isThrownBy(SolverCheck.ofCounter(grid -> count(grid, 100)).timeout(BRIEF)::verify);
        assertThatThrownBy(
                        SolverCheck.ofCounter(grid -> count(grid, 9999) % 1024).timeout(BRIEF)::verify)
                .hasMessageContaining("it claims");
        assertThatThrownBy(SolverCheck.ofCounter(grid -> count(grid, 1)).timeout(BRIEF)::verify)
                .hasMessageContaining("a unique solution");
    }

    private static long count(int[][] grid, int limit) {
        return new MrvSolver()
                .count(Puzzle.of(Layout.classic(9), Grid.of(81, cell -> grid[cell / 9][cell % 9])), limit);
    }

    @Test
    void aHangFailsAndEndsTheTest() {
        SolverCheck check = SolverCheck.ofInts(grid -> {
            while (!isReleased) {
                Thread.onSpinWait();
            }
        });
        try {
            assertThatThrownBy(check.timeout(BRIEF)::verify)
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll("did not finish", "at SolverCheckTest.java");
        } finally {
            isReleased = true;
        }
    }

    @Test
    void aSolverThatSupportsNothingDoesNotPass() {
        Solver unwilling = new ClueBacktracker<>(Palindromic.class, (clue, digits) -> true);
        assertThatThrownBy(SolverCheck.of(unwilling)::verify)
                .isInstanceOf(SolverCheck.Incomplete.class)
                .hasMessageContaining("does not support");
    }

    @Test
    void aUsersOwnClueIsSolvedCheckedAndNamed() {
        Layout layout = Layout.classic(9).plus(List.of(new Palindromic()));
        assertThat(layout).hasToString("9x9 palindromic");
        SolverCheck.of(new ClueBacktracker<>(Palindromic.class, (clue, d) -> d[0] == d[1]))
                .rules(layout)
                .verify();
        assertThatThrownBy(SolverCheck.of(new ClueBacktracker<>(Palindromic.class, (clue, d) -> true))
                        .rules(layout)::verify)
                .hasMessageContaining("the palindromic at r1c1");
        assertThatThrownBy(() -> PuzzleJson.write(Puzzle.empty(layout)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Palindromic");
    }

    /** A clue that is no record: two opposite corners hold the same digit. */
    private static final class Palindromic implements Clue {
        @Override
        public List<Integer> cells() {
            return List.of(0, 80);
        }

        @Override
        public List<Rule> rules(Layout layout) {
            return List.of(Rule.Sum.balanced(label(layout), List.of(0), List.of(80)));
        }

        @Override
        public boolean holds(Grid grid, Layout layout) {
            return grid.digit(0) == grid.digit(80);
        }

        @Override
        public String sentence(Layout layout) {
            return "Two opposite corners hold the same digit.";
        }

        @Override
        public void draw(Pen pen) {}
    }
}
