package crosscheck.compare.cli;

import static crosscheck.compare.cli.Comparisons.await;
import static crosscheck.compare.cli.Comparisons.counts;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.benchmark.store.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A run in a folder gives what a plain run gives, however it was cut up. */
@Tag("slow")
class RunFolderTest {
    private static final String[] RUN = {
        "--engines=reference,mrv", "--sample=30", "--rounds=2", "--shuffle", "--task=unique"
    };

    @TempDir
    static Path kept;

    private static Ran plain;

    @TempDir
    Path folder;

    private static Object[] arguments(Object... more) {
        return Stream.concat(Arrays.stream(RUN), Arrays.stream(more)).toArray();
    }

    private static Ran compare(Object... more) {
        return Comparisons.compare(arguments(more));
    }

    @BeforeAll
    static void runPlainly() {
        plain = compare("--out", kept);
        assertThat(counts(plain.json())).startsWith("agree 30 0 reference 30 0 0 0");
    }

    private Path copyOfThePlainRun() throws IOException {
        FileUtils.copyDirectory(kept.toFile(), folder.toFile());
        return folder.resolve("results.csv");
    }

    @Test
    void reportAndAFinishedRunRepeatTheSummaryWithoutSolvingAgain() throws IOException {
        String log = Files.readString(copyOfThePlainRun());
        assertThat(Ran.crosscheck("report", folder, "--json").out()).isEqualTo(plain.out());
        assertThat(compare("--out", folder).out()).isEqualTo(plain.out());
        assertThat(folder.resolve("results.csv")).hasContent(log);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 3000, 5555})
    void aLogCutAnywhereResumesWithNothingLostOrCountedTwice(int length) throws IOException {
        Path log = copyOfThePlainRun();
        Files.write(log, Arrays.copyOf(Files.readAllBytes(log), length));
        assertThat(Ran.crosscheck("report", folder).out())
                .startsWith("incomplete: no answer was wrong, but the run is not finished.");
        assertThat(counts(compare("--out", folder).json())).isEqualTo(counts(plain.json()));
        assertThat(Files.readAllLines(log)).hasSize(1 + 30 * 2 * 2);
        assertThat(folder.resolve("boards.csv")).hasSameTextualContentAs(kept.resolve("boards.csv"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStoppedRunLeavesNoWorkerOrTemporaryFileAndResumes(boolean killed) throws Exception {
        Path run = folder.resolve("run");
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Process main = Comparisons.start(folder, temporary, Comparisons.arguments(arguments("--out", run)));
        Path log = run.resolve("results.csv");
        await(() -> Files.exists(log) && Files.readAllLines(log).size() > 1);
        List<ProcessHandle> workers = main.descendants().toList();
        (killed ? main.destroyForcibly() : terminate(main)).waitFor();

        await(() -> workers.stream().allMatch(worker -> worker.info().command().isEmpty()));
        assertThat(temporary).isEmptyDirectory();
        if (!killed) {
            assertThat(Files.readString(folder.resolve("out")))
                    .contains("\"verdict\" : \"incomplete\"", "Not finished: ");
        }
        assertThat(counts(compare("--out", run).json())).isEqualTo(counts(plain.json()));
    }

    private static Process terminate(Process process) {
        process.destroy();
        return process;
    }

    @Test
    void aRunningWorkerHasNoFileThatAKillCouldLeave() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Path asked = folder.resolve("asked");
        Process main = Comparisons.start(
                folder, temporary, Comparisons.arguments("--engines=mrv", "--exec=echo $$ >" + asked + "; sleep 600"));
        try {
            await(() -> Files.exists(asked));
            assertThat(temporary).isEmptyDirectory();
        } finally {
            terminate(main).waitFor();
        }
    }

    @Test
    void aLiveRunIsRefused() throws Exception {
        Path run = folder.resolve("run");
        Object[] endless = {".".repeat(81), "--engines=mrv", "--rounds=1000", "--out", run};
        Process main = Comparisons.start(folder, folder, Comparisons.arguments(endless));
        try {
            await(() -> Files.exists(run.resolve("results.csv")));
            assertThat(Comparisons.compare(endless).err()).contains("is in use by a run that is still going");
        } finally {
            terminate(main).waitFor();
        }
    }

    @Test
    void shardsMergeIntoThePlainRun() {
        assertThat(compare("--out", folder, "--shard=2/2").json().get("puzzles").asInt())
                .isEqualTo(15);
        Ran partial = Ran.crosscheck("report", folder);
        assertThat(partial.out()).startsWith("incomplete").contains("shards to finish: 1 of 2");
        assertThat(partial.status()).isEqualTo(3);

        assertThat(compare("--out", folder, "--shard=1/3").err()).contains("holds a different run (2 shards, not 3)");
        assertThat(compare("--out", folder, "--shard=1/2").status()).isZero();
        assertThat(counts(Ran.crosscheck("report", folder, "--json").json())).isEqualTo(counts(plain.json()));
        assertThat(counts(Ran.crosscheck(
                                "report", folder.resolve("shard-2-of-2"), folder.resolve("shard-1-of-2"), "--json")
                        .json()))
                .isEqualTo(counts(plain.json()));
    }

    @Test
    void aDifferentRunIsRefusedAndLeftAsItWas() throws IOException {
        copyOfThePlainRun();
        assertThat(compare("--out", folder, "--timeout=5s").err())
                .contains("holds a different run (timeout \"PT10S\", not \"PT5S\")");
        assertThat(compare("--out", folder, "--rounds=1").err()).contains("holds a different run (rounds 2, not 1)");
        assertThat(Ran.crosscheck("report", folder, "--group=givens", "--table=csv")
                        .status())
                .isZero();
        assertThat(compare("--out", folder, "--seed=2").err()).contains("holds a different run (other puzzles)");
        for (String name : List.of("run.json", "results.csv", "report.html", "experiment.args")) {
            assertThat(folder.resolve(name)).hasSameBinaryContentAs(kept.resolve(name));
        }
    }

    @ParameterizedTest
    @CsvSource({"thesis.tex, holds other files", "run.json, is not the record of a Crosscheck run"})
    void someonesOtherFilesAreRefusedAndLeftAlone(String name, String cause) throws IOException {
        Path theirs = Files.writeString(folder.resolve(name), "{}");
        Ran ran = compare("--out", folder);
        assertThat(ran.err()).contains(cause);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(folder.toFile().listFiles()).containsExactly(theirs.toFile());
        assertThat(theirs).hasContent("{}");
    }

    @Test
    void aFaultThatIsMendedInTheFileLeavesTheRun() throws IOException {
        Path puzzles = Files.write(folder.resolve("p.txt"), List.of(Fixtures.EXAMPLE, Fixtures.EXAMPLE.substring(1)));
        Object[] arguments = {puzzles, "--engines=mrv,mrv", "--rounds=1", "--out", folder.resolve("run")};
        assertThat(Comparisons.compare(arguments).status()).isEqualTo(2);
        Files.writeString(puzzles, Fixtures.EXAMPLE);
        Ran again = Comparisons.compare(arguments);
        assertThat(again.status()).isZero();
        assertThat(again.err()).startsWith("Resuming: 1 of 1 solves");
    }

    @Test
    void aDamagedLogIsNamedAndNotTruncated() throws IOException {
        Path log = copyOfThePlainRun();
        List<String> lines = new ArrayList<>(Files.readAllLines(log));
        lines.remove(7);
        Files.write(log, lines);
        assertThat(compare("--out", folder).err())
                .contains("results.csv is damaged near line 9: a row is missing or out of order");
        assertThat(Files.readAllLines(log)).isEqualTo(lines);
    }

    static Stream<UnaryOperator<String>> edits() {
        return Stream.of(
                log -> log.replace('\n', '\r'),
                log -> log.replaceFirst("\n", "\n\n"),
                log -> log.replaceFirst(",,", ",\"two\nlines\","));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void aLogWhoseLinesAnEditorChangedIsRefusedAndKept(UnaryOperator<String> edit) throws IOException {
        Path log = copyOfThePlainRun();
        String edited = edit.apply(Files.readString(log));
        Files.writeString(log, edited);
        assertThat(compare("--out", folder).err()).contains("results.csv is damaged");
        assertThat(Files.readString(log)).isEqualTo(edited);
    }

    @Test
    void aFullDiskIsAnErrorAndNeverAShortResult() throws IOException {
        Path log = copyOfThePlainRun();
        Files.delete(log);
        Files.createSymbolicLink(log, Path.of("/dev/full"));
        Ran ran = compare("--out", folder);
        Files.delete(log);
        assertThat(ran.err()).contains("cannot write", "No space left on device");
        assertThat(ran.out()).isEmpty();
        assertThat(ran.status()).isEqualTo(4);
    }

    @Test
    void aNameThatLooksLikeAFormulaStaysText() throws IOException {
        Path named =
                Files.writeString(folder.resolve("p.json"), "{\"size\":4,\"name\":\"=cmd|' /c calc'!A1,\\n\\\"x\"}");
        Path run = folder.resolve("run");
        Comparisons.compare(named, "--engines=mrv", "--rounds=1", "--out", run);
        assertThat(Files.readAllLines(run.resolve("results.csv")))
                .hasSize(2)
                .last()
                .asString()
                .contains(",\"'=cmd|' /c calc'!A1, \"\"x\",");
        assertThat(RunFolder.read(List.of(run)).get(0).results().origin(0).name())
                .isEqualTo("=cmd|' /c calc'!A1, \"x");
    }
}
