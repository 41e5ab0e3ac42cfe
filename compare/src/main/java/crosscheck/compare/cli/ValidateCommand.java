package crosscheck.compare.cli;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.marking.Submissions;
import crosscheck.compare.marking.Submissions.Submission;
import crosscheck.compare.submission.source.SourceFinder;
import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.submission.source.Sources;
import crosscheck.compare.teach.reading.Models;
import crosscheck.compare.validate.Validator;
import crosscheck.compare.validate.output.Narrative;
import crosscheck.compare.validate.output.ResultsJson;
import crosscheck.compare.validate.output.SolverMarker;
import crosscheck.compare.worker.program.Program;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Entry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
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
            "  crosscheck validate solution.py",
            "  crosscheck validate --exec './solver --one-line'",
            "%nExit status: 0 pass, 1 fail, 2 bad usage or input, 3 incomplete or untested, 4 a fault of ours or of the machine."
        })
final class ValidateCommand implements Callable<Verdict> {
    private final Streams streams;

    @Parameters(
            paramLabel = "PATH",
            description =
                    "A solver's source in Java, Python, JavaScript, C or C++, or a folder. A folder with several solvers gives a row for each.")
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

    @Option(
            names = "--rules",
            paramLabel = "INPUT",
            description =
                    "The solver is for the rules of these puzzles, such as suite:diagonal (default: classic, and all that a Solver says it supports).")
    private List<String> rules = new ArrayList<>();

    @Mixin
    private SourceArguments source;

    @Mixin
    private Inputs inputs;

    @Option(names = "--any-board", description = "Add boards with no solution and with several.")
    private boolean anyBoard;

    @Option(
            names = "--timeout",
            paramLabel = "D",
            description =
                    "The processor time for a small puzzle or one of your own. A large one gets ten times as much (default: 4s).")
    private Duration timeout = Duration.ofSeconds(4);

    @Option(names = "--save", paramLabel = "FILE", description = "Save the failures, for --replay.")
    private @Nullable Path save;

    @Option(names = "--replay", paramLabel = "FILE", description = "Ask only the failures that --save or --json wrote.")
    private @Nullable Path replay;

    @Mixin
    private MarkingOptions marking;

    private boolean badInput;

    ValidateCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Verdict call() throws IOException, InterruptedException, ExecutionException {
        checkUsage();
        List<Sources> sources = SourceFinder.in(paths);
        Optional<ResultsJson.Saved> saved = replay == null ? Optional.empty() : Optional.of(ResultsJson.read(replay));
        anyBoard |= saved.map(ResultsJson.Saved::anyBoard).orElse(false);
        Validator validator = new Validator(anyBoard, timeout);
        read(rules, validator::addRules);
        if (badInput) {
            return Verdict.BAD_INPUT;
        }
        read(puzzles, validator::add);
        SourceOptions options = source.options(validator.builtInRules());
        List<Submission> all = new ArrayList<>();
        SolverMarker marker = new SolverMarker(validator, saved, streams::complain);
        sources.forEach(
                one -> all.add(marker.of(one.path().toString(), one.files(), () -> Models.solverIn(one, options))));
        new LinkedHashSet<>(programs)
                .forEach(command -> all.add(marker.of(command, List.of(), () -> new Program(command))));
        MarkingOptions.Style style = new MarkingOptions.Style(
                "validate", "pass", done -> ResultsJson.write(done.marks(), done.verdict(), anyBoard), save);
        return marking.run(new Submissions(all, Narrative::untested), style, streams)
                .and(badInput ? Verdict.BAD_INPUT : Verdict.PASS);
    }

    private void checkUsage() {
        if (paths.isEmpty() && programs.isEmpty()) {
            throw new BadInputException("name a source file or a folder, or a program with --exec");
        }
        if (replay != null && !puzzles.isEmpty()) {
            throw new BadInputException("--replay asks only the saved failures, so it cannot take --puzzles");
        }
    }

    private void read(List<String> names, Consumer<Puzzle> taker) throws IOException, InterruptedException {
        try (Complaints complaints = new Complaints(streams)) {
            inputs.forEach(names, streams, entry -> {
                try {
                    if (entry instanceof Entry.Invalid invalid) {
                        throw new BadInputException(invalid.cause());
                    }
                    taker.accept(((Entry.Valid) entry).puzzle());
                } catch (BadInputException e) {
                    badInput = true;
                    complaints.accept(entry.origin() + ": " + e.getMessage());
                }
            });
        }
    }
}
