package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.benchmark.store.Trial;
import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import crosscheck.puzzles.generate.DrawnClues;
import crosscheck.puzzles.generate.Generator;
import crosscheck.puzzles.generate.PuzzleKind;
import crosscheck.puzzles.generate.Suite;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
    private final Solver solver = Engine.PROPAGATE.create();

    private static Ran generate(String options) {
        return Ran.crosscheck((Object[]) ("generate " + options).split(" "));
    }

    private static List<Puzzle> puzzles(String options) {
        return generate(options).lines().stream().map(PuzzleReader::parse).toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--size 4; 4x4",
                "--size 8; 8x8",
                "--size 9; 9x9",
                "--size 12; 12x12",
                "--size 7 --jigsaw; 7x7 jigsaw",
                "--killer; 9x9 killer",
                "--rules windoku,anti-king; 9x9 windoku anti-king",
                "--climb 20; 9x9",
                "--size 6 --jigsaw --killer --rules diagonal; 6x6 jigsaw diagonal killer"
            })
    void printsMinimalPuzzlesThatReadBackWithTheirRules(String options, String layout) {
        assertThat(puzzles(options + " --count 2 --seed 5"))
                .hasSize(2)
                .doesNotHaveDuplicates()
                .allSatisfy(puzzle -> {
                    assertThat(puzzle.layout()).hasToString(layout);
                    assertThat(solver.count(puzzle, 2)).isOne();
                    assertThat(lessOneGiven(puzzle)).allMatch(looser -> solver.count(looser, 2) == 2);
                });
    }

    private static Stream<Puzzle> lessOneGiven(Puzzle puzzle) {
        Grid givens = puzzle.givens();
        return IntStream.range(0, givens.cellCount())
                .filter(dropped -> givens.digit(dropped) != 0)
                .mapToObj(dropped -> Puzzle.of(
                        puzzle.layout(),
                        Grid.of(givens.cellCount(), cell -> cell == dropped ? 0 : givens.digit(cell))));
    }

    @Test
    void keepsAnUnusualBoxShape() {
        assertThat(puzzles("--box 3x2").get(0).layout().box()).contains(new BoxShape(3, 2));
    }

    @Test
    void drawsRegionsAndCagesInOnePieceThatCoverTheBoard() {
        for (Puzzle puzzle : puzzles("--jigsaw --killer --count 3 --seed 1")) {
            assertThat(puzzle.layout().rules()).allMatch(rule -> isInOnePiece(rule.cells()));
            assertThat(puzzle.layout().cages()).flatMap(Cage::cells).hasSize(81);
            assertThat(IntStream.range(0, 81))
                    .anyMatch(cell ->
                            puzzle.layout().region(cell) != Layout.classic(9).region(cell));
        }
    }

    private static boolean isInOnePiece(List<Integer> cells) {
        List<Integer> reached = new ArrayList<>(cells.subList(0, 1));
        for (int i = 0; i < reached.size(); i++) {
            int from = reached.get(i);
            cells.stream()
                    .filter(to ->
                            Math.abs(to / 9 - from / 9) + Math.abs(to % 9 - from % 9) == 1 && !reached.contains(to))
                    .forEach(reached::add);
        }
        return reached.size() == cells.size();
    }

    @Test
    void aSeedGivesTheSamePuzzlesOnAnyNumberOfThreads() {
        assertThat(generate("--count 300 --seed 3 --threads 2").lines())
                .isEqualTo(generate("--count 300 --seed 3 --threads 1").lines())
                .doesNotContainAnyElementsOf(generate("--count 5 --seed 4").lines());
    }

    @ParameterizedTest
    @EnumSource(names = {"MRV", "CHOCO", "AUTO"})
    void aSeedGivesTheSamePuzzlesWithAnyEngine(Engine engine) {
        for (PuzzleKind kind : List.of(
                new PuzzleKind(Layout.classic(9), false, Set.of()),
                new PuzzleKind(Layout.classic(6), true, Set.of(DrawnClues.values())))) {
            assertThat(new Generator(engine.create(), 8).next(kind)).isEqualTo(new Generator(solver, 8).next(kind));
        }
    }

    @Test
    void climbingRaisesTheEffort() {
        assertThat(mrvNodes(puzzles("--count 3 --seed 1 --climb 150")))
                .isGreaterThan(2 * mrvNodes(puzzles("--count 3 --seed 1")));
    }

    private static long mrvNodes(List<Puzzle> puzzles) {
        return puzzles.stream()
                .mapToLong(puzzle -> Engine.MRV
                        .create()
                        .prepare(puzzle)
                        .run(2, Deadline.NEVER, Search.DISCARD)
                        .nodes())
                .sum();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "--size 25; 2; sides from 4 to 16, not 25",
                "--size 7; 2; needs jigsaw regions",
                "--size 9 --box 2x3; 2; side 6, not 9",
                "--size 4 --rules anti-king; 2; no grid",
                "--rules knight; 2; the rules are diagonal",
                "--size 16 --rules anti-knight --seed 1 --timeout 1ms; 3; no puzzle was found in 1ms"
            })
    void saysInOneLineWhyThereIsNoPuzzle(String options, int status, String cause) {
        Ran ran = generate(options);
        assertThat(ran.status()).isEqualTo(status);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains(cause).hasLineCount(1);
    }

    @ParameterizedTest
    @EnumSource(Suite.class)
    void eachBundledPuzzleHasOneSolution(Suite suite) throws IOException {
        try (PuzzleReader reader = PuzzleReader.open(suite.open(), suite.toString(), ReadOptions.DEFAULT)) {
            assertThat(reader)
                    .toIterable()
                    .hasSizeGreaterThanOrEqualTo(10)
                    .allMatch(entry -> solver.count(((Entry.Valid) entry).puzzle(), 2) == 1);
        }
    }

    @ParameterizedTest
    @EnumSource(
            names = {"HARD", "SIDE_16"},
            mode = EnumSource.Mode.EXCLUDE)
    void aSuitesFirstLineRemakesIt(Suite suite) throws IOException {
        try (InputStream file = suite.open()) {
            List<String> lines = new String(file.readAllBytes(), UTF_8).lines().toList();
            assertThat(generate(lines.get(0).replace("# crosscheck generate ", ""))
                            .lines())
                    .isEqualTo(lines.subList(1, lines.size()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 18, 64})
    void fillGivesThatShareOfARandomSolution(int side) {
        Function<String, Puzzle> filled =
                share -> PuzzleReader.parse(Ran.crosscheck("generate", "--size", side, "--fill", share, "--seed=1")
                        .out());
        Puzzle puzzle = filled.apply("45%");
        Grid solution = filled.apply("100%").givens();

        assertThat(Trial.Givens.of(puzzle).count()).isEqualTo(Math.round(0.45 * side * side));
        assertThat(Checker.check(puzzle, solution)).isEmpty();
        // In a pattern, the rows of each box hold the same few sets of digits.
        int width = puzzle.layout().box().orElseThrow().columns();
        assertThat(IntStream.range(0, side * side / width)
                        .mapToObj(run -> Set.copyOf(solution.digits(IntStream.range(run * width, (run + 1) * width)
                                .boxed()
                                .toList())))
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(side > 6 ? side * side / width * 3 / 4 : 2);
    }
}
