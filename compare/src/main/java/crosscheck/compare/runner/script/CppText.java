package crosscheck.compare.runner.script;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Reads C++ as text. */
public final class CppText {
    private static final Pattern COMMENT = Pattern.compile("//.*|/\\*(?s:.*?)\\*/");
    private static final Pattern INCLUDE = Pattern.compile("#\\s*include\\s*\"([\\w ./-]+)\"");

    private CppText() {}

    /** A file's text, without its comments. */
    public static String of(Path file) {
        return COMMENT.matcher(Uncheck.get(() -> Files.readString(file, ISO_8859_1)))
                .replaceAll("");
    }

    /** The file, and then the author's files that it includes, however indirectly. */
    public static List<Path> unit(Path file) {
        List<Path> unit = new ArrayList<>(List.of(Uncheck.get(() -> file.toRealPath())));
        for (int next = 0; next < unit.size(); next++) {
            Path user = unit.get(next);
            INCLUDE.matcher(of(user))
                    .results()
                    .map(include -> user.resolveSibling(include.group(1)).normalize())
                    .filter(header -> Files.isRegularFile(header) && !unit.contains(header))
                    .forEach(unit::add);
        }
        return unit;
    }
}
