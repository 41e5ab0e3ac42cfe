package crosscheck.compare.cli;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.marking.JunitXml;
import crosscheck.compare.marking.Mark;
import crosscheck.compare.marking.MarkTable;
import crosscheck.compare.marking.Submissions;
import crosscheck.compare.output.WholeFile;
import crosscheck.compare.submission.source.Language;
import crosscheck.compare.worker.process.Shutdown;
import crosscheck.puzzles.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What {@code validate} and {@code check-model} share: a result in full for one submission, a row each for a class, and reports. */
final class MarkingOptions {
    @Option(names = "--json", description = "Print the result as one JSON object.")
    private boolean json;

    @Option(
            names = "--junit",
            paramLabel = "FILE",
            description = "Write a JUnit XML report, with a test case per submission.")
    private @Nullable Path junit;

    /**
     * How one command words and keeps its results.
     *
     * @param pass its word for the best verdict
     * @param save where the JSON is to be kept as well
     */
    record Style(
            String command,
            String pass,
            Function<Submissions, String> json,
            @Nullable Path save) {}

    Verdict run(Submissions submissions, Style style, Streams streams)
            throws IOException, InterruptedException, ExecutionException {
        Stream.of(style.save, junit).filter(Objects::nonNull).forEach(MarkingOptions::requireWritable);
        MarkTable table = new MarkTable(submissions);
        boolean asTable = submissions.names().size() > 1 && !json;
        streams.print(asTable ? table.heading() : "");
        Closeable postponed = Shutdown.postpone();
        try (postponed) {
            submissions.mark(mark -> streams.print(asTable ? table.line(mark) : ""));
            String stories =
                    submissions.marks().stream().limit(1).map(Mark::story).collect(joining());
            String results = style.json.apply(submissions);
            if (json || asTable) {
                streams.print(json ? results : table.totals(style.pass));
            } else if (submissions.hadBadInput()) {
                streams.err().append(stories).flush();
            } else {
                streams.print(stories);
            }
            if (!submissions.marks().isEmpty()) {
                write(style.save, results);
                write(junit, JunitXml.write(style.command, submissions));
            }
            return submissions.verdict().and(submissions.hadBadInput() ? Verdict.BAD_INPUT : Verdict.PASS);
        }
    }

    private static void write(@Nullable Path file, String text) throws IOException {
        if (file != null) {
            WholeFile.write(file, text);
        }
    }

    private static void requireWritable(Path output) {
        if (Language.of(output).isPresent() || Files.isDirectory(output)) {
            throw new BadInputException("will not write a report over " + output + "; name a file for it");
        }
        if (!Files.isDirectory(output.toAbsolutePath().resolveSibling("."))) {
            throw new BadInputException("cannot write " + output + ": no such folder");
        }
    }
}
