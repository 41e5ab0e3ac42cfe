package crosscheck.compare.cli;

import static crosscheck.compare.Fixtures.EXAMPLE;
import static crosscheck.compare.Fixtures.EXAMPLE_SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Prose matters only to a puzzle that does not have exactly one solution. */
class ProseTest {
    private static final String OPEN = "1..2....3.......";

    @ParameterizedTest
    @ValueSource(strings = {"# Project Euler Sudoku", "Killer collection", "# Sudoku X"})
    void nothingIsSaidOfAPuzzleWithOneSolution(String title) {
        assertThat(Ran.withInput(title + "\n" + EXAMPLE, "solve", "-"))
                .isEqualTo(new Ran(0, EXAMPLE_SOLUTION + "\n", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve -", "count -", "convert - --to line", "explain -", "compare - --engines reference"})
    void everyCommandRefusesAnOpenPuzzleWhoseProseNamesARule(String command) {
        Ran ran = Ran.withInput("Sudoku X\n" + OPEN, (Object[]) command.split(" "));
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("'Sudoku X' names a rule", "--variant diagonal");
    }

    @Test
    void theAdviceHasEveryRuleThatIsNamed() {
        assertThat(Ran.withInput("Sudoku X with anti-king\n" + OPEN, "count", "-")
                        .err())
                .contains("--variant diagonal,anti-king (for every puzzle of the input);");
    }

    @Test
    void aSmallLatinSquareIsNotCountedWithBoxes() {
        assertThat(Ran.withInput("Latin square\n12......3.1..1.3", "count", "-").out())
                .isEqualTo("invalid\n");
    }

    @Test
    void otherProseIsQuotedOnce() {
        Ran ran = Ran.withInput("# shaded cells are prime\n" + (OPEN + "\n").repeat(3), "count", "-");
        assertThat(ran.status()).isZero();
        assertThat(ran.lines()).hasSize(3);
        assertThat(ran.err()).contains("shaded cells are prime").hasLineCount(1);
    }

    @Test
    void aFolderKeepsTheProseOfEachFile(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.txt"), "# shaded cells are prime\n" + OPEN);
        Files.writeString(folder.resolve("diagonal.txt"), OPEN);
        Files.writeString(folder.resolve("e.txt"), "# anti-king\n" + OPEN);
        Ran ran = Ran.crosscheck("count", folder);
        assertThat(ran.lines()).hasSize(3).containsOnlyOnce("invalid").endsWith("invalid");
        assertThat(ran.err())
                .contains("shaded cells are prime", "--variant anti-king")
                .hasLineCount(2);
    }

    @Test
    void aRuleThatTheFirstPuzzlesNeedRefusesAllThatNeedIt() {
        assertThat(Ran.withInput("# Sudoku X\n" + (OPEN + "\n").repeat(300), "count", "-")
                        .lines())
                .hasSize(300)
                .containsOnly("invalid");
    }

    @Test
    void jsonKeepsTheProse() {
        String json = Ran.withInput("# shaded cells are prime\n" + OPEN, "convert", "-", "--to", "json")
                .out();
        assertThat(Ran.withInput(json, "count", "-").err()).contains("shaded cells are prime");
    }
}
