package crosscheck.compare.benchmark.stats;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * The mean of a table of puzzles by rounds, with its 95% interval.
 *
 * <p>The model is {@code value = mean + puzzle + round + noise}, all random. A round is a fresh JVM per engine, and its
 * luck is shared by every puzzle, so more puzzles do not average it away. The variance of the mean has two parts: that
 * of the round means over their number, and that of the puzzle means, less their noise, over theirs. Each part gets
 * the t quantile of its own degrees of freedom, and they add as squares. With three rounds that errs on the wide side.
 *
 * @param halfWidth absent with one round, which cannot show how JVMs vary
 */
record Interval(double mean, OptionalDouble halfWidth) {
    interface Values {
        double at(int puzzle, int round);
    }

    static Interval of(int puzzles, int rounds, Values values) {
        double[] roundMeans = new double[rounds];
        Variance all = Variance.create();
        Variance puzzleMeans = Variance.create();
        for (int puzzle = 0; puzzle < puzzles; puzzle++) {
            double sum = 0;
            for (int round = 0; round < rounds; round++) {
                double value = values.at(puzzle, round);
                all.accept(value);
                sum += value;
                roundMeans[round] += value / puzzles;
            }
            puzzleMeans.accept(sum / rounds);
        }
        double mean = Arrays.stream(roundMeans).sum() / rounds;
        if (rounds < 2) {
            return new Interval(mean, OptionalDouble.empty());
        }
        double betweenRounds = Variance.of(roundMeans).getAsDouble();
        double square = squaredMargin(betweenRounds, rounds);
        if (puzzles > 1) {
            double betweenPuzzles = puzzleMeans.getAsDouble();
            double residualSquares = all.getAsDouble() * ((double) puzzles * rounds - 1)
                    - betweenPuzzles * (puzzles - 1) * rounds
                    - betweenRounds * (rounds - 1) * puzzles;
            double noise = residualSquares / (puzzles - 1) / (rounds - 1);
            square += squaredMargin(Math.max(0, betweenPuzzles - noise / rounds), puzzles);
        }
        return new Interval(mean, OptionalDouble.of(Math.sqrt(square)));
    }

    private static double squaredMargin(double variance, int samples) {
        double t = TDistribution.of(samples - 1).inverseCumulativeProbability(0.975);
        return t * t * variance / samples;
    }
}
