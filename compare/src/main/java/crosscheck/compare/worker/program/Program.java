package crosscheck.compare.worker.program;

import crosscheck.compare.output.Sha256;
import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.Counting;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.compare.worker.process.JvmCommand;
import crosscheck.puzzles.Puzzle;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A shell command that reads a puzzle per line and prints an answer per line.
 *
 * @param variables those of the user's environment that its worker does not pass on
 * @param speaksJson whether its lines are {@link JsonLines}
 * @param seed the one that those lines give it, if any
 */
public record Program(
        String command,
        Map<String, String> variables,
        boolean speaksJson,
        Counting counting,
        @Nullable Integer seed) implements Subject {
    /** Before a command, this says that it speaks JSON. */
    private static final String JSON = "json:";

    /** What the command writes to is no part of it. */
    private static final Pattern WORD_BREAK = Pattern.compile(">+\\s*\\S*|[\\s'\";:|&<()=]+");

    private static final Pattern VARIABLE = Pattern.compile("\\$\\{?(\\w+)}?|(?<![^\\s=:])~(?=/)");

    public Program(String command) {
        this(
                command.replaceFirst("^" + JSON, ""),
                JvmCommand.variables(),
                command.startsWith(JSON),
                Counting.NONE,
                null);
    }

    /** What identifies a tool on the PATH, as {@link #definition} does a command. */
    public static String definitionOf(String tool) {
        return new Program(tool, Map.of(), false, Counting.NONE, null).definition();
    }

    /** Starts it. A line of JSON may hold as many solutions as it is asked for. */
    public RunningProgram start(int solutions) {
        return new RunningProgram(shell(command), speaksJson ? solutions : 1);
    }

    /** What runs a command line in the user's shell and environment. */
    ProcessBuilder shell(String line) {
        ProcessBuilder builder = File.separatorChar == '\\'
                ? new ProcessBuilder("cmd", "/c", line)
                : new ProcessBuilder("sh", "-c", line);
        builder.environment().putAll(variables);
        return builder;
    }

    @Override
    public Optional<Subject> withSeed(int other) {
        return speaksJson ? Optional.of(new Program(command, variables, true, counting, other)) : Optional.empty();
    }

    /** The line that asks it for at most so many solutions of a puzzle. */
    public String question(Puzzle puzzle, int solutions) {
        return speaksJson ? JsonLines.question(puzzle, solutions, seed) : ProgramLines.question(puzzle);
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
        StringBuilder definition = new StringBuilder((speaksJson ? JSON : "") + command);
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
        return !speaksJson;
    }

    @Override
    public boolean mayOnlyCount() {
        return speaksJson || counting != Counting.NONE;
    }

    @Override
    public boolean takesClues() {
        return speaksJson;
    }

    @Override
    public Optional<Subject> asCounter() {
        return counting == Counting.NONE
                ? Optional.of(new Program(command, variables, speaksJson, Counting.NUMBER, seed))
                : Optional.empty();
    }

    @Override
    public boolean runsPrograms() {
        return true;
    }

    @Override
    public Answerer open(Terms terms) {
        return new ProgramAnswerer(new Dialogue(this, terms));
    }
}
