package crosscheck.compare.benchmark.report;

import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.Grouping;
import crosscheck.compare.benchmark.stats.Section;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.benchmark.stats.TimeRatio;
import crosscheck.compare.worker.WorkerCost;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A summary as one JSON object. A figure that is not known is null. */
public final class JsonReport {
    private static final double NANOS_PER_MICRO = 1000;

    private JsonReport() {}

    public static String of(Summary summary) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("verdict", summary.word())
                .put("puzzles", summary.overall().puzzles())
                .put("ambiguous", summary.ambiguous())
                .put("inputFaults", summary.inputFaults());
        engines(summary.overall(), json);
        sections(summary.sections(Grouping.INPUT), json.putArray("inputs"));
        summary.view().grouping().ifPresent(any -> sections(summary.groups(), json.putArray("groups")));
        Winners.sentences(summary).forEach(json.putArray("summary")::add);
        ArrayNode disagreements = json.putArray("disagreements");
        Disagreement.of(summary).forEach(disagreement -> describe(disagreement, disagreements.addObject()));
        Findings.notes(summary).forEach(json.putArray("notes")::add);
        return json.toPrettyString() + "\n";
    }

    private static void sections(List<Section> sections, ArrayNode json) {
        sections.forEach(section ->
                engines(section, json.addObject().put("name", section.title()).put("puzzles", section.puzzles())));
    }

    private static void engines(Section section, ObjectNode json) {
        section.engines().stream().map(JsonReport::figures).forEach(json.putArray("engines")::add);
    }

    static ObjectNode figures(Figures figures) {
        ObjectNode engine = JsonNodeFactory.instance
                .objectNode()
                .put("name", figures.name())
                .put("answered", figures.answered());
        put(engine, "answeredShare", figures.answeredShare());
        Shortfall.ALL.forEach(shortfall -> engine.put(shortfall.key(), figures.count(shortfall.status())));
        times(figures, engine);
        double ofItself = figures.isBaseline() ? 1 : Double.NaN;
        Optional<TimeRatio> ratio = figures.ratio();
        put(engine, "ratio", ratio.map(TimeRatio::value).orElse(ofItself));
        ends(engine, "ratio", ratio.flatMap(TimeRatio::widest), ofItself);
        ends(engine, "measured", ratio.flatMap(TimeRatio::measured), ofItself);
        return engine.put(
                        "ratioBound",
                        ratio.map(known -> known.bound().name().toLowerCase(Locale.ROOT))
                                .orElse(null))
                .put("ratioPuzzles", ratio.map(TimeRatio::puzzles).orElse(null))
                .put("baseline", ratio.map(TimeRatio::baseline).orElse(null));
    }

    private static void ends(ObjectNode engine, String key, Optional<TimeRatio.Ends> ends, double otherwise) {
        Optional<Double> low = ends.map(TimeRatio.Ends::low).filter(end -> end > 0);
        Optional<Double> high = ends.map(TimeRatio.Ends::high).filter(Double::isFinite);
        put(engine, key + "Low", low.orElse(otherwise));
        put(engine, key + "High", high.orElse(otherwise));
    }

    private static void times(Figures figures, ObjectNode engine) {
        put(engine, "totalMicros", figures.totalNanos() / NANOS_PER_MICRO);
        put(engine, "meanMicros", figures.meanNanos() / NANOS_PER_MICRO);
        put(engine, "medianMicros", figures.leastNanos(0) / NANOS_PER_MICRO);
        put(engine, "p95Micros", figures.leastNanos(1) / NANOS_PER_MICRO);
        put(engine, "maxMicros", figures.leastNanos(2) / NANOS_PER_MICRO);
        put(engine, "par2Micros", figures.par2Nanos() / NANOS_PER_MICRO);
        put(engine, "puzzlesPerSecond", figures.perSecond());
        put(engine, "buildMicros", figures.effort().buildNanos() / NANOS_PER_MICRO);
        put(engine, "searchMicros", figures.effort().searchNanos() / NANOS_PER_MICRO);
        put(engine, "nodes", figures.effort().nodes());
        put(engine, "deadEnds", figures.effort().deadEnds());
        put(engine, "startUpMicros", figures.perWorker(WorkerCost::startNanos) / NANOS_PER_MICRO);
        put(engine, "warmUpMicros", figures.perWorker(WorkerCost::warmUpNanos) / NANOS_PER_MICRO);
        put(engine, "cpuMicros", figures.cpuNanos() / NANOS_PER_MICRO);
        put(engine, "peakMemoryMB", figures.peakBytes() / 1e6);
        engine.put("steady", figures.steady())
                .put("batchMeansOnly", figures.subject().series().isBatchTimed());
    }

    private static void describe(Disagreement disagreement, ObjectNode json) {
        ArrayNode answers = json.put("where", disagreement.title())
                .put("puzzle", disagreement.typed())
                .putArray("answers");
        for (Disagreement.Exhibit exhibit : disagreement.exhibits()) {
            answers.addObject()
                    .put("engine", exhibit.engine())
                    .put("status", exhibit.status().toString())
                    .put("finding", exhibit.finding())
                    .put(
                            "grid",
                            exhibit.grid().map(disagreement.alphabet()::line).orElse(null));
        }
    }

    private static void put(ObjectNode json, String key, double figure) {
        if (Double.isNaN(figure)) {
            json.putNull(key);
        } else {
            json.put(key, new BigDecimal(figure).round(MathContext.DECIMAL32).doubleValue());
        }
    }
}
