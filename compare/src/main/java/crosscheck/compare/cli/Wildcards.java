package crosscheck.compare.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** Expands the wildcards in an input's name, as no shell does for an argument file. */
final class Wildcards {
    private static final Pattern WILD = Pattern.compile("[*?\\[{]");

    private Wildcards() {}

    /** The paths that match, in order. If none does, it is the name itself. */
    static List<String> expand(String name) throws IOException {
        Matcher wild = WILD.matcher(name);
        if (!wild.find() || !Inputs.source(name).equals(name) || new File(name).exists()) {
            return List.of(name);
        }
        String folder = name.substring(0, name.lastIndexOf('/', wild.start()) + 1);
        String pattern = name.substring(folder.length()).replaceFirst("/$", "");
        Path start = Path.of(folder);
        try {
            PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + pattern);
            try (Stream<Path> paths = Files.walk(start, pattern.split("/", -1).length, FileVisitOption.FOLLOW_LINKS)) {
                List<String> found = paths.filter(
                                path -> !path.equals(start) && matcher.matches(start.relativize(path)))
                        .filter(path -> !path.getFileName().toString().startsWith("."))
                        .map(Path::toString)
                        .sorted()
                        .toList();
                return found.isEmpty() ? List.of(name) : found;
            }
        } catch (PatternSyntaxException | NoSuchFileException e) {
            return List.of(name);
        }
    }
}
