package crosscheck.puzzles.format;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.Layout;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One row of a board.
 *
 * @param line the number of its line, or 0 in an array
 * @param group how many cells stand in each group between bars or spaces; 0 unless there are equal groups
 * @param lists each cell's candidates as they were written, if the row can be read as such; otherwise empty
 */
record Row(long line, Cells cells, int group, List<String> lists) {
    private static final String BARS = "|!¦│┃║╎╏┆┇┊┋";
    static final String PUNCTUATION = ",;:\"'[]{}()" + BARS;

    Row(long line, Cells cells) {
        this(line, cells, 0, List.of());
    }

    /** The row that a line draws: its words if each is a cell, and otherwise its characters. */
    static Row of(long number, String line) {
        String bare = line.indexOf('#') > 0 ? line.substring(0, line.indexOf('#')) : line;
        boolean roomy = bare.contains("  ") || bare.contains("| |") || (bare.length() < 16 && bare.startsWith("|"));
        String text = roomy ? withBlanksWritten(bare) : bare;
        char[] symbols = new char[text.length()];
        int count = 0;
        int wordCount = 0;
        BitSet bars = new BitSet();
        BitSet barsByWord = new BitSet();
        BitSet gaps = new BitSet();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!Words.separates(c, PUNCTUATION)) {
                wordCount += count == 0 || gaps.get(count) ? 1 : 0;
                symbols[count++] = c;
            } else {
                gaps.set(count);
                if (c != ' ' && BARS.indexOf(c) >= 0) {
                    bars.set(count);
                    barsByWord.set(wordCount);
                }
            }
        }
        Cells characters = new Cells(new String(symbols, 0, count), wordCount == count);
        List<String> words =
                wordCount == count || wordCount < Layout.MIN_SIDE ? List.of() : Words.split(text, PUNCTUATION);
        boolean lists = words.size() == 9 && words.stream().allMatch(Pencilmarks::isList);
        if (lists || Cells.areCells(words)) {
            Cells cells = Cells.of(words.stream()
                    .map(word -> lists && word.length() > 1 ? "." : word)
                    .toList());
            return new Row(number, cells, equalGroups(barsByWord, wordCount), lists ? words : List.of());
        }
        return new Row(number, characters, equalGroups(bars.isEmpty() ? gaps : bars, count), List.of());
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

    /** The size of the equal groups, of two or more, into which cuts before these places part a count; or 0. */
    static int equalGroups(BitSet cuts, int count) {
        int size = cuts.nextSetBit(1);
        if (size < 2 || size >= count || count % size != 0) {
            return 0;
        }
        for (int place = 1; place < count; place++) {
            if (cuts.get(place) != (place % size == 0)) {
                return 0;
            }
        }
        return size;
    }

    /** The width that most of these rows have, if most have the same. */
    static int usualWidth(List<Row> rows) {
        int width = 0;
        int lead = 0;
        for (Row row : rows) {
            width = lead == 0 ? row.width() : width;
            lead += row.width() == width ? 1 : -1;
        }
        return width;
    }

    /** One board's rows, without the coordinates that a drawing or a data frame puts above them and down their left. */
    static List<Row> unlabelled(List<Row> rows) {
        String top = rows.isEmpty() ? "" : rows.get(0).cells.symbols();
        top = top.startsWith(".") ? top.substring(1) : top;
        List<Row> below = top.length() == rows.size() - 1 && countsUp(top) ? rows.subList(1, rows.size()) : rows;
        if (usualWidth(below) == below.size() + 1
                && countsUp(below.stream()
                        .map(row -> row.slice(0, 1).cells.symbols())
                        .collect(joining()))) {
            return below.stream().map(row -> row.slice(1, row.width())).toList();
        }
        return below;
    }

    /** Whether the symbols count up from 0, 1 or A. */
    static boolean countsUp(String symbols) {
        return symbols.length() >= Layout.MIN_SIDE
                && "01Aa".indexOf(symbols.charAt(0)) >= 0
                && IntStream.range(1, symbols.length())
                        .allMatch(i -> Cells.value(symbols.charAt(i)) == Cells.value(symbols.charAt(0)) + i);
    }

    int width() {
        return cells.count();
    }

    private Row slice(int from, int to) {
        return new Row(line, new Cells(cells.symbols().substring(from, to), cells.separated()));
    }

    /** The line with _ for each space that stands where a cell does, in a frame with compartments of one width. */
    private static String withBlanksWritten(String text) {
        String frame = text.strip().replaceAll("[" + BARS + "]+", "|");
        List<String> parts = List.of(frame.replaceAll("^\\||\\|$", "").split("\\|", -1));
        if (!frame.matches("\\|[\\w |]+\\|")
                || parts.size() < 2
                || parts.stream().map(String::length).distinct().count() > 1) {
            return text;
        } else if (parts.size() >= Layout.MIN_SIDE && parts.stream().allMatch(part -> Cells.isCell(part.strip()))) {
            return frame.replaceAll("(?<=\\|) +(?=\\|)", "_");
        } else if (parts.stream().allMatch(part -> part.matches("( .){2,8} "))) {
            return parts.stream()
                    .map(part -> part.replaceAll("\\G((?: \\S)*)  ", "$1 _"))
                    .collect(joining("|"));
        }
        return frame.matches("(\\|[1-9 ]{3}){2,3}\\|") ? frame.replace(' ', '_') : text;
    }
}
