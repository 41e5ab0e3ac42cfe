package crosscheck.compare.runner.call;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;

/** What the author of a solver that we cannot call can do about it. */
final class Adapter {
    private static final String TEXT = """
            To say how it is called, fill in this adapter, save it as Adapter.java beside your source, and validate that:

            %sclass Adapter {
                public void solveSudoku(char[][] board) throws Exception {
                    int[][] grid = new int[9][9];
                    for (int i = 0; i < 81; i++) grid[i / 9][i %% 9] = Math.max(0, board[i / 9][i %% 9] - '0');

                    // Blanks are 0. Hand grid to %s, and take its answer.
                    int[][] solved = ...;

                    for (int i = 0; i < 81; i++) board[i / 9][i %% 9] = ".123456789".charAt(solved[i / 9][i %% 9]);
                }
            }
            """;

    private Adapter() {}

    static String advice(Optional<Executable> nearest) {
        String inPackage = nearest.map(code -> code.getDeclaringClass().getPackageName())
                .filter(name -> !name.isEmpty())
                .map(name -> "package " + name + ";\n\n")
                .orElse("");
        return TEXT.formatted(inPackage, nearest.map(Adapter::signature).orElse("your solver"));
    }

    static String signature(Executable code) {
        return (code instanceof Method ? code.getDeclaringClass().getSimpleName() + "." : "new ")
                + code.getName()
                + Arrays.stream(code.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(joining(", ", "(", ")"));
    }
}
