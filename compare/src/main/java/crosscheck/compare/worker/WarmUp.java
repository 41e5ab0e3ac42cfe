package crosscheck.compare.worker;

import crosscheck.puzzles.Deadline;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Repeats one pass of solves until it has stopped getting faster and the JIT compiler has gone quiet. Timings alone
 * would not do: they stand still for a while during each long compilation.
 */
record WarmUp(boolean steady, double nanosPerSolve) {
    private static final int FEWEST_SOLVES = 8;
    private static final long SHORTEST_PASS_NANOS = 30_000_000;
    private static final int FEWEST_PASSES_COMPARED = 4;
    private static final double SMALLEST_GAIN = 0.02;
    private static final double QUIET_COMPILER = 0.03;

    private record Pass(long nanos, long compilingNanos) {}

    /** Calls {@code solve} with 0, 1, 2... in each pass, for no longer than the cap and one solve. */
    static WarmUp run(Duration cap, IntConsumer solve) {
        Deadline deadline = Deadline.after(cap);
        List<Pass> passes = new ArrayList<>();
        double pace = Double.POSITIVE_INFINITY;
        for (int solves = FEWEST_SOLVES; !isSteady(passes); ) {
            long compiled = compilingNanos();
            long start = System.nanoTime();
            for (int turn = 0; turn < solves; turn++) {
                if (deadline.hasPassed()) {
                    return new WarmUp(false, pace);
                }
                solve.accept(turn);
            }
            long nanos = System.nanoTime() - start;
            pace = (double) nanos / solves;
            passes.add(new Pass(nanos, compilingNanos() - compiled));
            if (nanos < SHORTEST_PASS_NANOS) {
                solves *= 2;
                passes.clear();
            }
        }
        return new WarmUp(true, pace);
    }

    /** Compares the last quarter of the passes with the quarter before. The best of each ignores passing noise. */
    private static boolean isSteady(List<Pass> passes) {
        int count = passes.size();
        int window = Math.max(FEWEST_PASSES_COMPARED, count / 4);
        if (count < 2 * window) {
            return false;
        }
        List<Pass> earlier = passes.subList(count - 2 * window, count - window);
        List<Pass> latest = passes.subList(count - window, count);
        long compiling = latest.stream().mapToLong(Pass::compilingNanos).sum();
        long working = latest.stream().mapToLong(Pass::nanos).sum();
        return best(latest) > (1 - SMALLEST_GAIN) * best(earlier) && compiling < QUIET_COMPILER * working;
    }

    private static long best(List<Pass> passes) {
        return passes.stream().mapToLong(Pass::nanos).min().orElseThrow();
    }

    private static long compilingNanos() {
        // There is no compiler under -Xint.
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler == null ? 0 : compiler.getTotalCompilationTime() * 1_000_000;
    }
}
