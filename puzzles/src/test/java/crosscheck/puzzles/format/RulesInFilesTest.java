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
import crosscheck.puzzles.Variant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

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
                arguments("Diagonal puzzles\nNo. 1\n" + GRID + "No. 2\n" + GRID, "'Diagonal puzzles' names a variant"),
                arguments(GRID + "Both diagonals hold each digit once", "--variant"),
                arguments("Anti-knight\n" + ONE + "\n" + TWO, "--variant"),
                arguments(ONE + " windoku", "'windoku' could be a rule"),
                arguments("Jigsaw\n" + GRID, "has no map"),
                arguments(GRID + "\n" + dots, "line 11 may hold rules"),
                arguments(dots + "\n" + GRID, "line 1 may hold rules"),
                arguments(GRID + "\n12 0 1 9\n7 2 3\n", "line 11 may hold rules"),
                arguments(GRID + "\n1 2 3\n4 5 6\n", "line 11 may hold rules"),
                arguments(GRID + "Less: r1c2 r1c3", "lists clues"),
                arguments(GRID + "\n" + rows(MARKS.replaceFirst("1", "2"), 9, " "), "9 equal regions"),
                arguments("grid = " + array(ONE) + "\npairs = [[0, 1], [2, 3]]", "line 2 may hold rules"),
                arguments("id,puzzle,solution,difficulty,rules\n1," + TWO + ",,2,anti-king", "under 'rules'"),
                arguments("# Sudoku X\n" + ONE, "names a variant"),
                arguments("// Windoku\ngrid = " + array(ONE), "names a variant"),
                arguments("puzzle,type\n" + TWO + ",Killer", "under 'type'"),
                arguments("{\"board\": " + array(ONE) + ", \"pairs\": [[0, 1]]}", "'pairs' could be a rule"),
                arguments("{\"board\": \"" + ONE + "\", \"antiKnight\": true}", "'antiKnight' could be a rule"),
                arguments(
                        "{\"puzzles\": [\"" + ONE + "\"], \"meta\": {\"type\": \"Sudoku X\"}}",
                        "'meta' could be a rule"),
                arguments("{\"board\": \"" + SMALL + "\", \"boxWidth\": 2}", "--box"));
    }

    @ParameterizedTest
    @MethodSource("rulesThatAreNotRead")
    void noClassicPuzzleIsLeftOfOneWithMoreRules(String text, String cause) {
        assertThat(records(text))
                .isNotEmpty()
                .allSatisfy(record -> assertThat(record).startsWith("invalid").contains(cause));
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
        assertThat(PuzzleReader.parse(text, Read.box("2x3")).layout()).isEqualTo(Layout.classic(6));
    }

    @Test
    void otherBoxesAreSuggestedOnlyWhereTheyFit() {
        assertThat(BoxAdvice.of(PuzzleReader.parse("1.......1" + ".".repeat(27))))
                .contains("--box 3x2");
        assertThat(BoxAdvice.of(PuzzleReader.parse("11" + ".".repeat(34)))).isEmpty();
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
