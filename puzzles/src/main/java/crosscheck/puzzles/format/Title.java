package crosscheck.puzzles.format;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a line of words says about the board below it. */
enum Title {
    NONE,
    /** It is only a name. */
    NAME,
    /** It calls the board a puzzle, so that even a full one is no solution. */
    PUZZLE,
    /** It mentions a solution among other words, so a full board is one. */
    MENTIONS_SOLUTION,
    SOLUTION,
    /** A list of solutions follows, as at the back of a book. */
    SOLUTIONS,
    /** Regions or other rules follow, and not a puzzle. */
    RULES,
    /** A section of an .sdk file that holds a game in progress. */
    PROGRESS;

    private static final Pattern SOLVED = Pattern.compile("(?<![a-z])(solution|answer|solved|output|expected)");
    private static final Pattern LABEL = Pattern.compile("(the )?" + SOLVED + "(?!.*count).{0,12}");
    static final Pattern DATE =
            Pattern.compile("((19|20)\\d\\d[-/.][01]\\d[-/.][0-3]\\d|[0-3]?\\d[-/.][0-3]?\\d[-/.](19|20)\\d\\d)"
                    + "([T ][\\d.:]+Z?)?[,;:]*");
    private static final Pattern BROKEN_RUN = Pattern.compile("\\d\\.\\.|\\.\\.\\d|\\.\\.\\w{1,2}\\.");

    /** What two titles say together. A name between a title and its board does not undo it. */
    Title followedBy(Title next) {
        return saysMore() && !next.saysMore() && !(this == RULES && next == PUZZLE) ? this : next;
    }

    /** Whether it says more than a name. */
    boolean saysMore() {
        return compareTo(PUZZLE) > 0;
    }

    boolean isOfSolution() {
        return this == SOLUTION || this == SOLUTIONS || this == MENTIONS_SOLUTION;
    }

    static Title of(String text) {
        String words = String.join(" ", Words.split(text.toLowerCase(Locale.ROOT), ",;:[]()\"_-*="));
        if (SOLVED.matcher(words).find()) {
            boolean list = words.matches("(?!.*\\d)(\\S+ ){0,3}(solution|answer)s");
            return list ? SOLUTIONS : LABEL.matcher(words).matches() ? SOLUTION : MENTIONS_SOLUTION;
        }
        if (text.strip().matches("(?i)\\[(state|pencilmarks|colors)]")) {
            return PROGRESS;
        }
        boolean rules =
                RuleWords.KEY.isIn(text) || List.of("areas", "groups", "boxes").contains(words);
        if (rules && Words.count(words, ' ') < 3 && !RuleWords.CLASSIC.isIn(text)) {
            return RULES;
        }
        return words.matches("(puzzle|grid|sudoku|board).*") ? PUZZLE : NAME;
    }

    /** Whether the line is words or a date, with nothing that could be cells. A title is skipped, so doubt says no. */
    static boolean isTitle(String text) {
        if (!Cells.run(text).has(Character::isLetter)) {
            return (text.contains("19") || text.contains("20"))
                    && DATE.matcher(text.strip()).matches();
        }
        boolean worded = false;
        int numbers = 0;
        for (String word : Words.split(text, Fields.SEPARATORS)) {
            boolean date = DATE.matcher(word).matches();
            int plain = date || Row.isRule(word) || word.contains("/") ? 0 : Cells.plainCount(word);
            if (plain >= 12
                    || (word.length() >= 60 && plain > 0)
                    || BROKEN_RUN.matcher(word).find()) {
                return false;
            }
            worded |= date || isWord(word);
            numbers += word.equals(".") || (plain > 0 && plain == word.length()) ? 1 : 0;
        }
        return worded && numbers < 7 && text.length() < 1000 && !text.contains("{\"");
    }

    /** The title as the name of a puzzle. Excel's line that states the separator is none. */
    static String name(String text) {
        String name = String.join(" ", Words.split(text, ",;\"[]="));
        return name.length() > 80 || text.startsWith("sep=") ? "" : name;
    }

    /** Whether two different letters stand side by side. */
    private static boolean isWord(String word) {
        return IntStream.range(1, word.length())
                .anyMatch(i -> isLetter(word.charAt(i - 1))
                        && isLetter(word.charAt(i))
                        && word.charAt(i - 1) != word.charAt(i));
    }

    private static boolean isLetter(char c) {
        return Character.isLetter(c) && !Cells.isBlank(c);
    }
}
