package crosscheck.compare.teach.reading;

import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the user says of a MiniZinc model.
 *
 * @param data its data file, by an absolute path
 * @param example a puzzle that it should take, in JSON; or empty text, for classic Sudoku of any side
 * @param isOnly whether that is the one puzzle that it is meant for
 */
public record ModelOptions(@Nullable File data, String example, boolean isOnly) implements Serializable {
    public static final ModelOptions NONE = new ModelOptions(null, "", false);

    /** For a model that is meant for these puzzles. */
    public static ModelOptions of(@Nullable Path data, List<Puzzle> puzzles) {
        return new ModelOptions(
                data == null ? null : data.toAbsolutePath().toFile(),
                puzzles.stream().findFirst().map(PuzzleJson::write).orElse(""),
                puzzles.size() == 1);
    }

    Optional<Puzzle> puzzle() {
        return example.isEmpty() ? Optional.empty() : Optional.of(PuzzleJson.read(example));
    }
}
