package crosscheck.compare.submission.compiled;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** What a user's Java may use of our class path: the puzzles and the libraries, but no engine that would solve for it. */
final class WithoutEngines extends ClassLoader {
    private static final WithoutEngines LOADER = new WithoutEngines();

    private static final Map<List<File>, ClassLoader> WITH_LIBRARIES = new ConcurrentHashMap<>();

    /** The classes that our edits of a user's code call. */
    private static final Pattern HOOKS = Pattern.compile(".*\\.(StepLimit|StuckLoop|WriteWatcher)");

    private WithoutEngines() {
        super(WithoutEngines.class.getClassLoader());
    }

    /** Whether a class or a package of this name is hidden. */
    static boolean hides(String name) {
        return Stream.of("crosscheck.handwritten", "crosscheck.cp", "crosscheck.compare")
                .anyMatch(name::startsWith);
    }

    /** A loader that adds the user's own libraries. They are loaded once, as one with native code must be. */
    static ClassLoader with(List<File> libraries) {
        return WITH_LIBRARIES.computeIfAbsent(
                libraries,
                key -> new URLClassLoader(
                        libraries.stream()
                                .map(file -> Uncheck.get(() -> file.toURI().toURL()))
                                .toArray(URL[]::new),
                        LOADER));
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (hides(name) && !HOOKS.matcher(name).matches()) {
            throw new ClassNotFoundException(name + ", which a solver may not borrow");
        }
        return super.loadClass(name, resolve);
    }
}
