package crosscheck.compare.stats;

import crosscheck.compare.judge.Status;
import crosscheck.compare.results.Series;
import crosscheck.compare.worker.Life;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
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
        Runner runner,
        int answered,
        int timeouts,
        int wrong,
        int crashes,
        int unsupported,
        double totalNanos,
        double meanNanos,
        double medianNanos,
        double p95Nanos,
        double maxNanos,
        double par2Nanos,
        Series.Effort effort,
        Optional<Ratio> ratio) {

    static Figures of(Runner runner, Runner baseline, int[] puzzles) {
        Series series = runner.series();
        ToIntFunction<Status> count = status -> (int) Arrays.stream(puzzles)
                .filter(puzzle -> series.status(puzzle) == status)
                .count();
        double answeredNanos = 0;
        BitSet inputs = new BitSet();
        for (int puzzle : puzzles) {
            answeredNanos += series.status(puzzle) == Status.ANSWERED ? series.meanNanos(puzzle) : 0;
            inputs.set(runner.results().input(puzzle));
        }
        int answered = count.applyAsInt(Status.ANSWERED);
        int tried = puzzles.length - count.applyAsInt(Status.SKIPPED);
        double[] nanos = runner.nanos(puzzles);
        double total = nanos.length == 0 ? Double.NaN : Arrays.stream(nanos).sum();
        // The linear interpolation that is the default of R, pandas and spreadsheets.
        double[] quantiles = Quantile.withDefaults()
                .with(Quantile.EstimationMethod.HF7)
                .evaluate(series.isBatchTimed() ? new double[0] : nanos, 0.5, 0.95, 1);
        Series.Effort effort = new Series.Effort();
        inputs.stream().forEach(input -> effort.add(series.effort(input)));
        return new Figures(
                runner,
                answered,
                count.applyAsInt(Status.TIMEOUT),
                count.applyAsInt(Status.WRONG),
                count.applyAsInt(Status.CRASH),
                count.applyAsInt(Status.UNSUPPORTED),
                total,
                total / nanos.length,
                quantiles[0],
                quantiles[1],
                quantiles[2],
                (answeredNanos + 2.0 * series.timeoutNanos() * (tried - answered)) / tried,
                effort,
                runner.equals(baseline) ? Optional.empty() : Ratio.of(runner, baseline, puzzles));
    }

    /** Whether its times leave out puzzles that it got wrong, crashed on or does not support. */
    public boolean isPartial() {
        return wrong + crashes + unsupported > 0;
    }

    /** Puzzles answered in a second, with the time lost to time-outs counted in. */
    public double perSecond() {
        return totalNanos > 0 ? answered * 1e9 / totalNanos : Double.NaN;
    }

    /** A total of {@link #effort} per answered solve. */
    public double perSolve(ToDoubleFunction<Series.Effort> total) {
        return total.applyAsDouble(effort) / effort.solves;
    }

    /** The mean over the engine's worker processes. */
    public double perWorker(ToLongFunction<Life> figure) {
        return runner.series().lives().stream().mapToLong(figure).average().orElse(Double.NaN);
    }

    /** The highest peak memory of the engine's workers. */
    public double peakBytes() {
        return runner.series().lives().stream()
                .mapToDouble(Life::peakBytes)
                .filter(bytes -> bytes > 0)
                .max()
                .orElse(Double.NaN);
    }

    public boolean steady() {
        return runner.series().lives().stream().allMatch(Life::steady);
    }
}
