package crosscheck.compare.runner.source;

import crosscheck.puzzles.Solver;

/** How an entry point takes its puzzle. */
public enum Form {
    /** LeetCode's {@code char[][]}, with {@code '.'} for a blank. */
    CHARS,
    /** An {@code int[][]}, with 0 for a blank. */
    INTS,
    /** A class that implements {@link Solver}. */
    SOLVER
}
