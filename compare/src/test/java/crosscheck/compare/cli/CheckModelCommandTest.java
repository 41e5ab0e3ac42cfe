package crosscheck.compare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.runner.process.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckModelCommandTest {
    @TempDir
    Path folder;

    private Ran check(String body, String... options) throws IOException {
        return Ran.crosscheck(
                Stream.concat(Stream.of("check-model", model(body), "--rules", "{\"size\": 4}"), Stream.of(options))
                        .toArray());
    }

    private Path model(String body) throws IOException {
        return Files.writeString(folder.resolve("Mine.java"), """
                import org.chocosolver.solver.Model;
                import org.chocosolver.solver.variables.IntVar;
                class Mine {
                    void post(Model model, IntVar[][] cells) { %s }
                }
                """.formatted(body));
    }

    @Test
    void aClosedPipeDoesNotHideTheVerdict() throws Exception {
        List<String> command = Processes.java(List.of(Main.class.getName()));
        command.addAll(List.of("check-model", model("").toString(), "--rules=suite:4x4"));
        Process process = new ProcessBuilder(command).start();
        process.getInputStream().close();
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void whatTheModelPrintsIsShownOnceAndStaysOutOfTheJson() throws IOException {
        Ran ran = check("System.out.println(\"posting\");", "--json");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err().lines()).containsExactly("posting");
        assertThat(ran.json().get("verdict").asString()).isEqualTo("too-weak");
        assertThat(ran.json().get("witness").asString()).matches("[1-4]{16}");
        assertThat(ran.json().get("gridsSampled").asInt()).isEqualTo(288);
    }

    @Test
    void anExceptionIsOneLineThatNamesTheStudentsLine() throws IOException {
        Ran ran = check("cells[4][0].getLB();");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).hasLineCount(1).contains("ArrayIndexOutOfBoundsException", "at Mine.java:4");
    }

    @Test
    void exitingWithZeroIsNoPass() throws IOException {
        Ran ran = check("System.exit(0);");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("Mine: it called System.exit at Mine.java:4");
    }

    @Test
    void aLoopIsIncomplete() throws IOException {
        Ran ran = check("while (true) System.out.println();", "--timeout", "1ms");
        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.out()).contains("Verdict: incomplete", "Does it loop?");
    }

    @Test
    void aFileWithoutTheMethodIsToldTheSignature() throws IOException {
        Ran ran = Ran.crosscheck("check-model", Files.writeString(folder.resolve("Empty.java"), "class Empty {}"));
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("void post(Model model, IntVar[][] cells)");
    }
}
