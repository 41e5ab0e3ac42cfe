package crosscheck.puzzles.format;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.Puzzle;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WrappedJsonTest {
    private static final String KILLER =
            "{ \"size\" : 4 , \"cages\" : [ { \"sum\" : 3 , \"cells\" : [ \"r1c1\" , \"r1c2\" ] } , { \"sum\" : 7 , \"cells\" : [ \"r2c1\" , \"r2c2\" ] } ] }";

    @Test
    void anObjectReadsTheSameWhereverItsLinesAreBroken() {
        Puzzle whole = PuzzleReader.parse(KILLER);
        int[] spaces = IntStream.range(0, KILLER.length())
                .filter(at -> KILLER.charAt(at) == ' ')
                .toArray();
        for (int first : spaces) {
            for (int second : spaces) {
                StringBuilder text = new StringBuilder(KILLER);
                text.setCharAt(first, '\n');
                text.setCharAt(second, '\n');
                assertThat(PuzzleReader.parse(text.toString()))
                        .as(text.toString())
                        .isEqualTo(whole);
            }
        }
    }
}
