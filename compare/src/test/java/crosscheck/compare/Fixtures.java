package crosscheck.compare;

import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Puzzles and places that several tests use. */
public final class Fixtures {
    /** The example of LeetCode's problem 37. */
    public static final String EXAMPLE =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    public static final String EXAMPLE_SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    /** The top of the checkout. */
    public static final Path ROOT =
            Path.of(System.getProperty("crosscheck.root")).normalize();

    private Fixtures() {}

    /** A file in ../shared, for tests tagged "shared". */
    public static Path shared(String name) {
        return Path.of(System.getProperty("crosscheck.shared")).resolve(name).normalize();
    }

    /** Every record of a file that has no malformed one. */
    public static List<Entry.Valid> entries(Path file) throws IOException {
        List<Entry.Valid> entries = new ArrayList<>();
        try (PuzzleReader reader =
                PuzzleReader.open(Files.newInputStream(file), file.toString(), ReadOptions.DEFAULT)) {
            reader.forEachRemaining(entry -> entries.add(entry.orThrow()));
        }
        return entries;
    }
}
