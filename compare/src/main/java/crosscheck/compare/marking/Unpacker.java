package crosscheck.compare.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crosscheck.compare.output.Numbers;
import crosscheck.compare.submission.source.SourceFinder;
import crosscheck.puzzles.BadInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** Copies files, and unpacks zips, into a folder of ours. It takes only so much, and writes nothing outside that folder. */
final class Unpacker {
    /** The most that one student's files may come to. */
    private static final long MOST_BYTES = 100 << 20;

    private static final int MOST_FILES = 10_000;
    private static final int STUDENTS_IN_A_DOWNLOAD = 50;
    private static final int DEEPEST_ZIP = 3;

    private final long mostBytes;
    private final int mostFiles;
    private long bytes;
    private int files;

    private Unpacker(int students) {
        mostBytes = students * MOST_BYTES;
        mostFiles = students * MOST_FILES;
    }

    static Unpacker ofDownload() {
        return new Unpacker(STUDENTS_IN_A_DOWNLOAD);
    }

    /**
     * Puts a student's files into the folder, under their own names and with their zips unpacked.
     *
     * @throws BadInputException if they are too large, or a zip cannot be used
     */
    static void unpack(HandIn handIn, Path folder) throws IOException {
        Unpacker unpacker = new Unpacker(1);
        for (Map.Entry<String, Path> each : handIn.files().entrySet()) {
            unpacker.copy(each.getValue().toRealPath(), inside(folder, each.getKey(), each.getKey()));
        }
        for (int depth = 0; depth < DEEPEST_ZIP; depth++) {
            for (Path zip : filesIn(folder).stream().filter(Unpacker::isZip).toList()) {
                unpacker.unzip(zip, zip.resolveSibling(FilenameUtils.getBaseName(zip.toString()) + "-zip"));
                Files.delete(zip);
            }
        }
    }

    /** The files at or below a path, in order. A link counts only if it leads to another of them, and is no way out. */
    static List<Path> filesIn(Path root) throws IOException {
        Path real = root.toRealPath();
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return folder.equals(root) || !isJunk(folder.getFileName())
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (Files.isRegularFile(file)
                        && !isJunk(file.getFileName())
                        && file.toRealPath().startsWith(real)) {
                    found.add(file);
                }
                return found.size() > MOST_FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
            }
        });
        Collections.sort(found);
        return found;
    }

    /** Whether the files in a folder are no more than a student may hand in. */
    static boolean fits(Path folder) throws IOException {
        List<Path> files = filesIn(folder.toRealPath());
        return files.size() <= MOST_FILES
                && files.stream().mapToLong(file -> file.toFile().length()).sum() <= MOST_BYTES;
    }

    /** A script needs its modules, although they are no solvers. */
    private static boolean isJunk(Path path) {
        return SourceFinder.isHidden(Path.of(path.toString().replace("node_modules", "modules")));
    }

    private void copy(Path source, Path target) throws IOException {
        for (Path file : filesIn(source)) {
            try (InputStream bytes = Files.newInputStream(file)) {
                write(bytes, target.resolve(source.relativize(file)));
            }
        }
    }

    static boolean isZip(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && Files.isRegularFile(file);
    }

    /** Whether the zip can be read, and the name of some file or folder in it passes the test. */
    static boolean holds(Path file, Predicate<String> test) {
        try (ZipFile zip = open(file)) {
            return zip.stream()
                    .flatMap(entry -> Stream.of(entry.getName().split("/", -1)))
                    .anyMatch(test);
        } catch (IOException | IllegalArgumentException damaged) {
            return false;
        }
    }

    /** Most programs write names in UTF-8, whether they say so or not. Windows writes them as the format prescribes. */
    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile(), UTF_8);
        } catch (ZipException notUtf8) {
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    void unzip(Path file, Path folder) throws IOException {
        String name = file.getFileName().toString();
        try (ZipFile zip = open(file)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                // Some zips from Windows part their folders with backslashes.
                String path = entry.getName().replace('\\', '/');
                Path target = inside(folder, path, name);
                if (!path.endsWith("/") && !isJunk(folder.relativize(target))) {
                    try (CheckedInputStream bytes = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                        write(bytes, target);
                        if (bytes.getChecksum().getValue() != entry.getCrc()) {
                            throw new ZipException(path + " has the wrong checksum");
                        }
                    }
                }
            }
        } catch (BadInputException refused) {
            throw refused;
        } catch (ZipException | EOFException | FileSystemException | IllegalArgumentException e) {
            throw new BadInputException(name + " is damaged, or needs a password: " + e.getMessage());
        }
    }

    private static Path inside(Path folder, String path, String owner) {
        Path target = folder.resolve(path).normalize();
        if (!target.startsWith(folder)) {
            throw new BadInputException(owner + " has a path that leads outside it: " + path);
        }
        return target;
    }

    private void write(InputStream source, Path target) throws IOException {
        Files.createDirectories(requireNonNull(target.getParent()));
        try (OutputStream out = Files.newOutputStream(target)) {
            bytes += IOUtils.copyLarge(source, out, 0, mostBytes - bytes + 1);
        }
        if (bytes > mostBytes || ++files > mostFiles) {
            throw new BadInputException("it is too large: unpacked, it may have " + Numbers.whole(mostBytes >> 20)
                    + " MB in " + Numbers.count(mostFiles, "file"));
        }
    }
}
