package crosscheck.compare.runner.script;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.cli.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("system")
class ScriptTest {
    private static final String PYTHON = """
            def fits(g, r, c, d):
                return all(d not in (g[r][i], g[i][c], g[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3]) for i in range(9))
            def solve(g):
                for r, c in product(range(9), repeat=2):
                    if g[r][c] == 0:
                        for d in range(1, 10):
                            if fits(g, r, c, d):
                                g[r][c] = d
                                if solve(g): return True
                                g[r][c] = 0 # undo
                        return False
                return True
            print("ready", input())
            """;
    private static final String JAVASCRIPT = """
            const fits = (g, r, c, d) => g.every((row, i) => ![g[r][i], row[c], g[r - r % 3 + (i / 3 | 0)][c - c % 3 + i % 3]].includes(d));
            function solve(g) {
              const cell = g.flat().indexOf(0), r = cell / 9 | 0, c = cell % 9;
              if (cell < 0) return true;
              for (let d = 1; d <= 9; d++) {
                if (!fits(g, r, c, d)) continue;
                g[r][c] = d;
                if (solve(g)) return true;
                g[r][c] = 0; // undo
              }
              return false;
            }
            console.log("ready");
            """;
    private static final String CPP = """
            #include <cstdio>
            #define N 9
            bool solve(int g[N][N]) {
              for (int r = 0; r < N; r++) for (int c = 0; c < N; c++) if (g[r][c] == 0) {
                for (int d = 1; d <= N; d++) {
                  bool fits = true;
                  for (int i = 0; i < N; i++) fits &= g[r][i] != d && g[i][c] != d && g[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != d;
                  if (!fits) continue;
                  g[r][c] = d;
                  if (solve(g)) return true;
                  g[r][c] = 0; // undo
                }
                return false;
              }
              return std::puts("done");
            }
            int main() {}
            """;

    @TempDir
    Path folder;

    static Stream<Arguments> solvers() {
        return Stream.of(Arguments.of("s.py", PYTHON), Arguments.of("s.js", JAVASCRIPT), Arguments.of("s.cpp", CPP));
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void aPlainSolverPassesAndRacesAndOneWithoutItsUndoIsShrunk(String name, String source) throws IOException {
        Path file = Files.writeString(folder.resolve(name), source);
        assertThat(Ran.crosscheck("validate", file).out()).startsWith("PASS");
        assertThat(Ran.crosscheck(
                                "compare",
                                Fixtures.EXAMPLE,
                                "--engines=mrv",
                                "--rounds=1",
                                "--warmup=1ms",
                                "--java",
                                file)
                        .out())
                .startsWith("agree");

        Files.writeString(file, source.replaceFirst("g\\[r]\\[c] = 0;? (#|//) undo", ""));
        assertThat(Ran.crosscheck("validate", file).out())
                .startsWith("FAIL")
                .containsPattern("On this puzzle with \\d blanks")
                .contains("Hint: ");
    }

    @Test
    void pythonThatRaisesOrNeverEndsIsShownItsLine() throws IOException {
        Path file = Files.writeString(folder.resolve("s.py"), PYTHON.replace("g[r][c] = 0 # undo", "g[r][c + 9] = 0"));
        assertThat(Ran.crosscheck("validate", file).out())
                .contains("it raised IndexError", "at s.py:10: g[r][c + 9] = 0");

        Files.writeString(
                file,
                PYTHON.replace(
                        "def solve(g):\n", "def solve(g):\n    while sum(row.count(0) for row in g) > 52: pass\n"));
        Ran ran = Ran.crosscheck("validate", file, "--timeout=2s");
        assertThat(ran.out()).startsWith("INCOMPLETE").contains("sat at s.py:4");
        assertThat(ran.status()).isEqualTo(3);
    }

    static Stream<Arguments> doubtful() {
        String search = PYTHON.replace("solve(", "go(");
        return Stream.of(
                Arguments.of(search + "def solve(g):\n    return len(g) < 0 and go(g)\n", 3),
                Arguments.of(
                        "seen = []\n" + PYTHON.replace("return all(", "return not seen or all(")
                                + "if __name__ == '__main__': seen.append(1)\n",
                        3),
                Arguments.of(
                        "seen = []\ndef init_solver(): seen.append(1)\ninit_solver()\n"
                                + PYTHON.replace("return all(", "return not seen or all("),
                        0),
                Arguments.of(search + "class Solution:\n    def solveSudoku(self, mat): go(mat)\n", 0));
    }

    @ParameterizedTest
    @MethodSource("doubtful")
    void neitherAHelperNorATableThatWeDidNotFillDecidesTheVerdict(String source, int status) throws IOException {
        Ran ran = Ran.crosscheck("validate", Files.writeString(folder.resolve("s.py"), source), "--timeout=2s");
        assertThat(ran.status()).as(ran.out()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({"s.py, def solve(:, SyntaxError", "s.js, function solve( {, SyntaxError", "s.cpp, bool solve( {, error"
    })
    void sourceThatDoesNotCompileGetsTheCompilersMessage(String name, String source, String message)
            throws IOException {
        Ran ran = Ran.crosscheck("validate", Files.writeString(folder.resolve(name), source));
        assertThat(ran.err()).contains(name, message);
        assertThat(ran.status()).isEqualTo(2);
    }
}
