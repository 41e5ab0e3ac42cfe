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

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.RuleNames;
import crosscheck.puzzles.Variant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What could change a puzzle is read, or refuses it. */
class RulesInFilesTest {
    private static final String GRID = rows(ONE, 9, " ");
    private static final String SMALL = "1..2....3..1.4.......5....6....2...3";
    private static final String MARKS =
            "111112222111122222333333333444444444555555555666666666777777777888888888999999999";

    static List<String> jigsaws() {
        String map = rows(MARKS, 9, " ");
        return List.of(
                GRID + map,
                map + "\n" + GRID,
                "Jigsaw 1\n" + GRID + "Regions:\n" + map.replace('9', '0'),
                rows(ONE, 9, "") + "\n"
                        + rows(MARKS, 9, "")
                                .chars()
                                .mapToObj(c -> Character.toString(c == '\n' ? c : c + 48))
                                .collect(joining()),
                "grid = " + array(ONE) + "\nregions = '" + MARKS + "'",
                "{\"grid\": \"" + ONE + "\", \"layout\": \"" + MARKS + "\"}",
                "grid = " + array(ONE) + "\nregions = " + array(MARKS));
    }

    @ParameterizedTest
    @MethodSource("jigsaws")
    void aGridAndItsMapAreOneJigsaw(String text) {
        Puzzle jigsaw = Puzzle.of(
                Layout.jigsaw(9, MARKS.chars().toArray()),
                PuzzleReader.parse(ONE).givens());
        assertThat(Read.puzzles(text + "\n" + text)).containsExactly(jigsaw, jigsaw);
    }

    static List<Arguments> rulesThatAreNotRead() {
        String dots = "0 1 0 0 2 0 1 0\n".repeat(9);
        return List.of(
                arguments(GRID + "\n" + dots, "line 11 may hold rules"),
                arguments(dots + "\n" + GRID, "line 1 may hold rules"),
                arguments(GRID + "\n12 0 1 9\n7 2 3\n", "line 11 may hold rules"),
                arguments(GRID + "\n1 2 3\n4 5 6\n", "line 11 may hold rules"),
                arguments(GRID + "Thermo: 13-14-15-16-17", "'Thermo: 13-14"),
                arguments("puzzle,cages\n" + ONE + ",3:2-3 10:4-5-6", "under 'cages'"),
                arguments("{\"easy\": \"" + ONE + "\", \"mid\": \"" + TWO.substring(51) + "\"}", "the key 'mid'"),
                arguments(GRID + "Less: r1c2 r1c3", "'Less: r1c2 r1c3'"),
                arguments(GRID + "\n" + rows(MARKS.replaceFirst("1", "2"), 9, " "), "equal regions"),
                arguments(GRID + "\n" + rows("EOOEOEOEO".repeat(9), 9, ""), "line 11 may hold rules"),
                arguments("0 0 0 0\n".repeat(4) + "\n2 3 2 4\n4 1 3 1\n2 1 3 2\n1 4 3 4", "line 6 may hold rules"),
                arguments("0 0 0 0\n".repeat(4) + "\n7 7 3 3\n10 10 10 10\n4 4 6 6\n3 3 7 7", "line 6 may hold rules"),
                arguments(GRID + "Thermometers\n" + rows("123" + ".".repeat(78), 9, ""), "line 11 may hold rules"),
                arguments("grid = " + array(ONE) + "\npairs = [[0, 1], [2, 3]]", "line 2 may hold rules"),
                arguments("grid = " + array(ONE) + "\ngrid[0][2] = 1", "line 2 may hold rules"),
                arguments("grid = " + array(ONE) + "\ngrid[0, 2] = 1", "line 2 may hold rules"),
                arguments("{\"boxes\": " + array(ONE) + "}", "box by box"),
                arguments("{\"board\": " + array(ONE) + ", \"pairs\": [[0, 1]]}", "the key 'pairs'"),
                arguments("{\"board\": " + array(ONE) + ", \"cages\": [{\"total\": 3}]}", "the key 'cages'"),
                arguments("{\"width\": 9, \"clues\": {\"1,1\": 8, \"1,5\": 6}}", "the key 'clues'"));
    }

    @ParameterizedTest
    @MethodSource("rulesThatAreNotRead")
    void dataThatIsNotReadRefusesThePuzzleWhateverTheOptions(String text, String cause) {
        for (ReadOptions options : List.of(ReadOptions.DEFAULT, Read.variants())) {
            assertThat(records(text, options))
                    .singleElement()
                    .asString()
                    .startsWith("invalid")
                    .contains(cause);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6})
    void noRelationOfAFutoshikiBecomesARow(int side) {
        String grid = ("0 ".repeat(side) + "\n").repeat(side);
        for (int count = 1; count <= 14; count++) {
            String relations = "2 1 2 2\n3 4 2 4\n1 2 1 3\n3 3 4 3\n".repeat(4).substring(0, 8 * count);
            assertThat(records(relations + grid)).as(relations).allMatch(record -> record.startsWith("invalid"));
        }
    }

    static List<Arguments> proseThatNamesARule() {
        return List.of(
                arguments("Diagonal puzzles\nNo. 1\n" + GRID + "No. 2\n" + GRID, "diagonal"),
                arguments(GRID + "Both diagonals hold each digit once", "diagonal"),
                arguments(GRID.replaceFirst("\n", " # Diagonalsudoku\n"), "diagonal"),
                arguments("Anti-knight\n" + ONE + "\n" + TWO, "anti-knight"),
                arguments(ONE + " windoku", "windoku"),
                arguments(ONE + " # Sudoku X", "diagonal"),
                arguments("Jigsaw\n" + GRID, "jigsaw"),
                arguments("KenKen 9x9\n" + GRID, "kenken"),
                arguments("Little killer1\n" + GRID, "little-killer"),
                arguments("id,puzzle,solution,difficulty,rules\n1," + TWO + ",,2,anti-king", "anti-king"),
                arguments("# Sudoku X\n:0000:x:" + ONE + "::::", "diagonal"),
                arguments("// Windoku\ngrid = " + array(ONE), "windoku"),
                arguments("name,puzzle\nSudoku X," + TWO, "diagonal"),
                arguments("windoku,rating\n" + TWO + ",3", "windoku"),
                arguments("{\"sudoku_x\": {\"easy\": [\"" + ONE + "\", \"" + TWO + "\"]}}", "diagonal"),
                arguments("diagonal_puzzles = ['" + ONE + "', '" + TWO + "']", "diagonal"),
                arguments("puzzle,type\n" + TWO + ",Killer", "cage"),
                arguments("{\"board\": \"" + ONE + "\", \"antiKnight\": true, \"diagonal\": false}", "anti-knight"),
                arguments("{\"puzzles\": [{\"p\": \"" + ONE + "\"}], \"meta\": {\"type\": \"X-Sudoku\"}}", "diagonal"));
    }

    @ParameterizedTest
    @MethodSource("proseThatNamesARule")
    void proseIsKeptWithEachPuzzleThatItMayBeAbout(String text, String rule) {
        assertThat(Read.entries(text.getBytes(UTF_8), ReadOptions.DEFAULT))
                .isNotEmpty()
                .allSatisfy(entry ->
                        assertThat(RuleNames.first(entry.orThrow().unread())).contains(rule));
        assertThatThrownBy(() -> PuzzleReader.parse(text)).hasMessageContaining("names a rule");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'width': 2, 'height': 3, 'board': '@'}",
                "puzzle,box_rows,box_cols\n@,3,2",
                "{'size': 6, 'boxWidth': 2, 'grid': '@'}"
            })
    void namedMeasuresGiveTheBoxes(String text) {
        assertThat(PuzzleReader.parse(text.replace("@", SMALL)).layout().box()).contains(new BoxShape(3, 2));
    }

    @Test
    void theUserMayStateTheRulesThatATitleNames() {
        String text = "Sudoku X\n" + ONE + "\n" + TWO + "\n" + ONE;
        assertThat(records(text, Read.variants())).containsExactly(ONE, TWO, ONE);
        assertThat(Read.entries(text.getBytes(UTF_8), Read.variants(Variant.DIAGONAL)))
                .map(entry -> entry.orThrow().puzzle().layout().toString())
                .containsExactly("9x9 diagonal", "9x9 diagonal", "9x9 diagonal");
    }

    @ParameterizedTest
    @CsvSource({"'3\n2', 3x2", "6 3 2, 3x2", "3x2, 3x2", "6 2 3, 2x3", "6 6, 2x3"})
    void aHeaderGivesTheBoxesUnlessTheUserDoes(String header, String box) {
        String text = header + "\n" + rows(SMALL, 6, " ");
        assertThat(PuzzleReader.parse(text).layout().box()).contains(BoxShape.parse(box));
        assertThat(PuzzleReader.first(text, Read.box("2x3")).puzzle().layout()).isEqualTo(Layout.classic(6));
    }

    @Test
    void hodokuKeepsItsDeletedCandidatesButNotTheStepToBeFound() {
        long[] candidates = PuzzleReader.parse(ONE).candidates();
        candidates[1] &= ~Digits.of(4);
        candidates[80] &= ~Digits.of(7);
        assertThat(PuzzleReader.parse(":0100:4:+" + ONE + ":412 799:513::"))
                .isEqualTo(Puzzle.ofCandidates(Layout.classic(9), candidates));
        assertThat(records(ONE.replace("3", "+3"))).containsExactly(ONE);
    }

    @Test
    void aCandidateGridKeepsItsCandidates() {
        long[] candidates = PuzzleReader.parse(TWO).candidates();
        Arrays.setAll(candidates, cell -> TWO.charAt(cell) == '.' ? 0b101001 : candidates[cell]);
        assertThat(PuzzleReader.parse(".---.---.\n" + rows(TWO, 9, "  ").replace(".", "146")))
                .isEqualTo(Puzzle.ofCandidates(Layout.classic(9), candidates));
    }

    @Test
    void jsudokuGivesCagesAndDiagonals() {
        String cells = (7 * 256 + 1) + ":" + (7 * 256 + 1) + ":" + "9:".repeat(79);
        List<Cage> cages = List.of(new Cage(7, List.of(0, 1)));
        assertThat(Read.puzzles("3x3::k:" + cells + "\n3x3:d:k:" + cells))
                .map(Puzzle::layout)
                .containsExactly(
                        Layout.classic(9).with(List.of(), cages),
                        Layout.classic(9).with(List.of(Variant.DIAGONAL), cages));
        assertThat(records("3x3::k:" + cells.replaceFirst("1793", "2049")))
                .singleElement()
                .asString()
                .contains("different sums");
    }

    static List<String> othersWaysToWriteOneAndTwo() {
        String drawn = String.join(
                "\\n", Drawing.lines(Layout.classic(9), PuzzleReader.parse(TWO).givens(), Alphabet.standard(9)));
        String strings = "{\n\"" + rows(TWO, 9, "").strip().replace("\n", "\",\n\"") + "\"\n};";
        return List.of(
                "[{\"n\": 9, \"clues\": %s}, {\"n\": 9, \"clues\": %s}]".formatted(array(ONE), array(TWO)),
                "{\"size\": 9, \"puzzles\": [{\"id\": 4, \"puzzle\": \"%s\"}, {\"puzzle\": \"%s\", \"tags\": [\"hard\"]}]}"
                        .formatted(ONE, TWO),
                "{\"1\": %s,\n\"2\": \"%s\"}".formatted(array(ONE), drawn),
                "{\"board\": %s, \"variant\": \"classic\"}\n{\"board\": %s, \"diagonal\": false}"
                        .formatted(array(ONE), array(TWO)),
                "int a[9][9] =\n"
                        + array(ONE).replace("[[", "{\n{").replace('[', '{').replace(']', '}') + ";\nchar *b[] = "
                        + strings,
                "games = {'easy': %s, 'hard': %s}"
                        .formatted(array(ONE), array(TWO).replace("0", "None")),
                (rows(ONE, 9, "") + "\n" + rows(TWO, 9, "")).replace('.', ' '),
                (rows(ONE, 9, "") + rows(TWO, 9, "")).replace('.', ' ').replaceAll(" +\n", "\n"),
                (ONE + "\n" + TWO).replace('.', ' '),
                "puzzle,attempt,seconds\n%s,%s,1\n%s,%s,2"
                        .formatted(ONE, ONE.replaceFirst("\\.", "1"), TWO, ONE_SOLVED));
    }

    @ParameterizedTest
    @MethodSource("othersWaysToWriteOneAndTwo")
    void boardsAreFoundInOtherPeoplesFiles(String text) {
        assertThat(records(text)).containsExactly(ONE, TWO);
    }

    @Test
    void aBoardThatIsTooLargeGetsNoAdvice() {
        assertThatThrownBy(() -> records(("100 " + "0 ".repeat(99) + "\n").repeat(100)))
                .hasMessageEndingWith("the largest is 64x64");
    }

    @Test
    void answersAreFoundAboveOrBelowTheirBoards() {
        assertThat(records("{\"answer\": %s, \"board\": %s}".formatted(array(ONE_SOLVED), array(ONE))))
                .containsExactly(ONE + "=" + ONE_SOLVED);
        assertThat(records(array(TWO) + "\n" + array(ONE) + "\nSolutions\n" + array(ONE_SOLVED) + "\n"
                        + array(ONE_SOLVED)))
                .containsExactly(TWO, ONE + "=" + ONE_SOLVED);
    }

    @ParameterizedTest
    @CsvSource({
        "'c a comment\np cnf 64 2\n1 -2 0\n3 4 0', DIMACS",
        "'<grid>\n<cell row=\"1\" column=\"2\">3</cell>\n</grid>', XML",
        "'version https://example.org/git-lfs/spec/v1\noid sha256:4d7a\nsize 12345', git lfs pull",
        "'2x3:b1c4_2a6e3_5d1g', Solo",
        "'aabb\nccdd\neeff\ngghh\na:3 b:7 c:7 d:3 e:3 f:7 g:7 h:3', killer"
    })
    void aFormatThatIsNotReadIsNamedOnce(String text, String name) {
        assertThatThrownBy(() -> records(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(name);
    }

    private static String array(String cells) {
        return "[[" + rows(cells.replace('.', '0'), 9, ",").strip().replace("\n", "],[") + "]]";
    }
}
