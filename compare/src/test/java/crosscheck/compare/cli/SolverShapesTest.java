package crosscheck.compare.cli;

import static crosscheck.compare.Fixtures.EXAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.Loaded;
import crosscheck.compare.validate.Specimen;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Variant solvers, counters and whole programs, from the command line. */
class SolverShapesTest {
    private static final String DIGITS = EXAMPLE.replace('.', '0').replaceAll("\\d", "$0,");

    /** The same text is C, Java and JavaScript but for the declarations. */
    private static final String SEARCH = """
            for (VAR d = 1; d <= 9 && g[at] == 0; d++) {
                VAR clashes = 0;
                for (VAR i = 0; i < 81; i++)
                    if (g[i] == d && (i - i % 9 == at - at % 9 || i % 9 == at % 9
                            || (i - i % 27 == at - at % 27 && i % 9 - i % 3 == at % 9 - at % 3))) clashes++;
                if (clashes > 0) continue;
                g[at] = d;
                if (go(at + 1) > 0) return 1;
                g[at] = 0;
            }
            """;

    private static final String GO =
            "{ while (at < 81 && g[at] != 0) at++; if (at == 81) return 1; " + SEARCH + " return 0; }\n";

    @TempDir
    Path folder;

    private Ran validate(String name, String source, Object... more) throws IOException {
        Path file = Loaded.assumingItsTool(Files.writeString(folder.resolve(name), source));
        return Ran.crosscheck(Stream.concat(Stream.of("validate", file, "--timeout", "1s"), Stream.of(more))
                .toArray());
    }

    @Test
    @Tag("shared")
    void eachReportedCaseGetsItsVerdict() throws Exception {
        Path cases = Fixtures.shared("reported/more-solvers");
        // Debian's Python is the one that has z3 and PuLP.
        Installed installed = new Installed(folder).with("PATH", "/usr/bin:" + System.getenv("PATH"));
        String run = "cd '" + cases + "' && $C validate --timeout 2s --json ";
        List<JsonNode> rows = new ArrayList<>();
        for (String some :
                List.of("$(ls | grep -v array-diagonal)", "*-array-diagonal $(cat right-array-diagonal.args)")) {
            JsonMapper.shared()
                    .readTree(installed.run(run + some).out())
                    .get("submissions")
                    .forEach(rows::add);
        }
        assertThat(rows)
                .hasSize(cases.toFile().listFiles(File::isDirectory).length)
                .allSatisfy(row -> {
                    String name = row.get("name").asString();
                    String expected = name.startsWith("right")
                            ? "pass"
                            : name.contains("borrows") ? "untested" : name.contains("loops") ? "incomplete" : "fail";
                    assertThat(row.get("verdict").asString()).as("%s", row).isEqualTo(expected);
                });
    }

    @ParameterizedTest
    @Tag("system")
    @ValueSource(strings = {"Main.java", "main.c", "main.js"})
    void aProgramWithItsPuzzleWrittenInIsJudged(String name) throws IOException {
        String source =
                switch (name) {
                    case "Main.java" ->
                        "class Main { public static void main(String[] a) { int[] g = {" + DIGITS + "};\n"
                                + "class S { int go(int at) " + GO
                                + "} new S().go(0); System.out.println(Arrays.toString(g)); } }";
                    case "main.c" ->
                        "#include <stdio.h>\nint g[] = {" + DIGITS + "};\nint go(int at) " + GO
                                + "int main() { go(0); for (int i = 0; i < 81; i++) printf(\"%d\", g[i]); }";
                    default ->
                        "{ const g = [" + DIGITS + "];\nconst go = (at) => " + GO + "go(0); console.log(g.join('')); }";
                };
        String wrong =
                source.replace("VAR", name.endsWith("js") ? "let" : "int").replace("at % 27", "at % 26");
        assertThat(validate(name, wrong).out()).startsWith("FAIL").contains("our puzzle in place of its own");
    }

    @Test
    @Tag("system")
    void aFunctionInCIsCalledWhateverTheOrderOfItsParameters() throws IOException {
        String source = "int *g;\nint go(int at) " + GO.replace("VAR", "int")
                + "int solve(int start, int *board) { g = board; return go(start); }";
        assertThat(validate("solver.c", source).out()).startsWith("PASS").contains("solve(0, board)");
    }

    @Test
    void aSolverThatWantsItsFirstBlankIsNotFailedForAStartAtZero() throws IOException {
        String source = "class S { static int[] g; static int go(int at) " + GO.replace("VAR", "int")
                + "static boolean solve(int[] board, int at) { g = board; return board[at] == 0 && go(at) > 0; } }";
        assertThat(validate("S.java", source, "--entry", "S.solve").out()).startsWith("UNTESTED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int countSolutions(int[] board, int k) { return Math.min(k, all(board)); }             | PASS
            int countSolutions(int[] board, int limit) { return Math.min(limit, all(board)); }     | PASS
            int countSolutions(int[] board, int limit) { return all(board) > limit ? -1 : n; }     | PASS
            int countSolutions(int[] board, int limit) { return Math.min(limit - 1, all(board)); } | FAIL
            int countSolutions(int[] board, int limit) { return Math.min(2, all(board)); }         | FAIL
            int countSolutions(int[] board, int timeLimit) { return Math.min(2, all(board)); }     | PASS
            boolean hasAtLeastOneSolution(int[] board) { return all(board) > 0; }                  | PASS
            boolean hasUniqueSolution(int[] board) { return all(board) < 2; }                      | FAIL
            """)
    void aCounterOrATestIsHeldToItsOwnResult(String method, String verdict) throws IOException {
        String source =
                "class Counter { int[] g; int n; int all(int[] board) { g = board; go(0); return n; } int go(int at) "
                        + GO.replace("VAR", "int")
                                .replace("if (at == 81) return 1;", "if (at == 81) return ++n < 5000 ? 0 : 1;")
                        + method + "}";
        assertThat(validate("Counter.java", source).out())
                .startsWith(verdict)
                .contains(method.replaceAll("\\w+ (\\w+).*", "$1"));
    }

    @Test
    void aNamedTestOfTheBoardIsNotFailedAsASolver() throws IOException {
        String source = "class S { static boolean isFull(int[][] board) { return false; } }";
        assertThat(validate("S.java", source, "--entry", "S.isFull").out()).startsWith("UNTESTED");
    }

    @Test
    void aCounterIsNoSolverForASolutionInAField() throws IOException {
        String source = "class Counter { private int[] g; private int go(int at) " + GO.replace("VAR", "int")
                + "int countSolutions(int[] board) { g = board.clone(); return go(0); } }";
        assertThat(validate("Counter.java", source).out())
                .startsWith("FAIL")
                .contains("as a counter", "it claims a unique solution");
    }

    @ParameterizedTest
    @Tag("system")
    @CsvSource({
        "$C count - --limit 5000, PASS",
        "$C count - --limit 2, counting up to 2",
        "$C count - | sed s/^6$/7/, FAIL"
    })
    void aProgramsCountsAreChecked(String command, String expected) throws Exception {
        Installed installed = new Installed(folder);
        assertThat(installed
                        .run("export C; $C validate --timeout 1s --exec '" + command + "'")
                        .out())
                .contains(expected);
    }

    @Test
    @Tag("system")
    void aJsonProgramThatSolvesRightlyIsFailedForAWrongCount() throws Exception {
        Path program = Files.writeString(folder.resolve("both.sh"), """
                read first
                givens() { { echo "$first"; cat; } | sed -u 's/.*"givens":"\\([^"]*\\)".*/\\1/'; }
                case $first in
                  *'"limit":1}') givens | $C solve - | sed -u 's/.*/{"solutions": ["&"]}/' ;;
                  *) givens | $C count - --limit 5000 | sed -u 's/^6$/7/; s/.*/{"count": &}/' ;;
                esac
                """);
        assertThat(new Installed(folder)
                        .run("export C; $C validate --timeout 1s --exec 'json:sh " + program + "'")
                        .out())
                .contains("FAIL", "it counts 7 solutions");
    }

    @Test
    void anEngineCannotBeBorrowedByReflection() throws IOException {
        String borrow =
                "try { Class.forName(\"crosscheck.handwritten.MrvSolver\"); } catch (Exception e) { return; } fill(board, 0);";
        assertThat(Ran.crosscheck("validate", Specimen.doing(borrow).writeIn(folder))
                        .status())
                .isEqualTo(1);
    }

    @Test
    void aLibraryOnTheClassPathIsFound() throws IOException {
        Path library = Files.writeString(
                Files.createDirectory(folder.resolve("lib")).resolve("Start.java"),
                "public class Start { public static int at() { return 0; } }");
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, library.toString()))
                .isZero();
        Path solver = Specimen.doing("fill(board, Start.at());").writeIn(folder);
        assertThat(Ran.crosscheck("validate", solver, "--timeout", "1s", "--classpath", library.getParent())
                        .out())
                .startsWith("PASS");
    }

    @Test
    void anotherLanguageIsNamed() throws IOException {
        Ran ran = Ran.crosscheck("validate", Files.writeString(folder.resolve("sudoku.rs"), "fn main() {}"));
        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.out()).startsWith("UNTESTED").contains("Rust");
    }

    @Test
    void aSolverOfGridsCannotBeForManySetsOfCages() throws IOException {
        Ran ran = Ran.crosscheck("validate", "--exec", "cat", "--rules", "suite:killer");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.out() + ran.err()).contains("name the one puzzle");
    }
}
