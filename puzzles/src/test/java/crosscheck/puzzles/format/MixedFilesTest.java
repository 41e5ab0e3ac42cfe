package crosscheck.puzzles.format;

import static crosscheck.puzzles.format.Read.ONE;
import static crosscheck.puzzles.format.Read.ONE_SOLVED;
import static crosscheck.puzzles.format.Read.TWO;
import static crosscheck.puzzles.format.Read.records;
import static crosscheck.puzzles.format.Read.rows;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.BoxShape;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files of several boards, among titles, solutions and other rules, in each form that people write them. */
class MixedFilesTest {
    private static final String TWO_SOLVED =
            "187943256652781439439652781546279318728315964913864572874596123261437895395128647";
    private static final String HOLED = ".".repeat(18) + ONE.substring(18, 72) + ".".repeat(9);

    enum Form {
        LINE,
        ROWS,
        DASHES,
        UNDERSCORES,
        FRAMED_SPACES,
        PRINTED_LISTS,
        SHEET;

        String of(String cells) {
            return switch (this) {
                case LINE -> cells + "\n";
                case ROWS -> rows(cells, 9, "");
                case DASHES -> rows(cells.replace('.', '-'), 9, "");
                case UNDERSCORES -> rows(cells.replace('.', '_'), 9, " ");
                case FRAMED_SPACES ->
                    rows(cells, 9, " ")
                            .replaceAll("(.{5}) (.{5}) (.{5})", "| $1 | $2 | $3 |")
                            .replaceAll("((.*\n){3})", "$1+-------+-------+-------+\n")
                            .replace('.', ' ');
                case PRINTED_LISTS -> rows(cells.replace('.', '0'), 9, ", ").replaceAll("(.+)", "[$1]");
                case SHEET -> rows(cells, 9, ",").replace(".", "");
            };
        }
    }

    @ParameterizedTest
    @EnumSource(names = "DASHES", mode = EnumSource.Mode.EXCLUDE)
    void rowsWithNoGivenAreRows(Form form) {
        assertThat(records(form.of(HOLED) + "\n" + form.of(TWO))).containsExactly(HOLED, TWO);
        assertThat(records(form.of(ONE) + form.of(HOLED) + form.of(TWO))).containsExactly(ONE, HOLED, TWO);
    }

    @ParameterizedTest
    @EnumSource
    void aLineOfDashesBetweenBoardsIsNoRow(Form form) {
        assertThat(records(("---------\n" + form.of(ONE)).repeat(9))).hasSize(9).containsOnly(ONE);
    }

    @ParameterizedTest
    @EnumSource
    void aPuzzleIsNotTakenForTheMissingSolutionAboveIt(Form form) {
        assertThat(records("Puzzle 1\n" + form.of(ONE) + "Solution:\nnone\n\nPuzzle 2\n" + form.of(TWO) + "Solution:\n"
                        + form.of(TWO_SOLVED)))
                .containsExactly(ONE, TWO + "=" + TWO_SOLVED);
    }

    @ParameterizedTest
    @EnumSource
    void solutionsListedAtTheEndAreNoPuzzles(Form form) {
        String puzzles = "Puzzle 1\n" + form.of(ONE) + "Puzzle 2\n" + form.of(TWO);
        String solutions = "Puzzle 1\n" + form.of(ONE_SOLVED) + "Puzzle 2\n" + form.of(TWO_SOLVED);
        assertThat(records(puzzles + "ANSWERS\n" + solutions + "Puzzle 3\n" + form.of(ONE)))
                .containsExactly(ONE, TWO + "=" + TWO_SOLVED, ONE);
    }

    @ParameterizedTest
    @EnumSource
    void aBoardThatLostARowSparesTheOthers(Form form) {
        assertThat(records(form.of(ONE) + "\n" + form.of(TWO.substring(9)) + "\n" + form.of(TWO)))
                .map(record -> record.replaceAll(" .*", ""))
                .containsExactly(ONE, "invalid", TWO);
    }

    @Test
    void dashesThatMayBeARowAtEitherEndAreRefused() {
        assertThat(records("---------\n" + Form.DASHES.of(ONE.substring(9)) + "---------\n"))
                .singleElement()
                .asString()
                .contains("found 10 rows");
        assertThat(records("---------\n" + Form.DASHES.of(ONE.substring(9))))
                .singleElement()
                .asString()
                .contains("has lost a row");
    }

    @Test
    void anEmptyBoardOfDashesIsNotLostAsOrnaments() {
        assertThat(records(Form.ROWS.of(ONE) + "\n" + "- - - - - - - - -\n".repeat(9)))
                .containsExactly(ONE, ".".repeat(81));
    }

    @Test
    void programTextMayListBoards() {
        assertThat(records(
                        "puzzles = ['%s', '%s']\nsolutions = ['%s', '%s']".formatted(ONE, TWO, ONE_SOLVED, TWO_SOLVED)))
                .containsExactly(ONE, TWO + "=" + TWO_SOLVED);
    }

    @Test
    void numberedColumnsAreAHeader() {
        String header = IntStream.range(0, 81).mapToObj(Integer::toString).collect(joining(","));
        assertThat(records(header + "\n" + rows(ONE + TWO, 81, ","))).containsExactly(ONE, TWO);
    }

    @ParameterizedTest
    @ValueSource(strings = {"123456789", "abcdefghi"})
    void aPuzzleBesideItsRegionsIsNotReadAsClassic(String marks) {
        String regions = IntStream.range(0, 81)
                .mapToObj(cell -> String.valueOf(marks.charAt((cell + 1) % 81 / 9)))
                .collect(joining());
        assertThat(records(ONE + ";" + regions)).singleElement().asString().contains("as JSON");
        assertThat(records("puzzle,regions,solution\n" + ONE + "," + regions + "," + ONE_SOLVED))
                .singleElement()
                .asString()
                .contains("as JSON");
    }

    @Test
    void rulesBelowAnArrayCountAsMuchAsThoseAbove() {
        String board = "x = array2d(1..6, 1..6, [" + "0,".repeat(36) + "]);\n";
        assertThat(records(board + board.replace("x", "cages")))
                .singleElement()
                .asString()
                .contains("may hold rules");
        assertThat(PuzzleReader.parse(board + "regW = 2;").layout().box()).contains(new BoxShape(3, 2));
    }
}
