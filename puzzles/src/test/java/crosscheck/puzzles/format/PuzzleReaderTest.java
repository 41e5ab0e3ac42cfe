package crosscheck.puzzles.format;

import static crosscheck.puzzles.format.Read.ONE;
import static crosscheck.puzzles.format.Read.ONE_SOLVED;
import static crosscheck.puzzles.format.Read.TWO;
import static crosscheck.puzzles.format.Read.records;
import static crosscheck.puzzles.format.Read.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import crosscheck.puzzles.BoxShape;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleReaderTest {
    private static final String GRID = rows(ONE, 9, "");
    private static final String SHEET = rows(ONE, 9, ",").replace(".", "");
    private static final String SMALL = "1....2....3.1..4";

    static List<String> waysToWriteOne() {
        String array = rows(ONE.replace('.', '0'), 9, ", ").strip().replace("\n", "],\n[");
        return List.of(
                ONE.replace('.', '-'),
                ONE.replace('.', '*'),
                ONE.replace('.', 'X'),
                "\"" + ONE + "\"",
                "Puzzle 1: " + ONE,
                "id,puzzle\n1,\"[[" + array.replace("\n", "") + "]]\"",
                GRID.replaceAll("(...)(...)(...)", "|$1|$2|$3|").replace('.', ' '),
                "13.02.2021:\n" + ONE,
                "- no space between characters\n" + GRID,
                "[" + array.replace("\n", "") + "]",
                "#1 " + ONE,
                "a,b,c\n1," + ONE + ",x",
                "-".repeat(81) + "\n" + GRID,
                "```\n" + ONE + "\n```",
                SHEET.replaceAll("(\\d)", "$1.0"),
                "9\n" + rows(ONE.replace('.', '0'), 81, " "),
                rows(ONE, 81, ",").replace(".", ""),
                GRID.strip().replace('\n', '/'),
                GRID.replace('\n', ' '),
                "=====\n" + GRID.replace('.', '-') + "=====\n",
                "2021-03-03\n9 9\n" + rows(ONE, 9, "\u00a0"),
                "9x9\n" + rows(ONE.replace('.', '_'), 9, " "),
                GRID.replaceAll("((.*\n){3})", "$1\n"),
                rows(ONE, 9, " | ").replace('.', ' ').replaceAll("(?m)^(.+)$", "| $1 |\n+---+---+"),
                "1 2 3 4 5 6 7 8 9\n" + rows(ONE, 9, " "),
                ",0,1,2,3,4,5,6,7,8\n" + numbered(rows(ONE.replace('.', '0'), 9, ",")),
                ",0,1,2,3,4,5,6,7,8\n" + numbered(SHEET.replaceAll("(\\d)", "$1.0")),
                "Sudoku,,,,,,,,\n,,,,,,,,\n" + SHEET + ",,,,,,,,\n",
                "A,B,C,D,E,F,G,H,I\n" + SHEET,
                SHEET.replace("\n", ",\n"),
                SHEET.replaceAll("(?m)^", ","),
                SHEET.replaceAll("(\\d)", "\"$1\""),
                "[" + array + "]",
                "[[" + array.replace(",", "") + "]]",
                "grid = np.array([[" + array + "]])",
                "int[][] board = new int[][] {{" + array.replace('[', '{').replace(']', '}') + "}};",
                "n = 9;\npuzzle = [|" + array.replace("],\n[", "|\n") + "|];",
                "[\"" + GRID.strip().replace("\n", "\", \"") + "\"]",
                "[\"" + ONE + "\"]",
                "{'size': 9, 'givens': [[" + array + "]], 'solution': null}",
                "board: list[list[int]] = [\n[" + array + "]\n]",
                "char *board = \"" + GRID.strip().replace("\n", "\"\n  \"")
                        + "\";\nint sizes[2][2] = {};\nchar *b[] = {\n};",
                "C1 C2 C3 C4 C5 C6 C7 C8 C9\n" + numbered(rows(ONE, 9, " ")).replaceAll("(\\d),", "R$1 "),
                rows(ONE, 9, "   ").replace("\n", "\n+   +   +   +\n"),
                "{\"rules\": \"Normal 9x9 sudoku rules apply.\", \"Dimension\": [9, 9], \"puzzle\": \"" + ONE + "\"}",
                "{\"puzzle\": \"" + ONE + "\", \"givens\": " + placesOfGivens() + "}",
                "id,note,Puzzle\n7,\"two,\nlines\"," + ONE + "\n");
    }

    @ParameterizedTest
    @MethodSource("waysToWriteOne")
    void readsAPuzzleHoweverItIsWritten(String text) {
        assertThat(records(text)).containsExactly(ONE);
    }

    static List<String> waysToStoreASolution() {
        String solved = rows(ONE_SOLVED, 9, "");
        return List.of(
                ONE_SOLVED + "," + ONE,
                "Puzzle: " + ONE + "\nSolution: " + ONE_SOLVED,
                "Puzzle\n" + ONE + "\nSolution:\n" + ONE_SOLVED,
                "solution\tpuzzle\n" + ONE_SOLVED + "\t" + ONE,
                "puzzle,other\n" + ONE + "," + ONE_SOLVED,
                GRID + "\n" + solved,
                "[Puzzle]\n" + GRID + "[State]\n" + rows(ONE.replaceFirst("\\.", "1"), 9, "") + "[Solution]\n" + solved,
                SHEET + "Solution,,,,,,,,\n" + rows(ONE_SOLVED, 9, ","),
                "Example 1:\nInput: board = " + leetCode(ONE) + "\nOutput: " + leetCode(ONE_SOLVED));
    }

    @ParameterizedTest
    @MethodSource("waysToStoreASolution")
    void aStoredSolutionIsNoSecondPuzzle(String text) {
        assertThat(records(text)).containsExactly(ONE + "=" + ONE_SOLVED);
    }

    @Test
    void aWrongStoredSolutionIsKeptForTheChecker() {
        String wrong = "9" + ONE_SOLVED.substring(1);
        assertThat(records(GRID + "Solution\n" + rows(wrong, 9, ""))).containsExactly(ONE + "=" + wrong);
        assertThat(records("Puzzle 1\n" + GRID + "Solution 1\n" + rows(wrong, 9, "")))
                .containsExactly(ONE + "=" + wrong);
        assertThat(records(ONE + ":" + wrong.substring(1))).containsExactly(ONE + "=" + wrong.substring(1));
    }

    @ParameterizedTest
    @ValueSource(chars = {'.', '0', '9', '_', 'B', 'é', '·', '€'})
    void aLaterLineIsReadAsTheFirstWouldBe(char symbol) {
        String line = symbol + TWO.substring(1).replace('9', '.');
        assertThat(records(ONE + "\n" + line).get(1))
                .isEqualTo(records("\n" + line + "\n" + ONE).get(0));
    }

    @Test
    void aSolutionBelowALineWithNoTitleIsSkipped() {
        assertThat(records(ONE + "\nSolution:\n" + ONE_SOLVED)).containsExactly(ONE);
    }

    @Test
    void theFirstPuzzleSettlesTheSizeOfTheLines() {
        assertThat(records(ONE + "\n" + SMALL).get(1)).contains("one size");
    }

    @ParameterizedTest
    @ValueSource(strings = {"6..3..oops", "6003000059 lost 00067002802450010", "1 0 0 0 0 3 2 5 0 6 and so on"})
    void aDamagedLineIsNoTitleEvenInAFileThatHasOne(String line) {
        assertThat(records("My puzzles\n" + ONE + "\n" + line + "\n" + TWO))
                .map(record -> record.replaceAll(" .*", ""))
                .containsExactly(ONE, "invalid", TWO);
    }

    @Test
    void aFullPuzzleBesideItsSolutionIsStillThePuzzle() {
        assertThat(records("puzzle,solution\n" + ONE_SOLVED + "," + ONE_SOLVED))
                .containsExactly(ONE_SOLVED + "=" + ONE_SOLVED);
    }

    @Test
    void aFullBoardOnItsOwnLineIsAPuzzle() {
        assertThat(records(ONE + "\n" + ONE_SOLVED)).containsExactly(ONE, ONE_SOLVED);
    }

    static List<Arguments> damagedFirstRecords() {
        return List.of(
                arguments(ONE.substring(1), "found 80 cells"),
                arguments(ONE.substring(0, 64), "found 64 cells"),
                arguments(ONE.substring(0, 36), "found 36 cells"),
                arguments(ONE.substring(0, 9), "found 9 cells"),
                arguments(ONE.substring(1) + "," + ONE_SOLVED, "found 80 cells"),
                arguments(ONE.substring(0, 16) + " " + ONE.substring(16), "found 65 cells"),
                arguments(ONE.replaceFirst("3", "B"), "r1c4 holds 'B'"),
                arguments(ONE.replace('.', 'O'), "r1c2 holds 'O'"),
                arguments(ONE + " " + TWO, "data beside the puzzle"),
                arguments("6.003E+80", "rounded"));
    }

    @ParameterizedTest
    @MethodSource("damagedFirstRecords")
    void aDamagedLineIsNeitherATitleNorASmallerBoard(String line, String cause) {
        List<String> records = records(line + "\n" + TWO);
        assertThat(records).hasSize(2).endsWith(TWO);
        assertThat(records.get(0)).startsWith("invalid f:1").contains(cause);
    }

    static List<Arguments> refusals() {
        String hex = new String(SamplesTest.bytes("16x16-0-F.txt"), UTF_8);
        return List.of(
                arguments(hex.replace('.', '0'), "--symbols 0123456789ABCDEF"),
                arguments(ONE.replace('9', '0'), "--symbols 012345678"),
                arguments(rows(ONE.replace("..", ".*"), 9, ""), "may mark kinds of cell"),
                arguments(".".repeat(64), "--box 2x4"),
                arguments(rows(SMALL, 4, "").repeat(4), "add --box 2x2"),
                arguments(GRID.substring(10) + GRID, "found 17 rows"),
                arguments(GRID.replace("9...67..2", "9..67..2"), "line 2 has 8 cells"),
                arguments(",,,,,,,,\n" + SHEET.substring(SHEET.indexOf('\n') + 1) + ",,,,,,,,\n", "blanks or margins"),
                arguments("quizzes,solutions\n," + ONE_SOLVED, "expected a puzzle"),
                arguments("quizzes,solutions\n#N/A," + ONE_SOLVED, "N/A"),
                arguments("08 0 0 0 0 0 0 0 0\n" + GRID.substring(10), "some rows part their cells"),
                arguments("NaN" + SHEET.substring(1), "'NaN' is neither"),
                arguments("puzzle,note\n" + ONE + ",\"open\n" + TWO + ",x\n", "quote is left open"),
                arguments("123456789".repeat(80) + "213456789", "pencilmarks of r9c9"),
                arguments("{\"size\": 4, \"thermos\": []}", "unknown key 'thermos'"),
                arguments("{\"size\": 4, \"rules\": [\"sandwich\"]}", "unknown rule 'sandwich'"),
                arguments("{\"size\": 4, \"regions\": \"aaaaabbbccccdddd\"}", "region at r1c1 has 5 cells"),
                arguments("{\"size\": 4, \"cages\": [{\"sum\": 3, \"cells\": [\"r1c5\"]}]}", "r1c5 is off the 4x4"),
                arguments("{\"size\": 4, \"size\": 9}", "Duplicate"),
                arguments("{\"size\": 6, \"box\": \"3x3\"}", "does not fit"),
                arguments("[" + ("\"" + SMALL + "\",").repeat(16) + "]", "may be 4x4 puzzles"),
                arguments("{\"size\": 65}", "from 4 to 64"),
                arguments("{\"name\": \"x\"}", "has no 'size'"),
                arguments("[".repeat(100_000), "nested more than 16"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void whatIsUnsoundOrAmbiguousIsRefusedByName(String text, String cause) {
        assertThat(records(text))
                .singleElement()
                .asString()
                .startsWith("invalid")
                .contains(cause);
    }

    @Test
    void sixteenRowsOfSixteenAreSettledByTheirDigitsOrByTheBox() {
        String open = "1..2............\n".repeat(16);
        assertThatThrownBy(() -> records(open))
                .hasMessageContaining("--format lines (16 of 4x4) or --format grid (1 of 16x16)");
        assertThat(records(open, Read.format(Format.LINES))).hasSize(16);
        assertThat(records(open, Read.format(Format.GRID))).hasSize(1);
        assertThat(records(open, Read.box("2x2"))).hasSize(16);
        assertThat(records(open, Read.box("4x4"))).containsExactly(open.replace("\n", ""));
        assertThat(records((SMALL + "\n").repeat(16))).hasSize(16).containsOnly(SMALL);
        assertThat(records(open.replace('2', 'G'))).containsExactly("1..G............".repeat(16));
    }

    @Test
    void optionsSettleWhatTheFileLeavesOpen() {
        String zeros = ONE.replace('9', '0');
        assertThat(records(zeros, Read.symbols("012345678"))).containsExactly(zeros);
        assertThat(records(rows("WO..RD..........", 4, ""), Read.symbols("WORD")))
                .containsExactly("WO..RD..........");
        assertThat(records(rows(SMALL, 4, "").repeat(4), Read.box("2x2")))
                .hasSize(4)
                .containsOnly(SMALL);
    }

    @Test
    void anEdgeRowOfUnderscoresIsBlanksWhereTheOtherBlanksAre() {
        String holed = ".".repeat(9) + ONE.substring(9, 72) + ".".repeat(9);
        assertThat(records(rows(holed.replace('.', '_'), 9, ""))).containsExactly(holed);
    }

    @Test
    void aGridInWhichMostRowsClashIsAPuzzle() {
        String clashing = "44.8...7.".repeat(9);
        String grid = rows(clashing, 9, " ");
        assertThat(records(grid)).containsExactly(clashing);
        assertThat(records("Grid 1\n" + GRID + "Grid 2\n" + grid)).containsExactly(ONE, clashing);
    }

    @Test
    void barsShowTheShapeOfTheBoxes() {
        assertThat(PuzzleReader.parse("1.|..|..\n".repeat(6)).layout().box()).contains(new BoxShape(3, 2));
    }

    @Test
    void anEmptyRowOfASheetIsBlanksWhereTheBoardNeedsIt() {
        String holed = ".".repeat(9) + ONE.substring(9, 36) + ".".repeat(9) + ONE.substring(45);
        assertThat(records(rows(holed, 9, ",").replace(".", ""))).containsExactly(holed);
        assertThat(records(rows(holed, 9, "\t").replace(".", ""))).containsExactly(holed);
    }

    @Test
    void aBadRecordDoesNotStopTheRest() {
        String json = PuzzleJson.write(PuzzleReader.parse(ONE)) + "\n";
        assertThat(records(json + "{\"size\": 9,\n" + json))
                .hasSize(3)
                .startsWith(ONE)
                .endsWith(ONE);
        assertThat(records("\"size\": 4}\n" + json)).hasSize(2).endsWith(ONE);
        assertThat(records(ONE + "\nnot a puzzle\n" + ONE))
                .hasSize(3)
                .startsWith(ONE)
                .endsWith(ONE);
        assertThat(records(GRID + "\n" + GRID.substring(10) + "\n" + GRID))
                .hasSize(3)
                .startsWith(ONE)
                .endsWith(ONE);
    }

    @Test
    void aCountHeaderThatIsWrongIsReported() {
        assertThat(records("53\n" + ONE).get(1)).startsWith("invalid f:1").contains("count");
    }

    @Test
    void recordsKnowTheirLinesAndNames() {
        assertThat(Read.entries(("# c\n\nid,puzzle\n# c\nfirst," + ONE).getBytes(UTF_8), ReadOptions.DEFAULT))
                .map(Entry::origin)
                .containsExactly(new Origin("f", 5, "first"));
        assertThat(Read.entries(("sep=,\npuzzle,rating\n" + ONE + ",3").getBytes(UTF_8), ReadOptions.DEFAULT))
                .map(Entry::origin)
                .containsExactly(new Origin("f", 3, ""));
        assertThat(Read.entries(
                        "# c\n[\n{\"size\": 4},\n{\"size\": 4, \"name\": \"b\"}]".getBytes(UTF_8), ReadOptions.DEFAULT))
                .map(Entry::origin)
                .containsExactly(new Origin("f", 3, ""), new Origin("f", 4, "b"));
    }

    private static List<List<Integer>> placesOfGivens() {
        return IntStream.range(0, 81)
                .filter(cell -> ONE.charAt(cell) != '.')
                .mapToObj(cell -> List.of(cell / 9, cell % 9))
                .toList();
    }

    private static String numbered(String rows) {
        List<String> lines = rows.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(i -> i + "," + lines.get(i) + "\n")
                .collect(joining());
    }

    private static String leetCode(String cells) {
        return "[[\"" + rows(cells, 9, "\",\"").strip().replace("\n", "\"],[\"") + "\"]]";
    }
}
