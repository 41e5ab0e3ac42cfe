package crosscheck.compare.results;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The versions that a run's timings depend on. */
public record Software(String crosscheck, String java, List<String> libraries) {
    private static final List<String> LIBRARY_CLASSES = List.of(
            "org/chocosolver/solver/Model.class",
            "com/google/ortools/Loader.class",
            "com/google/protobuf/Message.class");
    private static final Pattern JAR = Pattern.compile("([^/]+)\\.jar!");

    public static Software current() {
        return new Software(
                Objects.requireNonNullElse(Software.class.getPackage().getImplementationVersion(), "unpackaged"),
                System.getProperty("java.vm.name") + " " + System.getProperty("java.runtime.version"),
                LIBRARY_CLASSES.stream()
                        .flatMap(name -> JAR.matcher(String.valueOf(ClassLoader.getSystemResource(name)))
                                .results())
                        .map(jar -> jar.group(1))
                        .toList());
    }

    @Override
    public String toString() {
        return "Crosscheck " + crosscheck + ", " + String.join(", ", libraries) + ", " + java;
    }
}
