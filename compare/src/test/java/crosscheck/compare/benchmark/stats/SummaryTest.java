package crosscheck.compare.benchmark.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import crosscheck.compare.benchmark.report.JsonReport;
import crosscheck.compare.benchmark.report.TextReport;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.RunFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SummaryTest {
    private static final List<String> TWO = List.of("a", "b");

    private static Figures second(Invented.Micros micros) {
        return Summary.of(Invented.results(TWO, 21, 3, micros))
                .overall()
                .engines()
                .get(1);
    }

    @Test
    void figuresDescribeEachPuzzlesMeanOverTheRounds() {
        Figures figures = second((engine, puzzle, round) -> 10L * (puzzle + 1) + round - 1);
        assertThat(new double[] {
                    figures.totalNanos(),
                    figures.meanNanos(),
                    figures.medianNanos(),
                    figures.p95Nanos(),
                    figures.maxNanos(),
                    figures.par2Nanos()
                })
                .containsExactly(new double[] {2310e3, 110e3, 110e3, 200e3, 210e3, 110e3}, within(1e-6));
        assertThat(figures.perSecond()).isCloseTo(1e6 / 110, within(1e-6));
    }

    @Test
    void theRatioIsAGeometricMeanAndMayDifferFromTheTotals() {
        Figures figures = second((engine, puzzle, round) -> engine == 0 ? 20 : puzzle == 0 ? 640 : 10);
        assertThat(figures.ratio().orElseThrow().value()).isCloseTo(Math.pow(2, (5 - 20) / 21.0), within(1e-9));
        assertThat(figures.totalNanos()).isGreaterThan(21 * 20e3);
    }

    @Test
    void fasterIsSaidOnlyWhenTheIntervalExcludesOne() {
        assertThat(second((engine, puzzle, round) -> engine == 0 ? 100 : 80 + round)
                        .ratio()
                        .orElseThrow()
                        .isFaster())
                .isTrue();
        Ratio luckyJvm = second((engine, puzzle, round) -> engine == 0 ? 100 : round == 0 ? 50 : 100)
                .ratio()
                .orElseThrow();
        assertThat(luckyJvm.value()).isLessThan(0.8);
        assertThat(luckyJvm.isFaster() || luckyJvm.isSlower()).isFalse();
    }

    @Test
    void aTimeOutCostsTheLimitInTheMeanAndTwiceThatInPar2() {
        Figures figures = second((engine, puzzle, round) -> engine == 1 && puzzle == 0 ? -1 : 1);
        assertThat(figures.meanNanos()).isCloseTo(1020e3 / 21, within(1e-6));
        assertThat(figures.par2Nanos()).isCloseTo(2020e3 / 21, within(1e-6));
        assertThat(figures.answered()).isEqualTo(20);
    }

    @Test
    void aBaselineThatTimedOutMakesAnUpperBound() {
        Results results =
                Invented.results(TWO, 21, 3, (engine, puzzle, round) -> engine == 1 ? 1 : puzzle == 0 ? -1 : 10);
        Ratio ratio = Summary.of(results).overall().engines().get(1).ratio().orElseThrow();
        assertThat(ratio.bound()).isEqualTo(Ratio.Bound.UPPER);
        assertThat(ratio.low()).isEmpty();
        assertThat(TextReport.of(Summary.of(results), false))
                .startsWith("incomplete: ")
                .contains("<0.0803", "a ran out of time on invented:1.");
    }

    @Test
    void aRoundThatWasNeverTriedIsChargedNothing() {
        Figures figures = second((engine, puzzle, round) -> engine == 1 && round == 1 ? -1 : 10);
        assertThat(figures.meanNanos()).isCloseTo(505e3, within(1e-6));
        assertThat(figures.ratio().orElseThrow().value()).isCloseTo(10, within(1e-9));
    }

    @Test
    void anEngineWithNoTimesIsNoBaseline() {
        assertThat(JsonReport.of(Summary.of(Invented.empty(TWO, "input", 5, 1))))
                .doesNotContain("\"ratio\" : 1");
    }

    @Test
    void timeOutsOnBothSidesBoundNothing() {
        assertThat(second((engine, puzzle, round) -> engine == puzzle ? -1 : 1).ratio())
                .isEmpty();
    }

    @Test
    void sideBySideMeasuresEachEngineAgainstItsEarlierSelf() {
        Summary summary = Summary.sideBySide(List.of(
                new RunFolder.Stored(
                        Path.of("before"), Invented.results(TWO, 5, 3, (engine, puzzle, round) -> 10 + 90L * engine)),
                new RunFolder.Stored(
                        Path.of("after"), Invented.results(TWO, 5, 2, (engine, puzzle, round) -> 10 + 140L * engine))));
        assertThat(summary.overall().engines())
                .map(figures -> figures.subject().name())
                .containsExactly("a in before", "a in after", "b in before", "b in after");
        Ratio regression = summary.overall().engines().get(3).ratio().orElseThrow();
        assertThat(regression.value()).isCloseTo(1.5, within(1e-9));
        assertThat(regression.isSlower()).isTrue();
    }

    @Test
    void runsOfOtherPuzzlesAreNotSetSideBySide() {
        List<RunFolder.Stored> runs = Stream.of(5, 6)
                .map(puzzles ->
                        new RunFolder.Stored(Path.of("run" + puzzles), Invented.empty(TWO, "input", puzzles, 1)))
                .toList();
        assertThatThrownBy(() -> Summary.sideBySide(runs))
                .hasMessage("run6 and run5 are not runs of the same task on the same puzzles");
    }
}
