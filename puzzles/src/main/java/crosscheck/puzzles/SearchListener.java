package crosscheck.puzzles;

/** Watches an engine's real search, step by step. An engine that keeps no candidates reports no removals. */
public interface SearchListener {
    /** Watches nothing. The JIT compiler removes the calls. */
    SearchListener NONE = new SearchListener() {};

    /** How a rule removes candidates. */
    enum Inference {
        /** Another cell of the rule holds the digit. */
        TAKEN,
        /** The rule needs a digit that no other of its cells can hold, so the cell loses the rest. */
        ONLY_PLACE,
        /** The rule needs the digit, and each of its places for it is a peer of the cell. */
        LOCKED,
        /** The rule's total cannot be made with the digits. */
        SUM,
        /** The rule's other cells have no digits that go with these. */
        UNSUPPORTED,
        /** A library's propagator for the rule removed them. */
        PROPAGATOR;

        /** What a rule does by itself. */
        public static Inference of(Rule rule) {
            return rule.match(
                    differ -> TAKEN,
                    sum -> sum.isPlain() ? SUM : UNSUPPORTED,
                    pair -> UNSUPPORTED,
                    automaton -> UNSUPPORTED);
        }
    }

    /** The givens are on the board, and the search begins. */
    default void recorded() {}

    /** A digit is tried in a cell. */
    default void placed(int cell, int digit) {}

    /** A rule takes a set of {@link Digits} from the cell's candidates. */
    default void removed(int cell, long digits, Inference inference, Rule rule) {}

    /** The cell has no digit left to try. */
    default void deadEnd(int cell) {}

    /** A dead end of another kind: the candidates that are left cannot satisfy the rule. */
    default void broken(Rule rule) {}

    /** The latest placement is taken back, with all that followed from it. */
    default void erased(int cell, int digit) {}

    /** The placement just erased has been searched to the end, so the cell loses that candidate. */
    default void ruledOut(int cell, int digit) {}

    /** Every placement is taken back, and the search starts again with what it has learnt. */
    default void restarted() {}

    /** The board is full. */
    default void solved() {}
}
