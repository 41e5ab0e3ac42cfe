package crosscheck.compare.output;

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

    /** An amount of memory: 132 MB, 25.2 GB. */
    public static String bytes(long bytes) {
        return bytes < 1e9 ? threeFigures(bytes / 1e6) + " MB" : threeFigures(bytes / 1e9) + " GB";
    }

    /** A count and its noun: "1 puzzle", "95 puzzles". */
    public static String count(long value, String noun) {
        return whole(value) + " " + noun + (value == 1 ? "" : "s");
    }
}
