package crosscheck.compare.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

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
            String cause = e instanceof NoSuchFileException
                    ? "no such folder"
                    : e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
            throw new IOException("cannot write " + file + ": " + cause, e);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
