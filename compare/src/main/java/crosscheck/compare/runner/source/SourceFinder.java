package crosscheck.compare.runner.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import crosscheck.compare.runner.model.MiniZincSource;
import crosscheck.compare.runner.script.Language;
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
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells whose files are whose: one solver of many files, or a class of many solvers. */
public final class SourceFinder {
    /** In a folder, a file in another language is a submission if it defines or calls something that solves. */
    private static final Pattern SOLVES = Pattern.compile("(?i)(solve|sudoku)\\w*\\s*[(=]");

    /** Where nothing does, this is enough. */
    private static final Pattern SUDOKU = Pattern.compile("(?i)sudoku");

    private static final Pattern INCLUDE = Pattern.compile("(?m)^\\s*include\\s*\"([\\w./ -]+)\"");

    private SourceFinder() {}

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
            } else if (!SourceFiles.isJava(path)) {
                throw new BadInputException(
                        path + " is not a .java, .py, .js, .cpp or .mzn file; for any other program, use --exec");
            } else {
                files.add(path);
            }
        }
        found.addAll(
                files.size() > 1
                        ? byFile(SourceFiles.outlines(files))
                        : files.stream().map(file -> new Sources(file, files)).toList());
        found.sort(Comparator.comparing(Sources::path));
        return found;
    }

    private static List<Sources> inFolder(Path folder) throws IOException {
        List<Path> files = SourceFiles.filesIn(folder, Integer.MAX_VALUE);
        List<Outline> java =
                SourceFiles.outlines(files.stream().filter(SourceFiles::isJava).toList());
        List<ScriptFile> scripts = SourceFiles.scripts(files);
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
        found.addAll(emptyHanded(folder, found));
        return found;
    }

    /** Where several subfolders hold submissions, each is a student's, and one that holds none must not go unmentioned. */
    private static List<Sources> emptyHanded(Path folder, List<Sources> found) throws IOException {
        Map<Boolean, List<Path>> byHavingOne = SourceFiles.foldersIn(folder).stream()
                .collect(Collectors.partitioningBy(child -> found.stream()
                        .flatMap(sources -> sources.files().stream())
                        .anyMatch(file -> file.startsWith(child))));
        return found.size() > 1 && requireNonNull(byHavingOne.get(true)).size() > 1
                ? requireNonNull(byHavingOne.get(false)).stream()
                        .map(child -> new Sources(child, List.of()))
                        .toList()
                : List.of();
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
                .map(file -> new Sources(file.file(), SourceFiles.needs(file, files)))
                .toList();
    }
}
