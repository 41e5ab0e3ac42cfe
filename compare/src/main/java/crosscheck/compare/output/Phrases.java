package crosscheck.compare.output;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.regex.Pattern;

/** Text for users to read. */
public final class Phrases {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF]+");

    private static final Pattern FORMULA = Pattern.compile("\\s*[-=+@'].*");

    private Phrases() {}

    /** Someone else's text without line breaks, codes that a terminal would obey, or those that XML forbids. */
    public static String oneLine(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    /** Someone else's text on one line; if it is longer than this, its end, which says most of a path. */
    public static String ending(String text, int length) {
        String line = oneLine(text);
        int excess = line.codePointCount(0, line.length()) - length;
        return excess <= 0 ? line : "…" + line.substring(line.offsetByCodePoints(0, excess + 1));
    }

    /** A user's text as a cell: on one line, and after an apostrophe where a spreadsheet would run it as a formula. */
    public static String spreadsheetCell(String text) {
        if (text.isEmpty()) {
            return text;
        }
        String line = oneLine(text);
        return FORMULA.matcher(line).matches() ? "'" + line : line;
    }

    /** Why a file could not be used, without its name. */
    public static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(
                failure instanceof FileSystemException named && named.getReason() != null
                        ? named.getReason()
                        : failure.getMessage());
    }

    /** A word that the shell takes as it is. */
    public static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    /** The same, with no quotes where it needs none. */
    public static String shellWord(String word) {
        return word.matches("[\\w./:][\\w./:=-]*") ? word : quoted(word);
    }

    /** "a", "a and b", "a, b and c". */
    public static String listed(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
