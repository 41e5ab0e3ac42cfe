package crosscheck.puzzles;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.Violation.Kind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CheckerTest {
    private static final Layout FOUR = Layout.classic(4);
    private static final String SOLUTION = "1234341221434321";

    private static Grid grid(String digits) {
        return Grid.of(digits.length(), cell -> Math.max(0, digits.charAt(cell) - '0'));
    }

    private static Optional<Violation> check(Layout layout, String digits) {
        return Checker.check(Puzzle.empty(layout), grid(digits));
    }

    @Test
    void acceptsASolution() {
        assertThat(Checker.check(Puzzle.of(FOUR, grid("1..............1")), grid(SOLUTION)))
                .isEmpty();
    }

    @Test
    void namesTheRowColumnOrBoxThatRepeatsADigit() {
        assertThat(check(FOUR, "1234341221434322"))
                .contains(new Violation(Kind.BROKEN_RULE, List.of(14, 15), "row 4 has 2 in both r4c3 and r4c4"));
        assertThat(check(FOUR, "1234341221434312"))
                .contains(new Violation(Kind.BROKEN_RULE, List.of(6, 14), "column 3 has 1 in both r2c3 and r4c3"));
        assertThat(check(FOUR, "1234234134124123"))
                .contains(new Violation(Kind.BROKEN_RULE, List.of(1, 4), "box 1 has 2 in both r1c2 and r2c1"));
    }

    @Test
    void rejectsAValidGridThatChangesAGiven() {
        assertThat(Checker.check(Puzzle.of(FOUR, grid("...............2")), grid(SOLUTION)))
                .contains(new Violation(Kind.CHANGED_GIVEN, List.of(15), "r4c4 holds 1, but its given is 2"));
    }

    @Test
    void rejectsADigitThatIsNotPencilledIn() {
        long[] candidates = Puzzle.empty(FOUR).candidates();
        candidates[0] = Digits.of(2) | Digits.of(3);
        assertThat(Checker.check(Puzzle.ofCandidates(FOUR, candidates), grid(SOLUTION)))
                .contains(new Violation(
                        Kind.CHANGED_GIVEN, List.of(0), "r1c1 holds 1, which is not one of its candidates"));
    }

    @Test
    void rejectsAGridThatIsNotFullOfDigits() {
        assertThat(check(FOUR, "123434122143432."))
                .contains(new Violation(Kind.NOT_FILLED, List.of(15), "r4c4 is blank"));
        assertThat(check(FOUR, "5234341221434321").orElseThrow().message())
                .isEqualTo("r1c1 holds 5, which is not a digit of this board");
        assertThat(check(FOUR, "1234").orElseThrow().message()).isEqualTo("the grid has 4 cells, not 16");
    }

    @Test
    void addsUpCages() {
        assertThat(check(FOUR.with(Set.of(), List.of(new Cage(3, List.of(0, 1)))), SOLUTION))
                .isEmpty();
        assertThat(check(FOUR.with(Set.of(), List.of(new Cage(4, List.of(0, 1)))), SOLUTION))
                .contains(new Violation(Kind.BROKEN_RULE, List.of(0, 1), "the cage at r1c1 sums to 3, not 4"));
    }

    @Test
    void findsAClashOnlyAmongGivens() {
        Layout caged = FOUR.with(Set.of(), List.of(new Cage(4, List.of(0, 1))));
        assertThat(Checker.clash(Puzzle.of(caged, grid("1..............1")))).isEmpty();
        assertThat(Checker.clash(Puzzle.of(caged, grid("1..1............")))
                        .orElseThrow()
                        .cells())
                .containsExactly(0, 3);
    }

    @Test
    void tellsTheDigits1And64Apart() {
        Layout largest = Layout.classic(64);
        Grid pattern = Grid.of(largest.cellCount(), cell -> (cell / 64 % 8 * 8 + cell / 64 / 8 + cell % 64) % 64 + 1);
        assertThat(Checker.check(Puzzle.empty(largest), pattern)).isEmpty();
        assertThat(Checker.check(
                                Puzzle.empty(largest),
                                Grid.of(largest.cellCount(), cell -> cell == 0 ? 64 : pattern.digit(cell)))
                        .orElseThrow()
                        .message())
                .isEqualTo("row 1 has 64 in both r1c1 and r1c64");
    }
}
