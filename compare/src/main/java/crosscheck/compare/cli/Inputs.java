package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import crosscheck.puzzles.generate.Suite;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Opens an INPUT: a file, {@code -} for standard input, {@code suite:NAME}, or a puzzle typed in full. */
final class Inputs {
    static final String DESCRIPTION = "A file, - for standard input, a puzzle typed in full, or suite:NAME.";

    private static final String SUITE = "suite:";
    /** No puzzle is written shorter, and no puzzle has a slash or ends like a file's name. */
    private static final Pattern TYPED = Pattern.compile("(?s)(?!.*\\.[A-Za-z][a-z]{1,4}$)[^/\\\\]{16,}");

    @Option(
            names = "--symbols",
            paramLabel = "CHARS",
            description = "The symbols for the digits, in order, where a file leaves them open.")
    private @Nullable String symbols;

    @Option(
            names = "--box",
            paramLabel = "ROWSxCOLUMNS",
            description = "The shape of a box, where a file leaves it open.")
    private @Nullable BoxShape box;

    /** The records of an input. There is at least one. */
    PuzzleReader open(String input, Streams streams) throws IOException {
        ReadOptions options = new ReadOptions(Optional.ofNullable(symbols), Optional.ofNullable(box));
        String source = source(input);
        PuzzleReader reader = PuzzleReader.open(bytes(input, streams), source, options);
        if (!reader.hasNext()) {
            reader.close();
            throw new BadInputException(source + " holds no puzzle");
        }
        return reader;
    }

    /** The input's name in messages. */
    static String source(String input) {
        return input.equals("-") ? "standard input" : isTyped(input) ? "typed puzzle" : input;
    }

    private static boolean isTyped(String input) {
        return !input.startsWith(SUITE) && TYPED.matcher(input).matches() && !new File(input).exists();
    }

    private static InputStream bytes(String input, Streams streams) throws IOException {
        if (input.equals("-")) {
            return streams.in();
        }
        if (input.startsWith(SUITE)) {
            return Suite.named(input.substring(SUITE.length())).open();
        }
        if (isTyped(input)) {
            return new ByteArrayInputStream(input.getBytes(UTF_8));
        }
        if (new File(input).isDirectory()) {
            throw new BadInputException(input + " is a folder; name the files in it");
        }
        return Files.newInputStream(Path.of(input));
    }
}
