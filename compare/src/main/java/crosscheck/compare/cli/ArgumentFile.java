package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import crosscheck.compare.output.WholeFile;
import crosscheck.puzzles.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import picocli.CommandLine;

/** An experiment as a file of arguments, which picocli reads where one is {@code @FILE}. */
final class ArgumentFile {
    /** The one that a run folder keeps. */
    static final String OF_A_RUN = "experiment.args";

    private ArgumentFile() {}

    /** The arguments in the file that this one names, or else itself. */
    static Stream<String> expanded(String argument) {
        if (!argument.startsWith("@")) {
            return Stream.of(argument);
        }
        File file = new File(argument.substring(1));
        if (file.isFile()) {
            check(file.toPath());
        }
        CommandLine reader = new CommandLine(CommandLine.Model.CommandSpec.create()).setUnmatchedArgumentsAllowed(true);
        List<String> words = new ArrayList<>();
        for (String read : reader.parseArgs(argument).expandedArgs()) {
            String word = read.replaceFirst("^\uFEFF", "");
            int last = words.size() - 1;
            // For picocli a quote begins a new word, even in --exec='a b'.
            if (last >= 0 && words.get(last).matches("--[\\w-]+=")) {
                words.set(last, words.get(last) + word);
            } else if (!read.equals("\uFEFF")) {
                words.add(word);
            }
        }
        if (words.isEmpty()) {
            throw new BadInputException(file + " holds no arguments");
        }
        return words.stream();
    }

    /** Refuses what picocli would silently change. */
    private static void check(Path file) {
        List<String> lines = new String(Uncheck.get(() -> Files.readAllBytes(file)), UTF_8)
                .lines()
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replaceAll("\\\\[\\\\\"'nr]", "");
            if (line.matches("[^#]*[\uFFFD\0].*")) {
                throw new BadInputException(file + " is not in UTF-8; save it so");
            }
            if (line.matches("[^#]*('[^']*\\\\[^']*'|\"[^\"]*\\\\[^\"]*\").*")) {
                throw new BadInputException(file + ":" + (i + 1) + ": in quotes, write a backslash twice");
            }
        }
    }

    /** Writes one with an argument on each line. */
    static void write(Path file, List<String> arguments) throws IOException {
        WholeFile.write(
                file,
                arguments.stream().map(argument -> quoted(argument) + "\n").collect(joining()));
    }

    private static String quoted(String argument) {
        String plain = argument.replaceFirst("^@", "@@");
        return plain.matches("[\\w=:,.@+/*%-]*[^\\s'\"#=\\\\]")
                ? plain
                : '"'
                        + plain.replace("\\", "\\\\")
                                .replace("\"", "\\\"")
                                .replace("\n", "\\n")
                                .replace("\r", "\\r")
                        + '"';
    }
}
