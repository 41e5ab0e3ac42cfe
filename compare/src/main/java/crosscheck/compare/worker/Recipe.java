package crosscheck.compare.worker;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.text.Sha256;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** What a worker runs. A recipe is made in the main process and followed in the worker. */
public sealed interface Recipe extends Serializable {
    /** What identifies it in a run's record. */
    String definition();

    /** Whether it can only fill in a board, with no pencilmarks, solution limit or deadline. */
    boolean solvesOnly();

    /** A {@link Solver} in the worker's own JVM. */
    non-sealed interface Java extends Recipe {
        /** Makes the solver, for searches with this solution limit. */
        Solver create(int limit);

        @Override
        default boolean solvesOnly() {
            return false;
        }
    }

    /** One of our engines, with its library's own parameters. */
    record BuiltIn(Engine engine, List<String> parameters) implements Java {
        @Override
        public Solver create(int limit) {
            Solver solver = engine.create(parameters);
            if (!parameters.isEmpty()) {
                // Some parameters are refused only by a search. That is bad usage, and must not pass for a crash.
                solver.count(Puzzle.empty(Layout.classic(Layout.MIN_SIDE)), Math.min(limit, 2));
            }
            return solver;
        }

        @Override
        public String definition() {
            return (engine + " " + String.join(" ", parameters)).strip();
        }
    }

    /** A shell command that reads a puzzle per line and prints an answer per line. */
    record Program(String command) implements Recipe {
        /** What the command writes to is no part of it. */
        private static final Pattern WORD_BREAK = Pattern.compile(">+\\s*\\S*|[\\s'\";|&<()=]+");

        /** With the hash of each file that it names, so that a run is not resumed with an edited program. */
        @Override
        public String definition() {
            StringBuilder definition = new StringBuilder(command);
            for (String word : WORD_BREAK
                    .splitAsStream(command)
                    .filter(word -> new File(word).isFile())
                    .distinct()
                    .toList()) {
                definition.append(" # ").append(word).append(" sha256:").append(Sha256.of(Path.of(word)));
            }
            return definition.toString();
        }

        @Override
        public boolean solvesOnly() {
            return true;
        }
    }
}
