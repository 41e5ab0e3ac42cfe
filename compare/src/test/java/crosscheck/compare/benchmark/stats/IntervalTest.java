package crosscheck.compare.benchmark.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import crosscheck.compare.benchmark.store.Results;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalTest {
    private static final int RUNS = 2000;

    /** With one puzzle it is the textbook t interval: the mean of 1, 2 and 3, give or take 4.3027 / sqrt(3). */
    @Test
    void onePuzzleGivesStudentsIntervalAndSaysNothingOfOthers() {
        Interval interval = Interval.of(1, 3, (puzzle, round) -> round + 1);
        assertThat(interval.mean()).isCloseTo(2, within(1e-12));
        assertThat(interval.measured().orElseThrow()).isCloseTo(2.4841, within(1e-4));
        assertThat(interval.general()).isEmpty();
    }

    @Test
    void identicalRoundsLeaveTheVariationBetweenPuzzles() {
        Interval interval = Interval.of(3, 5, (puzzle, round) -> puzzle + 1);
        assertThat(interval.measured()).hasValue(0);
        assertThat(interval.general().orElseThrow()).isCloseTo(2.4841, within(1e-4));
    }

    @Test
    void twoRoundsGiveNoInterval() {
        assertThat(Interval.of(100, 2, (puzzle, round) -> puzzle + round).measured())
                .isEmpty();
    }

    /** Every row and column has the same mean. The noise has variance 1.5 on four degrees of freedom, over nine values. */
    @Test
    void meansThatAgreeByChanceDoNotHideTheNoise() {
        assertThat(Interval.of(3, 3, (puzzle, round) -> (puzzle + round) % 3)
                        .measured()
                        .orElseThrow())
                .isCloseTo(2.7764 * Math.sqrt(1.5 / 9), within(1e-3));
    }

    /** The tails are those of Student's t with three degrees of freedom. A gap is a round that a puzzle lacks. */
    @ParameterizedTest
    @CsvSource({
        "30, 3, 1, 0, 0.1, 0",
        "30, 3, 0, 1, 0.1, 0",
        "30, 3, 1, 0.1, 1, 0",
        "30, 3, 0, 0, 1, 0",
        "3, 3, 1, 0.1, 1, 0",
        "3, 3, 0, 0, 1, 0",
        "4, 10, 1, 0.3, 0.3, 0",
        "5, 5, 1, 0.2, 1, 0.3",
        "30, 3, 0, 1, 0.2, 0.3",
        "30, 5, 0.3, 0.3, 1, 0.5"
    })
    void bothIntervalsHoldTheirLevelWithHeavyTailsGapsAndFewPuzzles(
            int puzzles, int rounds, double betweenPuzzles, double betweenRounds, double noise, double gaps) {
        Random random = new Random(5);

        int[] covered = new int[2];
        for (int run = 0; run < RUNS; run++) {
            double[] ofPuzzle = DoubleStream.generate(() -> betweenPuzzles * draw(random))
                    .limit(puzzles)
                    .toArray();
            double[] ofRound = DoubleStream.generate(() -> betweenRounds * draw(random))
                    .limit(rounds)
                    .toArray();
            Interval interval = Interval.of(
                    puzzles,
                    rounds,
                    (puzzle, round) -> round > 0 && puzzle > 0 && random.nextDouble() < gaps
                            ? Double.NaN
                            : ofPuzzle[puzzle] + ofRound[round] + noise * draw(random));
            covered[0] +=
                    Math.abs(interval.mean() - Arrays.stream(ofPuzzle).average().orElseThrow())
                                    <= interval.measured().orElseThrow()
                            ? 1
                            : 0;
            covered[1] += Math.abs(interval.mean()) <= interval.general().orElseThrow() ? 1 : 0;
        }
        assertThat(Arrays.stream(covered)
                        .mapToDouble(count -> (double) count / RUNS)
                        .boxed())
                .allMatch(share -> share >= 0.94)
                .anyMatch(share -> share <= 0.995);
    }

    private static double draw(Random random) {
        return random.nextGaussian()
                / Math.sqrt(DoubleStream.generate(random::nextGaussian)
                        .limit(3)
                        .map(x -> x * x)
                        .average()
                        .orElseThrow());
    }

    /** The engines are equal but for a factor of 2, and times spread so widely that a tenth of the slower one's reach the limit. */
    @Test
    void aBoundFromTimeOutsHoldsItsLevel() {
        Random random = new Random(5);
        int wrong = 0;
        int bounds = 0;
        for (int run = 0; run < 500; run++) {
            double[] hardness =
                    DoubleStream.generate(random::nextGaussian).limit(8).toArray();
            Results results = Invented.results(List.of("a", "b"), 8, 3, (engine, puzzle, round) -> {
                long micros = Math.round(100 * (engine + 1) * Math.exp(hardness[puzzle] + 0.2 * draw(random)));
                return micros > 1000 ? Invented.LATE : micros;
            });
            Optional<TimeRatio> ratio =
                    Summary.of(results).overall().engines().get(1).ratio();
            bounds += ratio.filter(known -> known.bound() == Amount.Bound.LOWER).isPresent() ? 1 : 0;
            wrong += ratio.flatMap(TimeRatio::widest)
                            .filter(ends -> ends.low() > 2 || ends.high() < 2)
                            .isPresent()
                    ? 1
                    : 0;
        }
        assertThat(bounds).isGreaterThan(100);
        assertThat(wrong).isLessThanOrEqualTo(25);
    }
}
