package crosscheck.compare.marking;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import crosscheck.compare.output.Phrases;
import crosscheck.compare.submission.source.Language;
import crosscheck.compare.submission.source.OwnFiles;
import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.submission.source.SourceFinder;
import crosscheck.compare.submission.source.Sources;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Tells who handed in what. Each student of a class has one hand-in, and so has each file that is nobody's. */
final class Roster {
    /** What a teacher keeps beside a class's work, and what students' files may use. None of these is a hand-in by itself. */
    private static final Pattern SUPPORT =
            Pattern.compile("(?i)[^.]*|readme.*|.*\\.(args|csv|dzn|h|hpp|json|md|txt|xml|ya?ml)");

    private final Path work;
    private final boolean expectsClass;
    private final Consumer<String> notices;
    private final List<HandIn> handIns = new ArrayList<>();

    /**
     * @param work the folder in which a download may be unpacked
     * @param expectsClass whether the user has asked for marks, so that a folder of folders is no single project
     */
    Roster(Path work, boolean expectsClass, Consumer<String> notices) {
        this.work = work;
        this.expectsClass = expectsClass;
        this.notices = notices;
    }

    /** The hand-ins in these files and folders, in order of name. */
    List<HandIn> of(List<Path> paths) throws IOException {
        List<Path> files = new ArrayList<>();
        List<Path> rest = new ArrayList<>(new LinkedHashSet<>(paths));
        takeUploads(rest);
        for (Path path : rest) {
            if (!Files.exists(path)) {
                throw new NoSuchFileException(path.toString());
            } else if (Files.isDirectory(path)) {
                addFolder(path, path);
            } else if (Unpacker.isZip(path)) {
                addZip(path, paths.size() == 1);
            } else {
                files.add(path);
            }
        }
        for (Sources sources : SourceFinder.in(files)) {
            addFiles(
                    sources,
                    sources.path(),
                    sources.files().size() == 1 ? OwnFiles.around(sources.files()) : OwnFiles.of(sources.files()));
        }
        return withDistinctRows();
    }

    /** Whether a folder has the work of several, so that it cannot be run where it is. */
    boolean isClass(Path folder) throws IOException {
        List<Path> children = children(folder);
        long folders = children.stream().filter(Files::isDirectory).count();
        if (Downloads.recognises(children)
                || (expectsClass && folders > 1 && !children.contains(folder.resolve("src")))) {
            return true;
        }
        for (Path child : children) {
            if ((Files.isDirectory(child) ? children(child) : List.of(child))
                    .stream().anyMatch(Unpacker::mayHoldSource)) {
                return true;
            }
        }
        try {
            return SourceFinder.in(List.of(folder)).size() > 1
                    || (children.size() == 1 && folders == 1 && isClass(children.get(0)));
        } catch (BadInputException unusable) {
            return folders > 1;
        }
    }

    /** Only a zip that is named alone can be a whole class. */
    private void addZip(Path zip, boolean isAlone) throws IOException {
        Path folder = work.resolve("download");
        if (isAlone) {
            Unpacker.ofDownload().unzip(zip, Files.createDirectories(folder));
        }
        if (isAlone && isClass(folder)) {
            addFolder(folder, zip);
        } else {
            addWhole(zip, zip);
        }
    }

    /** {@code shown} is how the user knows the folder. */
    private void addFolder(Path folder, Path shown) throws IOException {
        if (!isClass(folder)) {
            addWhole(folder, shown);
            return;
        }
        List<Path> rest = new ArrayList<>(children(folder));
        boolean isDownload = Downloads.recognises(rest);
        List<Path> others = rest.stream().filter(child -> !isSupport(child)).toList();
        if (!isDownload && others.size() == 1 && Files.isDirectory(others.get(0))) {
            addFolder(others.get(0), shown.resolve(others.get(0).getFileName()));
            return;
        }
        takeUploads(rest);
        List<Path> loose = rest.stream()
                .filter(file -> Language.of(file).isPresent()
                        && Files.isRegularFile(file)
                        && file.toFile().length() <= SourceFile.LARGEST)
                .toList();
        for (Sources sources : SourceFinder.among(loose)) {
            List<Path> own = OwnFiles.of(sources.files());
            addFiles(sources, shown.resolve(sources.path().getFileName()), own);
            rest.removeIf(child -> own.contains(child.toAbsolutePath().normalize()));
        }
        List<String> left = new ArrayList<>();
        for (Path child : rest) {
            if (isSupport(child) && !isDownload) {
                left.add(child.getFileName().toString());
            } else {
                addWhole(child, shown.resolve(child.getFileName()));
            }
        }
        if (!left.isEmpty()) {
            notices.accept("no row for " + Phrases.ending(Phrases.listed(left), 200) + " in " + shown
                    + ", which are taken for your own");
        }
    }

    /** If these are a download's, adds its students, and leaves only what is nobody's. */
    private void takeUploads(List<Path> paths) {
        if (Downloads.recognises(paths)) {
            handIns.addAll(Downloads.of(paths));
            paths.removeIf(Downloads::isUpload);
        }
    }

    private static boolean isSupport(Path path) {
        return !Files.isDirectory(path)
                && SUPPORT.matcher(path.getFileName().toString()).matches();
    }

    /** A folder, a zip or some other file that is one student's. */
    private void addWhole(Path path, Path shown) {
        String name = String.valueOf(shown.toAbsolutePath().normalize().getFileName());
        boolean isFolder = Files.isDirectory(path);
        handIns.add(new HandIn(
                Student.of(shown.toString(), isFolder ? name : FilenameUtils.getBaseName(name)),
                Map.of(isFolder ? "" : name, path),
                isFolder ? shown + "/" : "",
                ""));
    }

    /** Files that lie among those of others. */
    private void addFiles(Sources sources, Path shown, List<Path> own) {
        Path top = sources.path().toAbsolutePath().normalize();
        Path folder = requireNonNull(top.getParent());
        Map<String, Path> files = new TreeMap<>();
        Stream.concat(Stream.of(top), own.stream())
                .filter(Files::exists)
                .forEach(file -> files.put(
                        (file.startsWith(folder) ? folder.relativize(file) : file.getFileName()).toString(), file));
        List<String> others = sources.files().stream()
                .skip(1)
                .map(file -> file.getFileName().toString())
                .toList();
        handIns.add(new HandIn(
                Student.of(shown.toString(), FilenameUtils.getBaseName(shown.toString())),
                files,
                shown.getParent() == null ? "" : shown.getParent() + "/",
                others.isEmpty() ? "" : "with " + Phrases.listed(others)));
    }

    /** Two students may have one name. */
    private List<HandIn> withDistinctRows() {
        Map<String, List<HandIn>> byRow =
                handIns.stream().collect(groupingBy(one -> one.student().row(), TreeMap::new, Collectors.toList()));
        List<HandIn> all = new ArrayList<>();
        byRow.forEach((row, alike) -> {
            for (int i = 0; i < alike.size(); i++) {
                HandIn one = alike.get(i);
                Student who = one.student();
                boolean hasOwnId = alike.stream()
                                .filter(other -> other.student().id().equals(who.id()))
                                .count()
                        == 1;
                String own = alike.size() == 1 ? row : row + " (" + (hasOwnId ? who.id() : i + 1) + ")";
                all.add(new HandIn(new Student(own, who.name(), who.id()), one.files(), one.shown(), one.note()));
            }
        });
        return all;
    }

    /** What a folder holds, without hidden files and the marks of an earlier run. */
    static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(child -> !SourceFinder.isHidden(child.getFileName()) && !MarkFolder.isOne(child))
                    .sorted()
                    .toList();
        }
    }
}
