package crosscheck.puzzles.format;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.util.Optional;

/** One record of a file. A malformed record is an entry too, so that it does not stop the rest. */
public sealed interface Entry {
    Origin origin();

    /**
     * A well-formed puzzle.
     *
     * @param alphabet how its digits were written
     * @param storedSolution the answer that the file keeps beside it, unchecked
     */
    record Valid(Origin origin, Puzzle puzzle, Alphabet alphabet, Optional<Grid> storedSolution) implements Entry {}

    /** A record that cannot be read as a puzzle. */
    record Invalid(Origin origin, String cause) implements Entry {}
}
