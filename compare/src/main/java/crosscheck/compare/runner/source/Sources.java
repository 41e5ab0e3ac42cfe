package crosscheck.compare.runner.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import crosscheck.compare.output.Numbers;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Untested;
import crosscheck.compare.runner.call.EntrySearch;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.compare.runner.compiled.CompileException;
import crosscheck.compare.runner.compiled.SourceCompiler;
import crosscheck.compare.runner.model.JavaModel;
import crosscheck.compare.runner.model.MiniZincSource;
import crosscheck.compare.runner.model.ModelSubject;
import crosscheck.compare.runner.script.Language;
import crosscheck.compare.runner.script.ScriptSearch;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The source files of one submission.
 *
 * @param path the file or folder by which users know it
 */
public record Sources(Path path, List<Path> files) {
    private static final int MOST_FILES = 10_000;

    /** In a folder, a file in another language is a submission if it defines or calls something that solves. */
    private static final Pattern SOLVES = Pattern.compile("(?i)(solve|sudoku)\\w*\\s*[(=]");

    /** Where nothing does, this is enough. */
    private static final Pattern SUDOKU = Pattern.compile("(?i)sudoku");

    private static final Pattern INCLUDE = Pattern.compile("(?m)^\\s*include\\s*\"([\\w./ -]+)\"");

    /** The one submission in a file or folder. */
    public static Sources at(Path path) throws IOException {
        List<Sources> found = in(List.of(path));
        if (found.size() > 1) {
            throw new BadInputException(path + " holds " + found.size() + " solvers; name one, such as "
                    + found.get(0).path());
        }
        return found.get(0);
    }

    /** The submissions in these files and folders. A folder with one entry point is one, however many files it has. */
    public static List<Sources> in(List<Path> paths) throws IOException {
        List<Sources> found = new ArrayList<>();
        List<Path> files = new ArrayList<>();
        for (Path path : new LinkedHashSet<>(paths)) {
            if (Files.isDirectory(path)) {
                found.addAll(inFolder(path));
            } else if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            } else if (Language.of(path).isPresent() || MiniZincSource.isOne(path)) {
                found.add(new Sources(path, List.of(path)));
            } else if (!isJava(path)) {
                throw new BadInputException(
                        path + " is not a .java, .py, .js, .cpp or .mzn file; for any other program, use --exec");
            } else {
                files.add(path);
            }
        }
        found.addAll(
                files.size() > 1
                        ? byFile(outlines(files))
                        : files.stream().map(file -> new Sources(file, files)).toList());
        found.sort(Comparator.comparing(Sources::path));
        return found;
    }

    /** Whether a file has the ending of a language that we take. */
    public static boolean isSource(Path file) {
        return isJava(file) || Language.of(file).isPresent() || MiniZincSource.isOne(file);
    }

    private static boolean isJava(Path file) {
        return file.toString().endsWith(".java");
    }

    private static List<Sources> inFolder(Path folder) throws IOException {
        List<Path> files = filesIn(folder, Integer.MAX_VALUE);
        List<Outline> java = outlines(files.stream().filter(Sources::isJava).toList());
        List<ScriptFile> scripts = scripts(files);
        List<Sources> found = new ArrayList<>(ScriptFile.submissions(scripts, SOLVES));
        found.addAll(miniZinc(files));
        if (!java.isEmpty()) {
            found.addAll(found.isEmpty() ? split(folder, java) : apart(folder, java));
        }
        if (found.isEmpty()) {
            found.addAll(ScriptFile.submissions(scripts, SUDOKU));
        }
        if (found.isEmpty()) {
            throw new BadInputException(
                    folder + " holds no source that mentions Sudoku or solving; name the solver's file");
        }
        return found;
    }

    private static List<ScriptFile> scripts(List<Path> files) {
        return files.stream()
                .filter(file -> Language.of(file).isPresent())
                .map(ScriptFile::of)
                .toList();
    }

    /** A submission for each model that none beside it includes. */
    private static List<Sources> miniZinc(List<Path> files) throws IOException {
        List<Path> models = files.stream().filter(MiniZincSource::isOne).toList();
        Set<Path> included = new HashSet<>();
        for (Path model : models) {
            INCLUDE.matcher(Files.readString(model, ISO_8859_1))
                    .results()
                    .forEach(name -> included.add(model.resolveSibling(name.group(1))));
        }
        return models.stream()
                .filter(model -> !included.contains(model))
                .map(model -> new Sources(model, List.of(model)))
                .toList();
    }

    /** The source files in a folder, down to this depth. */
    private static List<Path> filesIn(Path folder, int depth) throws IOException {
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

    private static List<Outline> outlines(List<Path> files) throws IOException {
        if (files.isEmpty()) {
            return List.of();
        }
        // Without a compiler, the class that reads outlines cannot even be loaded.
        SourceCompiler.compiler();
        return Outline.of(files).stream().filter(file -> !file.isScaffolding()).toList();
    }

    private static boolean isHidden(Path inner) {
        return IntStream.range(0, inner.getNameCount())
                .anyMatch(depth -> inner.getName(depth).toString().matches("\\..*|node_modules|venv"));
    }

    private static List<Sources> split(Path folder, List<Outline> files) {
        if (entries(files).size() <= 1 && !hasTwins(files)) {
            return List.of(new Sources(folder, files.stream().map(Outline::file).toList()));
        }
        return apart(folder, files);
    }

    /** The submissions in a folder that holds several. */
    private static List<Sources> apart(Path folder, List<Outline> files) {
        Path absolute = folder.toAbsolutePath().normalize();
        List<Outline> here = new ArrayList<>();
        Map<Path, List<Outline>> below = new TreeMap<>();
        for (Outline file : files) {
            if (absolute.startsWith(file.root())) {
                here.add(file);
            } else {
                Path child = folder.resolve(absolute.relativize(file.root()).getName(0));
                below.computeIfAbsent(child, key -> new ArrayList<>()).add(file);
            }
        }
        List<Sources> found = new ArrayList<>(byFile(here));
        below.forEach((child, its) -> found.addAll(split(child, its)));
        return found;
    }

    /** Whether two roots have a file of one name, as when all but one student's entry points are broken. */
    private static boolean hasTwins(List<Outline> files) {
        Map<Path, Path> roots = new HashMap<>();
        return files.stream()
                .anyMatch(file -> !roots.computeIfAbsent(file.file().getFileName(), name -> file.root())
                        .equals(file.root()));
    }

    /** The files with an entry point that is not just a helper of another's. */
    private static List<Outline> entries(List<Outline> files) {
        List<Outline> all = files.stream().filter(Outline::hasEntry).toList();
        return all.stream()
                .filter(file -> all.stream().noneMatch(other -> other.uses(file) && !file.uses(other)))
                .toList();
    }

    /** A submission for each entry point, with the files that it needs, and one for each file that stands alone. */
    private static List<Sources> byFile(List<Outline> files) {
        List<Outline> entries = entries(files);
        return files.stream()
                .filter(file -> entries.contains(file)
                        || files.stream().noneMatch(other -> other.uses(file) || file.uses(other)))
                .map(file -> new Sources(file.file(), needs(file, files)))
                .toList();
    }

    private static List<Path> needs(Outline entry, List<Outline> files) {
        List<Outline> needed = new ArrayList<>(List.of(entry));
        for (int next = 0; next < needed.size(); next++) {
            Outline user = needed.get(next);
            needed.addAll(files.stream()
                    .filter(file -> user.uses(file) && !needed.contains(file))
                    .toList());
        }
        return needed.stream().map(Outline::file).toList();
    }

    /** Compiles the files together, with those beside a lone file if it needs them, or throws a {@link CompileException}. */
    public Classes compile() throws IOException {
        try {
            return SourceCompiler.compile(files);
        } catch (CompileException alone) {
            Path file = files.get(0);
            List<Path> beside = filesIn(file.resolveSibling(""), 1).stream()
                    .filter(other -> isJava(other) && !other.getFileName().equals(file.getFileName()))
                    .toList();
            if (files.size() > 1 || beside.isEmpty()) {
                throw alone;
            }
            return SourceCompiler.compile(needs(Outline.of(files).get(0), outlines(beside)));
        }
    }

    /**
     * The solver in these files.
     *
     * @param entry its method, if the user has named it, or else empty text
     * @throws Untested if no way to call it fits
     */
    public Subject subject(String entry) throws IOException {
        Optional<Language> language = Language.of(files.get(0));
        if (language.isPresent()) {
            return script(language.get(), entry);
        }
        if (MiniZincSource.isOne(files.get(0))) {
            return MiniZincSource.read(files.get(0));
        }
        Classes classes = compile();
        return entry.isEmpty() && JavaModel.isAmong(classes) ? JavaModel.of(classes) : EntrySearch.find(classes, entry);
    }

    /** The constraint model in these files. */
    public ModelSubject model() throws IOException {
        if (MiniZincSource.isOne(files.get(0))) {
            return MiniZincSource.read(files.get(0));
        }
        Optional<Classes> classes = isJava(files.get(0)) ? Optional.of(compile()) : Optional.empty();
        return classes.filter(JavaModel::isAmong)
                .map(JavaModel::of)
                .orElseThrow(() -> new BadInputException(path
                        + " has no method " + JavaModel.SIGNATURE
                        + ", or the same with a CpModel. A whole program that builds and"
                        + " solves its own model is a solver: test it with crosscheck validate"));
    }

    /** The first file may be only a front end. If it cannot be called, those that it uses and that define a solver are tried. */
    private Subject script(Language language, String entry) throws IOException {
        List<RuntimeException> refusals = new ArrayList<>();
        for (ScriptFile script : scripts(files)) {
            if (refusals.isEmpty() || script.definesSolver()) {
                try {
                    return ScriptSearch.find(script.file(), () -> partners(script), language, entry);
                } catch (Untested | CompileException refusal) {
                    refusals.add(refusal);
                }
            }
        }
        throw refusals.get(0);
    }

    private static List<Path> partners(ScriptFile script) throws IOException {
        return scripts(filesIn(script.file().resolveSibling(""), 1)).stream()
                .filter(other -> other.mayComplete(script))
                .map(ScriptFile::file)
                .toList();
    }
}
