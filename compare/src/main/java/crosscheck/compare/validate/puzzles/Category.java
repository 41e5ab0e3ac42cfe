package crosscheck.compare.validate.puzzles;

import java.util.Locale;

/** A kind of puzzle, chosen for a way in which backtrackers break. */
public enum Category {
    FULL,
    ONE_BLANK,
    BOX_BOUNDARY,
    /** A wrong digit that one given alone rules out. */
    BLIND_SPOT,
    ONE_UNDO,
    LATE_CONTRADICTION,
    /** A guess, even after singles. */
    GUESS,
    NO_SOLUTION,
    SEVERAL_SOLUTIONS,
    CLASH,
    /** No given to spare. */
    ORDINARY(9),
    NESTED_GUESSES(2),
    /** Three or more candidates in every cell. */
    WIDE_BRANCH(1),
    /** A dozen guesses open at once. */
    DEEP_STACK(2),
    /** Twenty givens or fewer. */
    SPARSE(1),
    /** Plain backtracking places over 200,000 digits. */
    LONG_SEARCH(1),
    MILLIONS_OF_STEPS(0),
    EMPTY(1);

    /** How many of its first seeds a pass needs. */
    final int required;

    Category() {
        this(Integer.MAX_VALUE);
    }

    Category(int required) {
        this.required = required;
    }

    /** Whether each of its puzzles {@link Case#isSmall is small}. */
    public boolean isSmall() {
        return compareTo(ORDINARY) < 0;
    }

    /** Whether its puzzles lack exactly one solution, which LeetCode promises. */
    public boolean isImproper() {
        return this == NO_SOLUTION || this == SEVERAL_SOLUTIONS || this == CLASH || this == EMPTY;
    }

    /** Its name in the file of seeds. */
    String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
