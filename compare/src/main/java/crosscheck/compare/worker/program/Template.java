package crosscheck.compare.worker.program;

import crosscheck.compare.engines.Form;
import crosscheck.compare.output.Sha256;
import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Choice;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A shell command with placeholders, which is run once for each puzzle.
 *
 * @param ownFiles for {@code {input}}: each puzzle's file, by its {@link #key}
 */
public record Template(Program program, int seed, Map<String, String> ownFiles) implements Subject {
    public static final String INPUT = "{input}";
    public static final String SEED = "{seed}";
    static final String OUTPUT = "{output}";
    static final String TIMEOUT = "{timeout}";

    /** Its group is the form of a file. With a dollar before it, it is the shell's own. */
    static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{(?:input|output|seed|timeout|file:?(\\w*))}");

    /** The subject that {@code --exec} names: a template if it has a placeholder, and otherwise a {@link Program}. */
    public static Subject orProgram(String command) {
        Program program = new Program(command);
        if (!PLACEHOLDER.matcher(command).find()) {
            return program;
        }
        if (program.speaksJson()) {
            throw new BadInputException(
                    "a json: program takes no placeholders; for a file, leave out json: and write {file:json}");
        }
        Template template = new Template(program, 1, Map.of());
        template.forms();
        return template;
    }

    /** What tells a puzzle from any other. */
    public static String key(Puzzle puzzle) {
        return Sha256.of(PuzzleJson.write(puzzle));
    }

    public Template withOwnFiles(Map<String, String> files) {
        return new Template(program, seed, files);
    }

    public boolean has(String placeholder) {
        return PLACEHOLDER.matcher(program.command()).results().anyMatch(found -> found.group()
                .equals(placeholder));
    }

    /** The forms that it wants the puzzle in. */
    List<Form> forms() {
        return PLACEHOLDER
                .matcher(program.command())
                .results()
                .map(found -> found.group(1))
                .filter(Objects::nonNull)
                .map(name -> Choice.named(name, "form", Form.values()))
                .toList();
    }

    @Override
    public Optional<Subject> withSeed(int other) {
        return has(SEED) ? Optional.of(new Template(program, other, ownFiles)) : Optional.empty();
    }

    @Override
    public String definition() {
        return program.definition();
    }

    @Override
    public boolean solvesOnly() {
        return true;
    }

    @Override
    public boolean runsPrograms() {
        return true;
    }

    @Override
    public Answerer open(Terms terms) {
        if (has(INPUT) && ownFiles.isEmpty()) {
            throw new BadInputException(
                    INPUT + " is a puzzle's own file, and these puzzles have none; write {file:line}, or another form");
        }
        return new TemplateAnswerer(this, terms);
    }
}
