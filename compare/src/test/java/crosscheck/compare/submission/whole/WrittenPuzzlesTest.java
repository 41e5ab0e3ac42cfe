package crosscheck.compare.submission.whole;

import static crosscheck.compare.Fixtures.EXAMPLE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.submission.source.SourceFile;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrittenPuzzlesTest {
    private static final String OTHER =
            "6..3....59...67..28.245..1.5.1....2....2.3....2........9.5.1.38..49285.....7...4.";

    @TempDir
    Path folder;

    private static String rows(String cells, String blank, String cell, String row) {
        return IntStream.range(0, 9)
                .mapToObj(r -> Stream.of(cells.substring(9 * r, 9 * r + 9).split(""))
                        .map(each -> cell.replace("@", each.equals(".") ? blank : each))
                        .collect(joining()))
                .map(text -> row.replace("@", text))
                .collect(joining());
    }

    private WrittenPuzzles in(String text) throws IOException {
        return new WrittenPuzzles(SourceFile.of(Files.writeString(folder.resolve("a.js"), text)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            int[][] g = {%s};        | 0    | ~@, ~   | ~{@}, // row 1\\n~
            solve(9, [%s], 0, 0)     | -1   | ~@,~    | ~[@],~
            board = [%s].slice()     | null | ~@, ~   | ~[@],~
            board = [%s]             | .    | ~'@', ~ | ~[@],~
            text = "%s".split('')    | .    | @       | @
            text = "%s"              | _    | @       | @\\\\n
            grid = (%s)              | 0    | ~@, ~   | ~(@), ~
            """)
    void aPuzzleIsReplacedInItsOwnNotation(String frame, String blank, String cell, String row) throws IOException {
        String line = row.translateEscapes();
        assertThat(in(frame.formatted(rows(EXAMPLE, blank, cell, line)))
                        .replacedBy(PuzzleReader.parse(OTHER).givens()))
                .isEqualTo(frame.formatted(rows(OTHER, blank, cell, line)));
    }

    @Test
    void aSolutionATableAndACommentAreNoPuzzles() throws IOException {
        assertThat(in("a = '%s'; b = '%s'; // %s".formatted(Fixtures.EXAMPLE_SOLUTION, "000111222".repeat(9), EXAMPLE))
                        .isEmpty())
                .isTrue();
    }
}
