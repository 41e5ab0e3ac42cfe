package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.util.Optional;

/** One record of a file. A malformed record is an entry too, so that it does not stop the rest. */
public sealed interface Entry {
    Origin origin();

    /** This record, for a caller that cannot go on without it. A malformed one is a {@link BadInputException}. */
    default Valid orThrow() {
        if (this instanceof Invalid invalid) {
            throw new BadInputException(invalid.message());
        }
        return (Valid) this;
    }

    /**
     * A well-formed puzzle.
     *
     * @param alphabet how its digits were written
     * @param storedSolution the answer that the file keeps beside it, unchecked
     * @param unread the prose that stands with it, which may state further rules; or empty text
     */
    record Valid(Origin origin, Puzzle puzzle, Alphabet alphabet, Optional<Grid> storedSolution, String unread)
            implements Entry {
        /** A puzzle that was read whole. */
        public Valid(Origin origin, Puzzle puzzle, Alphabet alphabet, Optional<Grid> storedSolution) {
            this(origin, puzzle, alphabet, storedSolution, "");
        }
    }

    /** A record that cannot be read as a puzzle. */
    record Invalid(Origin origin, String cause) implements Entry {
        /** The place and the cause, for users. */
        public String message() {
            return origin + ": " + cause;
        }
    }
}
