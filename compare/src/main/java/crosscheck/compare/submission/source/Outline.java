package crosscheck.compare.submission.source;

import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** What the text of a source file tells of its place in a project. It is known of files that do not compile too. */
final class Outline {
    private static final Pattern WORD = Pattern.compile("([\\w$]+)");
    private static final Pattern FUNCTION =
            Pattern.compile("\\b(\\w++)(?<!\\b(?:if|for|while|switch|catch)|new \\w{1,80})"
                    + "(?:(?<=def \\w{1,80})|\\s*\\((?:[^()]++|\\([^()]*\\))*+\\)\\s*(?:const\\s*|throws [^;{]*)?\\{"
                    + "|\\s*[=:]\\s*(?:function|(?:\\([^()]*\\)|\\w+)\\s*=>))");
    private static final Pattern CONTRACT =
            Pattern.compile("implements[^{]*\\bSolver\\b|\\bpost\\s*\\([^()]*IntVar\\s*\\[");
    private static final Pattern CLASS = Pattern.compile("\\b(?:class|interface|enum|record)\\s+([\\w$]+)");
    private static final Pattern PACKAGE = Pattern.compile("\\A\\s*package\\s+([\\w.]+)");
    private static final Pattern IMPORT = Pattern.compile("(?m)(^\\s*from +\\S+|^\\s*import .*|require\\([^)]*)");

    final Path path;
    final SourceFile source;

    /** Whether it defines a function that is named for solving, a {@code Solver} or a model. */
    final boolean hasEntry;

    /** The folder above its package's folders. Files of different roots cannot use each other. */
    final Path root;

    private final String packageName;
    private final Set<String> mentioned;
    private final Set<String> functions;
    private final Set<File> included;

    /** The names that it declares itself, and those of them by which another file can use it. */
    private final Set<String> declared;

    private final Set<String> offered;

    Outline(Path path) {
        this.path = path;
        source = SourceFile.of(path);
        String code = source.code();
        packageName = isJava() ? String.join("", found(PACKAGE, code)) : "";
        functions = found(FUNCTION, code);
        included = source.withIncluded().stream().skip(1).map(SourceFile::file).collect(toSet());
        boolean importsByFile = source.language() == Language.PYTHON || source.language() == Language.JAVASCRIPT;
        declared = importsByFile ? Set.of() : isJava() ? found(CLASS, code) : functions;
        mentioned = importsByFile
                ? Set.copyOf(
                        List.of(String.join(" ", found(IMPORT, source.text())).split("[^\\w-]+")))
                : found(WORD, code);
        offered = importsByFile
                ? Set.of(FilenameUtils.getBaseName(path.toString()))
                : isJava() ? found(CLASS, outsideBraces(code)) : functions.contains("main") ? Set.of() : functions;
        hasEntry = findsEntry(code);
        Path folder = source.file().getParentFile().toPath();
        Path packagePath = Path.of(packageName.replace('.', '/'));
        root = !packageName.isEmpty() && folder.endsWith(packagePath)
                ? folder.resolve("../".repeat(packagePath.getNameCount())).normalize()
                : folder;
    }

    private static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).collect(toSet());
    }

    private static String outsideBraces(String code) {
        StringBuilder outside = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < code.length(); i++) {
            char symbol = code.charAt(i);
            depth += symbol == '{' ? 1 : symbol == '}' ? -1 : 0;
            outside.append(depth == 0 ? symbol : ' ');
        }
        return outside.toString();
    }

    boolean isJava() {
        return source.language() == Language.JAVA;
    }

    private boolean findsEntry(String code) {
        return source.language() == Language.MINIZINC
                || functions.stream()
                        .anyMatch(name -> SolverNames.isForSolving(name) && !(isJava() && declared.contains(name)))
                || (isJava() && CONTRACT.matcher(code).find());
    }

    boolean shows(Pattern sign) {
        return sign.matcher(path.getFileName() + " " + source.text()).find();
    }

    /** Whether it is a unit test or a module's description, which a solver does not need and we cannot compile. */
    boolean isScaffolding() {
        return (mentioned.contains("junit") && (!hasEntry || path.toString().matches(".*Tests?\\.java")))
                || path.endsWith("module-info.java");
    }

    /** Whether it is Java that shows a window, which we cannot open. */
    boolean isWindow() {
        return Stream.of("swing", "awt", "javafx").anyMatch(mentioned::contains);
    }

    /** Whether it is a script that imports a module or a folder of this name. */
    boolean imports(String name) {
        return (source.language() == Language.PYTHON || source.language() == Language.JAVASCRIPT)
                && mentioned.contains(name);
    }

    /** Whether it includes the other, or names something that only the other declares and the two fit together. */
    boolean uses(Outline other) {
        return included.contains(other.source.file())
                || (other != this
                        && root.equals(other.root)
                        && source.language() == other.source.language()
                        && other.offered.stream().anyMatch(name -> mentioned.contains(name) && !declared.contains(name))
                        && !(isJava()
                                && packageName.equals(other.packageName)
                                && !Collections.disjoint(offered, other.offered)));
    }

    /** This file, and then those of these that it uses, however indirectly. */
    List<Outline> needs(List<Outline> files) {
        return Reach.from(this, user -> files.stream().filter(user::uses));
    }

    /** Whether it is C or C++ that can be linked with the other: it has no {@code main}, and is no rival and not included. */
    boolean mayComplete(Outline other) {
        return source.language().isCompiled()
                && !functions.contains("main")
                && !other.included.contains(source.file())
                && offered.stream().noneMatch(name -> other.functions.contains(name) && SolverNames.isForSolving(name));
    }
}
