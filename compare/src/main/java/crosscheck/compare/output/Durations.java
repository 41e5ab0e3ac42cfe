package crosscheck.compare.output;

import crosscheck.puzzles.BadInputException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as users write and read them. */
public final class Durations {
    private static final Duration LONGEST = Duration.ofDays(365);

    private Durations() {}

    /** Reads {@code 500ms}, {@code 10s}, {@code 1.5m} or {@code 2h}. */
    public static Duration parse(String text) {
        Matcher parts = Pattern.compile("(?i)(\\d+(?:\\.\\d+)?) ?(ms|s|m|h)").matcher(text.strip());
        if (!parts.matches()) {
            throw new BadInputException(
                    "'" + text + "' is not a duration; write a number and a unit, as in 500ms, 10s or 2m");
        }
        double unitNanos =
                switch (parts.group(2).toLowerCase(Locale.ROOT)) {
                    case "ms" -> 1e6;
                    case "s" -> 1e9;
                    case "m" -> 60e9;
                    default -> 3600e9;
                };
        Duration duration = Duration.ofNanos(Math.round(Double.parseDouble(parts.group(1)) * unitNanos));
        if (duration.isZero() || duration.compareTo(LONGEST) > 0) {
            throw new BadInputException("a duration must be above zero and at most a year, not " + text);
        }
        return duration;
    }

    /** A measured time to three figures, in the unit that suits it: {@code 2.41 us}, {@code 38.0 ms}. */
    public static String measured(double nanos) {
        if (nanos >= 999.5e6) {
            return Numbers.threeFigures(nanos / 1e9) + " s";
        }
        return nanos >= 999.5e3 ? Numbers.threeFigures(nanos / 1e6) + " ms" : Numbers.threeFigures(nanos / 1e3) + " us";
    }

    /** A limit as {@link #parse} reads it. */
    public static String written(Duration limit) {
        long nanos = limit.toNanos();
        return nanos % 1_000_000_000 == 0
                ? limit.toSeconds() + "s"
                : BigDecimal.valueOf(nanos, 6).stripTrailingZeros().toPlainString() + "ms";
    }
}
