package crosscheck.compare.runner.source;

import crosscheck.compare.output.Numbers;
import crosscheck.compare.runner.compiled.SourceCompiler;
import crosscheck.compare.runner.model.MiniZincSource;
import crosscheck.compare.runner.script.Language;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists source files, and reads what each one defines and uses. */
public final class SourceFiles {
    private static final int MOST_FILES = 10_000;

    private SourceFiles() {}

    /** Whether a file has the ending of a language that we take. */
    public static boolean isSource(Path file) {
        return isJava(file) || Language.of(file).isPresent() || MiniZincSource.isOne(file);
    }

    static boolean isJava(Path file) {
        return file.toString().endsWith(".java");
    }

    static List<ScriptFile> scripts(List<Path> files) {
        return files.stream()
                .filter(file -> Language.of(file).isPresent())
                .map(ScriptFile::of)
                .toList();
    }

    /** The source files in a folder, down to this depth. */
    static List<Path> filesIn(Path folder, int depth) throws IOException {
        List<Path> files;
        // The dot follows a folder that is itself a link.
        try (Stream<Path> all = Files.walk(folder.resolve("."), depth)) {
            files = all.map(file -> folder.resolve(".").relativize(file))
                    .filter(inner -> isSource(inner) && !isHidden(inner))
                    .map(folder::resolve)
                    .filter(Files::isRegularFile)
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
        }
        if (files.size() > MOST_FILES) {
            throw new BadInputException(folder + " holds more than " + Numbers.count(MOST_FILES, "source file"));
        }
        return files;
    }

    static List<Path> foldersIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(child -> Files.isDirectory(child) && !isHidden(folder.relativize(child)))
                    .toList();
        }
    }

    static List<Outline> outlines(List<Path> files) throws IOException {
        if (files.isEmpty()) {
            return List.of();
        }
        // Without a compiler, the class that reads outlines cannot even be loaded.
        SourceCompiler.compiler();
        return Outline.of(files).stream().filter(file -> !file.isScaffolding()).toList();
    }

    private static boolean isHidden(Path inner) {
        return IntStream.range(0, inner.getNameCount())
                .anyMatch(depth -> inner.getName(depth).toString().matches("\\..*|node_modules|venv|__\\w+"));
    }

    /** An entry point's file, and those of these that it uses in turn. */
    static List<Path> needs(Outline entry, List<Outline> files) {
        List<Outline> needed = new ArrayList<>(List.of(entry));
        for (int next = 0; next < needed.size(); next++) {
            Outline user = needed.get(next);
            needed.addAll(files.stream()
                    .filter(file -> user.uses(file) && !needed.contains(file))
                    .toList());
        }
        return needed.stream().map(Outline::file).toList();
    }
}
