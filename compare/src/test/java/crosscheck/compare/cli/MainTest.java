package crosscheck.compare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    @Test
    void everyCommandHasHelpWithAnExampleAndIsCompleted() {
        String completion = Ran.crosscheck("completion").out();
        for (String command : Main.COMMANDS) {
            assertThat(Ran.crosscheck(command, "--help").out())
                    .containsSubsequence("Usage: crosscheck " + command, "Example", "crosscheck " + command);
            assertThat(completion).contains("_picocli_crosscheck_" + command.replace("-", ""));
        }
    }

    @Test
    void anUnknownCommandGetsOneLineWithTheChoices() {
        Ran ran = Ran.crosscheck("compair");
        assertThat(ran.err()).hasLineCount(1).contains("compair", "the commands are compare, ");
        assertThat(ran.status()).isEqualTo(2);
    }

    @Test
    void jmhRunsAnEngine(@TempDir Path folder) throws Exception {
        Process jmh = Comparisons.start(
                folder,
                folder,
                List.of("jmh", "Engine", "-p", "engine=choco:tuned", "-wi", "0", "-i", "1", "-r", "100ms"));
        assertThat(jmh.waitFor()).isZero();
        assertThat(Files.readString(folder.resolve("out")))
                .containsPattern("EngineBenchmark.solve +choco:tuned +suite:classic +1 +avgt +[\\d.,]+ +us/op");
    }

    @Test
    void completionLeavesFileNamesToTheShell() {
        assertThat(Ran.crosscheck("completion").out())
                .contains("complete -F _complete_crosscheck -o default")
                .doesNotContain("+o default");
    }

    @Test
    void aSuitesPuzzlesAreNumberedFromOne() {
        assertThat(Ran.crosscheck("solve", "suite:4x4", "--engine", "bitboard").err())
                .contains("suite:4x4:1:", "suite:4x4:10:", "and 10 more")
                .doesNotContain("suite:4x4:11:");
    }

    @Test
    void aPageNeverReplacesAnotherKindOfFile(@TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Solution.java"), "mine");
        for (Ran ran : List.of(
                Ran.crosscheck("explain", "suite:4x4", "--out", source),
                Ran.crosscheck("report", folder, "--out", source))) {
            assertThat(ran.err()).hasLineCount(1).contains("must end in .html");
            assertThat(ran.status()).isEqualTo(2);
        }
        assertThat(source).hasContent("mine");
    }

    @Test
    void anUnknownChoiceIsRefusedInTheSameWordsEverywhere() {
        assertThat(Ran.crosscheck("compare", "--task", "x").err())
                .contains("unknown task 'x'; the tasks are solve, unique, count");
        assertThat(Ran.crosscheck("convert", "suite:4x4", "--to", "x").err())
                .contains("unknown form 'x'; the forms are line, grid, ");
        assertThat(Ran.crosscheck("slove", "a.txt").err()).contains("unknown command 'slove'; the commands are ");
    }

    @Test
    void levelsAreCompleted() {
        assertThat(Ran.crosscheck("completion").out()).contains("\"hidden-singles\"");
    }
}
