package crosscheck.compare.benchmark.run;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleReader;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PracticeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                Fixtures.EXAMPLE,
                "................",
                "{\"size\":4,\"cages\":[{\"sum\":3,\"cells\":[\"r1c1\",\"r1c2\"]}]}"
            })
    void noWorkerWarmsUpOnTheTimedBoard(String text) {
        Puzzle timed = PuzzleReader.parse(text);
        assertThat(Practice.like(List.of(timed), new Random(1)))
                .isNotEmpty()
                .doesNotContain(timed)
                .allMatch(puzzle -> puzzle.layout().side() == timed.layout().side());
    }
}
