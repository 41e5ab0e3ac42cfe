package crosscheck.compare.teach.explain;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.SearchListener.Inference;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * One thing that an engine did.
 *
 * @param cell the cell that it is about, if there is one
 * @param digit the digit that it is about, if there is one
 * @param rules the rules behind it
 * @param text one plain sentence
 */
public record Step(
        Kind kind, OptionalInt cell, OptionalInt digit, List<Rule> rules, List<Removal> removals, String text) {
    /** What happened. */
    public enum Kind {
        RECORD,
        PLACE,
        REMOVE,
        DEAD_END,
        ERASE,
        RULE_OUT,
        RESTART,
        SOLVED,
        NO_SOLUTION;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** A set of {@link Digits} that a cell lost, and why. */
    public record Removal(int cell, long digits, Inference inference, Rule rule) {}

    static Step of(Kind kind, String text) {
        return new Step(kind, OptionalInt.empty(), OptionalInt.empty(), List.of(), List.of(), text);
    }

    static Step of(Kind kind, int cell, int digit, String text) {
        return new Step(kind, OptionalInt.of(cell), OptionalInt.of(digit), List.of(), List.of(), text);
    }
}
