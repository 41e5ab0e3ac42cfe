package crosscheck.compare.engines;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.PuzzleJson;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.generate.Symmetry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Each kind of clue, at random on small boards. Its {@code holds} is the judge of its rules, its symmetries and the engines. */
@ParameterizedClass
@MethodSource("crosscheck.compare.engines.RandomClues#types")
class ClueTest {
    private static final List<Solver> SOLVERS = Arrays.stream(Engine.values())
            .filter(Engine::isComplete)
            .map(Engine::create)
            .toList();
    private static final Map<Layout, List<Grid>> GRIDS = new HashMap<>();

    private final String type;
    private final SplittableRandom random = new SplittableRandom(14);

    ClueTest(String type) {
        this.type = type;
    }

    /** Solutions of the bare board: all of them at 4x4. */
    private static List<Grid> gridsOf(Layout layout) {
        return GRIDS.computeIfAbsent(layout.withClues(List.of()), board -> {
            List<Grid> grids = new ArrayList<>();
            SplittableRandom random = new SplittableRandom(1);
            Engine.MRV
                    .create()
                    .prepare(Puzzle.empty(board))
                    .run(
                            600,
                            Deadline.NEVER,
                            grid -> grids.add(
                                    board.side() == 4
                                            ? grid
                                            : Symmetry.random(board, random).apply(grid)));
            return grids;
        });
    }

    private static boolean holds(Layout layout, Grid grid) {
        return layout.clues().stream().allMatch(clue -> clue.holds(grid, layout));
    }

    /** Some grids that satisfy the clue, besides those of the bare board, which may all break it. */
    private static List<Grid> gridsFor(Layout layout) {
        List<Grid> grids = new ArrayList<>();
        Engine.PROPAGATE.create().prepare(Puzzle.empty(layout)).run(10, Deadline.NEVER, grids::add);
        gridsOf(layout).stream().limit(288).forEach(grids::add);
        return grids;
    }

    @Test
    void itsRulesAcceptExactlyTheGridsOfWhichItHolds() {
        Set<Boolean> verdicts = new HashSet<>();
        for (int i = 0; i < 30; i++) {
            Layout layout = RandomClues.layout(type, random);
            List<Rule> rules = layout.clues().stream()
                    .flatMap(clue -> clue.rules(layout).stream())
                    .toList();
            for (Grid grid : gridsFor(layout)) {
                boolean holds = holds(layout, grid);
                verdicts.add(holds);
                if (rules.stream().allMatch(rule -> rule.accepts(grid)) != holds
                        || Checker.check(Puzzle.empty(layout), grid).isEmpty() != holds) {
                    throw new AssertionError(layout.clues() + " on " + grid);
                }
            }
        }
        assertThat(verdicts).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void eachSymmetryThatItClaimsKeepsItTrueOrFalse() {
        for (int i = 0; i < 20; i++) {
            Layout layout = RandomClues.layout(type, random);
            Symmetry symmetry = Symmetry.random(layout, random);
            Layout moved = symmetry.apply(Puzzle.empty(layout)).layout();
            assertThat(gridsFor(layout))
                    .as("%s", layout.clues())
                    .allMatch(grid -> holds(layout, grid) == holds(moved, symmetry.apply(grid)));
        }
    }

    @Test
    void allEnginesFindTheGridsOfWhichItHolds() {
        for (int i = 0; i < 2; i++) {
            Layout layout = RandomClues.layout(type, random);
            Grid grid = gridsFor(layout).get(0);
            // An engine may keep its model for the second puzzle.
            for (int blanks : List.of(13, 11)) {
                Set<Integer> blank = random.ints(0, layout.cellCount())
                        .distinct()
                        .limit(blanks * layout.cellCount() / 17)
                        .boxed()
                        .collect(toSet());
                Grid givens = Grid.of(layout.cellCount(), cell -> blank.contains(cell) ? 0 : grid.digit(cell));
                Set<Grid> expected =
                        RandomPuzzles.solutions(Engine.MRV.create(), Puzzle.of(layout.withClues(List.of()), givens))
                                .stream()
                                .filter(solution -> holds(layout, solution))
                                .collect(toSet());
                assertThat(SOLVERS)
                        .filteredOn(solver -> solver.supports(layout))
                        .allSatisfy(solver -> assertThat(RandomPuzzles.solutions(solver, Puzzle.of(layout, givens)))
                                .as("%s on %s", layout.clues(), givens)
                                .isEqualTo(expected));
            }
        }
    }

    @Test
    void itIsWrittenReadBackDrawnAndDocumented() throws IOException {
        for (int i = 0; i < 10; i++) {
            Layout layout = RandomClues.layout(type, random);
            assertThat(PuzzleReader.parse(PuzzleJson.write(Puzzle.empty(layout))))
                    .isEqualTo(Puzzle.empty(layout));
            assertThat(layout.sentences()).hasSizeGreaterThan(1).allMatch(sentence -> sentence.endsWith("."));
            assertThat(Pen.drawn(layout).shapes())
                    .noneMatch(shape -> shape.path().isEmpty());
        }
        assertThat(Files.readString(Path.of(System.getProperty("crosscheck.root"), "docs/clues.md")))
                .contains("`" + type + "`");
    }
}
