package crosscheck.compare.engines;

import static crosscheck.compare.Fixtures.EXAMPLE;
import static crosscheck.compare.Fixtures.EXAMPLE_SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.Fixtures;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every complete engine promises. {@link WalkTest} has what is left of it for a local search. */
@ParameterizedClass
@EnumSource(value = Engine.class, mode = EnumSource.Mode.EXCLUDE, names = "WALK")
class SolverContractTest {
    private static final Puzzle EMPTY = Puzzle.empty(Layout.classic(9));

    private final Solver solver;

    SolverContractTest(Engine engine) {
        solver = engine.create();
    }

    private Set<Grid> allSolutions(Puzzle puzzle) {
        Set<Grid> found = new HashSet<>();
        Outcome outcome = solver.prepare(puzzle).run(Long.MAX_VALUE, Deadline.NEVER, grid -> {
            assertThat(Checker.check(puzzle, grid)).isEmpty();
            assertThat(found.add(grid)).as("a new solution").isTrue();
        });
        assertThat(outcome.stop()).isEqualTo(Stop.EXHAUSTED);
        assertThat(outcome.solutions()).isEqualTo(found.size());
        return found;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                EXAMPLE,
                EXAMPLE_SOLUTION,
                ".34678912672195348198342567859761423426853791713924856961537284287419635345286179"
            })
    void findsTheOnlySolution(String text) {
        Puzzle puzzle = PuzzleReader.parse(text);
        assertThat(solver.solve(puzzle)).map(Grid::toString).contains(EXAMPLE_SOLUTION);
        assertThat(allSolutions(puzzle)).map(Grid::toString).containsExactly(EXAMPLE_SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 9, 10})
    void findsClashingGivensItself(int peer) {
        Puzzle puzzle = Puzzle.of(Layout.classic(9), Grid.of(81, cell -> cell == 0 || cell == peer ? 1 : 0));
        assertThat(solver.solve(puzzle)).isEmpty();
        assertThat(allSolutions(puzzle)).isEmpty();
    }

    @Test
    void rejectsAFullBoardThatBreaksARule() {
        assertThat(allSolutions(PuzzleReader.parse("35" + EXAMPLE_SOLUTION.substring(2))))
                .isEmpty();
    }

    @Test
    void findsNothingWhereTheContradictionTakesSearch() {
        assertThat(allSolutions(PuzzleReader.parse("531" + EXAMPLE.substring(3))))
                .isEmpty();
    }

    @Test
    void enumeratesTheEmpty4x4Board() {
        Puzzle empty = Puzzle.empty(Layout.classic(4));
        if (solver.supports(empty.layout())) {
            assertThat(allSolutions(empty)).hasSize(288);
        } else {
            assertThatThrownBy(() -> solver.prepare(empty)).isInstanceOf(BadInputException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void stopsAtTheLimit(int limit) {
        Set<Grid> found = new HashSet<>();
        Outcome outcome = solver.prepare(EMPTY).run(limit, Deadline.NEVER, found::add);
        assertThat(outcome.stop()).isEqualTo(Stop.LIMIT_REACHED);
        assertThat(outcome.solutions()).isEqualTo(limit);
        assertThat(found).hasSize(limit).allMatch(grid -> Checker.check(EMPTY, grid)
                .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50})
    void neverCallsATimeOutExhaustion(int millis) {
        Outcome outcome =
                solver.prepare(EMPTY).run(Long.MAX_VALUE, Deadline.after(Duration.ofMillis(millis)), Search.DISCARD);
        assertThat(outcome.stop()).isEqualTo(Stop.OUT_OF_TIME);
        findsTheOnlySolution(EXAMPLE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void passesOnAnExceptionFromTheSink(int limit) {
        assertThatThrownBy(() -> solver.prepare(EMPTY).run(limit, Deadline.NEVER, grid -> {
                    throw new IllegalStateException("from the sink");
                }))
                .hasMessage("from the sink");
        findsTheOnlySolution(EXAMPLE);
    }

    @Test
    void obeysPencilmarks() {
        long[] candidates = PuzzleReader.parse(EXAMPLE).candidates();
        candidates[2] = Digits.of(1) | Digits.of(4);
        assertThat(allSolutions(Puzzle.ofCandidates(Layout.classic(9), candidates)))
                .hasSize(1);
        candidates[2] = Digits.of(1) | Digits.of(2);
        assertThat(allSolutions(Puzzle.ofCandidates(Layout.classic(9), candidates)))
                .isEmpty();
        candidates[2] = 0;
        assertThat(allSolutions(Puzzle.ofCandidates(Layout.classic(9), candidates)))
                .isEmpty();
    }

    /** Valid, distinct and as many as there are: so every engine enumerates the same set. */
    @Test
    @Tag("shared")
    void reproducesTheKnownCounts() throws IOException {
        List<String> lines = Files.readAllLines(Fixtures.shared("puzzles/known-counts.txt"));
        assertThat(lines).hasSize(55);
        for (String line : lines) {
            assertThat(allSolutions(PuzzleReader.parse(line.substring(0, 81))))
                    .as(line)
                    .hasSize(Integer.parseInt(line.substring(82)));
        }
    }
}
