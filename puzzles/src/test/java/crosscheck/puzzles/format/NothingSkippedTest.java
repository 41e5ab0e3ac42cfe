package crosscheck.puzzles.format;

import static crosscheck.puzzles.format.Read.ONE;
import static crosscheck.puzzles.format.Read.TWO;
import static crosscheck.puzzles.format.Read.records;
import static crosscheck.puzzles.format.Read.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No board and no clue is passed over, wherever it stands and however long the file is. */
class NothingSkippedTest {
    private static final String GRID = rows(ONE, 9, "");
    private static final String OTHER =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String MAP =
            "aaaabbcccaaabbbcccaabbbbcccdddeeefffdddeeefffdddeeefffggghhhiiiggghhhiiiggghhhiii";

    @Provide
    Arbitrary<String> samples() {
        return Arbitraries.of(SamplesTest.samples())
                .filter(name -> !List.of("powershell.txt", "one-bad-line.txt").contains(name));
    }

    @Provide
    Arbitrary<String> additions() {
        String zeros = OTHER.replace('.', '0');
        return Arbitraries.of(
                OTHER,
                rows(OTHER, 9, ""),
                rows(zeros, 9, ""),
                rows(zeros, 9, " "),
                "other = " + array(OTHER),
                "{\"board\": \"" + OTHER + "\"}",
                "white 1 3 1 4",
                "less (1,3) (1,4)",
                "10: r1c3 r1c4",
                "layout " + MAP.replaceFirst("a", "z"));
    }

    @Property(tries = 1000, seed = "16")
    void anotherBoardOrAClueIsReadOrRefused(
            @ForAll("samples") String name, @ForAll("additions") String addition, @ForAll boolean above) {
        String text = sample(name);
        int count = puzzles(text).orElseThrow().size();
        puzzles(above ? addition + "\n" + text : text + addition + "\n").ifPresent(read -> assertThat(read)
                .as(name + " with " + addition)
                .hasSize(count + 1)
                .contains(PuzzleReader.parse(OTHER)));
    }

    /** The lengths pass the opening and the longest program text. */
    @Property(seed = "17")
    void aRepeatedSampleIsThatManyCopiesOrIsRefused(@ForAll("samples") String name) {
        String text = sample(name);
        List<Puzzle> once = puzzles(text).orElseThrow();

        int pastProgram = text.contains("=") && text.contains("[") ? 1_100_000 / text.length() : 2;
        for (int copies : List.of(40_000 / text.length(), pastProgram)) {
            List<Puzzle> all = Collections.nCopies(copies, once).stream()
                    .flatMap(List::stream)
                    .toList();
            assertThat(puzzles(text.repeat(copies)).orElse(all).equals(all)).isTrue();
        }
    }

    @Test
    void longFilesOfUnpartedGridsAreReadOnlyInStep() {
        String holed = ONE.substring(0, 36) + ".".repeat(9) + ONE.substring(45);
        String dashes = rows(holed.replace('.', '-'), 9, "");
        assertThat(records(GRID.repeat(2500))).hasSize(2500).containsOnly(ONE);
        assertThat(records(GRID.replace(".9.5", "69.5") + GRID.repeat(2500))).hasSize(2501);
        assertThat(records(dashes.repeat(1800))).hasSize(1800).containsOnly(holed);
        assertThat(records(("---------\n" + GRID.replace('.', '-')).repeat(1800)))
                .hasSize(1800)
                .containsOnly(ONE);
        assertThat(records(GRID + GRID.substring(10) + GRID.repeat(1800)))
                .singleElement()
                .asString()
                .contains("rows of 9 cells");
        assertThatThrownBy(() -> records(GRID.repeat(25_000))).hasMessageContaining("put an empty line after each");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@P 10:r1c3,r1c4",
                "grid = @A\nlt = [2, 3]",
                "{\"m\": 3, \"n\": 2, \"board\": \"1...................................\"}",
                "puzzle,m,n\n1...................................,3,2",
                "puzzle,other\n@P,@Q",
                "# boxes of 3 rows by 2 columns\n1...................................",
                "# 3x2 boxes\n1...................................",
                "{\"grid\": \"@P\", \"shaded\": \"r1c3 r2c2\"}",
                "{\"initial\": \"@P\", \"current\": \"@P\"}"
            })
    void whatMayBeARuleOrABoardRefusesThePuzzle(String pattern) {
        assertThat(records(filled(pattern))).isNotEmpty().allMatch(record -> record.startsWith("invalid"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Stephen King\n@G",
                "Source: https://example.com/a1/b2\n@G",
                "puzzle,is_diagonal\n@P,False",
                "@P\n# even more next week",
                "By Nicolas Cage\n@G",
                "Daily Sudoku 12\n@G",
                "@P 7.1 1.2 1.2 2021-03-03 12:30:45 # hard",
                "public class Sudoku\nint[][] sudoku = @A;",
                "# Skyscraper\n:0000:x:@P::::",
                "@P Skyscraper",
                "@P 12 340 7 2",
                "Guardian Sudoku 4,021\n@G",
                "int grid[9][9] = @A;\nint main(void)\n{\n  solve(grid);\n}",
                "class Main {\n  static int[][] grid = @A;\n  void run() {\n    solve(grid);\n  }\n}",
                "{\"grid\": \"@P\", \"type\": \"easy\", \"id\": \"550e8400-e29b-41d4-a716-446655440000\"}"
            })
    void namesDatesAndRatingsRefuseNothing(String pattern) {
        assertThat(Read.puzzles(filled(pattern))).containsExactly(PuzzleReader.parse(ONE));
    }

    @Test
    void aFilesNameIsNotRead() {
        Entry entry = PuzzleReader.open(
                        new ByteArrayInputStream(ONE.getBytes(UTF_8)), "diagonal.txt", ReadOptions.DEFAULT)
                .next();
        assertThat(entry.orThrow().unread()).isEmpty();
    }

    @Test
    void aRecordWithNoPuzzleKeepsItsPlace() {
        assertThat(records("puzzle,level\n" + ONE + ",easy\nmissing,\n" + TWO + ",easy"))
                .hasSize(3)
                .endsWith(TWO);
    }

    @Test
    void eachKeyedSolutionStaysWithItsPuzzle() {
        assertThat(records("{'p1': '%s', 'solution1': '%s', 'p2': '%s'}".formatted(ONE, Read.ONE_SOLVED, TWO)))
                .containsExactly(ONE + "=" + Read.ONE_SOLVED, TWO);
    }

    @Test
    void anUnfinishedSolutionIsReported() {
        assertThat(records(GRID + "Output 2\n" + GRID.replaceFirst("\\.", "1")))
                .containsExactly(ONE, "invalid f:11 (Output 2): this is titled as a solution, but has blanks");
    }

    @Test
    void aVariantNamedBelowTheLastLineIsReported() {
        assertThat(records(ONE + "\n# a Sudoku X").get(1)).contains("names a rule");
    }

    @Test
    void aSolutionAboveItsPuzzleIsNoFurtherPuzzle() {
        assertThat(records(rows(Read.ONE_SOLVED, 9, "") + GRID).get(0)).contains("may be the solution");
    }

    @Test
    void onlyABracketedSectionIsAGameInProgress() {
        assertThat(records(GRID + "State\n" + rows(TWO, 9, ""))).containsExactly(ONE, TWO);
    }

    @Test
    void longCommentsDoNotHideAHeader() {
        assertThat(records("# licence\n".repeat(4000) + "puzzle,regions\n" + ONE + ",1 2 3 4"))
                .singleElement()
                .asString()
                .contains("under 'regions'");
    }

    private static String filled(String pattern) {
        return pattern.replace("@P", ONE).replace("@Q", TWO).replace("@G", GRID).replace("@A", array(ONE));
    }

    private static String array(String cells) {
        return "[[" + rows(cells.replace('.', '0'), 9, ",").strip().replace("\n", "],[") + "]]";
    }

    private static String sample(String name) {
        String text = new String(SamplesTest.bytes(name), UTF_8);
        return text.endsWith("\n") ? text : text + "\n";
    }

    /** The puzzles, unless anything is refused. */
    private static Optional<List<Puzzle>> puzzles(String text) {
        List<Puzzle> puzzles = new ArrayList<>();
        try {
            PuzzleReader.open(new ByteArrayInputStream(text.getBytes(UTF_8)), "f", ReadOptions.DEFAULT)
                    .forEachRemaining(entry -> puzzles.add(entry.orThrow().puzzle()));
            return Optional.of(puzzles);
        } catch (BadInputException refusal) {
            return Optional.empty();
        }
    }
}
