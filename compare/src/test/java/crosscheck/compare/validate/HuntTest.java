package crosscheck.compare.validate;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.judge.Verdict;
import crosscheck.compare.validate.hints.Hint;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import crosscheck.compare.validate.puzzles.Checklist;
import crosscheck.compare.validate.puzzles.Seeds;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.program.Program;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The hunt's logic, with a fake solver and its fake clock. Times are in milliseconds, and the timeout is four seconds. */
class HuntTest {
    private static final Subject SUBJECT = new Program("fake");
    private static final Checklist LIST = Checklist.of(category -> !category.isImproper());
    private static final Case LONG_SEARCH = Seeds.of(Category.LONG_SEARCH).get(0);
    private static final Case MILLIONS = Seeds.of(Category.MILLIONS_OF_STEPS).get(0);

    private final Validator validator = new Validator(false, Duration.ofSeconds(4));

    private Result validate(FakeSolver solver) throws IOException {
        return validator.validate(SUBJECT, solver);
    }

    @ParameterizedTest
    @ValueSource(longs = {2, 100, 3900})
    void howeverSlowASolverIsItPassesOnlyAfterTheWholeList(long millis) throws IOException {
        FakeSolver solver = new FakeSolver(one -> millis);
        Result result = validate(solver);
        assertThat(result.verdict()).isEqualTo(Verdict.PASS);
        assertThat(solver.asked).containsAll(LIST.small().get(0)).containsAll(LIST.large());
        assertThat(result.right()).isEqualTo(result.puzzles());
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 100, 3900})
    void howeverSlowASolverIsAWrongAnswerToTheLastOfTheListFailsIt(long millis) throws IOException {
        Result result = validate(new FakeSolver(one -> millis, (one, before) -> one.equals(LONG_SEARCH)));
        assertThat(result.failures())
                .singleElement()
                .matches(failure -> failure.reproducer().last().equals(LONG_SEARCH));
    }

    @ParameterizedTest
    @CsvSource({"39000, PASS", "41000, INCOMPLETE"})
    void aLargePuzzleGetsTenTimesTheTimeout(long millis, Verdict verdict) throws IOException {
        assertThat(validate(new FakeSolver(one -> one.equals(LONG_SEARCH) ? millis : 10))
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void oneThatNeverEndsOnSparseBoardsIsIncomplete() throws IOException {
        Result result = validate(new FakeSolver(one -> one.blanks().size() > 60 ? FakeSolver.FOREVER : 50));
        assertThat(result.verdict()).isEqualTo(Verdict.INCOMPLETE);
        assertThat(result.slow())
                .containsExactly(Seeds.of(Category.SPARSE).get(0).text());
    }

    @Test
    void anOwnPuzzleThatIsNotAnsweredLeavesNoPassAndTheNextIsStillAsked() throws IOException {
        Case example = Case.of(PuzzleReader.parse(Fixtures.EXAMPLE));
        validator.add(MILLIONS.puzzle());
        validator.add(example.puzzle());
        FakeSolver solver = new FakeSolver(one -> one.equals(MILLIONS) ? 5000 : 10);
        assertThat(validate(solver).verdict()).isEqualTo(Verdict.INCOMPLETE);
        assertThat(solver.asked).contains(example);
    }

    @Test
    void anExtraPuzzleThatIsCutOffCountsOnlyAgainstAQuickSolver() throws IOException {
        assertThat(validate(new FakeSolver(one -> one.equals(MILLIONS) ? FakeSolver.FOREVER : 0))
                        .verdict())
                .isEqualTo(Verdict.INCOMPLETE);
        Result slower = validate(
                new FakeSolver(one -> one.equals(MILLIONS) ? FakeSolver.FOREVER : one.equals(LONG_SEARCH) ? 3000 : 0));
        assertThat(slower.verdict()).isEqualTo(Verdict.PASS);
        assertThat(slower.slow()).containsExactly(MILLIONS.text());
    }

    @Test
    void aWrongAnswerToAnExtraPuzzleFails() throws IOException {
        assertThat(validate(new FakeSolver(one -> 0, (one, before) -> one.equals(MILLIONS)))
                        .verdict())
                .isEqualTo(Verdict.FAIL);
    }

    @Test
    void aHangOnASmallPuzzleFailsIfItHappensAgain() throws IOException {
        Result result = validate(new FakeSolver(one -> one.blanks().size() > 2 ? FakeSolver.FOREVER : 1));
        assertThat(result.failures()).singleElement().matches(failure -> failure.fault()
                .isHang());
        assertThat(result.failures().get(0).reproducer().last().blanks()).hasSize(3);
    }

    @Test
    void afterAHangThatDoesNotHappenAgainThePuzzleMustStillBeAnswered() throws IOException {
        Case unlucky = LIST.small().get(0).get(7);
        AtomicBoolean isFirst = new AtomicBoolean(true);
        Result result = validate(
                new FakeSolver(one -> one.equals(unlucky) && isFirst.getAndSet(false) ? FakeSolver.FOREVER : 10));
        assertThat(result.verdict()).isEqualTo(Verdict.PASS);
        assertThat(result.right()).isEqualTo(result.puzzles());
    }

    @Test
    void aFaultThatNeedsEarlierPuzzlesIsShrunkToTheFewest() throws IOException {
        Failure failure = validate(new FakeSolver(one -> 1, (one, before) -> before.size() >= 3))
                .failures()
                .get(0);
        assertThat(failure.reproducer().before()).hasSize(3);
        assertThat(failure.hint()).contains(Hint.STATIC_STATE);
    }
}
