package crosscheck.compare.cli;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.benchmark.report.HtmlReport;
import crosscheck.compare.benchmark.run.LineUp;
import crosscheck.compare.benchmark.run.LiveRun;
import crosscheck.compare.benchmark.run.NamedSubject;
import crosscheck.compare.benchmark.run.Workload;
import crosscheck.compare.benchmark.slurm.Slurm;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.benchmark.store.Manifest;
import crosscheck.compare.benchmark.store.RunFolder;
import crosscheck.compare.benchmark.store.Settings;
import crosscheck.compare.benchmark.store.Shard;
import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.output.Sha256;
import crosscheck.compare.worker.process.JvmCommand;
import crosscheck.compare.worker.process.Shutdown;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.generate.Suite;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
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
            "%nExit status: 0 agree, 1 disagree, 2 bad usage or input, 3 incomplete, 4 a fault of ours or of the machine."
        })
final class CompareCommand implements Callable<Verdict> {
    private static final List<String> SLURM_OPTIONS = List.of("--slurm", "--sbatch");

    private final Streams streams;

    @Parameters(paramLabel = "INPUT", description = Inputs.DESCRIPTION + " (default: suite:classic)")
    private List<String> names = List.of(Suite.PREFIX + Suite.CLASSIC);

    @Mixin
    private EngineOptions engines;

    @Mixin
    private TimingOptions timing;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Keep the run and its report in this folder. The same command resumes it, or with more engines adds them.")
    private @Nullable Path out;

    @Option(names = "--shard", paramLabel = "I/N", description = "Run only slice I of N, in a sub-folder of --out.")
    private Shard shard = Shard.WHOLE;

    @Option(
            names = "--slurm",
            paramLabel = "N",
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
    public Verdict call() throws IOException {
        checkUsage();
        LineUp lineUp = engines.lineUp(timing.task);
        lineUp.subjects().stream()
                .filter(one -> !one.subject().entry().isEmpty())
                .forEach(one -> streams.err()
                        .println(Phrases.oneLine(
                                one.name() + " is called as " + one.subject().entry())));
        Workload workload = read();
        boolean replaced = lineUp.replaceReference(workload);
        List<NamedSubject> subjects = lineUp.subjects();
        Settings settings = timing.settings(subjects, replaced);
        output.view()
                .requireBaselineAmong(subjects.stream().map(NamedSubject::name).toList());
        lineUp.checkStart(settings, workload);
        if (slurmShards > 0) {
            return submit(Manifest.of(settings, workload.inputs(), Shard.all(slurmShards)), requireNonNull(out));
        }
        return race(Manifest.of(settings, workload.inputs(), shard), workload, subjects);
    }

    private void checkUsage() {
        timing.solutionLimit();
        if (timing.precision > 0 && (slurmShards > 0 || !shard.equals(Shard.WHOLE))) {
            throw new BadInputException(
                    "--precision needs all the puzzles in one run; give shards a number of --rounds");
        }
        if (slurmShards == 0 && !sbatchOptions.isEmpty()) {
            throw new BadInputException("--sbatch goes with --slurm");
        }
        if (slurmShards > 0 && (out == null || !shard.equals(Shard.WHOLE) || names.contains("-"))) {
            throw new BadInputException(
                    "--slurm needs --out and inputs that the nodes can read (not standard input), and sets --shard itself");
        }
    }

    private Workload read() throws IOException {
        Workload workload = new Workload(timing.sample, timing.seed);
        for (String name : names) {
            try (Complaints complaints = new Complaints(streams);
                    InputRecords reader = inputs.open(name, streams, complaints)) {
                String hash = new File(name).isFile() ? Sha256.of(Path.of(name)) : "";
                workload.add(Inputs.source(name), hash, reader, complaints);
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

    private Verdict race(Manifest manifest, Workload workload, List<NamedSubject> subjects) throws IOException {
        Closeable postponed = Shutdown.postpone();
        try (postponed) {
            List<RunFolder.Stored> runs = new LiveRun(
                            workload, timing.mostRounds(), output.view(), new ProgressDisplay(streams))
                    .run(manifest, subjects, out);
            Summary summary = Summary.of(runs, output.view());
            Verdict verdict = output.show(summary, streams);
            if (out != null) {
                Path folder = shard.equals(Shard.WHOLE) ? out : shard.folderIn(out);
                SummaryOutput.writePage(summary, folder.resolve(HtmlReport.FILE), streams);
            }
            return verdict;
        }
    }

    private Verdict submit(Manifest manifest, Path run) throws IOException {
        List<String> program = JvmCommand.with(Pattern.compile("\\s+")
                .splitAsStream(System.getenv().getOrDefault("JAVA_OPTS", ""))
                .filter(option -> !option.isEmpty())
                .toList());
        program.add(Main.class.getName());
        streams.out().write(Slurm.submit(run, manifest, program, sbatchOptions, argumentsForShards()) + "\n");
        return Verdict.PASS;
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
