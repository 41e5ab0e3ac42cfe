package crosscheck.compare.cli;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.marking.Submissions;
import crosscheck.compare.marking.Submissions.Submission;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.submission.source.SourceFinder;
import crosscheck.compare.submission.source.Sources;
import crosscheck.compare.teach.models.ModelChecker;
import crosscheck.compare.teach.models.ModelReport;
import crosscheck.compare.teach.reading.JavaModel;
import crosscheck.compare.teach.reading.ModelOptions;
import crosscheck.compare.teach.reading.Models;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check-model",
        description = "Say whether a model in Choco, CP-SAT or MiniZinc is exact, too weak or too strong.",
        footer = {
            "%nExamples:",
            "  crosscheck check-model MyModel.java",
            "  crosscheck check-model sudoku.mzn --rules suite:diagonal",
            "  crosscheck check-model submissions/ --rules suite:killer --junit report.xml",
            "%nExit status: 0 exact, 1 too weak or too strong, 2 bad usage or input, 3 incomplete or untested, 4 a fault of ours or of the machine."
        })
final class CheckModelCommand implements Callable<Verdict> {
    private final Streams streams;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A .mzn file; a class with the method " + JavaModel.SIGNATURE
                    + ", or the same with a CpModel; or a folder, which gives a row for each model.")
    private List<Path> paths = List.of();

    @Option(
            names = "--rules",
            paramLabel = "INPUT",
            description = "Check against the rules and puzzles of this input (default: classic Sudoku).")
    private @Nullable String rules;

    @Option(
            names = "--data",
            paramLabel = "FILE",
            description = "A .dzn or .json file with the data of a MiniZinc model.")
    private @Nullable Path data;

    @Option(
            names = "--grids",
            paramLabel = "N",
            description = "How many valid grids to try where there is no proof (default: ${DEFAULT-VALUE}).")
    private int grids = 10_000;

    @Option(names = "--timeout", paramLabel = "D", description = "The processor time for each model (default: 2m).")
    private Duration timeout = Duration.ofMinutes(2);

    @Mixin
    private MarkingOptions marking;

    @Mixin
    private Inputs inputs;

    CheckModelCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Verdict call() throws IOException, InterruptedException, ExecutionException {
        List<Sources> sources = SourceFinder.in(paths);
        List<Puzzle> puzzles = new ArrayList<>();
        if (rules != null) {
            inputs.forEach(
                    List.of(rules),
                    streams,
                    entry -> puzzles.add(entry.orThrow().puzzle()));
        }
        if (data != null && !Files.isRegularFile(data)) {
            throw new NoSuchFileException(data.toString());
        }
        ModelOptions options = ModelOptions.of(data, puzzles);
        String arguments = rules == null ? "" : " --rules " + Phrases.shellWord(rules);
        ModelChecker checker = new ModelChecker(puzzles, grids, timeout);
        Consumer<String> printed = text -> text.lines()
                .filter(any -> sources.size() == 1)
                .map(Phrases::oneLine)
                .forEach(streams.err()::println);
        List<Submission> all = sources.stream()
                .map(one -> new Submission(
                        one.path().toString(),
                        () -> checker.check(one.path().toString(), Models.in(one, options, arguments), printed)))
                .toList();
        return marking.run(
                new Submissions(all, ModelReport::untested),
                new MarkingOptions.Style("check-model", "exact", ModelReport::json, null),
                streams);
    }
}
