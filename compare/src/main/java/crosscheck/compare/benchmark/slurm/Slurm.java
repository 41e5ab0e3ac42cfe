package crosscheck.compare.benchmark.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import crosscheck.compare.benchmark.report.HtmlReport;
import crosscheck.compare.benchmark.store.Manifest;
import crosscheck.compare.benchmark.store.RunFolder;
import crosscheck.compare.benchmark.store.Shard;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.output.WholeFile;
import crosscheck.compare.worker.process.Tool;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/** Submits the unfinished shards of a run as a job array, and a job that merges them afterwards. */
public final class Slurm {
    /** The user's own {@code --array} can give only a throttle, as in {@code %2}. */
    private static final Pattern ARRAY = Pattern.compile("(?:--array[= ]|-a ?)[^%]*(%\\d+)?");

    private final Path run;
    private final Path scripts;
    private final String crosscheck;
    private final List<String> sbatchOptions;
    private final String throttle;
    private boolean hasSubmitted;
    /** All jobs of a run share this name: that is how a later call finds them, and how the merge waits for them. */
    private final String jobName;

    private Slurm(Path run, List<String> program, List<String> sbatchOptions) throws IOException {
        this.run = run.toRealPath();
        crosscheck = words(program);
        this.sbatchOptions =
                sbatchOptions.stream().filter(ARRAY.asMatchPredicate().negate()).toList();
        throttle = sbatchOptions.stream()
                .map(ARRAY::matcher)
                .filter(Matcher::matches)
                .map(array -> Objects.requireNonNullElse(array.group(1), ""))
                .reduce("", (earlier, later) -> later);
        scripts = this.run.resolve("slurm");
        jobName = "crosscheck-"
                + UUID.nameUUIDFromBytes(this.run.toString().getBytes(UTF_8))
                        .toString()
                        .substring(0, 8);
    }

    /**
     * Submits each shard that is neither finished nor in the queue, and says what it did. If Slurm refuses a new run, its folder is
     * left free.
     *
     * @param run a folder that every node can reach
     * @param program the command that starts Crosscheck
     * @param arguments those of {@code compare} that run the whole comparison into this folder
     */
    public static String submit(
            Path run, Manifest manifest, List<String> program, List<String> sbatchOptions, List<String> arguments)
            throws IOException {
        boolean isNew = !RunFolder.isClaimed(run);
        RunFolder.claimForShards(run, manifest);
        Slurm slurm = new Slurm(run, program, sbatchOptions);
        try {
            return slurm.submit(arguments, manifest.shard().count());
        } catch (BadInputException refusal) {
            if (isNew && !slurm.hasSubmitted) {
                FileUtils.deleteDirectory(slurm.scripts.toFile());
                RunFolder.release(run);
            }
            throw refusal;
        }
    }

    private String submit(List<String> arguments, int shards) throws IOException {
        // The queue is read first: a shard that leaves it afterwards has already written its results.
        List<List<String>> jobs = call(List.of(
                        "squeue", "--all", "--noheader", "--array", "--name=" + jobName, "--format=%K %F"))
                .lines()
                .map(line -> List.of(line.strip().split(" +", -1)))
                .toList();
        Set<String> queued = jobs.stream().map(job -> job.get(0)).collect(toSet());
        // A shard that is requeued gets a later id than the merge, which singleton alone would then not wait for.
        Set<String> arrays = jobs.stream()
                .filter(job -> job.get(0).matches("\\d+"))
                .map(job -> job.get(1))
                .collect(Collectors.toCollection(TreeSet::new));
        List<String> missing = new ArrayList<>();
        for (int index = 1; index <= shards; index++) {
            Shard shard = new Shard(index, shards);
            if (!queued.contains(Integer.toString(index)) && !RunFolder.isFinished(run, shard.folderIn(run), shard)) {
                missing.add(Integer.toString(index));
            }
        }
        if (missing.isEmpty() && !queued.isEmpty()) {
            return "Nothing to submit: every shard is finished or in the queue.";
        }
        Files.createDirectories(scripts);
        String report = run.resolve(HtmlReport.FILE).toString();
        String said = "All " + shards + " shards are finished. ";
        if (!missing.isEmpty()) {
            String shard = crosscheck + " compare --shard \"$SLURM_ARRAY_TASK_ID/" + shards + "\" " + words(arguments);
            String array = sbatch("shard", "-%a", shard, "--array=" + String.join(",", missing) + throttle);
            hasSubmitted = true;
            arrays.add(array);
            said = "Submitted " + Numbers.count(missing.size(), "shard") + " of " + shards + " as job array " + array
                    + ". ";
        }
        return said + "Job "
                + sbatch(
                        "merge",
                        "",
                        crosscheck + " report " + Phrases.quoted(run.toString()),
                        "--dependency=singleton"
                                + arrays.stream()
                                        .map(array -> ",afterany:" + array)
                                        .collect(joining()))
                + " will write " + report + ".";
    }

    private static String words(List<String> words) {
        return words.stream().map(Phrases::quoted).collect(joining(" "));
    }

    private String sbatch(String name, String logSuffix, String command, String option) throws IOException {
        Path script = scripts.resolve(name + ".sh");
        WholeFile.write(
                script,
                "#!/bin/sh\ncd " + Phrases.quoted(System.getProperty("user.dir")) + " || exit 2\nexec " + command
                        + "\n");
        // The last of two options wins, so users may move the logs, but not rename the jobs. In a log's name % is
        // special.
        List<String> call = new ArrayList<>(List.of(
                "sbatch",
                "--output=" + scripts.toString().replace("%", "%%") + "/" + name + logSuffix + ".log",
                "--open-mode=append"));
        call.addAll(sbatchOptions);
        call.addAll(List.of("--parsable", "--job-name=" + jobName, option, script.toString()));
        return call(call).strip().replaceFirst(";.*", "");
    }

    private static String call(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        // These would hide jobs from squeue.
        builder.environment().keySet().removeIf(name -> name.startsWith("SQUEUE_"));
        Tool.Ran ran = Tool.run(builder, input -> {}, Deadline.NEVER);
        if (ran.status() != 0) {
            throw new BadInputException(command.get(0) + " exited with status " + ran.status() + ": " + ran.err());
        }
        return ran.out();
    }
}
