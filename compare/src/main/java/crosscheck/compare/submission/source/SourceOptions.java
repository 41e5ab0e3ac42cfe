package crosscheck.compare.submission.source;

import crosscheck.compare.worker.BuiltInRules;
import java.io.File;
import java.io.Serializable;
import java.util.List;

/**
 * What the user says of a solver's source.
 *
 * @param entry {@code Class.method} or {@code method} if the user has named it, or else empty text
 * @param classPath the jars and folders that Java needs, as absolute paths
 */
public record SourceOptions(String entry, BuiltInRules rules, List<File> classPath) implements Serializable {
    public static SourceOptions named(String entry) {
        return new SourceOptions(entry, BuiltInRules.CLASSIC, List.of());
    }
}
