package crosscheck.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    @ParameterizedTest
    @CsvSource({"4, 2x2", "6, 2x3", "8, 2x4", "9, 3x3", "12, 3x4", "64, 8x8"})
    void boxesAreTheSquarestThatAreAtLeastAsWideAsTall(int side, String shape) {
        assertThat(Layout.classic(side).box()).contains(BoxShape.parse(shape));
    }

    @Test
    void boxesOfAnyShapeAreNumberedInReadingOrder() {
        assertThat(Layout.boxes(new BoxShape(2, 3)).rules())
                .contains(new Rule.Differ("box 4", List.of(15, 16, 17, 21, 22, 23)));
        assertThat(Layout.boxes(new BoxShape(3, 2)).rules())
                .contains(new Rule.Differ("box 4", List.of(18, 19, 24, 25, 30, 31)));
    }

    @ParameterizedTest
    @CsvSource({"3, 'from 4 to 64, not 3'", "65, 'from 4 to 64, not 65'", "7, no rectangular boxes"})
    void aSideWithoutABoardIsRefused(int side, String cause) {
        assertThatThrownBy(() -> Layout.classic(side))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void changingItsArraysDoesNotChangeAPuzzle() {
        byte[] givens = new byte[16];
        Puzzle puzzle = Puzzle.of(Layout.classic(4), Grid.of(givens));
        givens[0] = 1;
        puzzle.givens().toBytes()[1] = 1;
        puzzle.candidates()[2] = 1;
        assertThat(puzzle).isEqualTo(Puzzle.empty(Layout.classic(4)));
    }

    @Test
    void aCellWithOneCandidateIsAGiven() {
        long[] candidates = Puzzle.empty(Layout.classic(4)).candidates();
        candidates[5] = Digits.of(3);
        assertThat(Puzzle.ofCandidates(Layout.classic(4), candidates))
                .isEqualTo(Puzzle.of(Layout.classic(4), Grid.of(16, cell -> cell == 5 ? 3 : 0)));
    }

    @Test
    void aGivenBeyondTheSideIsRefused() {
        assertThatThrownBy(() -> Puzzle.of(Layout.classic(4), Grid.of(16, cell -> cell == 5 ? 5 : 0)))
                .hasMessage("r2c2 holds 5, but the digits are 1 to 4");
    }
}
