package crosscheck.compare.benchmark.report;

import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.Section;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.benchmark.stats.TimeRatio;
import crosscheck.compare.output.Durations;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.output.TextTable;
import crosscheck.compare.worker.WorkerCost;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A summary's figures as tables, for the terminal, the page and a paper alike. */
public final class FigureTables {
    public static final String SPREAD_NOTE =
            "PAR-2 is the mean time, with twice the time limit for each try that gave no answer.";

    public static final String COUNTERS_NOTE =
            "Start-up, warm-up and memory are per worker, CPU time per round, and the rest per answer. Nodes compare between engines that branch alike: reference with mrv, Choco with Choco, CP-SAT with CP-SAT. A dead end is a contradiction, and compares between any two but reference and mrv, which also count each blank that runs out of digits.";

    public static final String GROUP_NOTE =
            "Each time is a median. Where not every try was answered, the share that was stands beside it.";

    private static final String UNKNOWN = "-";

    private FigureTables() {}

    private record Column(String heading, BiFunction<Section, Figures, String> cell) {
        Column(String heading, Function<Figures, String> cell) {
            this(heading, (section, figures) -> cell.apply(figures));
        }
    }

    /** What the columns of the {@link #headline} mean. */
    public static String legend(Summary summary) {
        return "ratio: the time on a typical puzzle (a geometric mean) over that of "
                + (summary.isSideBySide() ? "the same engine in the first run" : "the engine with 1")
                + ". Its 95% intervals are for these puzzles if they were timed again, and for others like them.";
    }

    /** What the cells of the {@link #main} table mean. */
    public static String mainNote(Summary summary) {
        return summary.view().grouping().isPresent() ? GROUP_NOTE : legend(summary);
    }

    /** The one table: by group if groups were asked for, and otherwise the headline. */
    public static TextTable main(Summary summary) {
        return summary.view().grouping().isPresent() ? byGroup(summary) : headline(summary);
    }

    /** Who answered what, and how fast against the baseline. A kind of failure has a column only if it happened. */
    public static TextTable headline(Summary summary) {
        List<Column> columns = new ArrayList<>(List.of(
                new Column("ratio", (section, figures) -> figures.ratio()
                        .map(ratio -> value(ratio) + (section.isPartial(ratio) ? "*" : ""))
                        .orElse(figures.isBaseline() ? "1" : UNKNOWN)),
                new Column("", figures -> figures.ratio()
                        .filter(ratio -> !figures.isAtFault())
                        .map(ratio -> ratio.isFaster() ? "faster" : ratio.isSlower() ? "slower" : "")
                        .orElse("")),
                new Column("these puzzles", figures -> figures.ratio()
                        .map(ratio ->
                                ratio.measured().map(FigureTables::interval).orElse("too few rounds"))
                        .orElse("")),
                new Column("others like them", figures -> figures.ratio()
                        .filter(ratio -> ratio.measured().isPresent())
                        .map(ratio ->
                                ratio.general().map(FigureTables::interval).orElse("too few puzzles"))
                        .orElse("")),
                new Column("total", figures -> time(figures.totalNanos(), figures.timeouts() > 0)),
                new Column(
                        "answered",
                        figures -> figures.isErratic()
                                ? Numbers.percent(figures.answeredShare()) + " of tries"
                                : Numbers.whole(figures.answered()))));
        for (Shortfall shortfall : Shortfall.ALL) {
            if (summary.engines().stream().anyMatch(figures -> figures.count(shortfall.status()) > 0)) {
                columns.add(
                        new Column(shortfall.heading(), figures -> Numbers.whole(figures.count(shortfall.status()))));
            }
        }
        return table(sections(summary), columns);
    }

    /** A row for each group: the share of tries that each engine answered, and its median time. */
    public static TextTable byGroup(Summary summary) {
        List<String> headings =
                new ArrayList<>(List.of(summary.grouping().orElseThrow().toString(), "puzzles"));
        summary.engines().forEach(figures -> headings.add(Phrases.oneLine(figures.name())));
        TextTable table = new TextTable(1, headings);
        for (Section group : summary.groups()) {
            List<String> row = new ArrayList<>(List.of(Phrases.oneLine(group.title()), Numbers.whole(group.puzzles())));
            for (Figures figures : group.engines()) {
                double share = figures.answeredShare();
                row.add(quantile(figures, 0) + (share < 1 ? " (" + Numbers.percent(share) + ")" : ""));
            }
            table.add(row);
        }
        return table;
    }

    /** How the times are spread over the puzzles. */
    public static TextTable spread(Summary summary) {
        return table(
                sections(summary),
                List.of(
                        new Column("mean", figures -> time(figures.meanNanos(), figures.timeouts() > 0)),
                        new Column("median", figures -> quantile(figures, 0)),
                        new Column("p95", figures -> quantile(figures, 1)),
                        new Column("max", figures -> quantile(figures, 2)),
                        new Column("PAR-2", figures -> time(figures.par2Nanos(), false)),
                        new Column("puzzles/s", figures -> number(figures.perSecond()))));
    }

    private static String quantile(Figures figures, int which) {
        return time(figures.leastNanos(which), figures.quantiles().get(which).isInfinite());
    }

    /** Where the time went. */
    public static TextTable breakdown(Summary summary) {
        return table(
                List.of(summary.overall()),
                List.of(
                        new Column("start-up", figures -> time(figures.perWorker(WorkerCost::startNanos), false)),
                        new Column("warm-up", figures -> time(figures.perWorker(WorkerCost::warmUpNanos), false)),
                        new Column(
                                "peak memory",
                                figures -> Double.isNaN(figures.peakBytes())
                                        ? UNKNOWN
                                        : Numbers.bytes((long) figures.peakBytes())),
                        new Column("CPU", figures -> time(figures.cpuNanos(), false)),
                        new Column(
                                "build",
                                figures -> figures.effort().buildNanos() == 0
                                        ? UNKNOWN
                                        : time(figures.effort().buildNanos(), false)),
                        new Column("search", figures -> time(figures.effort().searchNanos(), false)),
                        new Column("nodes", figures -> number(figures.effort().nodes())),
                        new Column(
                                "dead ends", figures -> number(figures.effort().deadEnds()))));
    }

    /** A few inputs one by one, and then all together. Groups that were asked for have a table of their own. */
    private static List<Section> sections(Summary summary) {
        return summary.view().grouping().isEmpty() ? summary.groupsAndOverall() : List.of(summary.overall());
    }

    private static TextTable table(List<Section> sections, List<Column> columns) {
        boolean namesInputs = sections.size() > 1;
        List<String> headings = new ArrayList<>(namesInputs ? List.of("input", "engine") : List.of("engine"));
        columns.forEach(column -> headings.add(column.heading));
        TextTable table = new TextTable(namesInputs ? 2 : 1, headings);
        for (Section section : sections) {
            for (Figures figures : section.engines()) {
                String title = figures.equals(section.engines().get(0)) ? Phrases.oneLine(section.title()) : "";
                List<String> row = new ArrayList<>(namesInputs ? List.of(title) : List.of());
                row.add(Phrases.oneLine(figures.name()));
                columns.forEach(column -> row.add(column.cell.apply(section, figures)));
                table.add(row);
            }
        }
        return table;
    }

    static String value(TimeRatio ratio) {
        return switch (ratio.bound()) {
                    case EXACT -> "";
                    case LOWER -> ">";
                    case UPPER -> "<";
                }
                + Numbers.threeFigures(ratio.value());
    }

    /** Words for a ratio that leaves out some puzzles. */
    static String coverage(Section section, TimeRatio ratio) {
        return section.isPartial(ratio)
                ? " on " + Numbers.whole(ratio.puzzles()) + " of the " + Numbers.count(section.puzzles(), "puzzle")
                : "";
    }

    static String sureness(Optional<TimeRatio.Ends> ends) {
        return ends.map(known -> " (95%: " + interval(known) + ")").orElse(" (too few rounds to say how surely)");
    }

    private static String interval(TimeRatio.Ends ends) {
        if (ends.low() == 0) {
            return "below " + number(ends.high());
        }
        return Double.isInfinite(ends.high())
                ? "above " + number(ends.low())
                : number(ends.low()) + " to " + number(ends.high());
    }

    private static String time(double nanos, boolean lowerBound) {
        return Double.isNaN(nanos) ? UNKNOWN : (lowerBound ? ">" : "") + Durations.measured(nanos);
    }

    private static String number(double value) {
        return Double.isNaN(value) ? UNKNOWN : Numbers.threeFigures(value);
    }
}
