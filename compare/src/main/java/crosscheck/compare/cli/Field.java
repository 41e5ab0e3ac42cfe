package crosscheck.compare.cli;

import crosscheck.compare.compile.Classes;
import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Task;
import crosscheck.compare.run.Workload;
import crosscheck.compare.submission.Sources;
import crosscheck.compare.submission.Submission;
import crosscheck.compare.teach.StudentModel;
import crosscheck.compare.teach.StudentRecipe;
import crosscheck.compare.text.Words;
import crosscheck.compare.worker.Contestant;
import crosscheck.compare.worker.Recipe;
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
final class Field {
    /** CP-SAT's own defaults for a seed and our choice of one thread, spelt out so that a run's record has them. */
    private static final List<String> CP_SAT_FIXED = List.of("num_workers=1", "random_seed=1");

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
            names = "--java",
            paramLabel = "PATH",
            description =
                    "Add a solver or a Choco model from Java source, as validate and check-model take them. Repeatable.")
    private List<Path> sources = new ArrayList<>();

    @Option(
            names = "--jvm",
            paramLabel = "OPTION",
            description = "A JVM option for every worker, as in --jvm=-Xmx2g. Repeatable.")
    private List<String> jvmOptions = new ArrayList<>();

    /** Whether the default engines are wanted, and the reference cannot solve all of the puzzles. */
    boolean replacesReference(Workload workload) {
        return engines.isEmpty() && !workload.isWithin(Engine.REFERENCE.create());
    }

    /** The default field, with {@code propagate} at its head. */
    List<Contestant> withoutReference(List<Contestant> contestants) {
        List<Contestant> replaced = new ArrayList<>();
        addEngine(Engine.PROPAGATE.toString(), replaced);
        replaced.addAll(contestants.subList(1, contestants.size()));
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
    List<Contestant> contestants(Task task) throws IOException {
        List<Contestant> contestants = new ArrayList<>();
        List<String> defaults = Stream.of(Engine.REFERENCE, Engine.CHOCO, Engine.CPSAT)
                .map(Engine::toString)
                .toList();
        for (String engine :
                String.join(",", engines.isEmpty() ? defaults : engines).split(",", -1)) {
            addEngine(engine.strip(), contestants);
        }
        for (Path source : sources) {
            // The end of a path says most, and the start of a command.
            add(
                    Words.oneLine(source.toString()).replaceFirst("^.{4,}(.{29})$", "...$1"),
                    recipe(Sources.at(source)),
                    jvmOptions,
                    contestants);
        }
        for (String command : programs) {
            add(
                    Words.oneLine(command).replaceFirst("^(.{29}).{4,}$", "$1..."),
                    new Recipe.Program(command),
                    jvmOptions,
                    contestants);
        }
        for (Contestant contestant : contestants) {
            if (contestant.recipe().solvesOnly() && task != Task.SOLVE) {
                throw new BadInputException(
                        contestant.name() + " can only find one solution, so it needs --task solve");
            }
        }
        return contestants;
    }

    private static Recipe recipe(Sources sources) throws IOException {
        Classes classes = sources.compile();
        if (StudentModel.isAmong(classes)) {
            return new StudentRecipe(classes);
        }
        return Submission.in(classes)
                .orElseThrow(() -> new BadInputException(
                        sources.path() + " has no entry point: it needs post(Model, IntVar[][]), " + Submission.FORMS));
    }

    private void addEngine(String written, List<Contestant> contestants) {
        List<String> parts = List.of(written.split("@", -1));
        Engine engine = Engine.named(parts.get(0));
        List<String> parameters = new ArrayList<>(engine.isCpSat() ? CP_SAT_FIXED : List.of());
        List<String> options = new ArrayList<>(jvmOptions);
        parts.stream().skip(1).forEach(part -> (part.startsWith("-") ? options : parameters).add(part));
        add(written, new Recipe.BuiltIn(engine, parameters), options, contestants);
    }

    /** A second {@code mrv} is named {@code mrv#2}. */
    private static void add(String name, Recipe recipe, List<String> options, List<Contestant> contestants) {
        Set<String> taken = contestants.stream().map(Contestant::name).collect(Collectors.toSet());
        String unique = Words.oneLine(name);
        for (int copy = 2; taken.contains(unique); copy++) {
            unique = Words.oneLine(name) + "#" + copy;
        }
        contestants.add(new Contestant(unique, recipe, Contestant.withDefaults(options)));
    }
}
