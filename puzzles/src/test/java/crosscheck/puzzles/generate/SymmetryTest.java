package crosscheck.puzzles.generate;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleReader;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** That a symmetry keeps every rule is tested with the engines, which can list the solutions. */
class SymmetryTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private Set<Grid> equivalents(Puzzle puzzle) {
        return Stream.generate(() ->
                        Symmetry.random(puzzle.layout(), random).apply(puzzle).givens())
                .limit(20_000)
                .collect(Collectors.toSet());
    }

    @Test
    void takesALoneGivenToEveryCellAndDigit() {
        assertThat(equivalents(Puzzle.of(Layout.classic(6), Grid.of(36, cell -> cell == 0 ? 1 : 0))))
                .hasSize(36 * 6);
    }

    @Test
    void reachesBothClassesOfThe288SolutionsOf4x4() {
        assertThat(equivalents(PuzzleReader.parse("1234341221434321"))).hasSize(96);
        assertThat(equivalents(PuzzleReader.parse("1234341223414123"))).hasSize(192);
    }

    @Test
    void onlyTurnsAndMirrorsAKillerAndKeepsItsDigits() {
        Layout killer = Layout.classic(9).with(List.of(), List.of(new Cage(3, List.of(0, 1))));
        assertThat(equivalents(Puzzle.of(killer, Grid.of(81, cell -> cell == 1 ? 2 : 0))))
                .hasSize(8);
    }
}
