package crosscheck.compare.output;

import crosscheck.puzzles.BadInputException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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

    /** A share in whole percent, which is 0% or 100% only if that is exact. */
    public static String percent(double share) {
        return (share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : Math.round(100 * share))
                + "%";
    }

    /** Reads a count of at least one. */
    public static int parseCount(String text) {
        if (!text.matches("0*[1-9]\\d{0,9}") || Long.parseLong(text) > Integer.MAX_VALUE) {
            throw new BadInputException("'" + text + "' is not a whole number from 1 to " + whole(Integer.MAX_VALUE));
        }
        return Integer.parseInt(text);
    }

    /** Reads a share such as {@code 3%}. */
    public static double parsePercent(String text) {
        if (!text.matches("\\d{1,4}(\\.\\d+)? ?%")) {
            throw new BadInputException("'" + text + "' is not a percentage; write one as in 3% or 0.5%");
        }
        return Double.parseDouble(text.replace("%", "")) / 100;
    }

    /** Reads an amount of memory such as {@code 500m} or {@code 2GB}, in powers of 1,024 as Java and Slurm do. */
    public static long parseBytes(String text) {
        Matcher parts =
                Pattern.compile("(?i)(\\d{1,7}(?:\\.\\d+)?) ?([mg])i?b?").matcher(text);
        if (!parts.matches()) {
            throw new BadInputException("'" + text + "' is not an amount of memory; write one as in 500m or 2g");
        }
        return Math.round(
                Double.parseDouble(parts.group(1)) * (parts.group(2).equalsIgnoreCase("g") ? 1 << 30 : 1 << 20));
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
