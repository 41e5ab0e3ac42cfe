package crosscheck.puzzles.format.core;

import java.util.ArrayList;
import java.util.List;

/** Splits text into words. Millions of lines pass through here, so it uses no regular expression. */
public final class Words {
    private Words() {}

    /** The words between white space of any kind and these separators. None is empty. */
    public static List<String> split(String text, String separators) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            if (!isDigit(c) && c != '.' && (isSpace(c) || separators.indexOf(c) >= 0)) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** A user's text, short enough for a message. */
    public static String quote(String text) {
        String line = text.strip();
        return "'" + (line.length() > 32 ? line.substring(0, 28) + "..." : line) + "'";
    }

    public static long count(String text, int symbol) {
        return text.chars().filter(c -> c == symbol).count();
    }

    /** White space, with the no-break and zero-width kinds that come along with pasted text. */
    public static boolean isSpace(int c) {
        return c <= ' ' || (c > 127 && (Character.isSpaceChar(c) || c == '\u200b' || c == '\ufeff'));
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    public static boolean isNumber(String word) {
        return !word.isEmpty() && !Cells.run(word).has(c -> !isDigit(c));
    }
}
