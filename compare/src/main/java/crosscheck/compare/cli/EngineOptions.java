package crosscheck.compare.cli;

import crosscheck.compare.benchmark.run.NamedSubject;
import crosscheck.compare.benchmark.run.Workload;
import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Task;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.submission.source.SourceFinder;
import crosscheck.compare.teach.reading.Models;
import crosscheck.compare.worker.EngineSubject;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.program.ExportSubject;
import crosscheck.compare.worker.program.Program;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options of {@code compare} that say who takes part. */
final class EngineOptions {
    private static final String NONE = "none";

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
                    "Add a shell command that reads a puzzle per line and prints an answer per line; or with json: before it, JSON. Repeatable.")
    private List<String> programs = new ArrayList<>();

    @Option(
            names = {"--java", "--model"},
            paramLabel = "PATH",
            description =
                    "Add a solver from its source, in any form and language that validate or check-model takes. Repeatable.")
    private List<Path> sources = new ArrayList<>();

    @Option(
            names = "--entry",
            paramLabel = "Class.method",
            description = "The method to call in that source (default: found by trying).")
    private String entry = "";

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

    /** Whether the default engines are wanted, and the reference cannot solve all of the puzzles. */
    boolean replacesReference(Workload workload) {
        return engines.isEmpty() && !workload.isWithin(Engine.REFERENCE.create());
    }

    /** The default engines, with {@code propagate} at its head. */
    List<NamedSubject> withoutReference(List<NamedSubject> subjects) {
        List<NamedSubject> replaced = new ArrayList<>();
        addEngine(Engine.PROPAGATE.toString(), replaced);
        replaced.addAll(subjects.subList(1, subjects.size()));
        return replaced;
    }

    /** Whether the user gave anything that only starting a worker can check. */
    boolean isConfigured() {
        return !programs.isEmpty()
                || !sources.isEmpty()
                || !jvmOptions.isEmpty()
                || engines.stream()
                        .anyMatch(engine -> engine.contains("@") || engine.matches("(.*,)?\\s*(minizinc|sat):.*"));
    }

    /** The engines that were named. A mistake in them is found here, before any input is read. */
    List<NamedSubject> subjects(Task task) throws IOException {
        List<NamedSubject> subjects = new ArrayList<>();
        List<String> defaults = Stream.of(Engine.REFERENCE, Engine.CHOCO, Engine.CPSAT)
                .map(Engine::toString)
                .toList();
        for (String engine :
                String.join(",", engines.isEmpty() ? defaults : engines).split(",", -1)) {
            if (!engine.equals(NONE)) {
                addEngine(engine.strip(), subjects);
            }
        }
        for (Path source : sources) {
            // The end of a path says most, and the start of a command.
            add(
                    Phrases.oneLine(source.toString()).replaceFirst("^.{4,}(.{29})$", "...$1"),
                    Models.solverIn(SourceFinder.at(source), entry),
                    jvmOptions,
                    entry.isEmpty() ? List.of("--java=" + source) : List.of("--java=" + source, "--entry=" + entry),
                    subjects);
        }
        for (String command : programs) {
            add(
                    Phrases.oneLine(command).replaceFirst("^(.{29}).{4,}$", "$1..."),
                    new Program(command),
                    jvmOptions,
                    List.of("--exec=" + command),
                    subjects);
        }
        if (subjects.isEmpty()) {
            throw new BadInputException("--engines none needs --exec or --java");
        }
        if (labels().size() > subjects.size()) {
            throw new BadInputException(
                    "--labels has " + labels().size() + " names, for " + Numbers.count(subjects.size(), "engine"));
        }
        for (NamedSubject subject : subjects) {
            boolean countsToTwo = subject.subject().countsUpTo() >= 2;
            if (subject.subject().solvesOnly() && task != Task.SOLVE && !(countsToTwo && task == Task.UNIQUE)) {
                throw new BadInputException(subject.name()
                        + (countsToTwo
                                ? " takes no limit, so it needs --task unique or solve"
                                : " can only find one solution, so it needs --task solve"));
            }
        }
        return subjects;
    }

    private void addEngine(String written, List<NamedSubject> subjects) {
        List<String> parts = List.of(written.split("@", -1));
        List<String> arguments = List.of("--engines=" + written);
        if (ExportSubject.isNamed(written)) {
            add(
                    written,
                    new ExportSubject(parts.get(0), List.copyOf(parts.subList(1, parts.size()))),
                    jvmOptions,
                    arguments,
                    subjects);
            return;
        }
        Engine engine = Engine.named(parts.get(0));
        List<String> parameters = new ArrayList<>(engine.fixedParameters());
        List<String> options = new ArrayList<>(jvmOptions);
        parts.stream().skip(1).forEach(part -> (part.startsWith("-") ? options : parameters).add(part));
        add(written, new EngineSubject(engine, parameters), options, arguments, subjects);
    }

    private List<String> labels() {
        return Pattern.compile(",").splitAsStream(labels).map(String::strip).toList();
    }

    /** A second {@code mrv} is named {@code mrv#2}. */
    private void add(
            String unlabelled,
            Subject subject,
            List<String> options,
            List<String> arguments,
            List<NamedSubject> subjects) {
        String name = labels().stream()
                .skip(subjects.size())
                .findFirst()
                .filter(label -> !label.isEmpty())
                .orElse(unlabelled);
        Set<String> taken = subjects.stream().map(NamedSubject::name).collect(Collectors.toSet());
        String unique = Phrases.oneLine(name);
        for (int copy = 2; taken.contains(unique); copy++) {
            unique = Phrases.oneLine(name) + "#" + copy;
        }
        subjects.add(new NamedSubject(
                unique,
                subject,
                NamedSubject.withDefaults(options),
                Stream.of(
                                arguments.stream(),
                                jvmOptions.stream().map(option -> "--jvm=" + option),
                                engines.stream().filter(NONE::equals).map(none -> "--engines=" + none))
                        .flatMap(words -> words)
                        .toList()));
    }
}
