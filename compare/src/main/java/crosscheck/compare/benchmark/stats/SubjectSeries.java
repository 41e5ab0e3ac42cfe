package crosscheck.compare.benchmark.stats;

import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.Series;
import java.util.Arrays;

/** An engine's series in the run that it belongs to, under the name that a summary gives it. */
public record SubjectSeries(String name, Results results, Series series) {
    /** The mean time over the rounds, of each of these puzzles that has one. */
    public double[] nanos(int[] puzzles) {
        return Arrays.stream(puzzles)
                .filter(series::isTimed)
                .mapToDouble(puzzle -> series.meanNanos(puzzle))
                .toArray();
    }
}
