package crosscheck.compare.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.FileUtils;

/** Writes a text file so that a reader finds the old text or the new, even after a kill or on a full disk. */
public final class WholeFile {
    /** The ending of the file that holds the text until it is whole. */
    public static final String PARTIAL = ".partial";

    private WholeFile() {}

    public static void write(Path file, String text) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(file + " is not a file that can be replaced");
        }
        Path partial = file.resolveSibling(file.getFileName() + PARTIAL);
        try {
            Files.write(partial, text.getBytes(UTF_8));
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new IOException("cannot write " + file + ": " + Phrases.cause(e), e);
        } finally {
            FileUtils.deleteQuietly(partial.toFile());
        }
    }
}
