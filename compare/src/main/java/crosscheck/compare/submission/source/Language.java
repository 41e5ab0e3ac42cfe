package crosscheck.compare.submission.source;

import crosscheck.puzzles.BadInputException;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** A language that a submission may be in, and the program that it needs. */
public enum Language {
    JAVA("Java", "javac", ".*\\.java"),
    PYTHON("Python", "python3", ".*\\.py"),
    JAVASCRIPT("JavaScript", "node", ".*\\.[mc]?js"),
    C("C", "cc", ".*\\.c"),
    CPP("C++", "c++", ".*\\.(cpp|cc|cxx)"),
    MINIZINC("MiniZinc", "minizinc", ".*\\.mzn");

    private final String label;
    private final String tool;
    private final Pattern files;

    Language(String label, String tool, String files) {
        this.label = label;
        this.tool = tool;
        this.files = Pattern.compile(files, Pattern.DOTALL);
    }

    public static Optional<Language> of(Path file) {
        return Arrays.stream(values())
                .filter(language -> language.files.matcher(file.toString()).matches())
                .findFirst();
    }

    /** Whether it is built into a program for this machine. */
    public boolean isCompiled() {
        return this == C || this == CPP;
    }

    /** Its interpreter or compiler, if that is on the PATH. */
    public Optional<Path> program() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .map(folder -> new File(folder, tool))
                .filter(File::canExecute)
                .map(file -> file.toPath().toAbsolutePath())
                .findFirst();
    }

    /** The name of its interpreter or compiler. It refuses by name if that is missing. */
    public String tool() {
        if (program().isEmpty()) {
            throw new BadInputException("a solver in " + label + " needs " + tool + " on the PATH");
        }
        return tool;
    }
}
