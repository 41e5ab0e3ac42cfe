package crosscheck.compare.benchmark.report;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.Figures.Timing;
import crosscheck.compare.benchmark.stats.Ratio;
import crosscheck.compare.benchmark.stats.Ratio.Kind;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Who is fastest, by how much and how surely; or between runs, what has changed. */
public final class Winners {
    private Winners() {}

    public static List<String> sentences(Summary summary) {
        if (summary.isSideBySide()) {
            return changes(summary);
        }
        List<Figures> field = summary.overall().engines().stream()
                .filter(figures -> figures.timing() == Timing.WHOLE
                        && !figures.isAtFault()
                        && summary.overall().timed().length > 0)
                .toList();
        if (field.size() < 2) {
            return List.of();
        }
        String among = field.size() < summary.overall().engines().size()
                ? " of the " + field.size() + " with a time for every puzzle"
                : "";
        return Stream.of(Kind.TYPICAL, Kind.TOTAL)
                .map(kind -> winner(summary, field, kind, among))
                .distinct()
                .toList();
    }

    /** An engine wins if none that was timed beside it could be faster, whatever the time-outs hide. */
    private static String winner(Summary summary, List<Figures> field, Kind kind, String among) {
        record Lead(Figures winner, Figures next, Ratio ratio) {}
        List<Lead> leads = new ArrayList<>();
        for (Figures one : field) {
            List<Lead> over = field.stream()
                    .filter(other -> !other.equals(one))
                    .flatMap(
                            other -> summary
                                    .ratio(other.subject(), one.subject(), kind)
                                    .map(ratio -> new Lead(one, other, ratio))
                                    .stream())
                    .toList();
            long beside = field.stream()
                    .filter(other -> !other.equals(one)
                            && other.subject().results() == one.subject().results())
                    .count();
            if (over.size() >= beside
                    && over.stream()
                            .allMatch(lead -> lead.ratio.value() >= 1 && lead.ratio.bound() != Ratio.Bound.UPPER)) {
                over.stream()
                        .min(Comparator.comparingDouble(lead -> lead.ratio.value()))
                        .ifPresent(leads::add);
            }
        }
        if (leads.isEmpty()) {
            Figures most = Collections.max(field, Comparator.comparingDouble(Figures::answeredShare));
            return "Time-outs leave open who is fastest. No engine answered more than "
                    + most.subject().name() + ", with " + Numbers.percent(most.answeredShare()) + " of its tries.";
        }
        String where = kind == Kind.TYPICAL ? "On a typical puzzle, " : "In total, ";
        return where
                + leads.stream()
                        .map(lead -> {
                            String name = lead.winner.subject().name();
                            String times = (lead.ratio.bound() == Ratio.Bound.LOWER ? "at least " : "")
                                    + Numbers.threeFigures(lead.ratio.value()) + " times as fast";
                            String rival = lead.next.subject().name();
                            // The total of a few slow puzzles says little of other puzzles.
                            Optional<Ratio.Ends> ends =
                                    kind == Kind.TYPICAL ? lead.ratio.widest() : lead.ratio.measured();
                            String sureness = ends.map(known -> " (95%: " + FigureTables.interval(known) + ")")
                                    .orElse(" (too few rounds to say how surely)");
                            if (ends.filter(known -> known.low() > 1).isEmpty()) {
                                return (ends.isEmpty() ? "" : "there is no clear winner: ") + name + " was " + times
                                        + " as " + rival + sureness;
                            }
                            return name + (leads.size() == 1 ? " is the fastest" + among + ": " : " is ") + times
                                    + " as " + rival + sureness;
                        })
                        .collect(joining(", and "))
                + ".";
    }

    private static List<String> changes(Summary summary) {
        List<String> sentences = new ArrayList<>();
        List<String> same = new ArrayList<>();
        for (Figures figures : summary.overall().engines()) {
            figures.ratio().ifPresent(ratio -> {
                if (ratio.isFaster() || ratio.isSlower()) {
                    sentences.add("%s is %s: on a typical puzzle it takes %s times as long as %s (95%%: %s)."
                            .formatted(
                                    figures.subject().name(),
                                    ratio.isFaster() ? "faster" : "slower",
                                    FigureTables.value(ratio),
                                    ratio.baseline(),
                                    FigureTables.interval(ratio.widest().orElseThrow())));
                } else {
                    same.add(figures.subject().name() + (ratio.widest().isEmpty() ? " (too few rounds)" : ""));
                }
            });
        }
        if (!same.isEmpty()) {
            sentences.add("No change is shown for " + Words.listed(same) + ".");
        }
        sentences.addAll(summary.caveats());
        return sentences;
    }
}
