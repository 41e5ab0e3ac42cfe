package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.validate.Specimen;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.io.output.BrokenWriter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import tools.jackson.databind.JsonNode;

class ValidateCommandTest {
    @TempDir
    Path folder;

    @Test
    void aSavedFailureFailsAgainUntilItIsMended() throws IOException {
        Path file = Specimen.STALE_BOX.writeIn(folder);
        Path saved = folder.resolve("failures.json");
        Ran first = Ran.crosscheck("validate", file, "--save", saved);
        assertThat(first.status()).isOne();
        assertThat(first.out())
                .contains("FAIL", "3 blanks", "expected", "got", "Hint: The undo leaves the box table marked");

        Ran again = Ran.crosscheck("validate", file, "--replay", saved, "--json");
        JsonNode failure = again.json().get("failures").get(0);
        assertThat(again.json().get("verdict").asString()).isEqualTo("fail");
        assertThat(failure.get("kind").asString()).isEqualTo("unsolved");
        assertThat(first.out())
                .contains(failure.get("puzzle").asString(), failure.get("hint").asString());

        Files.copy(Specimen.PLAIN.writeIn(folder), file, StandardCopyOption.REPLACE_EXISTING);
        Ran mended = Ran.crosscheck("validate", file, "--replay", saved);
        assertThat(mended.status()).isZero();
        assertThat(mended.out()).contains("PASS", "1 puzzle right");
    }

    @Test
    void aClassGetsARowEachAndAReportThatKeepsItsTextAsText() throws Exception {
        Specimen.of("masks").writeIn(folder);
        Specimen.doing("throw new Error(\"</failure> & \\0 \\uffff\");").writeIn(folder);
        Specimen.of("links", "return false;", "return false").writeIn(folder);
        Path report = folder.resolve("report.xml");
        Ran ran = Ran.crosscheck("validate", folder, "--junit", report, "--timeout=1s");
        assertThat(ran.status()).isOne();
        assertThat(ran.out())
                .containsPattern("doing +fail")
                .containsPattern("links +untested .*error: ';' expected")
                .containsPattern("masks +pass");
        assertThat(ran.err()).isEmpty();
        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getDocumentElement();
        assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
                .containsExactly("3", "1", "1");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("</failure> &", "at Solution.java:11: throw new Error");
    }

    @Test
    void ownPuzzlesAreAskedAndOnesThatItCannotTakeLeaveTheVerdictOpen() throws IOException {
        Path picky = Specimen.of(
                        "masks",
                        "search(board);\n    }",
                        "if (!new String(board[0]).equals(\"53..7....\")) search(board); }")
                .writeIn(folder.resolve("picky"));
        assertThat(Ran.crosscheck("validate", picky, "--timeout=1s", "--puzzles", Fixtures.EXAMPLE)
                        .status())
                .isOne();
        Ran ran = Ran.crosscheck("validate", picky, "--timeout=1s", "--puzzles", "1234341221434.21", "--json");
        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.json().get("verdict").asString()).isEqualTo("incomplete");
    }

    @Test
    void aProgramsReproducerIsACommandThatShowsTheFault() throws Exception {
        // It gives back each board with 1 for every blank, and prints nothing until its input ends.
        String command = "sh " + Files.writeString(folder.resolve("ones.sh"), "tr '.' 1");
        Ran ran = Ran.crosscheck("validate", "--exec", command);
        assertThat(ran.status()).isOne();
        assertThat(ran.out()).endsWith("sh -c '" + command + "'\n");
        Process shell =
                new ProcessBuilder("sh", "-c", ran.out().substring(ran.out().indexOf("printf"))).start();
        Grid answer = PuzzleReader.parse(new String(shell.getInputStream().readAllBytes(), UTF_8))
                .givens();
        assertThat(Checker.check(Puzzle.empty(Layout.classic(9)), answer)
                        .orElseThrow()
                        .message())
                .isSubstringOf(ran.out());
    }

    @Test
    void aClosedPipeLosesNeitherTheExitStatusNorTheReport() throws IOException {
        Writer closed = new BrokenWriter(() -> new Streams.ClosedPipe());
        Streams streams =
                new Streams(InputStream.nullInputStream(), closed, new PrintWriter(Writer.nullWriter()), false);
        Path broken = Specimen.doing("not Java").writeIn(folder);
        Path report = folder.resolve("report.xml");
        assertThat(Main.run(streams, "validate", broken.toString(), "--junit", report.toString()))
                .isEqualTo(2);
        assertThat(report).content().contains("errors=\"1\"");
    }

    @Test
    @Tag("system")
    void aRealProgramPassesEvenBehindABuffer() {
        assertThat(Ran.crosscheck("validate", "--exec", "qqwing --solve --one-line")
                        .status())
                .isZero();
        Ran buffered = Ran.crosscheck("validate", "--exec", "tac | tac | qqwing --solve --one-line", "--any-board");
        assertThat(buffered.status()).as(buffered.out()).isZero();
    }

    @Test
    void aChocoModelIsValidatedAsCompareRacesIt() throws IOException {
        Path model = Files.writeString(
                folder.resolve("Rows.java"),
                "class Rows { void post(org.chocosolver.solver.Model m, org.chocosolver.solver.variables.IntVar[][] c) { for (var row : c) m.allDifferent(row).post(); } }");
        assertThat(Ran.crosscheck("validate", model, "--json")
                        .json()
                        .at("/failures/0/kind")
                        .asString())
                .isEqualTo("broken-rule");
    }

    @Test
    void badInputGetsItsCauseAndStatusTwo() throws IOException {
        Path broken = Specimen.doing("int x = \"\";").writeIn(folder);
        Path text = Files.writeString(folder.resolve("puzzles.txt"), Fixtures.EXAMPLE);
        Map.of(
                        List.of(), "name a source file",
                        List.of(broken), "Solution.java:11: error: incompatible types",
                        List.of(folder.resolve("Gone.java")), "no such file",
                        List.of(text), "not a .java, .py, .js, .c, .cpp or .mzn file",
                        List.of(broken, "--replay", text), "use --puzzles",
                        List.of(broken, "--save", broken), "will not write a report over",
                        List.of(broken, "--junit", folder.resolve("a/b.xml")), "no such folder",
                        List.of("--exec", folder.resolve("gone")), "not found")
                .forEach((args, cause) -> {
                    Ran ran = Ran.crosscheck(
                            Stream.concat(Stream.of("validate"), args.stream()).toArray());
                    assertThat(ran.err()).contains(cause);
                    assertThat(ran.status()).isEqualTo(2);
                });
    }
}
