package crosscheck.compare.benchmark.report;

import java.util.List;

/**
 * A picture, which plot.jte draws as SVG both for the page and for a file of its own.
 *
 * @param name the end of that file's name
 * @param panels they have the same axes and engines
 */
public record Plot(String name, String title, Axis across, Axis up, List<Panel> panels, List<Dot> dots) {
    public static final int LEFT = 72;
    public static final int TOP = 44;
    public static final int BOTTOM = 320;
    public static final int GAP = 36;
    public static final int ROW = 336;
    public static final int PANELS_IN_A_ROW = 3;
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

    public record Panel(String title, List<Line> lines) {}

    /** One puzzle. */
    public record Dot(int puzzle, Point point, boolean isLate, String tip) {}

    Plot(String name, String title, Axis across, Axis up, List<Line> lines) {
        this(name, title, across, up, List.of(new Panel("", lines)), List.of());
    }

    public List<Line> legend() {
        return panels.get(0).lines;
    }

    public int panelWidth() {
        return panels.size() == 1 ? 458 : 270;
    }

    public int width() {
        return LEFT + Math.min(PANELS_IN_A_ROW, panels.size()) * (panelWidth() + GAP);
    }

    /** Where a line of the legend stands, below the panels. */
    public int legendY(int line) {
        return ROW * ((panels.size() - 1) / PANELS_IN_A_ROW + 1) + TOP + LEGEND_LINE * line;
    }

    public int height() {
        return legendY(legend().size() + (hasLateDots() ? 1 : 0));
    }

    public boolean hasLateDots() {
        return dots.stream().anyMatch(Dot::isLate);
    }

    public float x(double value) {
        return Math.round(10 * (LEFT + across.share(value) * panelWidth())) / 10f;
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
