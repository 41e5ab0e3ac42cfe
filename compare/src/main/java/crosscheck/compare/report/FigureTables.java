package crosscheck.compare.report;

import crosscheck.compare.stats.Figures;
import crosscheck.compare.stats.Ratio;
import crosscheck.compare.stats.Summary.Section;
import crosscheck.compare.text.Durations;
import crosscheck.compare.text.Numbers;
import crosscheck.compare.text.Table;
import crosscheck.compare.text.Words;
import crosscheck.compare.worker.Life;
import java.util.List;
import java.util.Optional;

/** A section's figures as tables, for the terminal and the page alike. */
public final class FigureTables {
    public static final String COUNTERS_NOTE =
            "Times include model building. Each engine counts nodes and dead ends in its own way: they do not compare across engines.";
    private static final String UNKNOWN = "-";

    private FigureTables() {}

    /** Who answered what, and how fast against the baseline. */
    public static Table headline(Section section) {
        Table table = new Table(
                1,
                List.of("engine", "answered", "time-outs", "wrong", "crashes", "total", "ratio", "95% interval", ""));
        for (Figures figures : section.engines()) {
            Optional<Ratio> ratio = figures.ratio();
            table.add(List.of(
                    name(figures),
                    Numbers.whole(figures.answered()),
                    Numbers.whole(figures.timeouts()),
                    Numbers.whole(figures.wrong()),
                    Numbers.whole(figures.crashes()),
                    time(figures.totalNanos(), figures.timeouts() > 0),
                    ratio.map(FigureTables::value).orElse(section.isBaseline(figures) ? "1" : UNKNOWN),
                    ratio.map(FigureTables::interval).orElse(""),
                    ratio.map(known -> known.isFaster() ? "faster" : known.isSlower() ? "slower" : "")
                            .orElse("")));
        }
        return table;
    }

    /** How the times are spread over the puzzles. */
    public static Table spread(Section section) {
        Table table = new Table(1, List.of("engine", "mean", "median", "p95", "max", "PAR-2", "puzzles/s"));
        for (Figures figures : section.engines()) {
            boolean cut = figures.timeouts() > 0;
            // A quantile is exact while the time-outs all lie well above it.
            double late = (figures.timeouts() + 1.0) / (figures.timeouts() + figures.answered());
            table.add(List.of(
                    name(figures),
                    time(figures.meanNanos(), cut),
                    time(figures.medianNanos(), cut && late >= 0.5),
                    time(figures.p95Nanos(), cut && late >= 0.05),
                    time(figures.maxNanos(), cut),
                    time(figures.par2Nanos(), false),
                    number(figures.perSecond())));
        }
        return table;
    }

    /** Where the time went: per worker, then per answered puzzle. */
    public static Table breakdown(Section section) {
        Table table = new Table(
                1, List.of("engine", "start-up", "warm-up", "peak memory", "build", "search", "nodes", "dead ends"));
        for (Figures figures : section.engines()) {
            table.add(List.of(
                    name(figures),
                    time(figures.perWorker(Life::startNanos), false),
                    time(figures.perWorker(Life::warmUpNanos), false),
                    Double.isNaN(figures.peakBytes()) ? UNKNOWN : Numbers.bytes((long) figures.peakBytes()),
                    figures.effort().buildNanos == 0
                            ? UNKNOWN
                            : time(figures.perSolve(effort -> effort.buildNanos), false),
                    time(figures.perSolve(effort -> effort.searchNanos), false),
                    number(figures.perSolve(effort -> effort.nodes)),
                    number(figures.perSolve(effort -> effort.deadEnds))));
        }
        return table;
    }

    private static String name(Figures figures) {
        return Words.oneLine(figures.runner().name());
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

    static String time(double nanos, boolean lowerBound) {
        return Double.isNaN(nanos) ? UNKNOWN : (lowerBound ? ">" : "") + Durations.measured(nanos);
    }

    private static String number(double value) {
        return Double.isNaN(value) ? UNKNOWN : Numbers.threeFigures(value);
    }
}
