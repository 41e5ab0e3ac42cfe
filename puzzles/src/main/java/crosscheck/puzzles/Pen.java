package crosscheck.puzzles;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws a layout as shapes and texts, for any page to show. A cell is {@link #CELL} units wide, and the board's top left
 * corner is at 0, 0. Colours are as in CSS.
 */
public final class Pen {
    public static final int CELL = 100;
    public static final String INK = "#1b2430";
    public static final String GREY = "#d3d7dc";
    private static final String DARK_GREY = "#8b95a1";
    private static final String NONE = "none";

    /** An outline or an area, whose path is in SVG's notation. */
    public record Shape(String path, String fill, String stroke, int width, boolean dashed) {}

    /** A text, centred on this point or starting there. */
    public record Text(int x, int y, int size, String text, boolean centred) {}

    private final Layout layout;
    private final List<Shape> below = new ArrayList<>();
    private final List<Shape> above = new ArrayList<>();
    private final List<Text> texts = new ArrayList<>();
    private final Set<List<Integer>> placesOutside = new HashSet<>();
    private int margin;

    private Pen(Layout layout) {
        this.layout = layout;
    }

    /** The drawing of the layout's regions and clues. */
    public static Pen drawn(Layout layout) {
        Pen pen = new Pen(layout);
        List<List<Integer>> regions = layout.hasRegions()
                ? layout.regions()
                : List.of(IntStream.range(0, layout.cellCount()).boxed().toList());
        regions.forEach(region -> pen.above.add(new Shape(pen.outline(region, 0), NONE, INK, 5, false)));
        layout.clues().forEach(clue -> clue.draw(pen));
        return pen;
    }

    public Layout layout() {
        return layout;
    }

    /** From the back to the front. */
    public List<Shape> shapes() {
        return Stream.concat(below.stream(), above.stream()).toList();
    }

    public List<Text> texts() {
        return List.copyOf(texts);
    }

    /** How far the drawing reaches beyond each edge of the board. */
    public int margin() {
        return margin;
    }

    /** A line through the middles of the cells. */
    public void line(List<Integer> cells, String colour, int width) {
        String path = cells.stream().map(cell -> x(cell) + " " + y(cell)).collect(joining("L", "M", ""));
        below.add(new Shape(path, NONE, colour, width, false));
    }

    /** A thin line with a head in its last cell. */
    public void arrow(List<Integer> cells) {
        int last = cells.get(cells.size() - 1);
        int before = cells.get(cells.size() - 2);
        line(cells, DARK_GREY, 5);
        below.add(head(x(last), y(last), x(last) - x(before), y(last) - y(before), 22, DARK_GREY));
    }

    /** A white circle in one cell, or a pill over several. */
    public void ring(List<Integer> cells) {
        List<Integer> ends = cells.size() == 1 ? List.of(cells.get(0), cells.get(0)) : cells;
        line(ends, DARK_GREY, 86);
        line(ends, "white", 76);
    }

    /** A filled circle in a cell. */
    public void disc(int cell, String colour) {
        line(List.of(cell, cell), colour, 76);
    }

    /** A filled square in each cell, this far inside its edges. */
    public void squares(List<Integer> cells, int inset, String colour) {
        int width = CELL - 2 * inset;
        String path = cells.stream()
                .map(cell -> "M" + (x(cell) - width / 2) + " " + (y(cell) - width / 2) + "h" + width + "v" + width
                        + "h-" + width + "z")
                .collect(joining());
        below.add(new Shape(path, colour, NONE, 0, false));
    }

    /** A dashed outline, with a text in its first corner. */
    public void cage(List<Integer> cells, String text) {
        above.add(new Shape(outline(cells, 7), NONE, "#566270", 2, true));
        int corner = Collections.min(cells);
        texts.add(new Text(x(corner) - 44, y(corner) - 36, 21, text, false));
    }

    /** An outlined dot where the cells meet. */
    public void dot(List<Integer> cells, int radius, String colour) {
        String half = "a" + radius + " " + radius + " 0 1 0 ";
        String path = "M" + (x(cells) - radius) + " " + y(cells) + half + 2 * radius + " 0" + half + -2 * radius + " 0";
        above.add(new Shape(path, colour, INK, 3, false));
    }

    /** A text where the cells meet. */
    public void write(List<Integer> cells, int size, String text) {
        tie(cells);
        texts.add(new Text(x(cells), y(cells), size, text, true));
    }

    /** A sign between two cells that points to the smaller. It stands this many hundredths of the way from the larger. */
    public void chevron(int smaller, int larger, int hundredths) {
        tie(List.of(smaller, larger));
        int dx = x(smaller) - x(larger);
        int dy = y(smaller) - y(larger);
        above.add(head(x(larger) + dx * hundredths / 100, y(larger) + dy * hundredths / 100, dx, dy, 18, INK));
    }

    /** A text beyond the edge, in line with cells that start there. */
    public void outside(List<Integer> cells, String text) {
        int first = cells.get(0);
        int dx = x(cells.get(1)) - x(first);
        int dy = y(cells.get(1)) - y(first);
        // Clues that share a place stand one beyond the other.
        int step = 0;
        while (!placesOutside.add(List.of(x(first) - dx * (1 + step), y(first) - dy * (1 + step)))) {
            step++;
        }
        int tenths = 9 + 8 * step;
        texts.add(new Text(x(first) - dx * tenths / 10, y(first) - dy * tenths / 10, 40, text, true));
        above.add(head(x(first) - dx * 54 / 100, y(first) - dy * 54 / 100, dx, dy, 10, INK));
        margin = Math.max(margin, 10 * tenths - 15);
    }

    /** Cells that do not meet are joined to the middle of them all, where their sign stands. */
    private void tie(List<Integer> cells) {
        if (cells.stream()
                .anyMatch(cell -> Math.max(Math.abs(x(cell) - x(cells)), Math.abs(y(cell) - y(cells))) > CELL / 2)) {
            String path = cells.stream()
                    .map(cell -> "M" + x(cell) + " " + y(cell) + "L" + x(cells) + " " + y(cells))
                    .collect(joining());
            below.add(new Shape(path, NONE, DARK_GREY, 3, true));
        }
    }

    /** Two strokes that meet in this point, and point in this direction. */
    private static Shape head(int x, int y, int dx, int dy, int length, String colour) {
        double angle = Math.atan2(dy, dx);
        DoubleFunction<String> end = turn ->
                Math.round(x - length * Math.cos(angle + turn)) + " " + Math.round(y - length * Math.sin(angle + turn));
        return new Shape("M" + end.apply(0.7) + "L" + x + " " + y + "L" + end.apply(-0.7), NONE, colour, 4, false);
    }

    /** The path around some cells, this far inside their edge. */
    private String outline(List<Integer> cells, int inset) {
        Set<Integer> inside = Set.copyOf(cells);
        int side = layout.side();
        StringBuilder path = new StringBuilder();
        for (int cell : cells) {
            BiPredicate<Integer, Integer> has = (dx, dy) -> layout.column(cell) + dx >= 0
                    && layout.column(cell) + dx < side
                    && inside.contains(cell + dy * side + dx);
            // (dx, dy) points across an edge, and (ax, ay) along it.
            for (int[] across : new int[][] {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
                int dx = across[0];
                int dy = across[1];
                for (int way = 1; way >= -1 && !has.test(dx, dy); way -= 2) {
                    int ax = way * dy;
                    int ay = way * dx;
                    int reach = CELL / 2 + (!has.test(ax, ay) ? -inset : has.test(ax + dx, ay + dy) ? inset : 0);
                    path.append(way > 0 ? "M" : "L")
                            .append(x(cell) + dx * (CELL / 2 - inset) + ax * reach)
                            .append(' ')
                            .append(y(cell) + dy * (CELL / 2 - inset) + ay * reach);
                }
            }
        }
        return path.toString();
    }

    private int x(int cell) {
        return CELL * layout.column(cell) + CELL / 2;
    }

    private int y(int cell) {
        return CELL * layout.row(cell) + CELL / 2;
    }

    private int x(List<Integer> cells) {
        return cells.stream().mapToInt(this::x).sum() / cells.size();
    }

    private int y(List<Integer> cells) {
        return cells.stream().mapToInt(this::y).sum() / cells.size();
    }
}
