package crosscheck.compare.benchmark.report;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.benchmark.stats.Amount;
import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.benchmark.stats.TimeRatio;
import crosscheck.compare.benchmark.stats.TimeRatio.Kind;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What has changed between runs, on their own puzzles. The interval for other puzzles would not do: a change that hits only a few
 * widens it enough to hide itself.
 */
final class Changes {
    private Changes() {}

    static List<String> sentences(Summary summary) {
        List<String> sentences = new ArrayList<>();
        List<String> same = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (Figures figures : summary.engines()) {
            String name = figures.name();
            Map<Kind, TimeRatio> ratios = summary.ratios(figures);
            boolean isSlower = ratios.values().stream().anyMatch(ratio -> ratio.measuresAbove(1));
            boolean isFaster = ratios.values().stream().anyMatch(ratio -> ratio.measuresBelow(1));
            Optional<TimeRatio> typical =
                    figures.ratio().filter(ratio -> ratio.measured().isPresent() && !figures.isAtFault());
            String coverage = typical.map(ratio -> FigureTables.coverage(summary.overall(), ratio))
                    .orElse("");
            long lost = summary.lost(figures, 2);
            if (typical.isPresent() && (isSlower || isFaster)) {
                sentences.add(name + (isSlower && isFaster ? " has changed" : isSlower ? " is slower" : " is faster")
                        + coverage + (summary.view().searchOnly() ? ": its search" : ": it") + " takes "
                        + ratios.entrySet().stream()
                                .map(ratio -> phrase(ratio.getKey(), ratio.getValue()))
                                .collect(joining(", and "))
                        + ".");
            } else if (lost > 0) {
                sentences.add(name + " now runs out of time on " + Numbers.count(lost, "puzzle")
                        + " that it answered in under half the limit.");
            } else if (typical.filter(ratio -> ratio.bound() == Amount.Bound.EXACT)
                    .isPresent()) {
                same.add(name + coverage);
            } else if (summary.hasEarlierSelf(figures.subject())) {
                unknown.add(name);
            }
        }
        if (!same.isEmpty()) {
            sentences.add("No change is shown for " + Phrases.listed(same) + ".");
        }
        if (!unknown.isEmpty()) {
            sentences.add("The runs do not tell whether the speed of " + Phrases.listed(unknown) + " has changed.");
        }
        sentences.addAll(summary.caveats());
        return sentences;
    }

    private static String phrase(Kind kind, TimeRatio ratio) {
        return ratio.amount().text(Numbers::threeFigures) + " times as long "
                + (kind == Kind.TYPICAL ? "as " + ratio.baseline() + " on a typical puzzle" : "in total")
                + FigureTables.sureness(ratio.measured());
    }
}
