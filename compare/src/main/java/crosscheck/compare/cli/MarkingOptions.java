package crosscheck.compare.cli;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.marking.JunitXml;
import crosscheck.compare.marking.Mark;
import crosscheck.compare.marking.MarkFolder;
import crosscheck.compare.marking.MarkTable;
import crosscheck.compare.marking.Marker;
import crosscheck.compare.marking.Marking;
import crosscheck.compare.marking.Submissions;
import crosscheck.compare.marking.Submissions.Submission;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.output.WholeFile;
import crosscheck.compare.submission.source.Language;
import crosscheck.compare.worker.process.Shutdown;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import crosscheck.puzzles.generate.Suite;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Write marks.csv, index.html and a page for each student. A second run judges only what has changed.")
    private @Nullable Path out;

    @Option(names = "--no-sandbox", description = "Run submitted code with your own rights, and not under bubblewrap.")
    private boolean noSandbox;

    /**
     * What one command does, and how it words and keeps its results.
     *
     * @param pass its word for the best verdict
     * @param arguments the options that a student needs to get the same result, each with a space before it
     * @param settings all else that a mark depends on
     * @param libraries the user's files that each submission may read
     * @param save where the JSON is to be kept as well
     */
    record Task(
            String command,
            String pass,
            Marker marker,
            String arguments,
            String settings,
            List<Path> libraries,
            Function<Submissions, String> json,
            @Nullable Path save) {}

    /** The option for these rules, in a form that needs none of the teacher's files. */
    static String rulesFor(List<String> names, List<Puzzle> puzzles) {
        Stream<String> words = names.stream().allMatch(name -> name.startsWith(Suite.PREFIX))
                ? names.stream()
                : puzzles.stream().limit(1).map(PuzzleJson::write);
        return words.map(word -> " --rules " + Phrases.shellWord(word)).collect(joining());
    }

    /** Marks the work at these paths, and those others. */
    Verdict run(List<Path> paths, List<Submission> others, Task task, Streams streams)
            throws IOException, InterruptedException, ExecutionException {
        Stream.of(task.save, junit).filter(Objects::nonNull).forEach(MarkingOptions::requireWritable);
        String settings = task.command + task.arguments + task.settings;
        Closeable postponed = Shutdown.postpone();
        try (postponed;
                MarkFolder folder = out == null ? null : new MarkFolder(out, settings, task.libraries);
                Marking marking =
                        new Marking(task.marker, Optional.ofNullable(folder), task.libraries, streams::complain)) {
            List<Submission> all = new ArrayList<>(marking.of(paths, !noSandbox));
            all.addAll(others);
            Submissions submissions = new Submissions(all, task.marker);
            MarkTable table = new MarkTable(submissions);
            boolean asTable = all.size() > 1 && !json;
            streams.print(asTable ? table.heading() : "");
            submissions.mark(mark -> streams.print(asTable ? table.line(mark) : ""));

            String advice = folder == null
                    ? " --out DIR writes each one's result in full.\n"
                    : " Open " + folder.write(submissions, task.command, task.arguments, task.pass) + ".\n";
            String stories =
                    submissions.marks().stream().limit(1).map(Mark::story).collect(joining());
            String results = task.json.apply(submissions);
            if (json || asTable) {
                streams.print(json ? results : "\n" + table.totals(task.pass) + advice);
            } else if (submissions.verdict() == Verdict.BAD_INPUT) {
                streams.err().append(stories).flush();
            } else {
                streams.print(stories);
            }
            if (!submissions.marks().isEmpty()) {
                write(task.save, results);
                write(junit, JunitXml.write(task.command, submissions));
            }
            return submissions.verdict();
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
