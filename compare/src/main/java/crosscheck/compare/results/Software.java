package crosscheck.compare.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.text.Sha256;
import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarFile;

/**
 * The versions that a run's timings depend on.
 *
 * @param build a hash of our engines' code, which changes between versions too
 */
public record Software(String crosscheck, String build, String java, List<String> libraries) {
    private static final List<String> OUR_JARS = List.of(
            "crosscheck/puzzles/Solver.class",
            "crosscheck/handwritten/ReferenceSolver.class",
            "crosscheck/cp/choco/ChocoSolver.class");
    private static final List<String> LIBRARY_JARS = List.of(
            "org/chocosolver/solver/Model.class",
            "com/google/ortools/Loader.class",
            "com/google/protobuf/Message.class");

    static Software current() throws IOException {
        MessageDigest build = Sha256.newDigest();
        for (JarFile jar : jarsWith(OUR_JARS)) {
            jar.stream()
                    .filter(entry -> entry.getName().endsWith(".class"))
                    .map(entry -> entry.getName() + entry.getCrc())
                    .sorted()
                    .forEach(entry -> build.update(entry.getBytes(UTF_8)));
        }
        return new Software(
                Objects.requireNonNullElse(Software.class.getPackage().getImplementationVersion(), "unpackaged"),
                Sha256.hex(build).substring(0, 12),
                System.getProperty("java.vm.name") + " " + System.getProperty("java.runtime.version"),
                jarsWith(LIBRARY_JARS).stream()
                        .map(jar -> new File(jar.getName()).getName().replaceFirst("\\.jar$", ""))
                        .toList());
    }

    /** They are shared with the class loader, and stay open. */
    private static List<JarFile> jarsWith(List<String> classes) throws IOException {
        List<JarFile> jars = new ArrayList<>();
        for (String name : classes) {
            URL url = ClassLoader.getSystemResource(name);
            if (url != null && url.openConnection() instanceof JarURLConnection connection) {
                jars.add(connection.getJarFile());
            }
        }
        return jars;
    }

    @Override
    public String toString() {
        return "Crosscheck " + crosscheck + " (" + build + "), " + String.join(", ", libraries) + ", " + java;
    }
}
