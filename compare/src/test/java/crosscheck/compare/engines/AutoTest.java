package crosscheck.compare.engines;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Handover;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.PuzzleReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutoTest {
    private static final Puzzle EMPTY = Puzzle.empty(Layout.classic(4));

    private final List<Grid> found = new ArrayList<>();

    private static Solver neverNeeded() {
        throw new AssertionError("the strong solver was created");
    }

    /** Finds a hundred solutions, and then says that time ran out. */
    private static final class Stalling implements Solver {
        @Override
        public boolean supports(Layout layout) {
            return true;
        }

        @Override
        public Search prepare(Puzzle puzzle) {
            return (limit, deadline, sink) -> {
                Engine.MRV.create().prepare(puzzle).run(100, Deadline.NEVER, sink);
                return new Outcome(Stop.OUT_OF_TIME, 100, 0, 0);
            };
        }
    }

    @ParameterizedTest
    @CsvSource({"1000, 288, EXHAUSTED", "150, 150, LIMIT_REACHED"})
    void reportsNoSolutionTwiceWhenItChangesEngine(int limit, int solutions, Stop stop) {
        Outcome outcome = new Handover(new Stalling(), layout -> 1_000_000, Engine.PROPAGATE::create)
                .prepare(EMPTY)
                .run(limit, Deadline.NEVER, found::add);
        assertThat(found).hasSize(solutions).doesNotHaveDuplicates();
        assertThat(outcome.solutions()).isEqualTo(solutions);
        assertThat(outcome.stop()).isEqualTo(stop);
    }

    @Test
    void staysWithAnEngineThatFindsPlenty() {
        int limit = Handover.PLENTY + 500;
        new Handover(Engine.MRV.create(), layout -> 1_000_000, AutoTest::neverNeeded)
                .prepare(Puzzle.empty(Layout.classic(6)))
                .run(limit, Deadline.NEVER, found::add);
        assertThat(found).hasSize(limit).doesNotHaveDuplicates();
    }

    @Test
    void loadsNoOtherEngineWhenTheCallersTimeRunsOutFirst() {
        Outcome outcome = new Handover(new Stalling(), layout -> 1_000_000, AutoTest::neverNeeded)
                .prepare(EMPTY)
                .run(1000, Deadline.after(Duration.ZERO), found::add);
        assertThat(outcome.stop()).isEqualTo(Stop.OUT_OF_TIME);
        assertThat(found).hasSize(100);
    }

    @Test
    void handsOverAfterCountedNodesWithNoClock() {
        Solver ladder = new Handover(Engine.REFERENCE.create(), board -> 64, Engine.LEARN::create);
        Puzzle open = Puzzle.empty(Layout.classic(9));
        assertThat(ladder.solve(open))
                .isEqualTo(Engine.LEARN.create().solve(open))
                .isNotEqualTo(Engine.REFERENCE.create().solve(open));
        assertThat(ladder.solve(EMPTY)).isEqualTo(Engine.REFERENCE.create().solve(EMPTY));
    }

    @ParameterizedTest
    @CsvSource({
        "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2...., 2",
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........., 0"
    })
    void autoAnswersPuzzlesThatFreezePlainSearch(String puzzle, int solutions) {
        assertThat(Engine.AUTO.create().count(PuzzleReader.parse(puzzle), 2)).isEqualTo(solutions);
    }
}
