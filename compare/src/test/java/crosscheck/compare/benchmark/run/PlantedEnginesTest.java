package crosscheck.compare.benchmark.run;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.benchmark.report.JsonReport;
import crosscheck.compare.benchmark.report.TextReport;
import crosscheck.compare.benchmark.run.Planted.Fault;
import crosscheck.compare.benchmark.stats.Amount;
import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.RunFolder;
import crosscheck.compare.benchmark.store.Series;
import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The judge can fail. All the faulty engines are in one run, and each goes wrong on the fifth puzzle only. */
@Tag("slow")
class PlantedEnginesTest {
    private static final String GOOD = "1234341221434...\n";
    private static final String AMBIGUOUS = "1...............\n";
    private static final int VICTIM = 4;

    @TempDir
    static Path folder;

    private static Results results;

    @BeforeAll
    static void race() throws IOException {
        Stream<NamedSubject> planted =
                Arrays.stream(Fault.values()).map(fault -> Races.subject(fault.name(), new Planted(fault, 1)));
        NamedSubject[] all =
                Stream.concat(Stream.of(Races.engine(Engine.MRV)), planted).toArray(NamedSubject[]::new);
        results =
                Races.run(GOOD.repeat(VICTIM) + AMBIGUOUS + GOOD.repeat(3), Duration.ZERO, folder.resolve("all"), all);
    }

    @ParameterizedTest
    @CsvSource({
        "BREAKS_A_RULE, WRONG, row 4 has 2 in both r4c3 and r4c4",
        "CHANGES_A_GIVEN, WRONG, 'r1c1 holds 2, but its given is 1'",
        "CLAIMS_NONE, WRONG, it claims no solution",
        "CLAIMS_UNIQUE, WRONG, it claims a unique solution",
        "REPEATS_A_SOLUTION, WRONG, it gave this solution twice",
        "MISCOUNTS, WRONG, 'it counted 1 solution, but gave 0'",
        "THROWS, CRASH, it threw java.lang.IllegalStateException: planted at Planted.java:",
        "EXITS, CRASH, it called System.exit",
        "FILLS_ITS_HEAP, OUT_OF_MEMORY, it ran out of memory",
        "HALTS, CRASH, its process exited with status 7",
        "HANGS, TIMEOUT, ''"
    })
    void eachFaultGetsItsOwnFindingAndTheRunGoesOn(String engine, Status status, String fault) {
        Series series = results.series().stream()
                .filter(each -> each.name().equals(engine))
                .findFirst()
                .orElseThrow();
        assertThat(results.puzzles().filter(puzzle -> series.status(puzzle) != Status.ANSWERED))
                .containsExactly(VICTIM);
        assertThat(series.status(VICTIM)).isEqualTo(status);
        assertThat(results.disagreements()).singleElement().satisfies(trial -> assertThat(trial.ruling()
                        .answers()
                        .get(results.series().indexOf(series))
                        .fault())
                .startsWith(fault));
    }

    @Test
    void aDisagreementShowsThePuzzleEachAnswerAndTheBrokenRule() {
        assertThat(TextReport.of(Summary.of(results), false, false))
                .startsWith("disagree: BREAKS_A_RULE was wrong on 1 puzzle,")
                .containsSubsequence(
                        "puzzles:5, round 1",
                        "1...............",
                        "mrv: 2 valid solutions",
                        "BREAKS_A_RULE: wrong: row 4 has 2",
                        "1234341221434322",
                        "HANGS: out of time");
    }

    @Test
    void theLogGivesTheSameSummaryAsTheLiveRun() throws IOException {
        Results stored = RunFolder.read(List.of(folder.resolve("all"))).get(0).results();
        assertThat(JsonReport.of(Summary.of(stored))).isEqualTo(JsonReport.of(Summary.of(results)));
    }

    @Test
    void aTimeOutIsNeverAFastSolve() {
        Figures hangs = Summary.of(results).overall().engines().get(Fault.values().length);
        assertThat(hangs.quantiles().get(2)).isEqualTo(new Amount(2e9, Amount.Bound.LOWER));
        assertThat(hangs.par2Nanos()).isGreaterThan(4e9 / 8);
        assertThat(hangs.ratio().orElseThrow().bound()).isEqualTo(Amount.Bound.LOWER);
        assertThat(hangs.ratio().orElseThrow().isFaster()).isFalse();
    }

    @Test
    void anEngineThatDiesWhileWarmingUpIsStillJudged() throws IOException {
        Results cold = Races.run(
                AMBIGUOUS + GOOD,
                Duration.ofSeconds(5),
                folder.resolve("cold"),
                Races.subject("halts", new Planted(Fault.HALTS, 1)));
        assertThat(cold.puzzles().mapToObj(cold.series().get(0)::status))
                .containsExactly(Status.CRASH, Status.ANSWERED);
    }
}
