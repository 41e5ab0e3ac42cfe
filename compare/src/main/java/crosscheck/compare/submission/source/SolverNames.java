package crosscheck.compare.submission.source;

import crosscheck.compare.worker.Counting;
import java.util.regex.Pattern;

/** What a function's name tells. A name only orders what is tried, and limits who may be blamed. */
public final class SolverNames {
    /** The names that say "solver", ignoring case. Python and JavaScript read this syntax too. */
    public static final String PATTERN = "(?!is|print|show|display|check|test|init|setup|build|make|create|prepare)"
            + ".*(solve(?!d)|backtrack|resolv).*|(find_?|get_?)?solution|sudoku";

    private static final Pattern SOLVING = Pattern.compile(PATTERN, Pattern.CASE_INSENSITIVE);
    private static final Pattern PLAINEST =
            Pattern.compile("(?i)(sudoku_?)?solve_?(sudoku|board|puzzle|grid)?|sudoku_?solver");

    private static final Pattern NUMBER = Pattern.compile("(?i).*((count|num|many).*sol|sol.*count).*");
    private static final Pattern UNIQUENESS = Pattern.compile(
            "(?i).*((unique.*|(has|only|exactly)_?(a_?)?(one|single)_?)sol|sol.*unique).*|(is|has|check|test)?_?unique(ness)?");
    private static final Pattern EXISTENCE = Pattern.compile("(?i).*(solvable|(has_?(a_?|any_?)?|least_?one_?)sol).*");

    private SolverNames() {}

    /** What the name says that it tells of the number of solutions. */
    public static Counting counting(String name) {
        return NUMBER.matcher(name).matches()
                ? Counting.NUMBER
                : UNIQUENESS.matcher(name).matches()
                        ? Counting.UNIQUENESS
                        : EXISTENCE.matcher(name).matches() ? Counting.EXISTENCE : Counting.NONE;
    }

    public static boolean isForSolving(String name) {
        return SOLVING.matcher(name).matches();
    }

    /** Whether it says nothing more than that, as {@code solve} and {@code solveSudoku} do. */
    public static boolean isPlainest(String name) {
        return PLAINEST.matcher(name).matches();
    }
}
