package crosscheck.compare.worker.program;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintedGridsTest {
    private static final Puzzle PUZZLE = PuzzleReader.parse("123434122143....");
    private static final Grid SOLUTION = PuzzleReader.parse("1234341221434321").givens();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1234341221434321",
                "solved in 0.25 s: 1 2\n1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1\ndone",
                "1\t2\t3\t4\r\n3\t4\t1\t2\r\n2\t1\t4\t3\r\n4\t3\t2\t1\r\n=====\ncurrent min clash length: 0",
                "+--+--+\n|12|34|\n|34|12|\n+--+--+\n|21|43|\n|43|21|\n+--+--+",
                "[[1, 2, 3, 4],\n [3, 4, 1, 2],\n [2, 1, 4, 3],\n [4, 3, 2, 1]]",
                "1234\n3412\n2143\n....\n\n1234\n3412\n2143\n4321",
                "4321\n3412\n2143\n1234\nbetter:\n1234\n3412\n2143\n4321",
                "1234\n3412\n2143\n4321\n1250",
                "Row 1: 1 2 3 4\nRow 2: 3 4 1 2\nRow 3: 2 1 4 3\nRow 4: 4 3 2 1",
                "Solution: 1234\n3412\n2143\n4321"
            })
    void theLastGridIsFound(String output) {
        assertThat(PrintedGrids.last(PUZZLE, output)).contains(SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "1234\n3412\n2143\n....",
                "0123\n2301\n1032\n3210",
                "1234\n3412\n2143",
                "1234\n3412\n2143\n4312\n1250"
            })
    void whatMayBeNoAnswerIsNone(String output) {
        assertThat(PrintedGrids.last(PUZZLE, output)).isEmpty();
    }
}
