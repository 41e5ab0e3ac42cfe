package crosscheck.compare.benchmark.report;

import java.util.List;

/**
 * A picture, which plot.jte draws as SVG both for the page and for a file of its own.
 *
 * @param name the end of that file's name
 */
public record Plot(String name, String title, Axis across, Axis up, List<Line> lines, List<Dot> dots) {
    public static final int WIDTH = 560;
    public static final int LEFT = 72;
    public static final int RIGHT = 530;
    public static final int TOP = 36;
    public static final int BOTTOM = 320;
    public static final int LEGEND = 376;
    public static final int LEGEND_LINE = 18;

    /** Okabe and Ito's palette. Dashes tell the lines apart in grey too. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

    private static final List<String> DASHES = List.of("none", "8 4", "2 3", "10 3 2 3");

    /** A place on the two axes. It breaks its line if either is not finite. */
    public record Point(double x, double y) {
        public boolean isKnown() {
            return Double.isFinite(x + y);
        }
    }

    /** A line, in the style of the engine at this position. */
    public record Line(String label, int engine, List<Point> points) {
        public String colour() {
            return COLOURS.get(engine % COLOURS.size());
        }

        public String dashes() {
            return DASHES.get(engine % DASHES.size());
        }
    }

    /** One puzzle. */
    public record Dot(int puzzle, Point point, boolean isLate, String tip) {}

    public int height() {
        return LEGEND + LEGEND_LINE * (lines.size() + (hasLateDots() ? 1 : 0));
    }

    public boolean hasLateDots() {
        return dots.stream().anyMatch(Dot::isLate);
    }

    public float x(double value) {
        return Math.round(10 * (LEFT + across.share(value) * (RIGHT - LEFT))) / 10f;
    }

    public float y(double value) {
        return Math.round(10 * (BOTTOM - up.share(value) * (BOTTOM - TOP))) / 10f;
    }

    public String path(Line line) {
        StringBuilder path = new StringBuilder();
        boolean isDrawing = false;
        for (Point point : line.points) {
            path.append(point.isKnown() ? (isDrawing ? "L" : "M") + x(point.x) + " " + y(point.y) : "");
            isDrawing = point.isKnown();
        }
        return path.toString();
    }
}
