package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A line read as one row of a board.
 *
 * @param words a word per cell
 * @param separated whether each cell was written apart
 * @param groupWidth how many cells stand in each group between bars or spaces; 0 unless there are equal groups
 */
record Row(List<String> words, boolean separated, int groupWidth) {
    private static final String BARS = "|!¦│┃║╎╏┆┇┊┋";
    private static final String PUNCTUATION = ",;:\"'[]{}" + BARS;

    /** More than this is no row, whatever it holds. */
    private static final int LONGEST = 2000;

    static Row of(String line) {
        int comment = line.indexOf('#');
        String text = line.substring(0, Math.min(comment > 0 ? comment : line.length(), LONGEST));
        List<String> framed = framedCells(text);
        if (framed.contains(" ")) {
            return new Row(framed, true, framed.size() / parts(text).size());
        }
        List<String> boxed = boxedCells(text);
        if (!boxed.isEmpty()) {
            return new Row(boxed, true, 0);
        }
        List<String> words = Words.split(text, PUNCTUATION);
        List<Integer> betweenBars = new ArrayList<>();
        boolean separated = areCells(words);
        for (String part : parts(text)) {
            List<String> inPart = Words.split(part, PUNCTUATION);
            betweenBars.add(separated ? inPart.size() : String.join("", inPart).length());
        }
        if (separated) {
            return new Row(words, true, equalSize(betweenBars));
        }
        List<String> characters =
                String.join("", words).chars().mapToObj(Character::toString).toList();
        List<Integer> groups = betweenBars.size() > 1
                ? betweenBars
                : words.stream().map(String::length).toList();
        return new Row(characters, false, equalSize(groups));
    }

    /** Whether the line is a frame, a rule between boxes or an ornament. Dots alone are blanks. */
    static boolean isRule(String text) {
        boolean drawn = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isLetterOrDigit(c)) {
                return false;
            }
            drawn |= "-=_*~+–—`".indexOf(c) >= 0 || (c >= '─' && c <= '╿' && BARS.indexOf(c) < 0);
        }
        return drawn;
    }

    /**
     * Whether rows with as many cells as a whole puzzle of this side are one large board instead. A high digit cannot
     * be in the small puzzles, and a repeated one cannot be in a row.
     */
    static boolean areOneBoard(List<Row> rows, int side, String where) {
        int large = side * side;
        List<Row> filled = rows.stream().filter(row -> !row.digits().isEmpty()).toList();
        if (filled.stream().filter(row -> row.hasDigitAbove(side)).count() * 2 > filled.size()) {
            return true;
        }
        if (rows.size() == large && filled.stream().noneMatch(Row::hasRepeat)) {
            throw new BadInputException(
                    "%1$sthese %2$s rows may be one %2$sx%2$s puzzle or %2$s of %3$sx%3$s; say which with --box %4$s or --box %5$s"
                            .formatted(
                                    where,
                                    large,
                                    side,
                                    BoxShape.squarest(large).orElseThrow(),
                                    BoxShape.squarest(side).orElseThrow()));
        }
        return false;
    }

    int width() {
        return words.size();
    }

    /** Whether these are cells of some board as wide as the row, rather than the letters of a title. */
    boolean isPlausible() {
        String digits = String.join("", digits());
        boolean oneCase =
                digits.equals(digits.toUpperCase(Locale.ROOT)) || digits.equals(digits.toLowerCase(Locale.ROOT));
        int lastLetter = width() > 9 || digits.chars().noneMatch(Character::isDigit) ? width() : 0;
        return width() >= Layout.MIN_SIDE
                && oneCase
                && !digits.isEmpty()
                && digits().stream()
                        .allMatch(word -> Words.isNumber(word) || (value(word) > 0 && value(word) <= lastLetter));
    }

    /** Whether it shows no digit and no dot or zero, so that it may be a rule or a gap instead of a row of blanks. */
    boolean mayBeDrawing() {
        return words.stream().allMatch(Row::isStroke);
    }

    /** Whether a blank written this way could also be part of a drawing. */
    static boolean isStroke(String word) {
        return word.equals(" ") || isRule(word);
    }

    boolean hasBlank() {
        return digits().size() < width();
    }

    boolean hasDigitAbove(int side) {
        return digits().stream().anyMatch(word -> value(word) > side);
    }

    /** The cells that are not blank. */
    List<String> digits() {
        return words.stream()
                .filter(word -> !Cells.isCell(word)
                        || !Cells.isBlank(Cells.of(List.of(word)).symbols().charAt(0)))
                .toList();
    }

    private boolean hasRepeat() {
        return Set.copyOf(digits()).size() < digits().size();
    }

    /** A number's value, a letter's place in the alphabet, or 0. */
    static int value(String word) {
        if (word.length() <= 2 && Words.isNumber(word)) {
            return Integer.parseInt(word);
        }
        return word.length() == 1 ? Math.max(0, Character.digit(word.charAt(0), 36) - 9) : 0;
    }

    /** Whether each word is a cell. Up to six pairs, as in 12 34 56 78, are groups of two cells. */
    private static boolean areCells(List<String> words) {
        boolean pairs =
                words.size() <= 6 && words.stream().allMatch(word -> word.length() == 2) && !words.contains("-1");
        return words.size() >= Layout.MIN_SIDE && !pairs && words.stream().allMatch(Cells::isCell);
    }

    /** The cells of a row that has a bar after every one, where a space can be a blank; otherwise none. */
    private static List<String> boxedCells(String text) {
        List<String> parts = parts(text).stream().map(String::strip).toList();
        return areCells(parts) ? parts : List.of();
    }

    /** The cells of a framed row with a space on each side of every cell, where a space can be a blank; or none. */
    private static List<String> framedCells(String text) {
        String frame = text.strip();
        if (frame.isEmpty() || BARS.indexOf(frame.charAt(0)) < 0 || !frame.endsWith(frame.substring(0, 1))) {
            return List.of();
        }
        List<String> parts = parts(frame);
        if (equalSize(parts.stream().map(String::length).toList()) == 0
                || !parts.stream().allMatch(part -> part.matches("( .){2,8} "))) {
            return List.of();
        }
        return parts.stream()
                .flatMap(part ->
                        IntStream.range(0, part.length() / 2).mapToObj(i -> part.substring(2 * i + 1, 2 * i + 2)))
                .toList();
    }

    /** The text between bars, without the margins outside a frame. */
    private static List<String> parts(String text) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || BARS.indexOf(text.charAt(i)) >= 0) {
                String part = text.substring(start, i);
                boolean margin = start == 0 || i == text.length();
                if (margin ? !part.isBlank() : !part.isEmpty()) {
                    parts.add(part);
                }
                start = i + 1;
            }
        }
        return parts;
    }

    private static int equalSize(List<Integer> sizes) {
        return sizes.size() > 1 && sizes.get(0) > 1 && Set.copyOf(sizes).size() == 1 ? sizes.get(0) : 0;
    }
}
