package crosscheck.compare.judge;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.judge.Reply.Ending;
import crosscheck.handwritten.MrvSolver;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class JudgeTest {
    private static final Puzzle EMPTY = Puzzle.empty(Layout.classic(4));
    private static final List<Grid> ALL = new ArrayList<>();

    static {
        new MrvSolver().prepare(EMPTY).run(Long.MAX_VALUE, Deadline.NEVER, ALL::add);
    }

    private static Answer answer(int limit, Ending ending, int... solutions) {
        return Judge.check(
                EMPTY,
                limit,
                new Reply(ending, Arrays.stream(solutions).mapToObj(ALL::get).toList(), Cost.NONE, Detail.NONE));
    }

    private static Ruling rule(Answer... answers) {
        return Judge.rule(List.of(answers), 0, engine -> Judge.NO_CLAIM);
    }

    private static List<Status> statuses(Ruling ruling) {
        return ruling.answers().stream().map(Answer::status).toList();
    }

    @Test
    void aBareCountProvesNothingAndOnlyAFullSearchRefutesAHighOne() {
        Answer two = Judge.check(EMPTY, 3, Reply.counted(2, 3, Cost.NONE));
        assertThat(statuses(rule(two, answer(3, Ending.EXHAUSTED, 0)))).containsExactly(Status.WRONG, Status.ANSWERED);
        assertThat(statuses(rule(two, answer(3, Ending.OUT_OF_TIME, 0))))
                .containsExactly(Status.ANSWERED, Status.TIMEOUT);
        assertThat(statuses(rule(two, answer(3, Ending.EXHAUSTED, 0, 1)))).containsOnly(Status.ANSWERED);
        assertThat(statuses(rule(two, answer(3, Ending.LIMIT_REACHED, 0, 1, 2))))
                .containsExactly(Status.WRONG, Status.ANSWERED);
    }

    @Test
    void oneValidSolutionRefutesAnyNumberOfNones() {
        Answer none = answer(1, Ending.EXHAUSTED);
        Ruling ruling = rule(none, none, answer(1, Ending.LIMIT_REACHED, 0), none);
        assertThat(statuses(ruling)).containsExactly(Status.WRONG, Status.WRONG, Status.ANSWERED, Status.WRONG);
        assertThat(ruling.answers().get(0).fault())
                .isEqualTo("it claims no solution, but the checker has accepted one");
    }

    @Test
    void differentValidSolutionsShowAnAmbiguousPuzzle() {
        Ruling ruling = rule(
                answer(1, Ending.LIMIT_REACHED, 0),
                answer(1, Ending.LIMIT_REACHED, 1),
                answer(1, Ending.LIMIT_REACHED, 0));
        assertThat(statuses(ruling)).containsOnly(Status.ANSWERED);
        assertThat(ruling.proved()).isEqualTo(2);
    }

    @Test
    void twoClaimsOfDifferentUniqueSolutionsAreBothWrong() {
        Ruling ruling = rule(answer(2, Ending.EXHAUSTED, 0), answer(2, Ending.EXHAUSTED, 1));
        assertThat(statuses(ruling)).containsOnly(Status.WRONG);
        assertThat(ruling.answers().get(0).fault())
                .isEqualTo("it claims a unique solution, but the checker has accepted at least 2");
    }

    @Test
    void enumerationsAreComparedAsSets() {
        assertThat(statuses(rule(answer(9, Ending.EXHAUSTED, 0, 1, 2), answer(9, Ending.EXHAUSTED, 2, 0, 1))))
                .containsOnly(Status.ANSWERED);
        assertThat(statuses(rule(answer(9, Ending.EXHAUSTED, 0, 1, 2), answer(9, Ending.EXHAUSTED, 0, 1, 3))))
                .containsOnly(Status.WRONG);
    }

    @Test
    void smallerSetsThatDifferDoNotRefuteALargerOne() {
        Ruling ruling =
                rule(answer(9, Ending.EXHAUSTED, 0), answer(9, Ending.EXHAUSTED, 1), answer(9, Ending.EXHAUSTED, 0, 1));
        assertThat(statuses(ruling)).containsExactly(Status.WRONG, Status.WRONG, Status.ANSWERED);
    }

    @Test
    void everyPairOfSolutionsHasItsOwnFingerprint() {
        Set<Long> fingerprints = new HashSet<>();
        for (int first = 0; first < ALL.size(); first++) {
            for (int second = 0; second < first; second++) {
                fingerprints.add(answer(2, Ending.LIMIT_REACHED, first, second).fingerprint());
            }
        }
        assertThat(fingerprints).hasSize(288 * 287 / 2);
    }

    @Test
    void aTimeOutClaimsNothingButItsSolutionsCount() {
        assertThat(statuses(rule(answer(2, Ending.OUT_OF_TIME), answer(2, Ending.EXHAUSTED, 0))))
                .containsExactly(Status.TIMEOUT, Status.ANSWERED);
        assertThat(statuses(rule(answer(2, Ending.OUT_OF_TIME, 0), answer(2, Ending.EXHAUSTED))))
                .containsExactly(Status.TIMEOUT, Status.WRONG);
    }

    @Test
    void anInvalidGridRefutesNobody() {
        Grid ones = Grid.of(16, cell -> 1);
        Answer invalid = Judge.check(EMPTY, 1, new Reply(Ending.LIMIT_REACHED, List.of(ones), Cost.NONE, Detail.NONE));
        assertThat(statuses(rule(invalid, answer(1, Ending.EXHAUSTED)))).containsExactly(Status.WRONG, Status.ANSWERED);
        assertThat(invalid.exhibit()).contains(ones);
    }

    @Test
    void aSolutionGivenTwiceIsWrong() {
        assertThat(answer(2, Ending.LIMIT_REACHED, 0, 0))
                .extracting(Answer::status, Answer::solutions, Answer::fault)
                .containsExactly(Status.WRONG, 1, "it gave this solution twice");
    }

    @Test
    void stoppingShortOfTheLimitOrBeyondItIsWrong() {
        assertThat(answer(2, Ending.LIMIT_REACHED, 0).fault())
                .isEqualTo("it stopped after 1 solution, but the limit was 2");
        assertThat(answer(2, Ending.EXHAUSTED, 0, 1, 2).status()).isEqualTo(Status.WRONG);
        assertThat(answer(2, Ending.EXHAUSTED, 0, 1).status()).isEqualTo(Status.ANSWERED);
    }

    @Test
    void aClaimIsHeldAgainstOtherRounds() {
        assertThat(statuses(Judge.rule(List.of(answer(1, Ending.EXHAUSTED)), 1, engine -> Judge.NO_CLAIM)))
                .containsExactly(Status.WRONG);
        List<Answer> answers =
                List.of(answer(3, Ending.EXHAUSTED, 0, 1, 2), answer(3, Ending.SKIPPED), answer(3, Ending.THREW));
        Ruling ruling = Judge.rule(answers, 2, engine -> engine == 0 ? 3 : 2);
        assertThat(statuses(ruling)).containsExactly(Status.ANSWERED, Status.WRONG, Status.CRASH);
        assertThat(ruling.answers().get(1).fault())
                .isEqualTo(
                        "in an earlier round it claimed exactly 2 solutions, but the checker has accepted at least 3");
    }
}
