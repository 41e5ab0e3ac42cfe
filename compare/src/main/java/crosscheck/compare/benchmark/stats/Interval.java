package crosscheck.compare.benchmark.stats;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The mean of a table of puzzles by rounds, with the half-widths of two 95% intervals. The table may have gaps.
 *
 * <p>The model is {@code value = mean + puzzle + round + noise}. A round is a fresh JVM per engine, and its luck is shared by every
 * puzzle, so more puzzles do not average it away. Each part of the variance gets the t quantile of its own degrees of
 * freedom. A variance that is estimated from few values can come out near 0 by chance, so no interval is narrower than any one
 * of its parts would make it.
 *
 * @param measured of measuring these very puzzles again; absent with too few rounds
 * @param general of measuring other puzzles like them; absent with too few puzzles as well
 */
record Interval(double mean, OptionalDouble measured, OptionalDouble general) {
    /** With two values the t quantile is 12.7, and the interval says nothing. */
    static final int FEWEST = 3;

    interface Values {
        /** NaN for a gap. Each puzzle has some value. */
        double at(int puzzle, int round);
    }

    static Interval of(int puzzles, int rounds, Values values) {
        Variance puzzleMeans = Variance.create();
        double total = 0;
        // For each round: its weight in the mean, and the number and sum of its values' differences from their puzzles'
        // means.
        double[] weights = new double[rounds];
        int[] counts = new int[rounds];
        double[] sums = new double[rounds];
        double squares = 0;
        double inverseTries = 0;
        long freedom = 0;
        double[] row = new double[rounds];
        for (int puzzle = 0; puzzle < puzzles; puzzle++) {
            int tries = 0;
            double sum = 0;
            for (int round = 0; round < rounds; round++) {
                row[round] = values.at(puzzle, round);
                tries += Double.isNaN(row[round]) ? 0 : 1;
                sum += Double.isNaN(row[round]) ? 0 : row[round];
            }
            for (int round = 0; round < rounds; round++) {
                if (!Double.isNaN(row[round])) {
                    weights[round] += 1.0 / tries / puzzles;
                    counts[round] += tries > 1 ? 1 : 0;
                    sums[round] += row[round] - sum / tries;
                    squares += Math.pow(row[round] - sum / tries, 2);
                }
            }
            puzzleMeans.accept(sum / tries);
            total += sum / tries;
            inverseTries += 1.0 / tries / puzzles;
            freedom += tries - 1;
        }
        int[] repeated =
                IntStream.range(0, rounds).filter(round -> counts[round] > 0).toArray();
        if (repeated.length < FEWEST) {
            return new Interval(total / puzzles, OptionalDouble.empty(), OptionalDouble.empty());
        }
        double betweenRounds = Variance.of(Arrays.stream(repeated)
                        .mapToDouble(round -> sums[round] / counts[round])
                        .toArray())
                .getAsDouble();
        freedom -= repeated.length - 1;
        squares -= Arrays.stream(repeated)
                .mapToDouble(round -> sums[round] * sums[round] / counts[round])
                .sum();
        double noise = freedom > 0 ? Math.max(0, squares) / freedom * inverseTries : 0;
        double measured = Math.max(
                margin(
                        betweenRounds
                                * Arrays.stream(weights)
                                        .map(weight -> weight * weight)
                                        .sum(),
                        repeated.length - 1),
                margin(noise / puzzles, Math.max(1, freedom)));
        if (puzzles < FEWEST) {
            return new Interval(total / puzzles, OptionalDouble.of(measured), OptionalDouble.empty());
        }
        double betweenPuzzles = puzzleMeans.getAsDouble();
        double general = Math.max(
                Math.hypot(measured, margin(Math.max(0, betweenPuzzles - noise) / puzzles, puzzles - 1)),
                margin(betweenPuzzles / puzzles, puzzles - 1));
        return new Interval(total / puzzles, OptionalDouble.of(measured), OptionalDouble.of(general));
    }

    private static double margin(double variance, long freedom) {
        return TDistribution.of((double) freedom).inverseCumulativeProbability(0.975) * Math.sqrt(variance);
    }
}
