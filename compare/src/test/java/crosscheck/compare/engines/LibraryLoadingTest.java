package crosscheck.compare.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.worker.process.JvmCommand;
import crosscheck.compare.worker.process.TreeMeter;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a new JVM can show. */
class LibraryLoadingTest {
    private static final Puzzle EMPTY = Puzzle.empty(Layout.classic(4));

    @TempDir
    Path folder;

    private static String outputOf(Class<?> main, String... jvmOptions) throws Exception {
        List<String> command = JvmCommand.with(List.of());
        command.addAll(List.of(jvmOptions));
        command.add(main.getName());
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    static final class SolveOne {
        public static void main(String[] args) {
            System.out.println(Engine.AUTO.create().solve(PuzzleReader.parse(Fixtures.EXAMPLE)));
        }
    }

    @Test
    void autoLoadsNoLibraryForAnEverydayPuzzle() throws Exception {
        assertThat(outputOf(SolveOne.class, "-verbose:class"))
                .contains("BitboardSolver", Fixtures.EXAMPLE_SOLUTION)
                .doesNotContain("chocosolver", "com.google", "crosscheck.cp.");
    }

    static final class CountWithoutCpSat {
        public static void main(String[] args) {
            try {
                Engine.CPSAT.create();
            } catch (BadInputException e) {
                System.out.println(e.getMessage());
            }
            System.out.println(Engine.AUTO.create().count(EMPTY, 1000));
        }
    }

    @Test
    void whereOrToolsCannotLoadCpSatSaysSoAndAutoStillCounts() throws Exception {
        Path missing = folder.resolve("missing");
        assertThat(outputOf(CountWithoutCpSat.class, "-Djava.library.path=" + missing, "-Djava.io.tmpdir=" + missing))
                .contains("the native libraries of OR-Tools did not load", "288");
    }

    static final class SolveMany {
        public static void main(String[] args) throws IOException {
            Solver solver = Engine.CPSAT_TUNED.create();
            // A leak shows in every thousand solves, and the JVM's own needs only in some.
            long leastGrowth = Long.MAX_VALUE;
            long before = 0;
            for (int thousand = 0; thousand < 4; thousand++) {
                before = new TreeMeter(ProcessHandle.current(), true).peakBytes();
                for (int solves = 0; solves < 1000; solves++) {
                    solver.count(EMPTY, 2);
                }
                leastGrowth = Math.min(leastGrowth, new TreeMeter(ProcessHandle.current(), true).peakBytes() - before);
            }
            try (var unpacked = Files.list(Path.of(System.getProperty("java.io.tmpdir")))) {
                System.out.println(before > 0 && unpacked.count() == 0 ? leastGrowth : -1);
            }
        }
    }

    /** The young generation is too large to be collected, so no finalizer comes to the rescue. */
    @Test
    void cpSatUnpacksNothingAndFreesNativeMemoryWithoutAGarbageCollection() throws Exception {
        String growth = outputOf(
                SolveMany.class,
                "-XX:+UseSerialGC",
                "-Xms600m",
                "-Xmn500m",
                "-XX:+AlwaysPreTouch",
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + folder);
        assertThat(Long.parseLong(growth.strip())).isBetween(0L, 8L << 20);
    }
}
