package crosscheck.compare.text;

import java.util.Locale;

/** Numbers for users to read, the same in every locale. */
public final class Numbers {
    private Numbers() {}

    /** Three significant figures, or all of the whole part: 0.0213, 4.50, 1,234. */
    public static String threeFigures(double value) {
        int decimals = value <= 0 ? 0 : Math.max(0, 2 - (int) Math.floor(Math.log10(value * 1.0005)));
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }

    /** A count with separators: 49,158. */
    public static String whole(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** A count and its noun: "1 puzzle", "95 puzzles". */
    public static String count(long value, String noun) {
        return whole(value) + " " + noun + (value == 1 ? "" : "s");
    }
}
