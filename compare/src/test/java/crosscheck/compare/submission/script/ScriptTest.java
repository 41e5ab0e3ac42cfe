package crosscheck.compare.submission.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.Fixtures;
import crosscheck.compare.Loaded;
import crosscheck.compare.benchmark.run.Races;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.submission.source.SourceFinder;
import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.teach.reading.Models;
import crosscheck.compare.validate.Validator;
import crosscheck.compare.validate.output.SolverMarker;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Untested;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each test is skipped where its language is not installed. */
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

    private Path write(String name, String source) throws IOException {
        return Loaded.assumingItsTool(Files.writeString(folder.resolve(name), source));
    }

    /** The story of a hunt with this timeout. */
    private static String validate(Path file, long millis) throws IOException {
        return new SolverMarker(
                        new Validator(false, Duration.ofMillis(millis)),
                        Optional.empty(),
                        notice -> {},
                        Optional.empty())
                .mark("it", List.of(file), Loaded.solver(file))
                .story();
    }

    @ParameterizedTest
    @MethodSource("solvers")
    void aPlainSolverRacesAndOneWithoutItsUndoIsShrunk(String name, String source) throws IOException {
        Results race = Races.alone(Fixtures.EXAMPLE, folder.resolve("run"), Loaded.solver(write(name, source)));
        assertThat(race.proved(0)).isOne();
        assertThat(validate(write(name, source.replaceFirst("g\\[r]\\[c] = 0;? (#|//) undo", "")), 4000))
                .startsWith("FAIL")
                .containsPattern("On this puzzle with \\d blanks")
                .contains("Hint: ");
    }

    @Test
    void pythonThatRaisesOrNeverEndsIsShownItsLine() throws IOException {
        Path file = write("s.py", PYTHON.replace("g[r][c] = 0 # undo", "g[r][c + 9] = 0"));
        assertThat(validate(file, 1000)).contains("it raised IndexError", "at s.py:10: g[r][c + 9] = 0");
        Files.writeString(
                file,
                PYTHON.replace(
                        "def solve(g):\n", "def solve(g):\n    while sum(row.count(0) for row in g) > 52: pass\n"));
        assertThat(validate(file, 100)).startsWith("INCOMPLETE").contains("sat at s.py:4");
    }

    static Stream<String> doubtful() {
        return Stream.of(
                PYTHON.replace("solve(", "go(") + "def solve(g):\n    return len(g) < 0 and go(g)\n",
                "seen = []\n" + PYTHON.replace("return all(", "return not seen or all(")
                        + "if __name__ == '__main__': seen.append(1)\n");
    }

    @ParameterizedTest
    @MethodSource("doubtful")
    void neitherAHelperNorATableThatWeDidNotFillDecidesTheVerdict(String source) throws IOException {
        Path file = write("s.py", source);
        assertThatThrownBy(() -> Loaded.solver(file)).isInstanceOf(Untested.class);
    }

    @ParameterizedTest
    @CsvSource({"s.py, def solve(:, SyntaxError", "s.js, function solve( {, SyntaxError", "s.cpp, bool solve( {, error"
    })
    void sourceThatDoesNotCompileGetsTheCompilersMessage(String name, String source, String message)
            throws IOException {
        Path file = write(name, source);
        assertThatThrownBy(() -> Loaded.solver(file))
                .isInstanceOf(CompileException.class)
                .satisfies(refusal -> assertThat(
                                refusal.getMessage().lines().findFirst().orElseThrow())
                        .contains(name, message));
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
                Arguments.of("s.py", "def solve(g): return xrange(9)", "Python 2"),
                Arguments.of("s.js", "function solve(g) { document.title = g; }", "document is not defined"));
    }

    @ParameterizedTest
    @MethodSource("needy")
    void whatItsSurroundingsLackLeavesASolverUntested(String name, String source, String lack) throws IOException {
        Subject solver = Loaded.solver("solve", write(name, source));
        Validator validator = new Validator(false, Duration.ofSeconds(1));
        assertThatThrownBy(() -> validator.validate(solver, validator.worker(solver, Optional.empty(), notice -> {})))
                .isInstanceOf(Untested.class)
                .hasMessageContainingAll("not given here", lack);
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
        assertThat(entry(write(name, source))).endsWith("; loaded afresh for each puzzle");
    }

    @Tag("slow")
    @Test
    void stateThatShowsOnlyAfterManyPuzzlesIsNoFaultOfASolverThatPromisesNothing() throws IOException {
        String source =
                JAVASCRIPT.replace("solve(", "go(") + "let runs = 0; const solve = (g) => ++runs < 30 && go(g);";
        assertThat(validate(write("s.js", source), 1000)).startsWith("PASS").contains("loaded afresh");
    }

    @Test
    void aWrongGridThatItReturnsIsItsAnswerThoughTheBoardIsRight() throws IOException {
        String source = PYTHON.replace("solve(", "go(") + "def solve(g):\n    go(g)\n    return list(zip(*g))\n";
        assertThat(validate(write("s.py", source), 1000)).startsWith("FAIL").contains("Hint: ");
    }

    @Test
    void javaScriptThatAsksToBeStrictIs() throws IOException {
        String source =
                "/* A solver. */\n'use strict';\n" + JAVASCRIPT.replace("const cell =", "steps = 0; const cell =");
        Path file = write("s.js", source);
        assertThatThrownBy(() -> entry(file)).hasMessageContaining("steps is not defined");
    }

    static Stream<Arguments> preparedByMain() {
        String python = PYTHON.replace("# undo", "; undos[0] += 1");
        String javaScript = "let undos;\n" + JAVASCRIPT.replace("// undo", "undos[0]++;");
        return Stream.of(
                Arguments.of("s.py", python + "if __name__ == '__main__':\n    undos = [0]\n"),
                Arguments.of("s.py", "undos = None\n" + python + "def main():\n    global undos\n    undos = [0]\n"),
                Arguments.of("s.js", javaScript + "function main() { undos = [0]; }"),
                Arguments.of("s.js", javaScript + "if (require.main === module) { undos = [0]; solve([]); }"),
                Arguments.of(
                        "s.cpp",
                        "int *undos;\n"
                                + CPP.replace("// undo", "undos[0]++;")
                                        .replace("main() {}", "main() { undos = new int[1]; }")));
    }

    @ParameterizedTest
    @MethodSource("preparedByMain")
    void aCrashForLackOfWhatMainPreparesIsNoFailure(String name, String source) throws IOException {
        Path file = write(name, source);
        assertThatThrownBy(() -> validate(file, 1000))
                .isInstanceOf(Untested.class)
                .hasMessageContaining("a variable that main prepares");
    }

    private static String entry(Path path) throws IOException {
        return (Files.isDirectory(path)
                        ? Models.solverIn(SourceFinder.at(path), SourceOptions.named(""))
                        : Loaded.solver(path))
                .entry();
    }

    @Test
    void leetCodesFormFailsForStateThatItKeeps() throws IOException {
        String source = PYTHON.replace("solve(", "go(")
                        .replace("== 0", "== '.'")
                        .replace("= 0 #", "= '.' #")
                        .replace("range(1, 10)", "'123456789'")
                + "class Solution:\n    done = False\n    def solveSudoku(self, g): Solution.done = self.done or go(g)\n";
        assertThat(validate(write("s.py", source), 1000)).startsWith("FAIL").contains("1 other");
    }

    @Test
    void theFilesOfOneCppProgramAreBuiltTogether() throws IOException {
        write("all.h", "struct Game { bool solve(int g[9][9]); };\nbool go(int g[9][9]);");
        write("game.cpp", "#include \"all.h\"\nbool Game::solve(int g[9][9]) { return go(g); }");
        write("main.cpp", "#include \"all.h\"\nint main() { int g[9][9] = {}; Game().solve(g); }");

        write("go.cpp", CPP.replace("solve(", "go(").replace("int main() {}", ""));
        assertThat(entry(folder)).isEqualTo("Game.solve(int[9][9])");
    }

    @Test
    void aFrontEndThatCannotBeCalledGivesWayToTheSolverThatItImports() throws IOException {
        write("app.py", "import search\ndef solve_typed(): search.solve(input())");
        write("search.py", PYTHON.replace("print(\"ready\", input())", "from itertools import product"));
        assertThat(entry(folder)).isEqualTo("solve(rows of numbers)");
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
        assertThat(entry(write("s.js", source))).isEqualTo("new Game(rows of numbers), then solve()");
    }

    static Stream<Arguments> unusual() {
        String search = PYTHON.replace("solve(", "go(");
        String dashes =
                PYTHON.replace("== 0", "== '-'").replace("= 0 #", "= '-' #").replace("range(1, 10)", "'123456789'");
        return Stream.of(
                Arguments.of("s.py", dashes, "solve(rows of characters); blanks as '-'"),
                Arguments.of(
                        "s.py",
                        search
                                + "def solve(p):\n    g = deepcopy(p)\n    go(g)\n    return [a - b for a, b in zip(chain(*g), chain(*p))]\n",
                        "solve(rows of numbers)"),
                Arguments.of(
                        "s.py",
                        "seen = []\ndef init_solver(): seen.append(1)\ninit_solver()\n"
                                + PYTHON.replace("return all(", "return not seen or all("),
                        "solve(rows of numbers)"),
                Arguments.of(
                        "s.py",
                        search + "class Solution:\n    def solveSudoku(self, mat): go(mat)\n",
                        "Solution.solveSudoku(rows of numbers)"),
                Arguments.of(
                        "s.py",
                        "'Doc.'\nfrom __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass Cell:\n    next: Later\n"
                                + PYTHON,
                        "solve(rows of numbers)"),
                Arguments.of(
                        "s.py",
                        search
                                + "def solve(p):\n    g = deepcopy(p)\n    go(g)\n    for row in g: print(*row)\n    input()\n",
                        "solve(rows of numbers); answer printed"),
                Arguments.of(
                        "s.py",
                        PYTHON.replace(
                                "if solve(g): return True",
                                "yield g\n                    if (yield from solve(g)): return True"),
                        "solve(rows of numbers)"),
                Arguments.of(
                        "s.py",
                        search
                                + "def solve(g):\n    if log2(2) == bisect.bisect_left([0], pow(3, 2, 4)) and go(g): yield deepcopy(g)\n    while True: pass\n",
                        "solve(rows of numbers)"),
                Arguments.of(
                        "s.js",
                        JAVASCRIPT.replace("solve(", "go(") + "async function solve(g) { await null; return go(g); }",
                        "solve(rows of numbers)"),
                Arguments.of(
                        "s.mjs",
                        "import assert from 'node:assert';\n"
                                + JAVASCRIPT.replace("function solve(g) {", "export function solve(g) { assert(g);"),
                        "solve(rows of numbers)"));
    }

    @ParameterizedTest
    @MethodSource("unusual")
    void anUnusualShapeIsCalledAndRead(String name, String source, String entry) throws IOException {
        Subject solver = Loaded.solver(write(name, source));
        assertThat(solver.entry()).isEqualTo(entry);
        assertThat(Loaded.replies(solver, PuzzleReader.parse(Fixtures.EXAMPLE))
                        .get(0)
                        .grids())
                .singleElement()
                .hasToString(Fixtures.EXAMPLE_SOLUTION);
    }

    @Test
    void aCallOfAnotherFunctionWithASimilarNameDoesNotMakeASolverAHelper() throws IOException {
        String source = JAVASCRIPT.replace("g[r][c] = 0; // undo", "")
                + "function where() { return require('path').resolve('.'); }";
        assertThat(entry(write("s.js", source))).isEqualTo("solve(rows of numbers)");
    }

    @Test
    void aModuleMayImportItsNeighbours() throws IOException {
        write(
                "search.js",
                JAVASCRIPT.replace("function solve(", "export function go(").replace("(solve(", "(go("));
        assertThat(entry(write("s.js", "import {go} from './search.js';\nconst solve = (g) => go(g);")))
                .isEqualTo("solve(rows of numbers)");
    }

    @Test
    void theNearestMissIsTheFunctionThatSearches() throws IOException {
        Path file = write("s.py", "def go(g): return g.more and go(g)\ndef show(g): pass");
        assertThatThrownBy(() -> entry(file)).hasMessageContaining("the nearest miss is go(");
    }
}
