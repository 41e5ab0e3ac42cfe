package crosscheck.compare.cli;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Words;
import crosscheck.compare.runner.compiled.SourceCompiler;
import crosscheck.compare.runner.compiled.StudentModel;
import crosscheck.compare.teach.models.ModelChecker;
import crosscheck.compare.teach.models.ModelReport;
import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check-model",
        description = "Say whether a Choco model is exact, too weak or too strong, and how strongly it propagates.",
        footer = {
            "%nExamples:",
            "  crosscheck check-model MyModel.java",
            "  crosscheck check-model MyModel.java --rules suite:diagonal",
            "  crosscheck check-model MyModel.java --rules '{\"size\": 9, \"rules\": [\"windoku\"]}'",
            "%nExit status: 0 exact, 1 too weak or too strong, 2 bad usage or input, 3 incomplete, 4 a fault of ours or of the machine."
        })
final class CheckModelCommand implements Callable<Verdict> {
    private final Streams streams;

    @Parameters(
            paramLabel = "FILE.java",
            description = "A class with the method " + StudentModel.SIGNATURE
                    + ". The cells are indexed by row, then column, from 0.")
    private Path file = Path.of("");

    @Option(
            names = "--rules",
            paramLabel = "INPUT",
            description = "Check against the rules of this input's first puzzle (default: classic 9x9).")
    private @Nullable String rules;

    @Option(
            names = "--grids",
            paramLabel = "N",
            converter = Positive.class,
            description = "How many valid grids to try (default: ${DEFAULT-VALUE}).")
    private int grids = 10_000;

    @Option(names = "--timeout", paramLabel = "D", description = "The time limit of the whole check (default: 2m).")
    private Duration timeout = Duration.ofMinutes(2);

    @Option(names = "--json", description = "Print the result as one JSON object.")
    private boolean json;

    @Mixin
    private Inputs inputs;

    CheckModelCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Verdict call() throws IOException {
        Layout layout = rules == null ? Layout.classic(9) : firstLayout(rules);
        ModelReport report = ModelChecker.check(
                SourceCompiler.compile(List.of(file)), layout, grids, timeout, printed -> printed.lines()
                        .map(Words::oneLine)
                        .forEach(streams.err()::println));
        streams.print(json ? report.json() : report.text());
        return report.verdict();
    }

    private Layout firstLayout(String input) throws IOException {
        try (Input reader = inputs.open(input, streams)) {
            return reader.next().orThrow().puzzle().layout();
        }
    }
}
