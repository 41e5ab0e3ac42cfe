package crosscheck.compare.benchmark.stats;

import crosscheck.compare.benchmark.store.Series;
import crosscheck.compare.judge.Status;
import crosscheck.compare.runner.WorkerCost;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.apache.commons.statistics.descriptive.Quantile;

/**
 * One engine's figures on some puzzles. A puzzle's time is its mean over the rounds, and a time-out counts as the time
 * limit. A figure that is not known is NaN.
 *
 * @param totalNanos the time of one round
 * @param par2Nanos the mean time, with twice the time limit for each puzzle that was not answered
 * @param ratio against the baseline, where there is one
 */
public record Figures(
        SubjectSeries subject,
        Map<Status, Integer> counts,
        double totalNanos,
        double meanNanos,
        double medianNanos,
        double p95Nanos,
        double maxNanos,
        double par2Nanos,
        Series.Effort effort,
        Optional<Ratio> ratio) {

    static Figures of(SubjectSeries subject, SubjectSeries baseline, int[] puzzles) {
        Series series = subject.series();
        Map<Status, Integer> counts = new EnumMap<>(Status.class);
        double answeredNanos = 0;
        BitSet inputs = new BitSet();
        for (int puzzle : puzzles) {
            counts.merge(series.status(puzzle), 1, Integer::sum);
            answeredNanos += series.status(puzzle) == Status.ANSWERED ? series.meanNanos(puzzle) : 0;
            inputs.set(subject.results().input(puzzle));
        }
        int answered = counts.getOrDefault(Status.ANSWERED, 0);
        int tried = puzzles.length - counts.getOrDefault(Status.SKIPPED, 0);
        double[] nanos = subject.nanos(puzzles);
        double total = nanos.length == 0 ? Double.NaN : Arrays.stream(nanos).sum();
        // The linear interpolation that is the default of R, pandas and spreadsheets.
        double[] quantiles = Quantile.withDefaults()
                .with(Quantile.EstimationMethod.HF7)
                .evaluate(series.isBatchTimed() ? new double[0] : nanos, 0.5, 0.95, 1);
        Series.Effort effort = new Series.Effort();
        inputs.stream().forEach(input -> effort.add(series.effort(input)));
        return new Figures(
                subject,
                counts,
                total,
                total / nanos.length,
                quantiles[0],
                quantiles[1],
                quantiles[2],
                (answeredNanos + 2.0 * series.timeoutNanos() * (tried - answered)) / tried,
                effort,
                subject.equals(baseline) ? Optional.empty() : Ratio.of(subject, baseline, puzzles));
    }

    /** How many puzzles have this status. */
    public int count(Status status) {
        return counts.getOrDefault(status, 0);
    }

    public int answered() {
        return count(Status.ANSWERED);
    }

    public int timeouts() {
        return count(Status.TIMEOUT);
    }

    public boolean isAtFault() {
        return counts.keySet().stream().anyMatch(Status::isFault);
    }

    /** Whether its times leave out puzzles that it was given. */
    public boolean isPartial() {
        return !EnumSet.of(Status.ANSWERED, Status.TIMEOUT, Status.SKIPPED).containsAll(counts.keySet());
    }

    /** Puzzles answered in a second, with the time lost to time-outs counted in. */
    public double perSecond() {
        return totalNanos > 0 ? answered() * 1e9 / totalNanos : Double.NaN;
    }

    /** A total of {@link #effort} per answered solve. */
    public double perSolve(ToDoubleFunction<Series.Effort> total) {
        return total.applyAsDouble(effort) / effort.solves;
    }

    /** The mean over the engine's worker processes. */
    public double perWorker(ToLongFunction<WorkerCost> figure) {
        return subject.series().workers().stream().mapToLong(figure).average().orElse(Double.NaN);
    }

    /** The highest peak memory of the engine's workers. */
    public double peakBytes() {
        return subject.series().workers().stream()
                .mapToDouble(WorkerCost::peakBytes)
                .filter(bytes -> bytes > 0)
                .max()
                .orElse(Double.NaN);
    }

    public boolean steady() {
        return subject.series().workers().stream().allMatch(WorkerCost::steady);
    }
}
