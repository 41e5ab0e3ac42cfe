package crosscheck.compare.benchmark.stats;

import crosscheck.compare.benchmark.store.Series;
import crosscheck.compare.judge.Status;
import crosscheck.compare.worker.WorkerCost;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.descriptive.Quantile;

/**
 * One engine's figures on some puzzles. A time-out counts as the time that it was given. A figure that is not known is NaN.
 *
 * @param answeredShare of its tries, with every puzzle counting the same
 * @param totalNanos the time of one round
 * @param quantiles the median, the 95th percentile and the maximum; infinite where a time-out may hide them
 * @param par2Nanos the mean time, with twice the time limit for each try that was not answered
 * @param baseline the engine that it is measured against, which may be itself
 * @param ratio against the baseline, where there is one
 */
public record Figures(
        SubjectSeries subject,
        Map<Status, Integer> counts,
        Timing timing,
        double answeredShare,
        double totalNanos,
        double meanNanos,
        List<Double> quantiles,
        double par2Nanos,
        Series.Effort effort,
        Optional<SubjectSeries> baseline,
        Optional<TimeRatio> ratio) {
    /** What its times are good for. */
    public enum Timing {
        WHOLE,
        /** It lacks a time for some puzzle that another engine has one for, so a total would be of other puzzles. */
        PARTIAL,
        /** It has only the means of batches. */
        BATCHES,
        /** Its times are lost in those of its pipes, or between the ticks of its own clock. */
        DROWNED;

        static Timing of(SubjectSeries subject, int[] timed) {
            if (subject.isDrowned(timed)) {
                return DROWNED;
            }
            return !Arrays.stream(timed).allMatch(subject.series()::isTimed)
                    ? PARTIAL
                    : subject.series().isBatchTimed() ? BATCHES : WHOLE;
        }

        boolean isPerPuzzle(SubjectSeries subject) {
            return this != DROWNED && !subject.series().isBatchTimed();
        }
    }

    /** {@code timed} are those of the puzzles that some engine has a time for. */
    static Figures of(
            SubjectSeries subject,
            Timing timing,
            int[] puzzles,
            int[] timed,
            Optional<SubjectSeries> baseline,
            Optional<TimeRatio> ratio) {
        Series series = subject.series();
        Map<Status, Integer> counts = new EnumMap<>(Status.class);
        double answered = 0;
        double penalised = 0;
        for (int puzzle : puzzles) {
            counts.merge(series.status(puzzle), 1, Integer::sum);
            answered += subject.answeredShare(puzzle);
            penalised += series.status(puzzle) == Status.SKIPPED
                    ? 0
                    : subject.meanNanos(puzzle, 2.0 * series.timeoutNanos());
        }
        int tried = puzzles.length - counts.getOrDefault(Status.SKIPPED, 0);
        boolean hasTotal = timed.length > 0 && (timing == Timing.WHOLE || timing == Timing.BATCHES);
        double total = hasTotal
                ? Arrays.stream(timed)
                        .mapToDouble(puzzle -> subject.meanNanos(puzzle, subject.lateNanos()))
                        .sum()
                : Double.NaN;
        double[] spread = timing == Timing.WHOLE ? subject.spread(timed) : new double[0];
        return new Figures(
                subject,
                counts,
                timing,
                answered / tried,
                total,
                total / timed.length,
                // The linear interpolation that is the default of R, pandas and spreadsheets.
                DoubleStream.of(Quantile.withDefaults()
                                .with(Quantile.EstimationMethod.HF7)
                                .evaluate(spread, 0.5, 0.95, 1))
                        .map(nanos -> counts.containsKey(Status.TIMEOUT) && nanos > subject.lateNanos()
                                ? Double.POSITIVE_INFINITY
                                : nanos)
                        .boxed()
                        .toList(),
                timing == Timing.DROWNED ? Double.NaN : penalised / tried,
                series.effort(puzzles),
                baseline,
                ratio);
    }

    public String name() {
        return subject.name();
    }

    public boolean isBaseline() {
        return baseline.equals(Optional.of(subject));
    }

    /** The other engine that it is measured against, in the pass that they shared. */
    public Optional<SubjectSeries> rival() {
        return baseline.filter(any -> !isBaseline())
                .map(other -> subject.beside(other).orElse(other));
    }

    /** How many puzzles have this status. */
    public int count(Status status) {
        return counts.getOrDefault(status, 0);
    }

    /** The puzzles that it answered in every round. */
    public int answered() {
        return count(Status.ANSWERED);
    }

    /** The puzzles on which time ran out in some round. */
    public int timeouts() {
        return count(Status.TIMEOUT);
    }

    /** Whether it answered some puzzle in only some of the rounds. */
    public boolean isErratic() {
        return answeredShare * tried() > answered() + 1e-6;
    }

    private int puzzles() {
        return counts.values().stream().mapToInt(count -> count).sum();
    }

    private int tried() {
        return puzzles() - count(Status.SKIPPED);
    }

    public double medianNanos() {
        return quantiles.get(0);
    }

    /** One of the {@link #quantiles}; where a time-out may hide it, the least that it can be. */
    public double leastNanos(int quantile) {
        return quantiles.get(quantile).isInfinite() ? subject.lateNanos() : quantiles.get(quantile);
    }

    /** Whether it has times for single puzzles that mean something. */
    public boolean hasPuzzleTimes() {
        return timing.isPerPuzzle(subject);
    }

    public boolean isAtFault() {
        return counts.keySet().stream().anyMatch(Status::isFault);
    }

    /** Puzzles answered in a second, with the time lost to time-outs counted in. */
    public double perSecond() {
        return totalNanos > 0 ? answeredShare * tried() * 1e9 / totalNanos : Double.NaN;
    }

    /** The mean over the engine's worker processes. */
    public double perWorker(ToLongFunction<WorkerCost> figure) {
        return subject.series().workers().stream().mapToLong(figure).average().orElse(Double.NaN);
    }

    /** The processor time of its workers in a round, from the end of their warm-up. It is known only of the whole run. */
    public double cpuNanos() {
        long total = subject.series().workers().stream()
                .mapToLong(WorkerCost::cpuNanos)
                .sum();
        boolean isWhole = puzzles() == subject.results().puzzles().count();
        return total == 0 || !isWhole
                ? Double.NaN
                : (double) total / subject.series().rounds();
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
