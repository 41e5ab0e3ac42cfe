package crosscheck.compare.validate.exam;

import crosscheck.puzzles.Grid;
import java.util.Locale;
import java.util.Optional;

/**
 * What was wrong with one answer.
 *
 * @param got the grid that it gave, if any
 * @param file the source file that threw or was stuck, or empty text
 */
public record Fault(Kind kind, String message, Optional<Grid> got, String file, int line) {
    /** The ways to fail. */
    public enum Kind {
        /** It left a blank, or said that there is no solution. */
        UNSOLVED,
        CHANGED_GIVEN,
        BROKEN_RULE,
        /** What it gave is not an answer, or contradicts itself. */
        MALFORMED,
        WRONG_COUNT,
        /** It threw, or its process ended. */
        CRASH,
        /** It ran out of time on a small puzzle. */
        HANG;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public boolean isHang() {
        return kind == Kind.HANG;
    }

    /** Whether its process ended or ran out of memory, as can also happen to a right solver on a crowded machine. */
    public boolean isDeath() {
        return kind == Kind.CRASH && (!message.startsWith("it threw") || message.contains("OutOfMemoryError"));
    }
}
