package crosscheck.handwritten.auto;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.handwritten.learn.LearnSolver;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.PuzzleReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamedDigitsTest {
    private final Solver plain = new LearnSolver();
    private final Solver naming = new NamedDigits(new LearnSolver());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"size\": 4}",
                "{\"size\": 4, \"box\": \"none\"}",
                "{\"size\": 4, \"rules\": [\"diagonal\"]}",
                "{\"size\": 4, \"rules\": [\"anti-king\"]}",
                "{\"size\": 4, \"givens\": \"..........1.....\"}",
                "{\"size\": 4, \"cages\": [{\"sum\": 7, \"cells\": [\"r3c3\", \"r3c4\"]}]}"
            })
    void namingTheDigitsChangesNoAnswer(String json) {
        Puzzle puzzle = PuzzleReader.parse(json);

        assertThat(naming.count(puzzle, 1000)).isEqualTo(plain.count(puzzle, 1000));
        assertThat(naming.solve(puzzle)
                        .filter(grid -> Checker.check(puzzle, grid).isEmpty())
                        .isPresent())
                .isEqualTo(plain.solve(puzzle).isPresent());
    }

    @Test
    void aBoardWithNoSolutionIsRefutedOnce() {
        Puzzle none = PuzzleReader.parse("{\"size\": 6, \"rules\": [\"diagonal\", \"anti-knight\"]}");

        Outcome named = naming.prepare(none).run(2, Deadline.NEVER, Search.DISCARD);

        assertThat(named.stop()).isEqualTo(Outcome.Stop.EXHAUSTED);
        assertThat(10 * named.deadEnds())
                .isLessThan(plain.prepare(none)
                        .run(2, Deadline.NEVER, Search.DISCARD)
                        .deadEnds());
    }
}
