package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The few numbers above a grid: a count, a side, or the rows and columns of a box, as in 50, 9 9, 2x3 or 9 3 3. */
final class SizeHeader {
    /** Two different pairs, as in 12 34, are a row of a 4x4 board. */
    private static final Pattern LINE = Pattern.compile("\\s*(?!(\\d\\d)\\W+(?!\\1)\\d\\d\\W*$)"
            + "([1-9]\\d{0,2}[.):]?|[1-9]\\d?(( ?[x×] ?|[ ,\t]+)[1-9]\\d?){1,2})[\\s,;]*");

    private final List<Integer> numbers = new ArrayList<>();

    /** Where the numbers begin, until a board follows them. */
    private @Nullable Origin unused;

    static boolean matches(String line) {
        return LINE.matcher(line).matches();
    }

    void add(Origin origin, String line, Records records) {
        if (unused == null || numbers.size() > 3) {
            numbers.clear();
        }
        unused = unused == null ? origin : unused;
        Words.split(line.replaceAll("\\D", " "), "").forEach(number -> numbers.add(Integer.valueOf(number)));
        if (numbers.size() > 3) {
            end(records);
        }
    }

    void use() {
        unused = null;
    }

    void end(Records records) {
        if (unused != null) {
            records.unread(unused, "these numbers are no size header of a board");
        }
    }

    /** The boxes that two neighbouring numbers state, if their product is this side. */
    Optional<BoxShape> box(int side) {
        for (int i = 1; i < numbers.size(); i++) {
            if (numbers.get(i - 1) * numbers.get(i) == side && numbers.get(i) > 1 && numbers.get(i) < side) {
                return Optional.of(new BoxShape(numbers.get(i - 1), numbers.get(i)));
            }
        }
        if (numbers.size() > 1 && !numbers.contains(side) && Math.sqrt(side) % 1 != 0) {
            throw new BadInputException("the header " + numbers + " fits no boxes of side " + side + "; use --box");
        }
        return Optional.empty();
    }
}
