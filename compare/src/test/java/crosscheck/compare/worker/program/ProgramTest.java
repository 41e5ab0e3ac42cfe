package crosscheck.compare.worker.program;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.Terms;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solver --fast              | bin/solver
            ~/solver                   | solver
            "$HOME"/x; ${HOME}/solver  | solver
            cd ~/bin && ./solver       | bin/solver
            java -cp lib:~/bin a.Main  | bin/a/Main.class
            """)
    void itsDefinitionChangesWithAFileThatItRuns(String command, String name) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Map<String, String> environment =
                Map.of("HOME", folder.toString(), "PATH", command.startsWith("solver") ? folder + "/bin" : "");
        Files.writeString(file, "one");
        String before = new Program(command).definition(environment);
        assertThat(new Program(command).definition(environment)).isEqualTo(before);
        Files.writeString(file, "two");
        assertThat(new Program(command).definition(environment)).isNotEqualTo(before);
    }

    @Test
    void aProgramThatBuffersAndDiesOnItsThirdPuzzleIsBlamedForThatOne() {
        String command =
                "all=$(cat); [ $(echo \"$all\" | wc -l) -lt 3 ] || exit 139; for p in $all; do echo none; done";
        Answerer answerer = new Program(command).open(new Terms(1, Duration.ofSeconds(10), 9, false));
        assertThat(answerer.answer(
                        Collections.nCopies(9, PuzzleReader.parse(Fixtures.EXAMPLE)), Duration.ofSeconds(10)))
                .map(Reply::ending)
                .containsExactly(Ending.EXHAUSTED, Ending.EXHAUSTED, Ending.EXITED);
    }
}
