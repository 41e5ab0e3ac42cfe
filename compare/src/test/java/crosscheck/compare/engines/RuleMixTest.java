package crosscheck.compare.engines;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.puzzles.ClueType;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.generate.Symmetry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The engines and the symmetries on every kind of rule. */
class RuleMixTest {
    private static final List<Solver> SOLVERS = Arrays.stream(Engine.values())
            .filter(Engine::isComplete)
            .map(Engine::create)
            .toList();

    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void allEnginesFindTheSameSolutions(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.fromSeed(seed);
        Set<Grid> expected = RandomPuzzles.solutions(Engine.MRV.create(), puzzle);
        for (Solver solver : SOLVERS) {
            if (solver.supports(puzzle.layout())) {
                assertThat(RandomPuzzles.solutions(solver, puzzle))
                        .as("%s on %s", solver, puzzle)
                        .isEqualTo(expected);
            }
        }
    }

    @Property(tries = 400, seed = "2", shrinking = ShrinkingMode.OFF)
    void aSymmetryMapsTheSolutionsOntoThoseOfTheEquivalent(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.fromSeed(seed);
        Symmetry symmetry = Symmetry.random(puzzle.layout(), new SplittableRandom(seed));
        assertThat(RandomPuzzles.solutions(Engine.MRV.create(), puzzle).stream().map(symmetry::apply))
                .containsExactlyInAnyOrderElementsOf(
                        RandomPuzzles.solutions(Engine.PROPAGATE.create(), symmetry.apply(puzzle)));
    }

    @Test
    void everyKindOfClueIsDrawnAtRandom() throws IOException {
        try (Stream<Path> files = Files.list(
                Path.of(System.getProperty("crosscheck.root"), "puzzles/src/main/java/crosscheck/puzzles/clue"))) {
            assertThat(files.map(file -> file.getFileName()
                                    .toString()
                                    .replace(".java", "")
                                    .replaceAll("(?<=.)(?=[A-Z])", "-"))
                            .flatMap(name -> ClueType.named(name).stream())
                            .map(ClueType::name))
                    .isNotEmpty()
                    .isSubsetOf(RandomClues.types());
        }
    }

    @Test
    void theRandomPuzzlesCoverEveryRuleAndEveryKindOfAnswer() {
        List<Puzzle> puzzles =
                LongStream.range(0, 60).mapToObj(RandomPuzzles::fromSeed).toList();
        assertThat(puzzles).map(puzzle -> Engine.MRV.create().count(puzzle, 2)).contains(0L, 1L, 2L);
        assertThat(puzzles.toString())
                .contains(
                        "jigsaw",
                        "killer",
                        "diagonal",
                        "windoku",
                        "anti-knight",
                        "anti-king",
                        "pencilmarks",
                        "latin",
                        "kenken",
                        "thermometer",
                        "arrow",
                        "ratio",
                        "inequality");
    }

    @ParameterizedTest
    @EnumSource(names = {"PROPAGATE", "LEARN", "CHOCO_TUNED", "CPSAT_TUNED"})
    @Tag("shared")
    void provesThePublishedSolutionOfEachLinkUnique(Engine engine) throws IOException {
        Solver solver = engine.create();
        assertThat(Fixtures.entries(Fixtures.shared("puzzles/f-puzzles.tsv")))
                .hasSize(40)
                .allSatisfy(entry -> {
                    Set<Grid> solutions = RandomPuzzles.solutions(solver, entry.puzzle());
                    assertThat(solutions)
                            .hasSize(1)
                            .containsAll(entry.storedSolution().stream().toList());
                });
    }

    @ParameterizedTest
    @EnumSource(names = {"PROPAGATE", "LEARN", "CHOCO", "CPSAT"})
    @Tag("shared")
    void provesThePublishedSolutionOfEachVariantPuzzleUnique(Engine engine) throws IOException {
        List<Entry.Valid> entries = new ArrayList<>(Fixtures.entries(Fixtures.shared("puzzles/variants/killer.jsonl")));
        entries.addAll(Fixtures.entries(Fixtures.shared("puzzles/variants/jigsaw.jsonl")));
        Solver solver = engine.create();
        assertThat(entries).hasSize(365).allSatisfy(entry -> assertThat(RandomPuzzles.solutions(solver, entry.puzzle()))
                .containsExactly(entry.storedSolution().orElseThrow()));
    }
}
