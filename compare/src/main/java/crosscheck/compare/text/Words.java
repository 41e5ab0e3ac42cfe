package crosscheck.compare.text;

import java.util.List;
import java.util.regex.Pattern;

/** Text for users to read. */
public final class Words {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

    private Words() {}

    /** Someone else's text without line breaks, or codes that a terminal would obey. */
    public static String oneLine(String text) {
        return CONTROL.matcher(text).replaceAll(" ");
    }

    /** "a", "a and b", "a, b and c". */
    public static String listed(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
