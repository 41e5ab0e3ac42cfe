package crosscheck.compare.cli;

import crosscheck.compare.benchmark.run.NamedSubject;
import crosscheck.compare.benchmark.run.Workload;
import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Task;
import crosscheck.compare.output.Words;
import crosscheck.compare.runner.EngineSubject;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.program.Program;
import crosscheck.compare.runner.source.Sources;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options of {@code compare} that say who takes part. */
final class EngineOptions {
    @Option(
            names = "--engines",
            paramLabel = "E[,E...]",
            description =
                    "The engines; the first is the baseline of the ratios (default: reference,choco,cpsat). After a name, each @ adds a CP-SAT parameter or a JVM option: cpsat@num_workers=2, choco@-Xmx1g.")
    private List<String> engines = new ArrayList<>();

    @Option(
            names = "--exec",
            paramLabel = "CMD",
            description = "Add a shell command that reads a puzzle per line and prints an answer per line. Repeatable.")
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
                || engines.stream().anyMatch(engine -> engine.contains("@"));
    }

    /** The engines that were named. A mistake in them is found here, before any input is read. */
    List<NamedSubject> subjects(Task task) throws IOException {
        List<NamedSubject> subjects = new ArrayList<>();
        List<String> defaults = Stream.of(Engine.REFERENCE, Engine.CHOCO, Engine.CPSAT)
                .map(Engine::toString)
                .toList();
        for (String engine :
                String.join(",", engines.isEmpty() ? defaults : engines).split(",", -1)) {
            addEngine(engine.strip(), subjects);
        }
        for (Path source : sources) {
            // The end of a path says most, and the start of a command.
            add(
                    Words.oneLine(source.toString()).replaceFirst("^.{4,}(.{29})$", "...$1"),
                    Sources.at(source).subject(entry),
                    jvmOptions,
                    subjects);
        }
        for (String command : programs) {
            add(
                    Words.oneLine(command).replaceFirst("^(.{29}).{4,}$", "$1..."),
                    new Program(command),
                    jvmOptions,
                    subjects);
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
        Engine engine = Engine.named(parts.get(0));
        List<String> parameters = new ArrayList<>(engine.fixedParameters());
        List<String> options = new ArrayList<>(jvmOptions);
        parts.stream().skip(1).forEach(part -> (part.startsWith("-") ? options : parameters).add(part));
        add(written, new EngineSubject(engine, parameters), options, subjects);
    }

    /** A second {@code mrv} is named {@code mrv#2}. */
    private static void add(String name, Subject subject, List<String> options, List<NamedSubject> subjects) {
        Set<String> taken = subjects.stream().map(NamedSubject::name).collect(Collectors.toSet());
        String unique = Words.oneLine(name);
        for (int copy = 2; taken.contains(unique); copy++) {
            unique = Words.oneLine(name) + "#" + copy;
        }
        subjects.add(new NamedSubject(unique, subject, NamedSubject.withDefaults(options)));
    }
}
