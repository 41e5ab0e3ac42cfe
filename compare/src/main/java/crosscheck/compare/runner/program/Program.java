package crosscheck.compare.runner.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.output.Sha256;
import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.compiled.CompileException;
import crosscheck.compare.runner.process.Processes;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Puzzle;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A shell command that reads a puzzle per line and prints an answer per line.
 *
 * @param variables those of the user's environment that its worker does not pass on
 * @param isDriver whether it is one of our drivers. Such a one says when it is ready, times and flushes each answer, and may print
 *     {@link DriverLines}.
 * @param jsonLimit if it speaks {@link JsonLines}, how many solutions it is asked for; or else 0
 */
public record Program(String command, Map<String, String> variables, boolean isDriver, int jsonLimit)
        implements Subject {
    /** Before a command, this says that it speaks JSON. */
    private static final String JSON = "json:";

    private static final Pattern OWN_TIME = Pattern.compile("[\\s,;]seconds=(\\d+(?:\\.\\d*)?(?:[eE][-+]?\\d+)?)$");

    /** What the command writes to is no part of it. */
    private static final Pattern WORD_BREAK = Pattern.compile(">+\\s*\\S*|[\\s'\";:|&<()=]+");

    private static final Pattern VARIABLE = Pattern.compile("\\$\\{?(\\w+)}?|(?<![^\\s=:])~(?=/)");

    public Program(String command) {
        this(command.replaceFirst("^" + JSON, ""), Processes.jvmVariables(), false, command.startsWith(JSON) ? 1 : 0);
    }

    public Program(String command, Map<String, String> variables, boolean isDriver) {
        this(command, variables, isDriver, 0);
    }

    boolean supports(Puzzle puzzle) {
        return jsonLimit > 0 || ProgramLines.supports(puzzle);
    }

    String question(Puzzle puzzle) {
        return jsonLimit > 0 ? JsonLines.question(puzzle, jsonLimit) : ProgramLines.question(puzzle);
    }

    /** What a line says of a puzzle. It has the measured cost, unless it gives a time of its own. */
    Reply reply(Puzzle puzzle, String printed, Cost measured) {
        if (jsonLimit > 0) {
            return JsonLines.reply(puzzle, jsonLimit, printed, measured);
        }
        Matcher time = OWN_TIME.matcher(printed);
        boolean isTimed = time.find();
        Cost cost = isTimed ? Cost.ofSeconds(Double.parseDouble(time.group(1))) : measured;
        String line = isTimed ? printed.substring(0, time.start()) : printed;
        return isDriver ? DriverLines.reply(puzzle, line, cost) : ProgramLines.reply(puzzle, line, cost);
    }

    /** With the hash of each file that it names, so that a run is not resumed with an edited program. */
    @Override
    public String definition() {
        return definition(System.getenv());
    }

    String definition(Map<String, String> environment) {
        String expanded = VARIABLE.matcher(command)
                .replaceAll(name -> Matcher.quoteReplacement(
                        environment.getOrDefault(Objects.requireNonNullElse(name.group(1), "HOME"), "")));
        List<String> words = WORD_BREAK
                .splitAsStream(expanded)
                .filter(word -> !word.isEmpty())
                .distinct()
                .toList();
        // A word may be found here, after a cd or on a class path, or on the PATH.
        List<File> folders = Stream.of(
                        Stream.of("."),
                        words.stream(),
                        Pattern.compile(File.pathSeparator).splitAsStream(environment.getOrDefault("PATH", "")))
                .flatMap(names -> names)
                .map(File::new)
                .filter(File::isDirectory)
                .toList();
        StringBuilder definition = new StringBuilder((jsonLimit > 0 ? JSON : "") + command);
        variables.forEach((name, value) ->
                definition.append(" # ").append(name).append('=').append(value));
        for (String word : words) {
            files(word, folders)
                    .map(file -> Sha256.of(file.toPath()))
                    .distinct()
                    .forEach(hash -> definition
                            .append(" # ")
                            .append(new File(word).getName())
                            .append(" sha256:")
                            .append(hash));
        }
        return definition.toString();
    }

    /** The files that a word can stand for: a script, a program, a Java class or a Python module. */
    private static Stream<File> files(String word, List<File> folders) {
        String dotted = word.replace('.', '/');
        return Stream.of(word, word + ".exe", dotted + ".class", dotted + ".py")
                .flatMap(name -> new File(name).isAbsolute()
                        ? Stream.of(new File(name))
                        : folders.stream().map(folder -> new File(folder, name)))
                .filter(file -> file.isFile() && file.canRead());
    }

    @Override
    public boolean solvesOnly() {
        return jsonLimit == 0;
    }

    @Override
    public boolean mayOnlyCount() {
        return jsonLimit > 0;
    }

    @Override
    public boolean runsPrograms() {
        return true;
    }

    @Override
    public Answerer open(Terms terms) {
        return open(terms, side -> true, false);
    }

    /** Readies it for boards of these sides only. With {@code afresh}, each puzzle gets a new process. */
    public Answerer open(Terms terms, IntPredicate sides, boolean afresh) {
        return new ProgramAnswerer(
                new Program(command, variables, isDriver, jsonLimit > 0 ? terms.solutions() : 0), terms, sides, afresh);
    }

    /**
     * The lines that it prints when it is given nothing, or empty if it has not finished within the limit.
     *
     * @throws CompileException with its last words, if it fails
     */
    public Optional<List<String>> output(Duration limit) {
        try (RunningProgram run = new RunningProgram(this)) {
            run.sendAll(List.of());
            Deadline deadline = Deadline.after(limit);
            List<String> lines = Stream.generate(() -> run.next(deadline.remainingNanos()))
                    .takeWhile(event -> event.kind() == RunningProgram.Kind.LINE)
                    .map(RunningProgram.Event::text)
                    .toList();
            if (deadline.hasPassed()) {
                return Optional.empty();
            }
            if (run.exitStatus() != 0) {
                throw new CompileException(run.errors() + "\n");
            }
            return Optional.of(lines);
        }
    }
}
