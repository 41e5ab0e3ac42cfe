package crosscheck.compare.teach.explain;

import crosscheck.puzzles.Rule;
import crosscheck.puzzles.SearchListener.Inference;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;

/**
 * One thing that a solver did.
 *
 * @param cell the cell that it is about, or {@link #NO_CELL}
 * @param digit the digit that it is about, or 0
 * @param causes the rules or constraints behind it
 * @param marked the cells that explain it: a Hall set, or those that cannot all be filled
 * @param text one plain sentence
 */
public record Step(
        Kind kind, int cell, int digit, List<Cause> causes, List<Integer> marked, List<Removal> removals, String text)
        implements Serializable {
    public static final int NO_CELL = -1;

    /** What happened. */
    public enum Kind {
        RECORD,
        PLACE,
        ASSUME,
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

    /** A rule or a constraint, and the cells that it is about. */
    public record Cause(String label, List<Integer> cells) implements Serializable {
        static Cause of(Rule rule) {
            return new Cause(rule.label(), rule.cells());
        }
    }

    /** A set of {@link Digits} that a cell lost, and why. */
    public record Removal(int cell, long digits, Inference inference, Cause cause) implements Serializable {}

    static Step of(Kind kind, String text) {
        return of(kind, NO_CELL, 0, text);
    }

    /** A step that is about no one cell. */
    static Step of(Kind kind, Cause cause, List<Integer> marked, List<Removal> removals, String text) {
        return new Step(kind, NO_CELL, 0, List.of(cause), marked, removals, text);
    }

    static Step of(Kind kind, int cell, int digit, String text) {
        return new Step(kind, cell, digit, List.of(), List.of(), List.of(), text);
    }
}
