package crosscheck.compare.cli;

import static crosscheck.compare.cli.Comparisons.await;
import static crosscheck.compare.cli.Comparisons.compare;
import static crosscheck.compare.cli.Comparisons.counts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.worker.process.JvmCommand;
import crosscheck.puzzles.generate.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Needs the cluster of .ci/with-slurm. */
@Tag("system")
class SlurmTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void requireThePrivateCluster() {
        assertThat(System.getenv("SLURM_CONF"))
                .as("SLURM_CONF, which .ci/with-slurm sets")
                .isNotNull();
    }

    private static String call(String... command) throws IOException {
        return new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8);
    }

    private static void awaitAnEmptyQueue() throws Exception {
        await(() -> call("squeue", "--noheader").isBlank());
    }

    @Test
    void aRefusedSubmissionLeavesTheFolderFree() {
        Ran ran = compare("--engines=mrv", "--out", folder, "--slurm=2", "--sbatch=--partition=none");
        assertThat(ran.err()).contains("invalid partition");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theMergeWaitsForTheArrayAndTheUsersSettingsArrive() throws Exception {
        List<String> command = JvmCommand.with(List.of(Main.class.getName()));
        command.addAll(Comparisons.arguments(
                "--engines=mrv", "--out", folder, "--slurm=3", "--sbatch=--hold", "--sbatch=--array=%2"));
        ProcessBuilder submit = new ProcessBuilder(command).redirectErrorStream(true);
        submit.environment().putAll(Map.of("JAVA_OPTS", "-Xmx300m -Dmine=1", "SQUEUE_PARTITION", "another"));
        String said = new String(submit.start().getInputStream().readAllBytes(), UTF_8);
        List<String> jobs = Pattern.compile("(?i)job (?:array )?(\\d+)")
                .matcher(said)
                .results()
                .map(job -> job.group(1))
                .toList();
        try {
            assertThat(new String(submit.start().getInputStream().readAllBytes(), UTF_8))
                    .startsWith("Nothing to submit");
            assertThat(call("scontrol", "show", "job", jobs.get(0))).contains("ArrayTaskThrottle=2");
            assertThat(call("scontrol", "show", "job", jobs.get(1)))
                    .contains("afterany:" + jobs.get(0))
                    .doesNotContain("ArrayTaskId");
            assertThat(folder.resolve("slurm/shard.sh")).content(UTF_8).contains("'-Xmx300m' '-Dmine=1'");
        } finally {
            call("scancel", jobs.get(1), jobs.get(0));
            awaitAnEmptyQueue();
        }
    }

    @Test
    void shardsRunAsAnArrayAndOnlyWhatIsMissingIsSubmittedAgain() throws Exception {
        Path puzzles = folder.resolve("it's $(touch injected) `id`.txt");
        Files.copy(Suite.CLASSIC.open(), puzzles);
        Path run = folder.resolve("my run %a");
        List<Object> plain = List.of(puzzles, "--engines", "mrv,bitboard", "--sample=20", "--shuffle", "--rounds=1");
        Object[] submit = Stream.concat(
                        plain.stream(),
                        Stream.of("--out", run, "--slurm=3", "--sbatch=--comment=mine", "--sbatch=--begin=now+3"))
                .toArray();

        assertThat(compare(submit).out()).startsWith("Submitted 3 shards of 3");
        assertThat(call("squeue", "--noheader", "--format=%k").lines()).containsOnly("mine");
        assertThat(compare(submit).out()).startsWith("Nothing to submit");
        awaitAnEmptyQueue();
        assertThat(Files.readString(run.resolve("slurm/merge.log"))).startsWith("agree: ");
        assertThat(run.resolve("report.html")).isNotEmptyFile();

        FileUtils.deleteDirectory(run.resolve("shard-2-of-3").toFile());
        assertThat(Ran.crosscheck("report", run).out()).startsWith("incomplete");
        assertThat(compare(submit).out()).startsWith("Submitted 1 shard of 3");
        awaitAnEmptyQueue();
        assertThat(counts(Ran.crosscheck("report", run, "--json").json()))
                .isEqualTo(counts(compare(plain.toArray()).json()));
    }
}
