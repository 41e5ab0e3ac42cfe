package crosscheck.compare.submission.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.Loaded;
import crosscheck.compare.teach.reading.Models;
import crosscheck.compare.worker.Untested;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourcesTest {
    private static final String SOLUTION = "class Solution { public void solveSudoku(char[][] board) {} }";

    @TempDir
    Path folder;

    private Path write(String name, String source) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, source);
    }

    /** Each submission as its name and its number of files. */
    private List<String> found(Path... paths) throws IOException {
        return SourceFinder.in(List.of(paths)).stream()
                .map(sources -> folder.relativize(sources.path()) + ":"
                        + sources.files().size())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        package a.b; public class X { void solveSudoku(char[][] b) {} boolean solve(char[][] b) { return true; } } | a.b.X.solveSudoku(char[][])
        abstract class A { public void solveSudoku(char[][] b) {} } class B extends A {} | B.solveSudoku(char[][])
        class Solution { void solve(int[][] b) {} } class Other { void solve(int[][] b) {} } | Solution.solve(int[][])
        class X { static { if (true) throw new Error(); } void solve(char[][] b) {} } | X.solve(char[][])
        import crosscheck.puzzles.*; class X implements Solver { public boolean supports(Layout l) { return true; } public Search prepare(Puzzle p) { return null; } } | X
        """)
    void aPlainEntryPointIsFoundEvenIfItSolvesNothing(String source, String entry) throws IOException {
        assertThat(Loaded.solver(write("Any.java", source)).entry()).isEqualTo(entry);
    }

    @Test
    void aFolderHasASubmissionForEachSolverInAnotherLanguage() throws IOException {
        write("ann.java", SOLUTION);
        write("bob.py", "def solve(board): pass");
        write("cy/sudoku.cpp", "bool solveSudoku(int board[9][9]);");
        write("cy/plot.py", "print(1)");
        assertThat(found(folder)).containsExactly("ann.java:1", "bob.py:1", "cy/sudoku.cpp:1");
    }

    @Test
    void aFolderWithOneEntryPointIsOneSubmissionWithoutItsTests() throws IOException {
        write(
                "src/app/Solution.java",
                "package app; class Solution { void solveSudoku(char[][] b) { new app.deep.Search().solve(b); } }");
        write("src/app/deep/Search.java", "package app.deep; public class Search { public void solve(char[][] b) {} }");
        write("test/SolutionTest.java", "import org.junit.Test; class SolutionTest {}");
        assertThat(found(folder)).containsExactly(":2");
    }

    @Test
    void aClassHasASubmissionPerFolderOrFileEvenWhereOneIsBroken() throws IOException {
        write("a/Solution.java", SOLUTION);
        write("b/src/Solver.java", "class Solver { Cell cell; void solve(int[][] board) {} }");
        write("b/src/Cell.java", "class Cell {}");
        write("c/Solution.java", "not Java at all");
        write("d.java", SOLUTION);
        write("e.java", SOLUTION);
        assertThat(found(folder)).containsExactly("a:1", "b:2", "c:1", "d.java:1", "e.java:1");
    }

    @Test
    void aFileInAnotherLanguageIsUntested() throws IOException {
        Sources nothing = SourceFinder.at(write("solver.rs", ""));
        assertThatThrownBy(() -> Models.solverIn(nothing, SourceOptions.named("")))
                .isInstanceOf(Untested.class);
        assertThatThrownBy(() -> Models.in(nothing)).isInstanceOf(Untested.class);
    }

    @Test
    void oneStudentsClassIsNotTakenForAnothersHelper() throws IOException {
        write("ann.java", "class Solution { static class Stack {} void solveSudoku(char[][] b) {} }");
        write("bob.java", "class Sudoku { Stack<Integer> open; void solve(int[][] b) {} }");
        write("cy.java", "class Queue {} " + SOLUTION);
        write("di.java", "class Solution { Queue<Integer> open; void solveSudoku(char[][] b) {} }");
        assertThat(found(folder)).containsExactly("ann.java:1", "bob.java:1", "cy.java:1", "di.java:1");
    }

    @Test
    void aNamedFileWithNoEntryPointHelpsThoseThatUseIt() throws IOException {
        Path solver = write("Solver.java", "class Solver { Cell cell; void solve(int[][] board) {} }");
        assertThat(found(solver, write("Cell.java", "class Cell {}"), write("Solution.java", SOLUTION)))
                .containsExactly("Solution.java:1", "Solver.java:2");
    }

    @Test
    void filesThatUseEachOtherAreOneSubmissionAndRivalsAreNot() throws IOException {
        write("a/main.py", "from search import solve\nsolve([])");
        write("a/search.py", "import sudoku\ndef solve(board): pass");
        write("a/sudoku.py", "class Sudoku(list): pass");
        write("b/main.cpp", "bool solve(int g[9][9]); int main() { solve(0); }");
        write("b/search.cpp", "bool solve(int g[9][9]) { return true; }");
        write("c/task.h", "bool solve(int g[9][9]);");
        write("c/ann.cpp", "#include \"task.h\"\nbool solve(int g[9][9]) { return true; }");
        write("c/bob.cpp", "#include \"task.h\"\nbool solve(int g[9][9]) { return false; }");
        assertThat(found(folder)).containsExactly("a/search.py:2", "b/search.cpp:1", "c/ann.cpp:1", "c/bob.cpp:1");
    }

    @Test
    void whereNothingIsNamedForSolvingAMentionOfSudokuIsEnough() throws IOException {
        write("game.py", "# Fills a Sudoku.\ndef go(board): pass");
        write("plot.py", "print(1)");
        assertThat(found(folder)).containsExactly("game.py:1");
    }
}
