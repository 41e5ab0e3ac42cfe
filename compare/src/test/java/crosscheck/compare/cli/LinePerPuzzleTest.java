package crosscheck.compare.cli;

import static crosscheck.compare.Fixtures.EXAMPLE;
import static crosscheck.compare.Fixtures.EXAMPLE_SOLUTION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

@Timeout(60)
class LinePerPuzzleTest {
    /** Their expected answers join the lines up, and SudokuSolver, whose meanings we follow, does not. */
    private static final List<String> CUT_OPEN = List.of("fpuzzles-closed-loop.json", "fpuzzles-branching-arrow.json");

    private static final Path SAMPLES =
            Fixtures.ROOT.resolve("puzzles/src/test/resources/crosscheck/puzzles/format/samples");
    private static final String EMPTY = ".".repeat(81);

    @Test
    void solvePrintsWhatEachSampleExpects() {
        var expected = JsonMapper.shared().readTree(SAMPLES.resolve("expected.json"));
        assertThat(expected.propertyNames()).hasSizeGreaterThan(30);
        for (String name : expected.propertyNames()) {
            assertThat(Ran.crosscheck("solve", SAMPLES.resolve(name)).lines())
                    .as(name)
                    .isEqualTo(expected.get(name)
                            .valueStream()
                            .map(line -> line.asString())
                            .toList());
        }
    }

    @Test
    void countsStopAtTheLimit() {
        assertThat(Ran.crosscheck("count", ".".repeat(16), EXAMPLE, EXAMPLE_SOLUTION, EMPTY))
                .isEqualTo(new Ran(0, "288\n1\n1\n1000+\n", ""));
        assertThat(Ran.crosscheck("count", EMPTY, "--limit", 2).out()).isEqualTo("2+\n");
    }

    @Test
    void anUnexpectedCountFailsAndShowsItsPuzzle() {
        assertThat(Ran.withInput(EXAMPLE, "count", "-", "--expect", 1)).isEqualTo(new Ran(0, "1\n", ""));
        assertThat(Ran.crosscheck("count", ".".repeat(16), "--expect", 288, "--limit", 2)
                        .status())
                .isZero();
        assertThat(Ran.crosscheck("count", EXAMPLE, "--expect", 0).status()).isEqualTo(1);
        assertThat(Ran.crosscheck("count", EXAMPLE, "--expect=-1").status()).isEqualTo(2);
        Ran ran = Ran.withInput(EXAMPLE + "\n" + EMPTY, "count", "-", "--expect", 1);
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err())
                .contains("standard input:2: expected 1 solution", EMPTY)
                .hasLineCount(1);
    }

    @Test
    void clashingGivensAreNamed() {
        Ran ran = Ran.crosscheck("solve", "11" + ".".repeat(79));
        assertThat(ran.status()).isZero();
        assertThat(ran.out()).isEqualTo("none\n");
        assertThat(ran.err()).contains("r1c1", "r1c2").hasLineCount(1);
    }

    @Test
    void givensThatFitOtherBoxesSaySo() {
        assertThat(Ran.crosscheck("solve", "1.......1" + ".".repeat(27)).err()).contains("they fit with --box 3x2");
    }

    @Test
    void badInputOutranksATimeOutAndStopsNothing() {
        Object[] args = {"count", "-", "--limit", Integer.MAX_VALUE, "--timeout", "100ms"};
        assertThat(Ran.withInput(EMPTY, args)).isEqualTo(new Ran(3, "timeout\n", ""));
        Ran ran = Ran.withInput(String.join("\n", EMPTY, EXAMPLE.substring(1), EMPTY), args);
        assertThat(ran.lines()).containsExactly("timeout", "invalid", "timeout");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("standard input:2: found 80 cells").hasLineCount(1);
    }

    @Test
    void anUnsupportedPuzzleLeavesTheRunIncomplete() {
        Ran ran = Ran.crosscheck("solve", "--engine", "reference", "{\"size\": 4, \"rules\": [\"diagonal\"]}", EXAMPLE);
        assertThat(ran.lines()).containsExactly("unsupported", EXAMPLE_SOLUTION);
        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.err()).contains("reference does not support a 4x4 diagonal board");
    }

    @Test
    void manyThreadsKeepTheOrder() {
        Random random = new Random(1);
        List<String> solutions = new ArrayList<>();
        StringBuilder puzzles = new StringBuilder();
        for (int i = 0; i < 20_000; i++) {
            int shift = random.nextInt(9);
            solutions.add(shifted(EXAMPLE_SOLUTION, shift));
            puzzles.append(shifted(EXAMPLE, shift)).append('\n');
        }
        assertThat(Ran.withInput(puzzles.toString(), "solve", "-", "--threads", 7)
                        .lines())
                .isEqualTo(solutions);
    }

    @ParameterizedTest
    @CsvSource({
        "missing.txt, no such file",
        "my_sudoku_puzzle, no such file",
        "2024-01-01_12-00, no such file",
        "some/long/path/to/a/folder/of/puzzles/that/does/not/exist/anywhere/at/all, no such file",
        "suite:nothing, nothing"
    })
    void anInputThatCannotBeOpenedIsRefusedBeforeAnyOutput(String input, String cause) {
        Ran ran = Ran.crosscheck("solve", EXAMPLE, input);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains(cause).hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"formats", "reported/files", "reported/more-files"})
    @Tag("shared")
    void eachSharedFileGivesWhatIsExpected(String folder) {
        Path files = Fixtures.shared(folder);
        var expected = JsonMapper.shared().readTree(files.resolve("expected.json"));
        assertThat(expected.properties()).isNotEmpty().allSatisfy(file -> {
            var wanted = file.getValue();
            String command = wanted.has("count") ? "count" : "solve";
            Path input = files.resolve(file.getKey());
            Ran ran = Ran.crosscheck(Stream.concat(
                            Stream.of(command, input),
                            wanted.path("options").valueStream().map(word -> word.asString()))
                    .toArray());
            String said = ran.err().replace(file.getKey(), "");
            if (wanted.has("refused")) {
                assertThat(ran.status()).isEqualTo(2);
                assertThat(said).contains(wanted.get("refused").asString()).hasLineCount(1);
            } else if (CUT_OPEN.contains(file.getKey())) {
                assertThat(ran.lines()).containsExactly("none");
                assertThat(said).containsAnyOf("a loop is cut open", "a branch at");
            } else {
                assertThat(
                                wanted.has("json")
                                        ? Ran.crosscheck("convert", "--to", "json", input)
                                                .out()
                                        : "")
                        .contains(wanted.path("json").asString(""));
                var lines = wanted.isArray() ? wanted : wanted.get(command);
                assertThat(ran.lines())
                        .isEqualTo(
                                lines.valueStream().map(line -> line.asString()).toList());
                assertThat(said).contains(wanted.path("mentions").asString(""));
            }
        });
    }

    @Test
    void aFolderIsOneInputInNaturalOrder(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("p10.txt"), shifted(EXAMPLE, 1));
        Files.writeString(folder.resolve("p2.txt"), EXAMPLE);
        Files.writeString(folder.resolve("p3.md"), "Some notes");
        Files.writeString(folder.resolve(".hidden"), EXAMPLE);
        Ran ran = Ran.crosscheck("solve", folder);
        assertThat(ran.lines()).containsExactly(EXAMPLE_SOLUTION, "invalid", shifted(EXAMPLE_SOLUTION, 1));
        assertThat(ran.err()).contains("p3.md", "no puzzle").hasLineCount(1);
        assertThat(Ran.crosscheck("convert", "--to", "json", folder).out())
                .containsSubsequence("\"name\":\"p2.txt\"", "\"name\":\"p10.txt\"");
    }

    @Test
    void likeMessagesAreCountedAfterTen() {
        Ran ran = Ran.withInput((EXAMPLE.substring(1) + "\n").repeat(25) + "oops\n" + EXAMPLE, "solve", "-");
        assertThat(ran.lines()).hasSize(27).endsWith(EXAMPLE_SOLUTION);
        assertThat(ran.err())
                .contains("oops", "and 15 more like: found 80 cells")
                .hasLineCount(12);
    }

    @Test
    void theFormatAndTheRulesCanBeStated() {
        String rows = "1..2............\n".repeat(16);
        assertThat(Ran.withInput(rows, "solve", "-").err()).contains("--format lines");
        assertThat(Ran.withInput(rows, "solve", "-", "--format", "lines").lines())
                .hasSize(16);
        String titled = "Sudoku X\n" + "....\n".repeat(4);
        assertThat(Ran.withInput(titled, "count", "-", "--variant", "diagonal").out())
                .isEqualTo("48\n");
        assertThat(Ran.withInput(titled, "count", "-", "--variant", "none").out())
                .isEqualTo("288\n");
    }

    @Test
    void anEmptyFileIsRefused() {
        assertThat(Ran.withInput("# nothing\n", "solve", "-"))
                .isEqualTo(new Ran(2, "", "crosscheck: standard input holds no puzzle\n"));
    }

    @Test
    void aTerminalGetsADrawnGrid() {
        StringWriter out = new StringWriter();
        Main.run(
                new Streams(InputStream.nullInputStream(), out, new PrintWriter(new StringWriter()), true),
                "solve",
                EXAMPLE);
        assertThat(out.toString()).startsWith("5 3 4 | 6 7 8 | 9 1 2\n").contains("------+-------+------\n");
    }

    @Test
    void eachLineIsAnsweredBeforeTheNextArrives() throws Exception {
        PipedOutputStream keyboard = new PipedOutputStream();
        PipedInputStream screen = new PipedInputStream();
        Writer out = new BufferedWriter(new OutputStreamWriter(new PipedOutputStream(screen), UTF_8));
        Streams streams = new Streams(new PipedInputStream(keyboard), out, new PrintWriter(new StringWriter()), false);
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(() -> Main.run(streams, "solve", "-"));
        BufferedReader answers = new BufferedReader(new InputStreamReader(screen, UTF_8));
        for (int shift = 0; shift < 3; shift++) {
            keyboard.write((shifted(EXAMPLE, shift) + "\n").getBytes(UTF_8));
            keyboard.flush();
            assertThat(answers.readLine()).isEqualTo(shifted(EXAMPLE_SOLUTION, shift));
        }
        keyboard.close();
        assertThat(status.get()).isZero();
    }

    private static String shifted(String cells, int shift) {
        return cells.chars()
                .mapToObj(c -> c == '.' ? "." : Integer.toString((c - '1' + shift) % 9 + 1))
                .collect(joining());
    }
}
