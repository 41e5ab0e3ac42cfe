package crosscheck.compare.cli;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.WholeFile;
import crosscheck.compare.output.Words;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.program.Program;
import crosscheck.compare.runner.source.CompileException;
import crosscheck.compare.runner.source.Sources;
import crosscheck.compare.runner.source.Submission;
import crosscheck.compare.validate.Result;
import crosscheck.compare.validate.Validator;
import crosscheck.compare.validate.output.JunitXml;
import crosscheck.compare.validate.output.Narrative;
import crosscheck.compare.validate.output.ResultsJson;
import crosscheck.compare.validate.output.Row;
import crosscheck.compare.validate.output.Snippets;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.format.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "validate",
        description = "Hunt for a bug in your solver, shrink it and name it. The solver runs with your rights.",
        footer = {
            "%nExamples:",
            "  crosscheck validate Solution.java --save failures.json",
            "  crosscheck validate submissions/ --junit report.xml",
            "  crosscheck validate --exec 'python3 solver.py'",
            "%nExit status: 0 pass, 1 fail, 2 bad usage or input, 3 incomplete, 4 a fault of ours or of the machine."
        })
final class ValidateCommand implements Callable<Verdict> {
    /** A solver as the command line names it, which may yet fail to compile. */
    private record Unbuilt(String name, List<Path> files, IOSupplier<Subject> subject) {}

    private final Streams streams;

    @Parameters(
            paramLabel = "PATH",
            description = "A Java file or a folder, with " + Submission.FORMS
                    + ". A folder with several entry points gives a row for each.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--exec",
            paramLabel = "CMD",
            description = "A shell command that reads a puzzle per line and prints an answer per line. Repeatable.")
    private List<String> programs = new ArrayList<>();

    @Option(
            names = "--puzzles",
            paramLabel = "INPUT",
            description = "Add your own puzzles. " + Inputs.DESCRIPTION + " Repeatable.")
    private List<String> puzzles = new ArrayList<>();

    @Mixin
    private Inputs inputs;

    @Option(names = "--any-board", description = "Add boards with no solution and with several.")
    private boolean anyBoard;

    @Option(
            names = "--timeout",
            paramLabel = "D",
            description = "When a small puzzle counts as a hang; the time for the rest grows with it (default: 4s).")
    private Duration timeout = Duration.ofSeconds(4);

    @Option(names = "--save", paramLabel = "FILE", description = "Save the failures, for --replay.")
    private @Nullable Path save;

    @Option(names = "--replay", paramLabel = "FILE", description = "Ask only the failures that --save or --json wrote.")
    private @Nullable Path replay;

    @Option(names = "--json", description = "Print the result as one JSON object.")
    private boolean json;

    @Option(
            names = "--junit",
            paramLabel = "FILE",
            description = "Write a JUnit XML report, with a test case per submission.")
    private @Nullable Path junit;

    private boolean badInput;

    ValidateCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Verdict call() throws IOException, InterruptedException {
        checkUsage();
        List<Sources> submissions = Sources.in(paths);
        Optional<ResultsJson.Saved> saved = replay == null ? Optional.empty() : Optional.of(ResultsJson.read(replay));
        anyBoard |= saved.map(ResultsJson.Saved::anyBoard).orElse(false);
        Validator validator = new Validator(ownPuzzles(), anyBoard, timeout);
        List<Unbuilt> subjects = Stream.concat(
                        submissions.stream()
                                .map(java -> new Unbuilt(java.path().toString(), java.files(), java::subject)),
                        programs.stream().map(command -> new Unbuilt(command, List.of(), () -> new Program(command))))
                .toList();
        List<Row> rows = new ArrayList<>();
        try (ProgressDisplay progress = new ProgressDisplay(streams, subjects.size())) {
            for (Unbuilt one : subjects) {
                progress.show(rows.size(), Words.oneLine(one.name()));
                Consumer<String> notices = notice -> progress.notice(one.name() + ": " + notice);
                try {
                    Subject subject = one.subject().get();
                    Result result = saved.isPresent()
                            ? validator.replay(subject, saved.get().of(one.name()), notices)
                            : validator.validate(subject, notices);
                    rows.add(new Row(one.name(), Optional.of(subject), one.files(), result));
                } catch (CompileException | BadInputException e) {
                    if (subjects.size() == 1 && junit == null) {
                        throw e;
                    }
                    rows.add(refuse(one, e));
                }
            }
        }
        return report(rows, validator);
    }

    private Row refuse(Unbuilt one, Exception cause) {
        badInput = true;
        String why = String.valueOf(cause.getMessage());
        if (cause instanceof CompileException) {
            streams.err().println(why);
        } else {
            streams.complain(one.name() + ": " + why);
        }
        return new Row(one.name(), Optional.empty(), one.files(), Result.refused(why));
    }

    private void checkUsage() {
        if (paths.isEmpty() && programs.isEmpty()) {
            throw new BadInputException("name a Java file or a folder, or a program with --exec");
        }
        if (replay != null && !puzzles.isEmpty()) {
            throw new BadInputException("--replay asks only the saved failures, so it cannot take --puzzles");
        }
        for (Path output : Stream.of(save, junit).filter(Objects::nonNull).toList()) {
            if (output.toString().endsWith(".java") || Files.isDirectory(output)) {
                throw new BadInputException("will not write a report over " + output + "; name a file for it");
            }
            if (!Files.isDirectory(output.toAbsolutePath().resolveSibling("."))) {
                throw new BadInputException("cannot write " + output + ": no such folder");
            }
        }
    }

    private List<Case> ownPuzzles() throws IOException, InterruptedException {
        List<Case> own = new ArrayList<>();
        if (!puzzles.isEmpty()) {
            inputs.forEach(puzzles, streams, entry -> {
                try {
                    own.add(own(entry));
                } catch (BadInputException e) {
                    badInput = true;
                    streams.complain(entry.origin() + ": " + e.getMessage());
                }
            });
        }
        return own;
    }

    private Case own(Entry entry) {
        if (entry instanceof Entry.Invalid invalid) {
            throw new BadInputException(invalid.cause());
        }
        Case own = Case.of(((Entry.Valid) entry).puzzle());
        if (!own.isUnique() && !anyBoard) {
            throw new BadInputException("it has " + (own.solutions().isEmpty() ? "no solution" : "several solutions")
                    + ", so it is asked only with --any-board");
        }
        return own;
    }

    private Verdict report(List<Row> rows, Validator validator) throws IOException {
        Narrative narrative = new Narrative(new Snippets(timeout, validator.solutionLimit()));
        streams.print(json ? ResultsJson.write(rows, anyBoard) : narrative.of(rows));
        if (save != null) {
            WholeFile.write(save, ResultsJson.write(rows, anyBoard));
        }
        if (junit != null) {
            WholeFile.write(junit, JunitXml.write(rows, narrative));
        }
        return Row.verdict(rows).and(badInput ? Verdict.BAD_INPUT : Verdict.PASS);
    }
}
