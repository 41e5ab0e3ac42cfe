package crosscheck.compare.cli;

import static crosscheck.compare.Fixtures.EXAMPLE;
import static crosscheck.compare.Fixtures.EXAMPLE_SOLUTION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.engines.RandomClues;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.generate.Generator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertCommandTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"line", "grid", "json"})
    void whatIsWrittenIsReadBack(String form) {
        String written = Ran.crosscheck("convert", EXAMPLE, EXAMPLE_SOLUTION, "--to", form)
                .out();
        assertThat(Ran.withInput(written, "convert", "-", "--to", "line").lines())
                .containsExactly(EXAMPLE, EXAMPLE_SOLUTION);
    }

    @Test
    void jsonKeepsTheNameAndTheStoredSolution() {
        var json = Ran.withInput("a7 " + EXAMPLE + " " + EXAMPLE_SOLUTION, "convert", "-", "--to", "json")
                .json();
        assertThat(json.get("name").asString()).isEqualTo("a7");
        assertThat(json.get("solution").asString()).isEqualTo(EXAMPLE_SOLUTION);
    }

    @Test
    void aFormThatWouldDropRulesIsRefused() {
        Ran ran = Ran.crosscheck("convert", "{\"size\": 4, \"rules\": [\"diagonal\"]}", "--to", "line");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains("would drop the rules", "json");
    }

    @Test
    void severalModelsNeedAFolderAndOverwriteNothing() {
        Ran piped = Ran.crosscheck("convert", EXAMPLE, EXAMPLE, "--to", "dimacs");
        assertThat(piped.out()).isEmpty();
        assertThat(piped.err()).contains("--out DIR");
        assertThat(Ran.crosscheck("convert", EXAMPLE, EXAMPLE, "--to", "dimacs", "--out", folder)
                        .status())
                .isZero();
        assertThat(folder.resolve("2.cnf")).content().contains("p cnf 729 ");
        assertThat(Ran.crosscheck("convert", EXAMPLE, "--to", "dimacs", "--out", folder)
                        .err())
                .contains("exists already");
    }

    /** Each has a handful of solutions or none, so that a rule too many or too few would change the set. */
    static Stream<String> puzzles() {
        SplittableRandom random = new SplittableRandom(1);
        Stream<String> clues = RandomClues.types().stream()
                .map(type -> Stream.generate(() -> RandomClues.layout(type, random))
                        .filter(layout -> Engine.PROPAGATE.create().count(Puzzle.empty(layout), 1) > 0)
                        .findFirst()
                        .orElseThrow())
                .map(layout ->
                        PuzzleJson.write(withAGivenLess(new Generator(Engine.PROPAGATE.create(), 1).next(layout))));
        return Stream.concat(typed().stream(), clues);
    }

    /** The puzzle then has a few solutions. */
    private static Puzzle withAGivenLess(Puzzle minimal) {
        long[] candidates = minimal.candidates();
        IntStream.range(0, candidates.length)
                .filter(cell -> minimal.givens().digit(cell) != 0)
                .limit(1)
                .forEach(cell -> candidates[cell] = Digits.upTo(minimal.layout().side()));
        return Puzzle.ofCandidates(minimal.layout(), candidates);
    }

    private static List<String> typed() {
        return List.of(
                EXAMPLE,
                "11" + ".".repeat(79),
                "{\"size\": 4, \"givens\": \"12..............\", \"pencilmarks\": {\"r3c1\": [2, 3], \"r4c4\": [1, 4]}}",
                "{\"size\": 4, \"pencilmarks\": {\"r3c1\": []}}",
                "{\"size\": 4, \"givens\": \"1...............\", \"regions\": \"aaababbbccddccdd\"}",
                "{\"size\": 4, \"givens\": \"1...............\", \"rules\": [\"diagonal\"]}",
                "{\"size\": 4, \"givens\": \"1...............\", \"rules\": [\"windoku\", \"anti-knight\"]}",
                "{\"size\": 6, \"givens\": \"123456456123231.....................\", \"rules\": [\"anti-king\"]}",
                "{\"size\": 4, \"cages\": [{\"sum\": 7, \"cells\": [\"r1c1\", \"r2c3\", \"r3c2\"]},"
                        + " {\"sum\": 5, \"cells\": [\"r4c1\", \"r4c4\"]}, {\"sum\": 2, \"cells\": [\"r1c2\"]}]}");
    }

    @Tag("system")
    @ParameterizedTest
    @MethodSource("puzzles")
    void minizincFindsOurSolutions(String puzzle) throws Exception {
        String model = Ran.crosscheck("convert", puzzle, "--to", "minizinc").out();
        List<String> lines = run("model.mzn", model, "minizinc", "--solver", "gecode", "--all-solutions");
        assertThat(lines).last().isIn("==========", "=====UNSATISFIABLE=====");
        assertThat(lines).filteredOn(line -> line.matches("\\d+")).containsExactlyInAnyOrderElementsOf(ours(puzzle));
    }

    @Tag("system")
    @ParameterizedTest
    @MethodSource("puzzles")
    void cadicalFindsOurSolutionsOnceEach(String puzzle) throws Exception {
        Layout layout = PuzzleReader.parse(puzzle).layout();
        List<String> expected = ours(puzzle);
        List<String> found = new ArrayList<>();
        String clauses = Ran.crosscheck("convert", puzzle, "--to", "dimacs").out();
        List<String> lines = run("model.cnf", clauses, "cadical", "-q");
        while (lines.contains("s SATISFIABLE") && found.size() <= expected.size()) {
            List<Integer> model = lines.stream()
                    .filter(line -> line.startsWith("v "))
                    .flatMap(line -> Arrays.stream(line.substring(2).split(" ", -1)))
                    .map(Integer::valueOf)
                    .toList();
            found.add(model.stream()
                    .filter(literal -> literal > 0 && literal <= layout.cellCount() * layout.side())
                    .map(literal -> Integer.toString((literal - 1) % layout.side() + 1))
                    .collect(joining()));
            clauses += model.stream().map(literal -> Integer.toString(-literal)).collect(joining(" ", "", "\n"));
            // -f accepts more clauses than the header counts.
            lines = run("model.cnf", clauses, "cadical", "-q", "-f");
        }
        assertThat(lines).containsExactly("s UNSATISFIABLE");
        assertThat(found).containsExactlyInAnyOrderElementsOf(expected);
    }

    private static List<String> ours(String puzzle) {
        List<String> solutions = new ArrayList<>();
        Engine.MRV
                .create()
                .prepare(PuzzleReader.parse(puzzle))
                .run(1000, Deadline.NEVER, grid -> solutions.add(grid.toString()));
        return solutions;
    }

    private List<String> run(String name, String model, String... command) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(command));
        line.add(Files.writeString(folder.resolve(name), model).toString());
        Process process = new ProcessBuilder(line)
                .redirectError(folder.resolve("errors").toFile())
                .start();
        List<String> lines = new String(process.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
        process.waitFor();
        return lines;
    }
}
