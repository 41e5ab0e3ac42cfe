package crosscheck.compare.worker.process;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Where the classes on our class path come from. */
public final class Libraries {
    private Libraries() {}

    /** The name and version of the library that holds a class, such as "choco-solver-6.0.2". */
    public static String nameOf(String className) {
        return placeOf(className).getFileName().toString().replaceFirst("\\.jar$", "");
    }

    /** The jar or folder that holds a class. */
    public static Path placeOf(String className) {
        try {
            Class<?> type = Class.forName(className, false, Libraries.class.getClassLoader());
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (ClassNotFoundException | URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
