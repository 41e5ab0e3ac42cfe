package crosscheck.compare.runner.call;

import java.io.Serializable;
import java.util.List;

/** What is passed for one parameter. */
sealed interface Argument extends Serializable {
    /** Arguments that need no more data. */
    enum Simple implements Argument {
        BOARD,
        /** A file that holds the board, its name, or a scanner of it. */
        FILE,
        /** An array or a list for the answer. */
        ROOM,
        NULL,
        FALSE,
        TRUE,
        ZERO,
        ONE,
        TWO,
        MINUS_ONE,
        SIDE,
        LAST_ROW,
        BOX,
        CELLS,
        BLANKS,
        /** Those of a method that is called for each cell. */
        ROW,
        COLUMN,
        DIGIT
    }

    /** An object of the author's own: made, and then perhaps loaded with the board. */
    record Instance(Step constructor, List<Step> loads) implements Argument {}
}
