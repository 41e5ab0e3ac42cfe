package crosscheck.compare.benchmark.report;

import crosscheck.compare.benchmark.report.Plot.Dot;
import crosscheck.compare.benchmark.report.Plot.Line;
import crosscheck.compare.benchmark.report.Plot.Point;
import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.Grouping;
import crosscheck.compare.benchmark.stats.Section;
import crosscheck.compare.benchmark.stats.SubjectSeries;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.output.Durations;
import crosscheck.compare.output.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The plots of a summary. */
final class Plots {
    private static final int CACTUS_POINTS = 400;
    private static final int LONGEST_NAME = 28;

    private Plots() {}

    /** The first is the one to look at first. A scatter plot has these puzzles. */
    static List<Plot> of(Summary summary, List<Integer> shown) {
        List<Plot> plots = new ArrayList<>();
        if (!summary.groups().isEmpty()) {
            plots.addAll(byGroup(summary, summary.grouping().orElseThrow()));
        }
        boolean groupsLead = summary.view().grouping().isPresent();
        plots.add(groupsLead ? plots.size() : 0, cactus(summary.overall(), timeWord(summary)));
        List<Figures> engines = summary.engines();
        for (int engine = 0; engine < engines.size(); engine++) {
            SubjectSeries subject = engines.get(engine).subject();
            String name = "scatter-" + (engine + 1);
            engines.get(engine)
                    .rival()
                    .ifPresent(baseline -> plots.add(scatter(name, baseline, subject, shown, timeWord(summary))));
        }
        return plots;
    }

    private static String timeWord(Summary summary) {
        return summary.view().searchOnly() ? "search time" : "time";
    }

    private static Plot cactus(Section section, String time) {
        List<Line> lines = lines(section, figures -> {
            double[] nanos = figures.hasPuzzleTimes() ? figures.subject().spread(section.timed()) : new double[0];
            double puzzlesEach = (double) figures.subject().timed(section.timed()).length / nanos.length;
            int answers = (int) Arrays.stream(nanos).filter(Double::isFinite).count();
            int points = Math.min(CACTUS_POINTS, answers);
            return IntStream.range(0, points)
                    .map(point -> points == 1 ? 0 : (int) ((long) point * (answers - 1) / (points - 1)))
                    .mapToObj(rank -> new Point((rank + 1) * puzzlesEach, nanos[rank]))
                    .toList();
        });
        return new Plot(
                "cactus",
                "Puzzles answered within a time (lower and further right is better)",
                Axis.ofNumbers("puzzles answered", 0, section.puzzles(), ""),
                times(time + " allowed for each", lines),
                lines,
                List.of());
    }

    private static List<Plot> byGroup(Summary summary, Grouping grouping) {
        List<Section> groups = summary.groups();
        Axis across = grouping == Grouping.GIVENS
                ? Axis.ofNumbers(
                        "share of cells given",
                        groups.get(0).position(),
                        groups.get(groups.size() - 1).position(),
                        "%")
                : Axis.ofNames(
                        grouping.toString(), groups.stream().map(Section::title).toList());
        Function<ToDoubleFunction<Figures>, List<Line>> linesOf =
                figure -> lines(summary.overall(), whole -> groups.stream()
                        .map(group -> new Point(
                                group.position(),
                                figure.applyAsDouble(
                                        group.engines().get(summary.engines().indexOf(whole)))))
                        .toList());
        List<Line> medians = linesOf.apply(Figures::medianNanos);
        boolean hasGap = points(medians).anyMatch(point -> Double.isInfinite(point.y()));
        String limit = Durations.written(summary.runs().get(0).settings().timeout());
        return List.of(
                new Plot(
                        "answered-by-" + grouping,
                        "Tries answered within " + limit + ", by " + grouping,
                        across,
                        Axis.ofNumbers("tries answered", 0, 100, "%"),
                        linesOf.apply(figures -> 100 * figures.answeredShare()),
                        List.of()),
                new Plot(
                        "time-by-" + grouping,
                        "Median " + timeWord(summary) + ", by " + grouping + (hasGap ? " (a gap for time-outs)" : ""),
                        across,
                        times("median " + timeWord(summary), medians),
                        medians,
                        List.of()));
    }

    private static List<Line> lines(Section section, Function<Figures, List<Point>> points) {
        return IntStream.range(0, section.engines().size())
                .mapToObj(engine -> new Line(
                        Phrases.oneLine(section.engines().get(engine).name()),
                        engine,
                        points.apply(section.engines().get(engine))))
                .filter(line -> !line.points().isEmpty())
                .toList();
    }

    private static Axis times(String label, List<Line> lines) {
        return Axis.ofTimes(label, points(lines).filter(Point::isKnown).mapToDouble(Point::y));
    }

    private static Stream<Point> points(List<Line> lines) {
        return lines.stream().flatMap(line -> line.points().stream());
    }

    private static Plot scatter(String name, SubjectSeries across, SubjectSeries up, List<Integer> shown, String time) {
        List<Dot> dots = shown.stream()
                .filter(puzzle -> across.series().isTimed(puzzle) && up.series().isTimed(puzzle))
                .map(puzzle -> new Dot(
                        puzzle,
                        new Point(ShownPuzzles.worstNanos(across, puzzle), ShownPuzzles.worstNanos(up, puzzle)),
                        across.answeredShare(puzzle) + up.answeredShare(puzzle) < 2,
                        Phrases.ending(across.results().origin(puzzle).toString(), ShownPuzzles.LONGEST_LABEL) + ": "
                                + ShownPuzzles.time(across, puzzle) + " against " + ShownPuzzles.time(up, puzzle)))
                .toList();
        Axis bottom = scatterAxis(across, dots);
        Line equal = new Line(
                "equal " + time,
                6,
                List.of(new Point(bottom.low(), bottom.low()), new Point(bottom.high(), bottom.high())));
        return new Plot(
                name,
                Phrases.ending(up.name(), LONGEST_NAME) + " against " + Phrases.ending(across.name(), LONGEST_NAME)
                        + ", by puzzle",
                bottom,
                scatterAxis(up, dots),
                List.of(equal),
                dots);
    }

    private static Axis scatterAxis(SubjectSeries subject, List<Dot> dots) {
        DoubleStream nanos = dots.stream().map(Dot::point).flatMapToDouble(at -> DoubleStream.of(at.x(), at.y()));
        return Axis.ofTimes(Phrases.ending(subject.name(), 2 * LONGEST_NAME - 10), nanos);
    }
}
