package crosscheck.compare.submission.entry;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What is passed for one parameter. */
public sealed interface Argument extends Serializable {
    /** Arguments that depend on the puzzle. */
    enum Slot implements Argument {
        BOARD,
        /** An empty array or list for the answer. */
        ROOM,
        /** The name of a file that holds the board. */
        FILE,
        /** No arguments for a program, with the board on its standard input and in the files that it names. */
        INPUT,
        SIDE,
        BOX,
        LAST_ROW,
        CELLS,
        BLANKS,
        /** Those of a method that is called for each given. */
        ROW,
        COLUMN,
        DIGIT
    }

    /** A number, a boolean, text or null. */
    record Literal(@Nullable Object value) implements Argument {
        static final Literal ZERO = new Literal(0);
    }

    /** The object of this class that an earlier step has made. */
    record Made(String type) implements Argument {}
}
