package crosscheck.compare.submission.source;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.Untested;
import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.WorkerOptions;
import crosscheck.compare.worker.process.Runtimes;
import crosscheck.compare.worker.process.Sandbox;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The source files of one submission.
 *
 * @param path the file or folder by which users know it
 * @param files none for a file or a folder in another language
 * @param sandbox what confines each process that compiles or runs them
 */
public record Sources(Path path, List<Path> files, Optional<Sandbox> sandbox) {
    /** The processor time for compiling a submission and finding out how it is called. */
    private static final Duration LIMIT = Duration.ofSeconds(90);

    /** Makes something of files that belong together. It runs in a worker. */
    public interface Loader<T extends Serializable> extends Serializable {
        T load(List<SourceFile> files) throws IOException;
    }

    public Sources(Path path, List<Path> files) {
        this(path, files, Optional.empty());
    }

    /** The same in a sandbox, where it has a copy of these files and folders, and may read those libraries. */
    public Sources confinedTo(List<Path> own, List<Path> libraries) {
        Optional<Path> tool = files.stream()
                .findFirst()
                .flatMap(Language::of)
                .filter(language -> language != Language.JAVA)
                .flatMap(Language::program);
        return new Sources(path, files, Optional.of(Runtimes.sandbox(own, libraries, tool)));
    }

    /** The language of its files. One that has none is {@link Untested}. */
    public Language language() {
        return files.stream()
                .findFirst()
                .flatMap(Language::of)
                .orElseThrow(
                        () -> new Untested(
                                OtherLanguages.at(path)
                                        .map(name -> "it is in " + name + ", which Crosscheck cannot run")
                                        .orElse("no solver or model was found in it"),
                                "Crosscheck reads .java, .py, .js, .c, .cpp and .mzn files. Test any other program with --exec.\n"));
    }

    /**
     * What the loader makes of the files. If they do not compile alone, those beside them are added. If they cannot be
     * called, a script or a window may be only a front end, so the solvers that it uses are tried.
     *
     * @throws CompileException with the compiler's messages
     * @throws Untested if no way to call it fits
     */
    public <T extends Serializable> T load(Loader<T> loader) throws IOException {
        RuntimeException refusal = null;
        try (Worker worker = new Worker(WorkerOptions.forJobs(true, "-Xmx512m").in(sandbox))) {
            for (List<Path> own : language() == Language.JAVA ? withAndWithoutWindows() : scripts()) {
                try {
                    return loadWithNeighbours(own, loader, worker);
                } catch (Untested | CompileException e) {
                    refusal = refusal == null ? e : refusal;
                }
            }
        }
        throw requireNonNull(refusal);
    }

    private List<List<Path>> withAndWithoutWindows() {
        List<Outline> rest = files.stream()
                .map(Outline::new)
                .filter(file -> !file.isWindow())
                .toList();
        return rest.size() < files.size() && rest.stream().anyMatch(file -> file.hasEntry)
                ? List.of(files, rest.stream().map(file -> file.path).toList())
                : List.of(files);
    }

    private List<List<Path>> scripts() {
        return files.stream()
                .filter(file ->
                        file.equals(files.get(0)) || (language() != Language.MINIZINC && new Outline(file).hasEntry))
                .map(List::of)
                .toList();
    }

    private <T extends Serializable> T loadWithNeighbours(List<Path> own, Loader<T> loader, Worker worker)
            throws IOException {
        try {
            return load(own, loader, worker);
        } catch (CompileException alone) {
            List<Path> more = own.size() == 1 ? withNeighbours(new Outline(own.get(0))) : own;
            if (more.size() == own.size()) {
                throw alone;
            }
            return load(more, loader, worker);
        }
    }

    static List<Path> withNeighbours(Outline file) throws IOException {
        List<Outline> beside = SourceFinder.outlines(SourceFinder.filesIn(file.path.resolveSibling(""), 1).stream()
                .filter(other -> Language.of(other).equals(Language.of(file.path))
                        && !other.getFileName().equals(file.path.getFileName()))
                .toList());
        Stream<Outline> all = file.isJava()
                ? file.needs(beside).stream()
                : Stream.concat(Stream.of(file), beside.stream().filter(other -> other.mayComplete(file)));
        return all.map(each -> each.path).toList();
    }

    private static <T extends Serializable> T load(List<Path> paths, Loader<T> loader, Worker worker)
            throws IOException {
        List<SourceFile> sources = paths.stream().map(SourceFile::of).toList();
        try {
            return worker.perform(() -> loader.load(sources), LIMIT);
        } catch (Worker.Ended ended) {
            throw new Untested(
                    "while we compiled it and tried ways to call it, "
                            + ended.reply().detail(),
                    "");
        }
    }
}
