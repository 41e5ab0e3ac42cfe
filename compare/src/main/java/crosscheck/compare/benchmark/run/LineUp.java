package crosscheck.compare.benchmark.run;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.benchmark.store.Settings;
import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Task;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.worker.Counting;
import crosscheck.compare.worker.EngineSubject;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.program.ExportSubject;
import crosscheck.compare.worker.program.Template;
import crosscheck.puzzles.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Who takes part in a comparison, in the order of their entry and each under a name of its own. */
public final class LineUp {
    private static final String NONE = "none";

    /** Long enough for a shell to say that it cannot find a program. */
    private static final Duration TEMPLATE_TRIAL = Duration.ofMillis(200);

    private final List<NamedSubject> subjects = new ArrayList<>();
    private final List<String> engines;
    private final List<String> jvmOptions;
    private final List<String> labels;
    private final boolean reseeds;

    /**
     * Enters the engines that {@code --engines} names, or else the default ones.
     *
     * @param jvmOptions for every worker
     * @param labels names for the subjects in order, where an empty one changes nothing
     * @param reseeds whether each subject that takes a seed gets that of the round, and not only those that name it
     */
    public LineUp(List<String> engines, List<String> jvmOptions, List<String> labels, boolean reseeds) {
        this.reseeds = reseeds;
        this.engines = engines;
        this.jvmOptions = jvmOptions;
        this.labels = labels;
        if (engines.isEmpty()) {
            Stream.of(Engine.REFERENCE, Engine.CHOCO, Engine.CPSAT)
                    .map(Engine::toString)
                    .forEach(this::addEngine);
        }
        engines.stream()
                .flatMap(list -> Arrays.stream(list.split(",", -1)))
                .filter(engine -> !engine.equals(NONE))
                .forEach(engine -> addEngine(engine.strip()));
    }

    private void addEngine(String written) {
        List<String> parts = List.of(written.split("@", -1));
        List<String> extras = List.copyOf(parts.subList(1, parts.size()));
        List<String> arguments = List.of("--engines=" + written);
        if (ExportSubject.isNamed(written)) {
            add(written, new ExportSubject(parts.get(0), extras), jvmOptions, arguments);
            return;
        }
        Engine engine = Engine.named(parts.get(0));
        List<String> parameters = new ArrayList<>(engine.fixedParameters());
        List<String> options = new ArrayList<>(jvmOptions);
        extras.forEach(extra -> (extra.startsWith("-") ? options : parameters).add(extra));
        add(written, new EngineSubject(engine, parameters), options, arguments);
    }

    /** Enters the solver that was found in a source. It is named by the end of the path, which says most. */
    public void addSource(Path source, SourceOptions options, Subject solver) {
        String name = Phrases.oneLine(source.toString()).replaceFirst("^.{4,}(.{29})$", "...$1");
        List<String> arguments = new ArrayList<>(List.of("--java=" + source));
        if (!options.entry().isEmpty()) {
            arguments.add("--entry=" + options.entry());
        }
        if (!options.classPath().isEmpty()) {
            arguments.add(options.classPath().stream()
                    .map(File::getPath)
                    .collect(joining(File.pathSeparator, "--classpath=", "")));
        }
        add(name, solver, jvmOptions, arguments);
    }

    /** Enters a shell command. It is named by its start. */
    public void addProgram(String command) {
        String name = Phrases.oneLine(command).replaceFirst("^(.{29}).{4,}$", "$1...");
        add(name, Template.orProgram(command), jvmOptions, List.of("--exec=" + command));
    }

    /** A second {@code mrv} is named {@code mrv#2}. */
    private void add(String unlabelled, Subject subject, List<String> options, List<String> ownArguments) {
        String label = subjects.size() < labels.size() ? labels.get(subjects.size()) : "";
        String name = Phrases.oneLine(label.isEmpty() ? unlabelled : label);
        List<String> taken = subjects.stream().map(NamedSubject::name).toList();
        String unique = name;
        for (int copy = 2; taken.contains(unique); copy++) {
            unique = name + "#" + copy;
        }
        List<String> arguments = new ArrayList<>(ownArguments);
        jvmOptions.forEach(option -> arguments.add("--jvm=" + option));
        engines.stream().filter(NONE::equals).forEach(none -> arguments.add("--engines=" + none));
        boolean namesSeed = ownArguments.get(0).contains(Template.SEED);
        boolean seeded = (reseeds || namesSeed) && subject.withSeed(1).isPresent();
        arguments.addAll(seeded && !namesSeed ? List.of("--reseed") : List.of());
        subjects.add(new NamedSubject(unique, subject, NamedSubject.withDefaults(options), seeded, arguments));
    }

    /** Refuses a line-up that is empty, has labels to spare, or cannot do the task. */
    public void check(Task task) {
        if (subjects.isEmpty()) {
            throw new BadInputException("--engines none needs --exec or --java");
        }
        if (labels.size() > subjects.size()) {
            throw new BadInputException(
                    "--labels has " + labels.size() + " names, for " + Numbers.count(subjects.size(), "engine"));
        }
        for (NamedSubject subject : subjects) {
            if (subject.subject().counting() == Counting.UNIQUENESS) {
                throw new BadInputException(
                        subject.name() + " only says whether a solution is unique; name its search with --entry");
            }
            boolean countsToTwo = subject.subject().counting() == Counting.NUMBER;
            boolean findsOne = subject.subject() instanceof EngineSubject ours
                    ? !ours.engine().isComplete()
                    : subject.subject().solvesOnly();
            if (findsOne && task != Task.SOLVE && !(countsToTwo && task == Task.UNIQUE)) {
                throw new BadInputException(subject.name()
                        + (countsToTwo
                                ? " takes no limit, so it needs --task unique or solve"
                                : " can only find one solution, so it needs --task solve"));
            }
        }
    }

    /** Puts {@code propagate} at the head of the default engines if the reference cannot solve all of the puzzles, and says whether it did. */
    public boolean replaceReference(Workload workload) {
        if (!engines.isEmpty() || workload.isWithin(Engine.REFERENCE.create())) {
            return false;
        }
        List<NamedSubject> others = List.copyOf(subjects.subList(1, subjects.size()));
        subjects.clear();
        addEngine(Engine.PROPAGATE.toString());
        subjects.addAll(others);
        return true;
    }

    /** Tells each template that wants a puzzle's own file where that is. The files are asked for only if one does. */
    public void giveOwnFiles(Supplier<Map<String, String>> files) {
        subjects.replaceAll(one -> one.subject() instanceof Template template && template.has(Template.INPUT)
                ? new NamedSubject(
                        one.name(), template.withOwnFiles(files.get()), one.jvmOptions(), one.seeded(), one.arguments())
                : one);
    }

    public List<NamedSubject> subjects() {
        return List.copyOf(subjects);
    }

    /** Starts each subject for which the user gave anything that only a worker can check, so that a mistake is refused before a run begins. */
    public void checkStart(Settings settings, Workload workload) throws IOException {
        for (NamedSubject subject : subjects) {
            boolean hasOwnJvm =
                    !subject.jvmOptions().equals(NamedSubject.withDefaults(List.of())) || settings.memoryBytes() > 0;
            if (!hasOwnJvm
                    && subject.subject() instanceof EngineSubject
                    && subject.subject().isRepeatable()) {
                continue;
            }
            try (Worker worker = subject.worker(settings, 0, workload, why -> {})) {
                worker.start();
                if (subject.subject() instanceof Template) {
                    worker.ask(List.of(workload.item(0).puzzle()), TEMPLATE_TRIAL);
                }
            } catch (BadInputException e) {
                throw new BadInputException(subject.name() + " cannot start: " + e.getMessage());
            } catch (Worker.CannotStart e) {
                if (!hasOwnJvm) {
                    throw e;
                }
                throw new BadInputException(
                        "with the " + (settings.memoryBytes() == 0 ? "JVM options" : "JVM options and memory limit")
                                + " of " + subject.name() + ", " + e.getMessage());
            }
        }
    }
}
