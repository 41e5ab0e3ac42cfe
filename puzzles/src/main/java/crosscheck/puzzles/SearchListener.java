package crosscheck.puzzles;

/** Watches an engine's real search, step by step. */
public interface SearchListener {
    /** Watches nothing. The JIT compiler removes the calls. */
    SearchListener NONE = new SearchListener() {};

    /** The givens are on the board, and the search begins. */
    default void recorded() {}

    /** A digit is tried in a cell. */
    default void placed(int cell, int digit) {}

    /** The cell has no digit left to try. */
    default void deadEnd(int cell) {}

    /** The latest placement is taken back, with all that followed from it. */
    default void erased(int cell, int digit) {}

    /** The board is full. */
    default void solved() {}
}
