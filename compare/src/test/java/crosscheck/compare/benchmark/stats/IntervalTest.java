package crosscheck.compare.benchmark.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalTest {
    /** With one puzzle it is the textbook t interval: the mean of 1, 2 and 3, give or take 4.3027 / sqrt(3). */
    @Test
    void onePuzzleGivesStudentsInterval() {
        Interval interval = Interval.of(1, 3, (puzzle, round) -> round + 1);
        assertThat(interval.mean()).isCloseTo(2, within(1e-12));
        assertThat(interval.halfWidth().orElseThrow()).isCloseTo(2.4841, within(1e-4));
    }

    @Test
    void identicalRoundsLeaveTheVariationBetweenPuzzles() {
        assertThat(Interval.of(3, 5, (puzzle, round) -> puzzle + 1).halfWidth().orElseThrow())
                .isCloseTo(2.4841, within(1e-4));
    }

    @Test
    void oneRoundGivesNoInterval() {
        assertThat(Interval.of(100, 1, (puzzle, round) -> puzzle).halfWidth()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0.1", "0, 1, 0.1", "1, 0.1, 1", "0, 0, 1"})
    void itCoversTheTrueMeanWhicheverSourceOfVariationRules(double betweenPuzzles, double betweenRounds, double noise) {
        Random random = new Random(5);
        int covered = 0;
        for (int run = 0; run < 1000; run++) {
            double[] puzzles =
                    DoubleStream.generate(random::nextGaussian).limit(30).toArray();
            double[] rounds =
                    DoubleStream.generate(random::nextGaussian).limit(3).toArray();
            Interval interval = Interval.of(
                    30,
                    3,
                    (puzzle, round) -> betweenPuzzles * puzzles[puzzle]
                            + betweenRounds * rounds[round]
                            + noise * random.nextGaussian());
            covered += Math.abs(interval.mean()) <= interval.halfWidth().orElseThrow() ? 1 : 0;
        }
        assertThat(covered).isBetween(930, 995);
    }
}
