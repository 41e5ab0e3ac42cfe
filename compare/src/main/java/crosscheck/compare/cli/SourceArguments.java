package crosscheck.compare.cli;

import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.worker.BuiltInRules;
import crosscheck.puzzles.BadInputException;
import java.io.File;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that say how a solver's source is built and called. */
final class SourceArguments {
    @Option(
            names = "--entry",
            paramLabel = "Class.method",
            description = "The method to call (default: found by trying).")
    private String entry = "";

    @Option(
            names = "--classpath",
            paramLabel = "PATHS",
            description = "The jars and folders that Java source needs, as for javac. DIR/* is the jars in a folder.")
    private String classPath = "";

    SourceOptions options(BuiltInRules rules) {
        List<File> files = Pattern.compile(File.pathSeparator)
                .splitAsStream(classPath)
                .filter(path -> !path.isEmpty())
                .map(path -> new File(path).getAbsoluteFile())
                .flatMap(SourceArguments::expanded)
                .toList();
        return new SourceOptions(entry, rules, files);
    }

    private static Stream<File> expanded(File path) {
        File[] jars = path.getName().equals("*")
                ? path.getParentFile().listFiles((folder, name) -> name.endsWith(".jar"))
                : null;
        if (jars == null && !path.exists()) {
            throw new BadInputException("--classpath " + path + ": no such file or folder");
        }
        return jars == null ? Stream.of(path) : Stream.of(jars).sorted();
    }
}
