package crosscheck.compare.worker.process;

import crosscheck.puzzles.Deadline;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Where programs and their libraries are installed. A {@link Sandbox} may read these, so they hold nothing else of the user's. */
public final class Runtimes {
    /** What is read below a prefix such as /usr. A prefix may be a home folder, so it is never read whole. */
    private static final List<String> PARTS =
            List.of("bin", "lib", "lib32", "lib64", "libexec", "include", "share/minizinc", "pyvenv.cfg");

    private static final String SETTINGS = "{alternatives,crypto-policies,java*,ld.so.*,localtime,python*}";

    /** A version manager puts a script on the PATH, so an interpreter is asked where it is. The first line is its program. */
    private static final Map<String, List<String>> QUESTIONS = Map.of(
            "python3",
            List.of("-c", "import site, sys; print(sys.executable, sys.base_prefix, site.USER_BASE, sep='\\n')"),
            "node",
            List.of("-p", "process.execPath"));

    private static final Map<String, List<Path>> ANSWERS = new ConcurrentHashMap<>();

    private Runtimes() {}

    /** The system's programs, libraries and their settings. */
    static List<Path> system() {
        List<Path> paths = new ArrayList<>(List.of(Path.of("/usr/share"), Path.of("/nix/store")));
        Stream.of("/", "/usr", "/usr/local")
                .map(Path::of)
                .flatMap(Runtimes::below)
                .forEach(paths::add);
        try (DirectoryStream<Path> settings = Files.newDirectoryStream(Path.of("/etc"), SETTINGS)) {
            settings.forEach(paths::add);
        } catch (IOException e) {
            // Such a system has no bubblewrap either.
        }
        return paths;
    }

    private static Stream<Path> below(Path prefix) {
        return PARTS.stream().map(prefix::resolve);
    }

    /** A sandbox for a worker that has these files, reads those libraries, and runs this interpreter or compiler. */
    public static Sandbox sandbox(List<Path> own, List<Path> libraries, Optional<Path> tool) {
        List<Path> places = tool.map(program -> ANSWERS.computeIfAbsent(program.toString(), name -> locate(program)))
                .orElse(List.of());
        List<Path> folders = places.stream().limit(1).map(Path::getParent).toList();
        Stream<Path> prefixes = Stream.concat(
                folders.stream().map(folder -> folder.resolve("..")),
                places.stream().skip(1));
        List<Path> readable = Stream.of(
                        Ours.PATHS.stream(),
                        libraries.stream(),
                        prefixes.flatMap(Runtimes::below),
                        places.stream().limit(1))
                .flatMap(paths -> paths)
                .toList();
        return new Sandbox(own, readable, folders);
    }

    /** The program, and then any other prefixes that it uses. */
    private static List<Path> locate(Path program) {
        List<String> question = QUESTIONS.get(program.getFileName().toString());
        if (question == null) {
            return List.of(
                    program, Uncheck.get(program::toRealPath).resolve("../..").normalize());
        }
        List<String> command =
                Stream.concat(Stream.of(program.toString()), question.stream()).toList();
        return Tool.run(new ProcessBuilder(command), input -> {}, Deadline.NEVER)
                .out()
                .lines()
                .map(Path::of)
                .filter(Path::isAbsolute)
                .toList();
    }

    /** The JDK, and Crosscheck's own classes and native libraries. */
    private static final class Ours {
        static final List<Path> PATHS = Stream.of(
                        Stream.of(Path.of(System.getProperty("java.home"))),
                        listed("java.class.path"),
                        listed("java.library.path")
                                .filter(folder -> Files.exists(folder.resolve(System.mapLibraryName("jniortools")))),
                        found(""),
                        found("META-INF/MANIFEST.MF"))
                .flatMap(paths -> paths)
                .toList();

        private static Stream<Path> listed(String property) {
            return Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getProperty(property))
                    .map(Path::of);
        }

        /** The folders and jars that have this resource. A jar's manifest may name more of them than the class path does. */
        private static Stream<Path> found(String resource) {
            return ClassLoader.getSystemClassLoader()
                    .resources(resource)
                    .map(URL::toString)
                    .map(url -> url.startsWith("jar:") ? url.substring("jar:".length(), url.indexOf("!/")) : url)
                    .filter(url -> url.startsWith("file:"))
                    .map(url -> Path.of(URI.create(url)));
        }
    }
}
