package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.format.core.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the shape of the boxes in a header or among named numbers. Other boxes are other rules, so this is no prose. */
final class StatedBoxes {
    private static final Pattern MEASURE =
            Pattern.compile("(?:((?i:rows|height)|H)|(?i:col(?:umn)?s|width)|W) ?[=:] ?(\\d\\d?)\\b");
    private static final Pattern PAIR = Pattern.compile(
            "\\b(\\d\\d?)(?: ?[x×] ?|(?: \\p{L}+){1,2} )(\\d\\d?)\\b|\\b[a-zA-Z]\\W{1,3}(\\d\\d?)\\W+[a-zA-Z]\\W{1,3}(\\d\\d?)\\b");

    private StatedBoxes() {}

    /** The first line of the text is the header: rows and then columns, as in 3 2, 3x2 or 6 3 2. */
    static Optional<BoxShape> in(String text, int side) {
        List<Integer> header = Words.split(text.substring(0, text.indexOf('\n')).replaceAll("\\D", " "), "").stream()
                .map(Integer::valueOf)
                .toList();
        for (int i = 1; i < header.size(); i++) {
            if (header.get(i - 1) * header.get(i) == side && divides(header.get(i), side)) {
                return Optional.of(new BoxShape(header.get(i - 1), header.get(i)));
            }
        }
        for (Matcher measure = MEASURE.matcher(text); measure.find(); ) {
            int length = Integer.parseInt(measure.group(2));
            if (divides(length, side)) {
                return Optional.of(
                        measure.group(1) == null
                                ? new BoxShape(side / length, length)
                                : new BoxShape(length, side / length));
            }
        }
        if (header.size() > 1 && !header.contains(side) && Math.sqrt(side) % 1 != 0) {
            throw new BadInputException("the header " + header + " fits no boxes of side " + side + "; use --box");
        }
        for (Matcher pair = PAIR.matcher(text); pair.find(); ) {
            int first = pair.group(1) == null ? 3 : 1;
            int a = Integer.parseInt(pair.group(first));
            int b = Integer.parseInt(pair.group(first + 1));
            if (a != b && a * b == side && divides(a, side)) {
                throw new BadInputException(
                        Words.quote(pair.group()) + " may be the rows or the columns of a box; say --box " + a + "x" + b
                                + " or --box " + b + "x" + a);
            }
        }
        return Optional.empty();
    }

    private static boolean divides(int length, int side) {
        return length > 1 && length < side && side % length == 0;
    }
}
