package crosscheck.compare.worker;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.puzzles.format.PuzzleReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramSittingTest {
    private static final String ANSWER = "read puzzle; echo " + Fixtures.EXAMPLE_SOLUTION;

    private static List<Ending> endings(String command, int puzzles) {
        try (ProgramSitting sitting =
                new ProgramSitting(command, Collections.nCopies(puzzles, PuzzleReader.parse(Fixtures.EXAMPLE)))) {
            return Stream.generate(() -> sitting.next(Duration.ofSeconds(10)))
                    .limit(puzzles)
                    .map(Reply::ending)
                    .toList();
        }
    }

    @Test
    void aProgramThatTakesOnePuzzlePerRunIsStartedForEach() {
        assertThat(endings(ANSWER, 3)).containsOnly(Ending.LIMIT_REACHED);
    }

    @Test
    void itIsStillStartedForEachAfterARunHasBrokenDown(@TempDir Path folder) {
        String diesOnce = "mkdir '" + folder.resolve("died") + "' && exit 1; " + ANSWER;
        assertThat(endings(diesOnce, 3)).startsWith(Ending.LIMIT_REACHED, Ending.LIMIT_REACHED);
    }

    @Test
    void aProgramThatDiesAfterItsFirstAnswerHasCrashed() {
        assertThat(endings(ANSWER + "; exit 1", 2)).containsExactly(Ending.LIMIT_REACHED, Ending.CRASHED);
    }
}
