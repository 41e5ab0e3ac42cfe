package crosscheck.compare.runner.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import crosscheck.compare.runner.compiled.SourceCompiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import org.jspecify.annotations.Nullable;

/** What a source file declares and mentions. It takes only parsing, so it is known of files that do not compile. */
final class Outline {
    private static final Pattern SOLVING = Pattern.compile("(?i)(sudoku_?|find_?)?(solve(?!d)|solution|backtrack).*");

    private final Path file;
    private final Set<String> declared = new HashSet<>();
    /** The declared classes that another file can name without naming a class around them. */
    private final Set<String> topLevel = new HashSet<>();

    private final Set<String> mentioned = new HashSet<>();
    private String packageName = "";
    private boolean hasEntry;

    private Outline(Path file) {
        this.file = file;
    }

    static List<Outline> of(List<Path> files) throws IOException {
        JavaCompiler compiler = SourceCompiler.compiler();
        List<Outline> outlines = new ArrayList<>();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(ignored -> {}, null, UTF_8)) {
            for (Path file : files) {
                JavacTask task = (JavacTask) compiler.getTask(
                        null, manager, ignored -> {}, List.of("-proc:none"), null, manager.getJavaFileObjects(file));
                Outline outline = new Outline(file);
                task.parse().forEach(outline::read);
                outlines.add(outline);
            }
        }
        return outlines;
    }

    private void read(CompilationUnitTree unit) {
        packageName = Objects.toString(unit.getPackageName(), "");
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitClass(ClassTree type, @Nullable Void nothing) {
                declared.add(type.getSimpleName().toString());
                if (unit.getTypeDecls().contains(type)) {
                    topLevel.add(type.getSimpleName().toString());
                }
                hasEntry |= type.getImplementsClause().stream()
                        .anyMatch(name -> name.toString().matches("(crosscheck\\.puzzles\\.)?Solver"));
                return super.visitClass(type, null);
            }

            @Override
            public @Nullable Void visitMethod(MethodTree method, @Nullable Void nothing) {
                hasEntry |= method.getName().contentEquals("post")
                        && method.getParameters().toString().contains("IntVar");
                hasEntry |= method.getBody() != null
                        && SOLVING.matcher(method.getName()).matches();
                return super.visitMethod(method, null);
            }

            @Override
            public @Nullable Void visitIdentifier(IdentifierTree name, @Nullable Void nothing) {
                mentioned.add(name.getName().toString());
                return null;
            }

            @Override
            public @Nullable Void visitMemberSelect(MemberSelectTree name, @Nullable Void nothing) {
                mentioned.add(name.getIdentifier().toString());
                return super.visitMemberSelect(name, null);
            }
        }.scan(unit, null);
    }

    Path file() {
        return file;
    }

    boolean hasEntry() {
        return hasEntry;
    }

    /** Whether it is a unit test or a module's description, which a solver does not need and we cannot compile. */
    boolean isScaffolding() {
        return (mentioned.contains("junit") && (!hasEntry || file.toString().matches(".*Tests?\\.java")))
                || file.endsWith("module-info.java");
    }

    /** The folder above its package's folders. Files of different roots cannot use each other. */
    Path root() {
        Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
        Path packagePath = Path.of(packageName.replace('.', '/'));
        if (!packageName.isEmpty() && folder.endsWith(packagePath)) {
            for (int depth = 0; depth < packagePath.getNameCount(); depth++) {
                folder = requireNonNull(folder.getParent());
            }
        }
        return folder;
    }

    /** Whether it names a class that it does not declare and the other does, and the two can be compiled together. */
    boolean uses(Outline other) {
        return other.topLevel.stream().anyMatch(name -> mentioned.contains(name) && !declared.contains(name))
                && root().equals(other.root())
                && (!packageName.equals(other.packageName) || Collections.disjoint(topLevel, other.topLevel));
    }
}
