package crosscheck.compare.validate.puzzles;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A kind of puzzle, chosen for a way in which backtrackers break. */
public enum Category {
    FULL("a full board"),
    ONE_BLANK("one blank"),
    BOX_BOUNDARY("blanks at box boundaries"),
    BLIND_SPOT("a wrong digit that one given alone rules out"),
    ONE_UNDO("one undo"),
    LATE_CONTRADICTION("a late contradiction"),
    GUESS("a guess, even after singles"),
    NO_SOLUTION("no solution"),
    SEVERAL_SOLUTIONS("several solutions"),
    CLASH("clashing givens"),
    ORDINARY("no given to spare"),
    NESTED_GUESSES("guesses within guesses"),
    WIDE_BRANCH("three or more candidates in every cell"),
    DEEP_STACK("a dozen guesses open at once"),
    SPARSE("20 givens or fewer"),
    MILLIONS_OF_STEPS("millions of steps"),
    NEARLY_EMPTY("almost no givens"),
    OWN("your own puzzles"),
    FRESH("new puzzles");

    private final String description;

    Category(String description) {
        this.description = description;
    }

    /** Whether each of its puzzles {@link Case#isSmall is small}. */
    public boolean isSmall() {
        return compareTo(ORDINARY) < 0;
    }

    /** Whether its puzzles lack exactly one solution, which LeetCode promises. */
    public boolean isImproper() {
        return this == NO_SOLUTION || this == SEVERAL_SOLUTIONS || this == CLASH || this == NEARLY_EMPTY;
    }

    /** The small puzzles of a suite that have one solution. */
    public static List<Case> smallAndUnique(Map<Category, List<Case>> categories) {
        return categories.entrySet().stream()
                .filter(category -> category.getKey().isSmall())
                .flatMap(category -> category.getValue().stream())
                .filter(Case::isUnique)
                .toList();
    }

    /** Its name in the file of seeds. */
    String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String toString() {
        return description;
    }
}
