package crosscheck.compare.runner.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.puzzles.BadInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** A language with a driver, and the user's own program that it needs. */
public enum Language {
    PYTHON("Python", "python3", "driver.py", "-B -c", ".py"),
    JAVASCRIPT("JavaScript", "node", "driver.js", "-e", ".js", ".mjs", ".cjs"),
    CPP("C++", "c++", "driver.cpp", "", ".cpp", ".cc", ".cxx");

    private final String label;
    final String tool;
    private final String driver;

    /** The options with which its interpreter takes a program as an argument. */
    final String inline;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> endings;

    Language(String label, String tool, String driver, String inline, String... endings) {
        this.label = label;
        this.tool = tool;
        this.driver = driver;
        this.inline = inline;
        this.endings = List.of(endings);
    }

    public static Optional<Language> of(Path file) {
        return Arrays.stream(values())
                .filter(language -> language.endings.stream().anyMatch(file.toString()::endsWith))
                .findFirst();
    }

    String driver() {
        return Uncheck.get(() -> IOUtils.toString(Language.class.getResource(driver), UTF_8));
    }

    /** Refuses by name if its tool is missing. */
    void requireTool() {
        if (Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .noneMatch(folder -> new File(folder, tool).canExecute())) {
            throw new BadInputException("a solver in " + label + " needs " + tool + " on the PATH");
        }
    }
}
