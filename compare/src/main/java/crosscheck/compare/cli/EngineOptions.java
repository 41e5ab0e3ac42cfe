package crosscheck.compare.cli;

import crosscheck.compare.benchmark.run.LineUp;
import crosscheck.compare.judge.Task;
import crosscheck.compare.submission.source.SourceFinder;
import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.teach.reading.Models;
import crosscheck.compare.worker.BuiltInRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code compare} that say who takes part. */
final class EngineOptions {

    @Option(
            names = "--engines",
            paramLabel = "E[,E...]",
            description =
                    "The engines, among them minizinc:SOLVER and sat:PROGRAM, or none (default: reference,choco,cpsat). After a name, each @ adds a CP-SAT parameter, a JVM option or a program's argument: cpsat@num_workers=2, choco@-Xmx1g.")
    private List<String> engines = new ArrayList<>();

    @Option(
            names = "--exec",
            paramLabel = "CMD",
            description =
                    "Add a shell command that reads a puzzle per line and prints an answer per line; or with json: before it, JSON. With {input}, {file:FORM}, {output}, {seed} or {timeout} in it, it is run once for each puzzle. Repeatable.")
    private List<String> programs = new ArrayList<>();

    @Option(
            names = {"--java", "--model"},
            paramLabel = "PATH",
            description =
                    "Add a solver from its source, in any form and language that validate or check-model takes. Repeatable.")
    private List<Path> sources = new ArrayList<>();

    @Mixin
    private SourceArguments sourceArguments;

    @Option(
            names = "--jvm",
            paramLabel = "OPTION",
            description = "A JVM option for every worker, as in --jvm=-Xmx2g. Repeatable.")
    private List<String> jvmOptions = new ArrayList<>();

    @Option(
            names = "--labels",
            paramLabel = "NAME[,NAME...]",
            description = "Names for the engines, then the sources, then the programs. An empty one changes nothing.")
    private String labels = "";

    @Option(
            names = "--reseed",
            description = "Give each round's own seed to the engines and JSON programs that take one.")
    private boolean reseeds;

    /** A mistake in these options is found here, before any input is read. */
    LineUp lineUp(Task task) throws IOException {
        List<String> names =
                Pattern.compile(",").splitAsStream(labels).map(String::strip).toList();
        LineUp lineUp = new LineUp(engines, jvmOptions, names, reseeds);
        SourceOptions options = sourceArguments.options(BuiltInRules.CLASSIC);
        for (Path source : sources) {
            lineUp.addSource(source, options, Models.solverIn(SourceFinder.at(source), options));
        }
        programs.forEach(lineUp::addProgram);
        lineUp.check(task);
        return lineUp;
    }
}
