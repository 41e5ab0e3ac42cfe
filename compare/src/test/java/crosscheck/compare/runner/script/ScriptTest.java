package crosscheck.compare.runner.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.Fixtures;
import crosscheck.compare.cli.Ran;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.program.Program;
import crosscheck.compare.runner.source.SourceFinder;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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

    static Stream<Arguments> needy() {
        return Stream.of(
                Arguments.of(
                        "X.java", "class X extends java.awt.Frame { void solve(int[][] g) {} }", "HeadlessException"),
                Arguments.of(
                        "X.java",
                        "class X { void solve(int[][] g) throws Exception { new java.io.FileReader(\"x.cfg\"); } }",
                        "x.cfg"),
                Arguments.of(
                        "X.java",
                        "class X { void solve(int[][] g) { new java.util.Scanner(System.in).next(); } }",
                        "NoSuchElement"),
                Arguments.of("s.py", "delay = input()\ndef solve(g): print(delay)", "EOFError"),
                Arguments.of("s.js", "function solve(g) { document.title = g; }", "document is not defined"));
    }

    @ParameterizedTest
    @MethodSource("needy")
    void whatItsSurroundingsLackLeavesASolverUntested(String name, String source, String lack) throws IOException {
        Ran ran = Ran.crosscheck("validate", Files.writeString(folder.resolve(name), source), "--entry=solve");
        assertThat(ran.out()).startsWith("UNTESTED").contains("not given here", lack);
        assertThat(ran.status()).isEqualTo(3);
    }

    static Stream<Arguments> onePuzzlePerRun() {
        return Stream.of(
                Arguments.of(
                        "s.py",
                        PYTHON.replace("solve(", "go(")
                                + "done = False\ndef solve(g):\n    global done\n    done = done or go(g)\n"),
                Arguments.of(
                        "s.js",
                        JAVASCRIPT.replace("solve(", "go(") + "let done; function solve(g) { done = done || go(g); }"),
                Arguments.of(
                        "s.cpp",
                        CPP.replace("solve(", "go(")
                                + "int board[9][9], done;\nvoid solve() { done = done || go(board); }"));
    }

    @ParameterizedTest
    @MethodSource("onePuzzlePerRun")
    void aSolverForOnePuzzlePerRunIsLoadedAfresh(String name, String source) throws IOException {
        assertThat(entry(Files.writeString(folder.resolve(name), source))).endsWith("; loaded afresh for each puzzle");
    }

    private static String entry(Path path) throws IOException {
        return SourceFinder.at(path).subject("").entry();
    }

    @Test
    void leetCodesFormFailsForStateThatItKeeps() throws IOException {
        String source = PYTHON.replace("solve(", "go(")
                        .replace("== 0", "== '.'")
                        .replace("= 0 #", "= '.' #")
                        .replace("range(1, 10)", "'123456789'")
                + "class Solution:\n    done = False\n    def solveSudoku(self, g): Solution.done = self.done or go(g)\n";
        assertThat(Ran.crosscheck("validate", Files.writeString(folder.resolve("s.py"), source))
                        .out())
                .startsWith("FAIL")
                .contains("1 other");
    }

    @Test
    void theFilesOfOneCppProgramAreBuiltTogether() throws IOException {
        Files.writeString(folder.resolve("all.h"), "struct Game { bool solve(int g[9][9]); };\nbool go(int g[9][9]);");
        Files.writeString(
                folder.resolve("game.cpp"), "#include \"all.h\"\nbool Game::solve(int g[9][9]) { return go(g); }");
        Files.writeString(
                folder.resolve("main.cpp"), "#include \"all.h\"\nint main() { int g[9][9] = {}; Game().solve(g); }");
        assertThatThrownBy(() -> entry(folder)).hasMessageEndingWith("must define this once: go(int (*) [9])\n");

        Files.writeString(folder.resolve("go.cpp"), CPP.replace("solve(", "go(").replace("int main() {}", ""));
        assertThat(entry(folder)).isEqualTo("Game().solve(int[9][9])");
    }

    @Test
    void aFrontEndThatCannotBeCalledGivesWayToTheSolverThatItImports() throws IOException {
        Files.writeString(folder.resolve("app.py"), "import search\ndef solve_typed(): search.solve(input())");
        Files.writeString(
                folder.resolve("search.py"),
                PYTHON.replace("print(\"ready\", input())", "from itertools import product"));
        assertThat(entry(folder)).isEqualTo("solve(list[list[int]])");
    }

    @Test
    void javaScriptSkipsItsDemonstrationAndMakesAnObjectOfAFunctionWithMethods() throws IOException {
        String source = JAVASCRIPT.replace("solve(", "go(") + """
                function Game(g) { this.g = g; }
                Game.prototype.solve = function () { return go(this.g); };
                for (;;) {
                  new Game([]).solve();
                }
                """;
        assertThat(entry(Files.writeString(folder.resolve("s.js"), source))).isEqualTo("new Game(number[][]).solve()");
    }

    @Test
    void aProgramThatDoesNotFinishLoadingHasNoOutput() {
        assertThat(new Program("exec sleep 60").output(Duration.ofMillis(50))).isEmpty();
    }

    static Stream<Arguments> unusual() {
        String search = PYTHON.replace("solve(", "go(");
        return Stream.of(
                Arguments.of(
                        PYTHON.replace("== 0", "== '-'")
                                .replace("= 0 #", "= '-' #")
                                .replace("range(1, 10)", "'123456789'"),
                        "solve(list[list[str]]); blanks as '-'"),
                Arguments.of(
                        search
                                + "def solve(p):\n    g = deepcopy(p)\n    go(g)\n    return [a - b for a, b in zip(chain(*g), chain(*p))]\n",
                        "solve(list[list[int]])"));
    }

    @ParameterizedTest
    @MethodSource("unusual")
    void blanksMayBeDashesAndAResultMayLeaveOutTheGivens(String source, String entry) throws IOException {
        Subject solver = SourceFinder.at(Files.writeString(folder.resolve("s.py"), source))
                .subject("");
        Duration limit = Duration.ofSeconds(30);
        Answerer answerer = solver.open(new Terms(1, limit, 9, false));
        Reply reply = answerer.answer(List.of(PuzzleReader.parse(Fixtures.EXAMPLE)), limit)
                .get(0);
        answerer.reset();
        assertThat(solver.entry()).isEqualTo(entry);
        assertThat(reply.grids()).singleElement().hasToString(Fixtures.EXAMPLE_SOLUTION);
    }

    @Test
    void theNearestMissIsTheFunctionThatSearches() throws IOException {
        Path file = Files.writeString(folder.resolve("s.py"), "def go(g): return g.more and go(g)\ndef show(g): pass");
        assertThatThrownBy(() -> entry(file)).hasMessageContaining("the nearest miss is go(");
    }
}
