package crosscheck.compare.cli;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.process.Processes;
import crosscheck.compare.process.Shutdown;
import crosscheck.compare.report.HtmlReport;
import crosscheck.compare.results.Journal;
import crosscheck.compare.results.Manifest;
import crosscheck.compare.results.Results;
import crosscheck.compare.results.RunFolder;
import crosscheck.compare.results.Settings;
import crosscheck.compare.results.Shard;
import crosscheck.compare.run.Race;
import crosscheck.compare.run.Workload;
import crosscheck.compare.slurm.Slurm;
import crosscheck.compare.stats.Summary;
import crosscheck.compare.text.Numbers;
import crosscheck.compare.text.Sha256;
import crosscheck.compare.text.Words;
import crosscheck.compare.worker.Contestant;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.generate.Suite;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description = "Solve the same puzzles with several engines, check every answer, and compare the timings.",
        footer = {
            "%nExamples:",
            "  crosscheck compare",
            "  crosscheck compare puzzles.txt --engines mrv,bitboard --shuffle --out results",
            "  crosscheck compare --engines reference --exec 'qqwing --solve --one-line'",
            "%nExit status: 0 agree, 1 disagree, 2 bad usage or input, 3 incomplete."
        })
final class CompareCommand implements Callable<Integer> {
    private static final List<String> SLURM_OPTIONS = List.of("--slurm", "--sbatch");

    private final Streams streams;

    @Parameters(paramLabel = "INPUT", description = Inputs.DESCRIPTION + " (default: suite:classic)")
    private List<String> names = List.of(Suite.PREFIX + Suite.CLASSIC);

    @Mixin
    private Field field;

    @Mixin
    private Method method;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Keep the run and its report in this folder. The same command resumes it.")
    private @Nullable Path out;

    @Option(names = "--shard", paramLabel = "I/N", description = "Run only slice I of N, in a sub-folder of --out.")
    private Shard shard = Shard.WHOLE;

    @Option(
            names = "--slurm",
            paramLabel = "N",
            converter = Positive.class,
            description = "Submit N shards to Slurm, or those still missing, and a job that merges them.")
    private int slurmShards;

    @Option(
            names = "--sbatch",
            paramLabel = "OPTION",
            description = "An option for sbatch, as in --sbatch=--exclusive. Repeatable.")
    private List<String> sbatchOptions = new ArrayList<>();

    @Mixin
    private SummaryOutput output;

    @Mixin
    private Inputs inputs;

    @Spec
    private CommandSpec spec;

    CompareCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        checkUsage();
        List<Contestant> contestants = field.contestants(method.task);
        Workload workload = read();
        boolean replaced = field.replacesReference(workload);
        if (replaced) {
            contestants = field.withoutReference(contestants);
        }
        Settings settings = method.settings(contestants, replaced);
        if (field.isConfigured()) {
            Race.rehearse(contestants, settings, workload);
        }
        if (slurmShards > 0) {
            return submit(Manifest.of(settings, workload.inputs(), Shard.all(slurmShards)), requireNonNull(out));
        }
        return race(Manifest.of(settings, workload.inputs(), shard), workload, contestants);
    }

    private void checkUsage() {
        method.solutionLimit();
        if (slurmShards == 0 && !sbatchOptions.isEmpty()) {
            throw new BadInputException("--sbatch goes with --slurm");
        }
        if (slurmShards > 0 && (out == null || !shard.equals(Shard.WHOLE) || names.contains("-"))) {
            throw new BadInputException(
                    "--slurm needs --out and inputs that the nodes can read (not standard input), and sets --shard itself");
        }
    }

    private Workload read() throws IOException {
        Workload workload = new Workload(method.sample, method.seed);
        for (String name : names) {
            try (PuzzleReader reader = inputs.open(name, streams)) {
                workload.add(
                        Inputs.source(name),
                        new File(name).isFile() ? Sha256.of(Path.of(name)) : "",
                        reader,
                        streams::complain);
            }
        }
        if (workload.size() == 0) {
            throw new BadInputException("there is no well-formed puzzle to compare");
        }
        if (workload.size() < Math.max(slurmShards, shard.count())) {
            throw new BadInputException("there are more shards than the " + Numbers.count(workload.size(), "puzzle"));
        }
        return workload;
    }

    private int race(Manifest manifest, Workload workload, List<Contestant> contestants) throws IOException {
        Closeable lastWords = Shutdown.postpone();
        try (lastWords;
                Journal journal = out == null ? Journal.inMemory(manifest) : Journal.inFolder(out, manifest)) {
            Results results = journal.results();
            if (results.trialsRun() > 0) {
                streams.err()
                        .println("Resuming: " + Numbers.whole(results.trialsRun()) + " of "
                                + Numbers.whole(results.trialsPlanned()) + " solves per engine are already in "
                                + Words.oneLine(String.valueOf(out)));
            }
            try (Gauge gauge = new Gauge(streams, results.trialsPlanned())) {
                new Race(workload, contestants, journal, gauge::show).run();
            } catch (Shutdown.Requested e) {
                streams.complain("interrupted" + (out == null ? "" : "; the same command resumes the run"));
            }
            Path folder = out == null || shard.equals(Shard.WHOLE) ? out : shard.folderIn(out);
            return output.show(Summary.of(results), folder == null ? null : folder.resolve(HtmlReport.FILE), streams);
        }
    }

    private int submit(Manifest manifest, Path run) throws IOException {
        RunFolder.claimForShards(run, manifest);
        List<String> program = Processes.java(List.of());
        program.add(Main.class.getName());
        streams.out().write(new Slurm(run, program, sbatchOptions).submit(argumentsForShards(), slurmShards) + "\n");
        return ExitStatus.OK;
    }

    /** This command line without Slurm's options. */
    private List<String> argumentsForShards() {
        List<String> arguments = new ArrayList<>();
        for (OptionSpec option : spec.options()) {
            if (!SLURM_OPTIONS.contains(option.longestName())) {
                option.originalStringValues().forEach(value -> arguments.add(option.longestName() + "=" + value));
            }
        }
        arguments.add("--");
        arguments.addAll(names);
        return arguments;
    }
}
