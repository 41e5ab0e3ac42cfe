package crosscheck.compare.worker;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Puzzle;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Practice before timing. It repeats one pass of solves until that has stopped getting faster and the JIT compiler has
 * gone quiet. Timings alone would not do: they stand still for a while during each long compilation.
 */
final class WarmUp {
    /** Warming up needs many solves rather than long ones. */
    private static final Duration SHORT = Duration.ofMillis(20);

    /** While other engines had their turns, this one's caches and branch predictions went cold. */
    private static final long REFRESH_NANOS = 1_000_000;

    private static final int FEWEST_SOLVES = 8;
    private static final long SHORTEST_PASS_NANOS = 30_000_000;
    private static final int FEWEST_PASSES_COMPARED = 4;
    private static final double SMALLEST_GAIN = 0.02;
    private static final double QUIET_COMPILER = 0.03;

    private record Pass(long nanos, long compilingNanos) {}

    private final Answerer answerer;
    private final List<Puzzle> practice;
    private final Duration limit;
    private final Progress progress;
    private double nanosPerSolve = Double.POSITIVE_INFINITY;
    private int refreshed;

    /** A subject that heeds no deadline gets the {@code whole} time limit for each of the practice puzzles. */
    WarmUp(Answerer answerer, List<Puzzle> practice, Optional<Duration> whole, Progress progress) {
        this.answerer = answerer;
        this.practice = new ArrayList<>(practice);
        this.progress = progress;
        limit = whole.orElse(SHORT);
    }

    /** Practises for no longer than the cap and one solve, and returns whether the timings became steady. */
    boolean run(Duration cap) {
        Deadline deadline = Deadline.after(cap);
        List<Pass> passes = new ArrayList<>();
        for (int solves = FEWEST_SOLVES; !isSteady(passes); ) {
            long compiled = compilingNanos();
            long start = System.nanoTime();
            for (int turn = 0; turn < solves; turn++) {
                if (practice.isEmpty() || deadline.hasPassed()) {
                    return practice.isEmpty();
                }
                practise(turn);
            }
            long nanos = System.nanoTime() - start;
            nanosPerSolve = (double) nanos / solves;
            passes.add(new Pass(nanos, compilingNanos() - compiled));
            if (nanos < SHORTEST_PASS_NANOS) {
                solves *= 2;
                passes.clear();
            }
        }
        return true;
    }

    /** Practises briefly before a turn. Cold caches matter only to solves that are quick. */
    void refresh() {
        long start = System.nanoTime();
        while (nanosPerSolve < SHORT.toNanos() / 2.0
                && !practice.isEmpty()
                && System.nanoTime() - start < REFRESH_NANOS) {
            practise(refreshed++);
        }
    }

    private void practise(int turn) {
        progress.begin(Answers.PRACTISING);
        int index = Math.floorMod(turn, practice.size());
        // The same kind of list as in a batch: another would have the JIT compiler throw its work away once timing
        // begins.
        if (!answerer.practise(practice.subList(index, index + 1), limit)) {
            practice.remove(index);
        }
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
