package crosscheck.compare.benchmark.report;

import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.Ratio;
import crosscheck.compare.benchmark.stats.Summary.Section;
import crosscheck.compare.output.Durations;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Table;
import crosscheck.compare.output.Words;
import crosscheck.compare.runner.WorkerCost;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A section's figures as tables, for the terminal and the page alike. */
public final class FigureTables {
    public static final String COUNTERS_NOTE =
            "Times include model building. Nodes compare between engines that branch alike: reference with mrv, Choco with Choco, CP-SAT with CP-SAT. A dead end is a contradiction, and compares between any two but reference and mrv, which also count each blank that runs out of digits.";
    private static final String UNKNOWN = "-";

    private FigureTables() {}

    private record Column(String heading, Function<Figures, String> cell) {}

    /** Who answered what, and how fast against the baseline. A kind of failure has a column only if it happened. */
    public static Table headline(Section section) {
        List<Column> columns =
                new ArrayList<>(List.of(new Column("answered", figures -> Numbers.whole(figures.answered()))));
        for (Shortfall shortfall : Shortfall.ALL) {
            if (section.engines().stream().anyMatch(figures -> figures.count(shortfall.status()) > 0)) {
                columns.add(
                        new Column(shortfall.heading(), figures -> Numbers.whole(figures.count(shortfall.status()))));
            }
        }
        columns.addAll(List.of(
                new Column("total", figures -> time(figures.totalNanos(), figures.timeouts() > 0)),
                new Column("ratio", figures -> figures.ratio()
                        .map(FigureTables::value)
                        .orElse(section.isBaseline(figures) ? "1" : UNKNOWN)),
                new Column(
                        "95% interval",
                        figures -> figures.ratio().map(FigureTables::interval).orElse("")),
                new Column("", figures -> figures.ratio()
                        .filter(ratio -> !figures.isAtFault())
                        .map(ratio -> ratio.isFaster() ? "faster" : ratio.isSlower() ? "slower" : "")
                        .orElse(""))));
        return table(section, columns);
    }

    /** How the times are spread over the puzzles. */
    public static Table spread(Section section) {
        return table(
                section,
                List.of(
                        new Column("mean", figures -> time(figures.meanNanos(), figures.timeouts() > 0)),
                        new Column("median", figures -> time(figures.medianNanos(), timeoutsReach(0.5, figures))),
                        new Column("p95", figures -> time(figures.p95Nanos(), timeoutsReach(0.95, figures))),
                        new Column("max", figures -> time(figures.maxNanos(), figures.timeouts() > 0)),
                        new Column("PAR-2", figures -> time(figures.par2Nanos(), false)),
                        new Column("puzzles/s", figures -> number(figures.perSecond()))));
    }

    /** Time-outs sort last, so a quantile is exact while it lies among the answers. */
    private static boolean timeoutsReach(double quantile, Figures figures) {
        return quantile * (figures.answered() + figures.timeouts() - 1) > figures.answered() - 1;
    }

    /** Where the time went: per worker, then per answered puzzle. */
    public static Table breakdown(Section section) {
        return table(
                section,
                List.of(
                        new Column("start-up", figures -> time(figures.perWorker(WorkerCost::startNanos), false)),
                        new Column("warm-up", figures -> time(figures.perWorker(WorkerCost::warmUpNanos), false)),
                        new Column(
                                "peak memory",
                                figures -> Double.isNaN(figures.peakBytes())
                                        ? UNKNOWN
                                        : Numbers.bytes((long) figures.peakBytes())),
                        new Column(
                                "build",
                                figures -> figures.effort().buildNanos == 0
                                        ? UNKNOWN
                                        : time(figures.perSolve(effort -> effort.buildNanos), false)),
                        new Column("search", figures -> time(figures.perSolve(effort -> effort.searchNanos), false)),
                        new Column("nodes", figures -> number(figures.perSolve(effort -> effort.nodes))),
                        new Column("dead ends", figures -> number(figures.perSolve(effort -> effort.deadEnds)))));
    }

    private static Table table(Section section, List<Column> columns) {
        Table table = new Table(
                1,
                Stream.concat(Stream.of("engine"), columns.stream().map(Column::heading))
                        .toList());
        for (Figures figures : section.engines()) {
            table.add(Stream.concat(
                            Stream.of(Words.oneLine(figures.subject().name()) + (figures.isPartial() ? " *" : "")),
                            columns.stream().map(column -> column.cell().apply(figures)))
                    .toList());
        }
        return table;
    }

    private static String value(Ratio ratio) {
        return switch (ratio.bound()) {
                    case EXACT -> "";
                    case LOWER -> ">";
                    case UPPER -> "<";
                }
                + Numbers.threeFigures(ratio.value());
    }

    private static String interval(Ratio ratio) {
        String low = number(ratio.low().orElse(Double.NaN));
        String high = number(ratio.high().orElse(Double.NaN));
        if (ratio.low().isPresent()) {
            return ratio.high().isPresent() ? low + " to " + high : "above " + low;
        }
        return ratio.high().isPresent() ? "below " + high : UNKNOWN;
    }

    private static String time(double nanos, boolean lowerBound) {
        return Double.isNaN(nanos) ? UNKNOWN : (lowerBound ? ">" : "") + Durations.measured(nanos);
    }

    private static String number(double value) {
        return Double.isNaN(value) ? UNKNOWN : Numbers.threeFigures(value);
    }
}
