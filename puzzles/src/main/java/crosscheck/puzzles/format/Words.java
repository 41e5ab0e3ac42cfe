package crosscheck.puzzles.format;

import java.util.ArrayList;
import java.util.List;

/** Splits text into words. Millions of lines pass through here, so it uses no regular expression. */
final class Words {
    private Words() {}

    /** The words between white space of any kind and these separators. None is empty. */
    static List<String> split(String text, String separators) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || separates(text.charAt(i), separators)) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** The text without white space of any kind around it. */
    static String strip(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    /** A user's text, short enough for a message. */
    static String quote(String text) {
        return "'" + clipped(text) + "'";
    }

    static String clipped(String text) {
        return text.length() > 32 ? text.substring(0, 28) + "..." : text;
    }

    static long count(String text, char symbol) {
        return text.chars().filter(c -> c == symbol).count();
    }

    static boolean separates(char c, String separators) {
        return !isDigit(c) && c != '.' && (isSpace(c) || separators.indexOf(c) >= 0);
    }

    /** White space, with the no-break and zero-width kinds that come along with pasted text. */
    static boolean isSpace(char c) {
        return c <= ' ' || (c > 127 && (Character.isSpaceChar(c) || c == '\u200b' || c == '\ufeff'));
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isNumber(String word) {
        return !word.isEmpty() && !Cells.run(word).has(c -> !isDigit((char) c));
    }
}
