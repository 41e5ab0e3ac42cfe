package crosscheck.puzzles.format;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One row of a board.
 *
 * @param line the number of its line
 * @param text the line, if the row is drawn
 * @param cells a word per cell
 * @param separated whether each cell was written apart
 */
record Row(long line, String text, List<String> cells, boolean separated) {
    private static final String BARS = "|!¦│┃║╎╏┆┇┊┋";
    static final String PUNCTUATION = ",;:\"'[]{}()" + BARS;

    /** More characters than this are no row, whatever they hold. */
    private static final int LONGEST = 2000;

    /** The row that a line draws: its words if each is a cell, and otherwise its characters. */
    static Row of(long number, String line) {
        int comment = line.indexOf('#');
        String text = line.substring(0, Math.min(comment > 0 ? comment : line.length(), LONGEST));
        List<String> framed = text.contains("  ") || text.contains("| |") ? framedCells(text) : List.of();
        if (framed.contains(" ")) {
            return new Row(number, text, framed, true);
        }
        List<String> words = Words.split(text, PUNCTUATION);
        return areCells(words) || (words.size() == 9 && words.stream().allMatch(Pencilmarks::isList))
                ? new Row(number, text, words, true)
                : new Row(number, text, characters(String.join("", words)), false);
    }

    /** Whether the line is a frame, a rule between boxes or an ornament. Dots alone are blanks. */
    static boolean isRule(String text) {
        boolean drawn = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isLetterOrDigit(c)) {
                return false;
            }
            drawn = drawn || "-=_*~+–—`".indexOf(c) >= 0 || (c >= '─' && c <= '╿' && BARS.indexOf(c) < 0);
        }
        return drawn;
    }

    /** Whether each word is a cell. Up to six pairs, as in 12 34 56, are groups of two cells. */
    static boolean areCells(List<String> words) {
        boolean pairs = words.size() <= 6;
        for (String word : words) {
            if (!Cells.isCell(word)) {
                return false;
            }
            pairs &= word.length() == 2 && !word.equals("-1");
        }
        return words.size() >= Layout.MIN_SIDE && !pairs;
    }

    /** The width that most of these rows have, or else the first one's. */
    static int usualWidth(List<Row> rows) {
        int width = 0;
        int lead = 0;
        for (Row row : rows) {
            width = lead == 0 ? row.width() : width;
            lead += row.width() == width ? 1 : -1;
        }
        return lead > 0 || rows.isEmpty() ? width : rows.get(0).width();
    }

    /** One board's rows, without the coordinates that a drawing or a data frame puts above them and down their left. */
    static List<Row> unlabelled(List<Row> rows) {
        List<String> top = rows.isEmpty() ? List.of() : rows.get(0).cells;
        top = top.indexOf("") == 0 ? top.subList(1, top.size()) : top;
        List<Row> below = top.size() == rows.size() - 1 && countUp(top) ? rows.subList(1, rows.size()) : rows;
        boolean left = usualWidth(below) == below.size() + 1
                && countUp(below.stream().map(row -> row.cells.get(0)).toList());
        return left
                ? below.stream()
                        .map(row -> row.with(row.cells.subList(1, row.width())))
                        .toList()
                : below;
    }

    static boolean countUp(List<String> words) {
        int first = words.isEmpty() ? -1 : "01Aa".indexOf(Cells.symbol(words.get(0)));
        return first >= 0
                && words.size() >= Layout.MIN_SIDE
                && IntStream.range(0, words.size()).allMatch(i -> words.get(i)
                        .equals(
                                first < 2
                                        ? Integer.toString(first + i)
                                        : Character.toString("01Aa".charAt(first) + i)));
    }

    int width() {
        return cells.size();
    }

    Row with(List<String> others) {
        return new Row(line, text, others, separated);
    }

    /** How many cells stand in each group between bars, or else between spaces; 0 unless there are equal groups. */
    int groupWidth() {
        List<String> groups = betweenBars(text);
        groups = groups.size() > 1 || separated ? groups : Words.split(text, PUNCTUATION);
        Set<Integer> sizes = new HashSet<>();
        for (String group : groups) {
            List<String> words = Words.split(group, PUNCTUATION);
            sizes.add(
                    cells.contains(" ")
                            ? width() / groups.size()
                            : separated ? words.size() : String.join("", words).length());
        }
        int size = sizes.size() == 1 ? sizes.iterator().next() : 0;
        return size > 1 && groups.size() > 1 && size * groups.size() == width() ? size : 0;
    }

    /** The cells inside a frame whose compartments are of one width, where a space can be a blank; or none. */
    private static List<String> framedCells(String text) {
        List<String> parts = betweenBars(text);
        List<String> alone =
                parts.stream().map(part -> part.isBlank() ? " " : part.strip()).toList();
        if (areCells(alone)) {
            return alone;
        }
        String inside = String.join("", parts);
        if (parts.size() < 2 || parts.stream().anyMatch(part -> part.length() * parts.size() != inside.length())) {
            return List.of();
        }
        return parts.stream().allMatch(part -> part.matches("( .){2,8} "))
                ? characters(parts.stream()
                        .map(part -> part.replaceAll(" (.)| $", "$1"))
                        .collect(joining()))
                : inside.matches("[1-9 ]{6}|[1-9 ]{9}") ? characters(inside) : List.of();
    }

    /** The text between bars, without the margins outside a frame. */
    private static List<String> betweenBars(String text) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || (text.charAt(i) > ' ' && BARS.indexOf(text.charAt(i)) >= 0)) {
                String part = text.substring(start, i);
                if (start == 0 || i == text.length() ? !part.isBlank() : !part.isEmpty()) {
                    parts.add(part);
                }
                start = i + 1;
            }
        }
        return parts;
    }

    static List<String> characters(String text) {
        List<String> characters = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i++) {
            characters.add(text.substring(i, i + 1));
        }
        return characters;
    }
}
