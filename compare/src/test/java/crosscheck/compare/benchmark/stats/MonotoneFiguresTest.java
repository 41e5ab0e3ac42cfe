package crosscheck.compare.benchmark.stats;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.benchmark.store.Series;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Making one try slower, or turning it into a time-out, improves no figure. */
class MonotoneFiguresTest {
    private static final List<String> ENGINES = List.of("a", "b");
    private static final int PUZZLES = 4;
    private static final int ROUNDS = 3;

    @Test
    void aWorseTryImprovesNoFigureOfItsEngine() {
        SplittableRandom random = new SplittableRandom(1);
        Set<String> compared = new HashSet<>();
        for (int example = 0; example < 600; example++) {
            double lateShare = random.nextInt(3) / 8.0;
            long[] before = LongStream.generate(
                            () -> random.nextDouble() < lateShare ? Invented.LATE : random.nextLong(1, 900))
                    .limit((long) ENGINES.size() * PUZZLES * ROUNDS)
                    .toArray();
            long[] after = before.clone();
            int changed = random.nextInt(PUZZLES * ROUNDS);
            after[changed] = before[changed] == Invented.LATE || random.nextBoolean()
                    ? Invented.LATE
                    : random.nextLong(before[changed], 1000);

            Map<String, Double> worse = costs(after);
            costs(before).forEach((name, cost) -> {
                if (!Double.isNaN(cost + worse.get(name))) {
                    compared.add(name);
                    assertThat(worse.get(name))
                            .as("%s of %s", name, Arrays.toString(after))
                            .isGreaterThanOrEqualTo(cost - 1e-6);
                }
            });
        }

        assertThat(compared).hasSize(16);
    }

    /** Every figure of the first engine, as a number that is better when it is lower. */
    private static Map<String, Double> costs(long[] micros) {
        Summary summary = Summary.of(Invented.results(
                ENGINES,
                PUZZLES,
                ROUNDS,
                (engine, puzzle, round) -> micros[(engine * PUZZLES + puzzle) * ROUNDS + round]));
        Figures first = summary.engines().get(0);
        Map<String, Double> costs = new HashMap<>();
        for (Column column : Column.values()) {
            costs.put(column.toString(), column.of(first).value() * (column == Column.SOLVED ? -1 : 1));
        }
        for (Series.Counter counter : Series.Counter.values()) {
            costs.put(counter.name(), first.mean(counter).value());
        }
        for (TimeRatio.Kind kind : TimeRatio.Kind.values()) {
            costs.put(
                    kind.name(),
                    summary.ratio(first.subject(), summary.engines().get(1).subject(), kind)
                            .map(TimeRatio::value)
                            .orElse(Double.NaN));
        }
        costs.put("total", first.totalNanos().value());
        costs.put("p95", first.quantiles().get(1).value());
        costs.put("max", first.quantiles().get(2).value());
        costs.put(
                "build and search",
                first.phaseNanos(false).value() + first.phaseNanos(true).value());
        costs.put("answered", (double) -first.answered());
        costs.put("rank", (double) summary.overall().ranking().indexOf(first));
        return costs;
    }
}
