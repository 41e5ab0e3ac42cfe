package crosscheck.puzzles.format;

import java.util.List;
import java.util.regex.Pattern;

/** The one test for text that a reader would pass over: a title, a note, a program's words, a column or a member. */
final class SkippedText {
    private static final String SEPARATORS = Row.PUNCTUATION + "=#<>/+&\\";
    private static final Pattern DATE_OR_FRACTION =
            Pattern.compile("(?<![\\d.])(" + Title.DATE + "|\\d\\d?:\\d\\d(:\\d\\d)?|\\d{1,4}\\.\\d{9,20})(?![\\d.])");
    private static final Pattern COORDINATES = Pattern.compile(
            "(?i)(?<![a-z\\d])r ?\\d\\d? ?c ?\\d" + "|(?<!\\S)\\(\\d, ?\\d\\)|\\b[a-i][1-9]\\W{1,3}[a-i][1-9]\\b");

    /** One more than the longest usual checksum. */
    private static final int LONG_WORD = 65;

    private SkippedText() {}

    /** Whether it may hold a board; or, unless the user has stated the rules, clues. */
    static boolean matters(String text, boolean doubts) {
        return matters(text, doubts, 4);
    }

    /** The same, where fewer than this many numbers in a row are no clues. */
    static boolean matters(String text, boolean doubts, int fewestNumbers) {
        if (text.length() < 4 || (text.length() < 16 && Words.isNumber(text))) {
            return false;
        }
        return (Cells.plainCount(text) >= 4 && hasRun(text, doubts ? fewestNumbers : 12))
                || hasRows(Words.split(text, SEPARATORS))
                || (doubts && namesCells(text));
    }

    static boolean namesCells(String text) {
        return COORDINATES.matcher(text).find();
    }

    /** Whether this many numbers stand in a row, or as many digits and blanks as a board has. */
    private static boolean hasRun(String text, int fewestNumbers) {
        StringBuilder run = new StringBuilder();
        int numbers = 0;
        for (String word : Words.split(DATE_OR_FRACTION.matcher(text).replaceAll(" n "), SEPARATORS)) {
            if (Cells.plainCount(word) < word.length()) {
                run.setLength(0);
                numbers = 0;
            } else if (!Row.isRule(word)) {
                run.append(word);
                numbers = Words.isNumber(word) ? numbers + 1 : word.length() > 1 ? 0 : numbers;
                boolean isSmallBoard = run.length() >= 16 && run.chars().noneMatch(c -> c > '4' && c <= '9');
                if (numbers >= fewestNumbers || run.length() >= 36 || isSmallBoard) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether one word, or a square of equally long ones, is a board or a map in any symbols. */
    private static boolean hasRows(List<String> words) {
        int alike = 0;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            int width = word.length();
            alike = i > 0 && words.get(i - 1).length() == width ? alike + 1 : 1;
            String cells = alike == width ? String.join("", words.subList(i + 1 - width, i + 1)) : word;
            int side = (int) Math.sqrt(cells.length());
            boolean isMap = side >= 4
                    && side * side == cells.length()
                    && Cells.run(cells).isMap(side);
            if ((cells.length() >= LONG_WORD || isMap) && !Row.isRule(cells)) {
                return true;
            }
        }
        return false;
    }
}
