package crosscheck.compare.benchmark.stats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import crosscheck.compare.benchmark.report.HtmlReport;
import crosscheck.compare.benchmark.report.JsonReport;
import crosscheck.compare.benchmark.report.PaperTable;
import crosscheck.compare.benchmark.report.TextReport;
import crosscheck.compare.benchmark.report.Winners;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.RunFolder;
import crosscheck.compare.benchmark.store.Settings;
import crosscheck.compare.benchmark.store.Trial;
import crosscheck.compare.judge.Answer;
import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Ruling;
import crosscheck.compare.judge.Status;
import crosscheck.compare.judge.Verdict;
import crosscheck.puzzles.format.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
                    figures.totalNanos().value(),
                    figures.meanNanos().value(),
                    figures.medianNanos().value(),
                    figures.quantiles().get(1).value(),
                    figures.quantiles().get(2).value(),
                    figures.par2Nanos()
                })
                .containsExactly(new double[] {2310e3, 110e3, 110e3, 200e3, 210e3, 110e3}, within(1e-6));
    }

    @Test
    void theRatioIsAGeometricMeanAndMayDifferFromTheTotals() {
        Figures figures = second((engine, puzzle, round) -> engine == 0 ? 20 : puzzle == 0 ? 640 : 10);
        assertThat(figures.ratio().orElseThrow().value()).isCloseTo(Math.pow(2, (5 - 20) / 21.0), within(1e-9));
        assertThat(figures.totalNanos().value()).isGreaterThan(21 * 20e3);
    }

    @Test
    void fasterIsSaidOnlyWhenTheIntervalExcludesOne() {
        assertThat(second((engine, puzzle, round) -> engine == 0 ? 100 : 80 + round)
                        .ratio()
                        .orElseThrow()
                        .isFaster())
                .isTrue();
        TimeRatio luckyJvm = second((engine, puzzle, round) -> engine == 0 ? 100 : round == 0 ? 50 : 100)
                .ratio()
                .orElseThrow();
        assertThat(luckyJvm.value()).isLessThan(0.8);
        assertThat(luckyJvm.isFaster() || luckyJvm.isSlower()).isFalse();
    }

    @Test
    void aTimeOutCostsTheLimitInTheMeanAndTwiceThatInPar2() {
        Figures figures = second((engine, puzzle, round) -> engine == 1 && puzzle == 0 ? -1 : 1);
        assertThat(figures.meanNanos().value()).isCloseTo(1020e3 / 21, within(1e-6));
        assertThat(figures.par2Nanos()).isCloseTo(2020e3 / 21, within(1e-6));
        assertThat(figures.answered()).isEqualTo(20);
    }

    @Test
    void timeThatRanOutWhileBuildingIsNotTakenForSearch() {
        Results results = Invented.results(TWO, 21, 3, (engine, puzzle, round) -> engine == 0 ? 500 : Invented.LATE);
        Summary summary = Summary.of(
                List.of(new RunFolder.Stored(Path.of(""), results)),
                new Summary.View(Optional.empty(), List.of(), List.of(), true));
        Figures late = summary.overall().engines().get(1);
        assertThat(late.meanNanos().value()).isCloseTo(100e3, within(1e-6));
        assertThat(late.ratio().orElseThrow().isSlower()).isFalse();
        assertThat(text(summary)).contains(">100 us").doesNotContain("is the fastest");
    }

    @Test
    void aBaselineThatTimedOutMakesAnUpperBound() {
        Results results =
                Invented.results(TWO, 21, 3, (engine, puzzle, round) -> engine == 1 ? 1 : puzzle == 0 ? -1 : 10);
        TimeRatio ratio = Summary.of(results).overall().engines().get(1).ratio().orElseThrow();
        assertThat(ratio.bound()).isEqualTo(Amount.Bound.UPPER);
        assertThat(ratio.widest().orElseThrow().low()).isZero();
        assertThat(text(Summary.of(results)))
                .startsWith("incomplete: ")
                .contains("<0.0803", "a ran out of time on invented:1.");
    }

    private static String text(Summary summary) {
        return TextReport.of(summary, false, true);
    }

    private static Summary sideBySide(Results before, Results after) {
        return Summary.of(
                List.of(new RunFolder.Stored(Path.of("before"), before), new RunFolder.Stored(Path.of("after"), after)),
                Summary.View.PLAIN);
    }

    @Test
    void theSummaryLeadsWithTheWinnersOnATypicalPuzzleAndInTotal() {
        Results results = Invented.results(
                TWO, 21, 3, (engine, puzzle, round) -> engine == 0 ? 20 + round : puzzle == 0 ? 640 : 10 + round);
        assertThat(Winners.sentences(Summary.of(results)))
                .satisfiesExactly(
                        typical -> assertThat(typical)
                                .startsWith("On a typical puzzle, b is the fastest: 1.58 times as fast as a (95%: "),
                        total -> assertThat(total)
                                .startsWith("In total, a is the fastest: 1.95 times as fast as b (95%: "));
    }

    @Test
    void ratiosThatVaryWildlyHaveAWideIntervalAlthoughTheirMeansAgree() {
        long[] micros = {1, 10, 120};
        Results square =
                Invented.results(TWO, 3, 3, (engine, puzzle, round) -> engine == 0 ? 10 : micros[(puzzle + round) % 3]);
        assertThat(text(Summary.of(square)))
                .contains("no clear winner")
                .containsPattern("1\\.06 +0\\.0704 to 16\\.0")
                .doesNotContain("slower");
    }

    @Test
    void twoRoundsAreTooFewAndRoundsThatWereSkippedDoNotCount() {
        assertThat(text(Summary.of(Invented.results(TWO, 5, 2, (engine, puzzle, round) -> 10L + engine + round))))
                .contains("too few rounds");
        assertThat(second((engine, puzzle, round) -> engine == 0 ? 10 : round == 0 ? Invented.LATE : Invented.SKIPPED)
                        .ratio()
                        .orElseThrow()
                        .widest())
                .isEmpty();
    }

    @Test
    void anEngineThatHangsNowAndThenIsJudgedByItsTries() {
        Summary summary = Summary.of(Invented.results(
                TWO,
                20,
                5,
                (engine, puzzle, round) -> engine == 1 && (puzzle + 2 * round) % 10 < 3 ? Invented.LATE : 10));
        Figures figures = summary.overall().engines().get(1);
        assertThat(figures.answeredShare()).isCloseTo(0.7, within(1e-9));
        assertThat(figures.quantiles()).allMatch(quantile -> quantile.bound() == Amount.Bound.LOWER);
        assertThat(text(summary)).containsPattern("b +>3.98 .* 70% +20");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void anEngineThatLacksAnInputWinsNoTotalAndCostsTheOthersNoRatio(int lacking) {
        Results results = Invented.fill(
                Invented.empty(
                        Invented.settings(List.of("a", "b", "c"), 3, false, 1, Duration.ofSeconds(1)),
                        List.of("easy", "hard"),
                        10),
                3,
                (engine, puzzle, round) ->
                        engine == lacking ? puzzle < 10 ? 34 : Invented.UNSUPPORTED : puzzle < 10 ? 10 : 1000);
        Summary summary = Summary.of(results);
        Figures partial = summary.overall().engines().get(lacking);
        assertThat(List.of(
                        partial.totalNanos(),
                        partial.meanNanos(),
                        partial.quantiles().get(1)))
                .noneMatch(Amount::isKnown);
        assertThat(summary.groups().get(1).engines())
                .filteredOn(figures -> figures.ratio().isPresent())
                .hasSize(1);
        assertThat(summary.engines())
                .map(figures -> figures.phaseNanos(true).value())
                .containsExactlyInAnyOrder(34e3, 10e3, 10e3);
        assertThat(text(summary)).contains("3.40*", "on the 10 puzzles that all have a time for");
    }

    @Test
    void onlyRunsThatWereAskedAlikeArePaired() {
        Invented.Micros slowFirst = (engine, puzzle, round) -> puzzle == 0 ? Invented.LATE : 10L + round;
        Function<Settings, Results> run =
                settings -> Invented.fill(Invented.empty(settings, List.of("input"), 5), 3, slowFirst);
        Duration limit = Duration.ofMillis(1);
        Results before = run.apply(Invented.settings(TWO, 3, true, 1, limit));
        Map.of(
                        Invented.settings(TWO, 3, false, 1, limit), "only one of them was shuffled",
                        Invented.settings(TWO, 3, true, 2, limit), "different seeds",
                        Invented.settings(TWO, 3, true, 1, limit.dividedBy(2)), "time limits differ")
                .forEach((settings, cause) -> {
                    Summary summary = sideBySide(before, run.apply(settings));
                    assertThat(summary.overall().engines())
                            .allMatch(figures -> figures.ratio().isEmpty());
                    assertThat(Winners.sentences(summary)).hasSize(2).allMatch(sentence -> sentence.contains(cause));
                });
    }

    @Test
    void anUnfinishedRunIsPairedOnlyWhereItHasRun() {
        Invented.Micros easyFirst = (engine, puzzle, round) -> puzzle < 3 ? 10L + round : 900;
        Summary summary = sideBySide(
                Invented.results(TWO, 6, 3, easyFirst),
                Invented.results(
                        TWO,
                        6,
                        3,
                        (engine, puzzle, round) ->
                                puzzle < 3 ? easyFirst.of(engine, puzzle, round) : Invented.SKIPPED));
        Figures after = summary.overall().engines().get(1);
        assertThat(after.ratio().orElseThrow().value()).isEqualTo(1);
        assertThat(after.totalNanos().isKnown()).isFalse();
        assertThat(Winners.sentences(summary))
                .containsExactly(
                        "No change is shown for a in after on 3 of the 6 puzzles and b in after on 3 of the 6 puzzles.");
    }

    @Test
    void thousandsOfInputsMakeOneTableAndASmallPage(@TempDir Path folder) throws IOException {
        List<String> names = IntStream.range(0, 6000)
                .mapToObj(input -> "puzzles/" + input + ".txt")
                .toList();
        Results results = Invented.fill(
                Invented.empty(Invented.settings(TWO, 3, false, 1, Duration.ofSeconds(1)), names, 1),
                3,
                (engine, puzzle, round) -> 10L + puzzle);
        assertThat(text(Summary.of(results)).lines()).hasSizeLessThan(30);
        Summary grouped = Summary.of(
                List.of(new RunFolder.Stored(folder, results)),
                new Summary.View(Optional.empty(), List.of(Grouping.GIVENS), List.of(), false));
        assertThat(PaperTable.MARKDOWN.of(grouped).lines())
                .hasSize(12)
                .contains("| 20 (25%) | 600 | 3.01 ms | 3.01 ms |");
        HtmlReport.write(grouped, folder.resolve("report.html"));
        assertThat(Files.size(folder.resolve("report.html"))).isLessThan(1_000_000);
        assertThat(folder.resolve("report-answered-by-givens.svg"))
                .content(UTF_8)
                .contains("Tries answered within 1s, by givens");
    }

    @Test
    void namesStayTextInEveryTable() {
        Summary summary =
                Summary.of(Invented.results(List.of("=a_b|c", "[x]\\&<y>"), 3, 3, (engine, puzzle, round) -> 10));
        assertThat(PaperTable.LATEX.of(summary))
                .contains("=a\\_b$|$c & 1", "{[}x{]}\\textbackslash{}\\&$<$y$>$ & 1.00", "30.0 $\\mu$s");
        assertThat(PaperTable.MARKDOWN.of(summary)).contains("| =a\\_b\\|c |", "| \\[x\\]\\\\\\&\\<y\\> |");
        assertThat(PaperTable.CSV.of(summary))
                .startsWith("group,puzzles,name,answered,")
                .contains("invented,3,'=a_b|c,3,");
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
        Summary summary = sideBySide(
                Invented.results(TWO, 5, 3, (engine, puzzle, round) -> 10 + 90L * engine),
                Invented.results(TWO, 5, 4, (engine, puzzle, round) -> 10 + 140L * engine));
        assertThat(Winners.sentences(summary).get(0))
                .startsWith("b in after is slower: it takes 1.50 times as long as b in before on a typical puzzle");
        assertThat(summary.overall().engines())
                .map(figures -> figures.subject().name())
                .containsExactly("a in before", "a in after", "b in before", "b in after");
        TimeRatio regression = summary.overall().engines().get(3).ratio().orElseThrow();
        assertThat(regression.value()).isCloseTo(1.5, within(1e-9));
        assertThat(regression.isSlower()).isTrue();
    }

    @Test
    void aSlowdownOnOnePuzzleIsAChangeAndTooFewRoundsAreNoSignOfNone() {
        Results before = Invented.results(TWO, 10, 3, (engine, puzzle, round) -> 5);
        Invented.Micros oneSlow = (engine, puzzle, round) -> engine == 1 && puzzle == 0 ? 755 + round : 5;
        assertThat(Winners.sentences(sideBySide(before, Invented.results(TWO, 10, 3, oneSlow)))
                        .get(0))
                .startsWith("b in after is slower: ")
                .contains("16.0 times as long in total");
        assertThat(Winners.sentences(sideBySide(before, Invented.results(TWO, 10, 2, oneSlow))))
                .containsExactly("The runs do not tell whether the speed of a in after and b in after has changed.");
    }

    @Test
    void whereTotalsBothHaveATimeOutPar2NamesTheWinner() {
        Summary summary = Summary.of(
                Invented.results(TWO, 6, 3, (engine, puzzle, round) -> puzzle == 0 ? Invented.LATE : 1 + 9L * engine));

        assertThat(Winners.sentences(summary))
                .satisfiesExactly(
                        typical -> assertThat(typical).startsWith("On a typical puzzle, a is the fastest: 6.81 times"),
                        total -> assertThat(total)
                                .isEqualTo(
                                        "By PAR-2, a wins with 334 us, ahead of b with 342 us; a and b each answered 83% of their tries."));
    }

    @Test
    void aFailureInTheLastRoundLeavesTheEarlierAnswers() {
        Figures figures = second((engine, puzzle, round) -> engine == 1 && round == 2 ? Invented.UNSUPPORTED : 100);

        assertThat(Column.SOLVED.text(figures)).isEqualTo("67%");
        assertThat(Column.PAR2.text(figures)).isEqualTo("733 us");
    }

    @Test
    void withoutARatioEnginesAreRankedByWhatTheyAnswered() {
        Summary summary = Summary.of(Invented.results(
                TWO, 4, 3, (engine, puzzle, round) -> (engine == 0) == (puzzle > 0) ? Invented.LATE : 900));

        assertThat(Winners.sentences(summary))
                .containsExactly("By tries answered, b wins with 75%, ahead of a with 25%.");
        assertThat(text(summary)).containsPattern("(?m)^a .* 25% .* 2\nb .* 75% .* 1$");
        assertThat(PaperTable.LATEX.caption(summary)).noneMatch(line -> line.contains("invented:"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void anEngineThatNowTimesOutOnEverythingIsSlower(int rounds) {
        Summary summary = sideBySide(
                Invented.results(TWO, 5, rounds, (engine, puzzle, round) -> 10),
                Invented.results(
                        TWO,
                        5,
                        rounds,
                        (engine, puzzle, round) -> engine == 0 ? 10 : round == 0 ? Invented.LATE : Invented.SKIPPED));

        assertThat(summary.failIfSlower(0.1, complaint -> {})).isEqualTo(Verdict.FAIL);
        assertThat(Winners.sentences(summary).get(0)).startsWith("b in after now runs out of time on 5 puzzles");
    }

    @Test
    void anAddedEngineLeavesOneCountOfAmbiguousPuzzles() {
        List<Results> passes = Stream.of("b", "c")
                .map(name -> Invented.empty(List.of("a", name), "invented", 3, 1))
                .toList();
        for (int pass = 0; pass < 2; pass++) {
            Answer answer = new Answer(Status.ANSWERED, 1, false, 0, Optional.empty(), Cost.ofSearch(1), "");
            for (int puzzle = 0; puzzle < 3; puzzle++) {
                Ruling ruling = new Ruling(List.of(answer, answer), (puzzle == 0) == (pass == 0) ? 2 : 1);
                passes.get(pass)
                        .add(new Trial(
                                puzzle,
                                0,
                                new Origin("invented", 1, ""),
                                new Trial.Givens(1, 81),
                                Optional.empty(),
                                ruling));
            }
        }
        Summary summary = Summary.of(
                List.of(new RunFolder.Stored(Path.of(""), passes.get(0), passes.subList(1, 2))), Summary.View.PLAIN);

        assertThat(text(summary)).containsOnlyOnce("Ambiguous: ").contains("Ambiguous: 3 puzzles");
    }

    @Test
    void thePageRunsAPuzzleAgainWithTheOptionsOfEachRun(@TempDir Path folder) throws IOException {
        Function<Integer, Results> run = seconds -> Invented.fill(
                Invented.empty(Invented.settings(TWO, 1, false, 1, Duration.ofSeconds(seconds)), List.of("input"), 2),
                1,
                (engine, puzzle, round) -> 10);

        HtmlReport.write(sideBySide(run.apply(5), run.apply(7)), folder.resolve("combined.html"));

        assertThat(folder.resolve("combined.html")).content(UTF_8).contains("--timeout=5s", "--timeout=7s");
    }

    @Test
    void anAddedEngineIsNotCalledFasterThanOneThatItNeverMet() {
        Results first = Invented.results(
                TWO, 6, 3, (engine, puzzle, round) -> engine == 0 ? 100 : puzzle == 0 ? Invented.LATE : 1);
        Results added = Invented.results(List.of("a", "c"), 6, 3, (engine, puzzle, round) -> engine == 0 ? 100 : 50);
        assertThat(Winners.sentences(Summary.of(
                        List.of(new RunFolder.Stored(Path.of(""), first, List.of(added))), Summary.View.PLAIN)))
                .hasSize(2)
                .allMatch(sentence -> sentence.contains(", c is 2.00 times as fast as a "));
    }

    @Test
    void anEngineWhoseClockSaysZeroHasNoRatio() {
        Summary summary = Summary.of(
                Invented.results(TWO, 6, 3, (engine, puzzle, round) -> engine == 0 || puzzle == 0 ? 1000 : 0));
        assertThat(text(summary)).contains("b often gives 0 as its time").doesNotContain("fastest");
    }

    @Test
    void aGroupsEffortIsThatOfItsOwnPuzzles() {
        Summary summary = Summary.of(Invented.results(TWO, 10, 3, (engine, puzzle, round) -> 10L + puzzle));
        assertThat(summary.sections(List.of(Grouping.GIVENS)))
                .map(group -> group.engines().get(0).phaseNanos(true).value())
                .startsWith(10e3, 11e3, 12e3);
    }

    @Test
    void runsOfOtherPuzzlesAreNotSetSideBySide() {
        List<RunFolder.Stored> runs = Stream.of(5, 6)
                .map(puzzles ->
                        new RunFolder.Stored(Path.of("run" + puzzles), Invented.empty(TWO, "input", puzzles, 1)))
                .toList();
        assertThatThrownBy(() -> Summary.of(runs, Summary.View.PLAIN))
                .hasMessage("run6 and run5 are not runs of the same task on the same puzzles");
    }
}
