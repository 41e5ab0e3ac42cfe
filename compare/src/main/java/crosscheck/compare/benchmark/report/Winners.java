package crosscheck.compare.benchmark.report;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.Figures.Timing;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.benchmark.stats.TimeRatio;
import crosscheck.compare.benchmark.stats.TimeRatio.Kind;
import crosscheck.compare.output.Numbers;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Who is fastest, by how much and how surely. */
public final class Winners {
    /** An engine's lead over the nearest of those that it has met. It {@code isOverAll} if that is all of them. */
    private record Lead(Figures winner, Figures next, TimeRatio ratio, boolean isOverAll) {}

    private final Summary summary;

    /** The engines that have a time for every puzzle, and no fault. */
    private final List<Figures> field;

    private Winners(Summary summary) {
        this.summary = summary;
        field = summary.engines().stream()
                .filter(figures -> figures.timing() == Timing.WHOLE
                        && !figures.isAtFault()
                        && summary.overall().timed().length > 0)
                .toList();
    }

    /** What a summary leads with: the winners, or between runs what has changed. */
    public static List<String> sentences(Summary summary) {
        return summary.isSideBySide() ? Changes.sentences(summary) : new Winners(summary).sentences();
    }

    private List<String> sentences() {
        if (field.size() < 2) {
            return List.of();
        }
        List<Lead> typical = leads(Kind.TYPICAL);
        List<Lead> total = leads(Kind.TOTAL);
        if (typical.isEmpty() && total.isEmpty()) {
            Figures most = Collections.max(field, Comparator.comparingDouble(Figures::answeredShare));
            return List.of("Time-outs leave open who is fastest. No engine answered more than " + most.name()
                    + ", with " + Numbers.percent(most.answeredShare()) + " of its tries.");
        }
        // The total of a few slow puzzles says little of other puzzles.
        return List.of(
                sentence("On a typical puzzle", typical, TimeRatio::widest),
                sentence("In total", total, TimeRatio::measured));
    }

    private List<Lead> leads(Kind kind) {
        return field.stream().flatMap(one -> lead(one, kind).stream()).toList();
    }

    /** An engine leads if none that it has met could be faster, whatever the time-outs hide. */
    private Optional<Lead> lead(Figures one, Kind kind) {
        List<Figures> met = field.stream()
                .filter(other -> !other.equals(one) && other.subject().hasMet(one.subject()))
                .toList();
        List<Lead> leads = met.stream()
                .flatMap(other -> summary
                        .ratio(other.subject(), one.subject(), kind)
                        .filter(ratio -> ratio.value() >= 1 && ratio.bound() != TimeRatio.Bound.UPPER)
                        .map(ratio -> new Lead(one, other, ratio, met.size() == field.size() - 1))
                        .stream())
                .toList();
        return leads.stream()
                .filter(any -> leads.size() == met.size())
                .min(Comparator.comparingDouble(lead -> lead.ratio.value()));
    }

    private String sentence(String where, List<Lead> leads, Function<TimeRatio, Optional<TimeRatio.Ends>> interval) {
        return where + (summary.view().searchOnly() ? ", by search alone, " : ", ")
                + (leads.isEmpty()
                        ? "time-outs leave open who is fastest"
                        : leads.stream()
                                .map(lead -> phrase(lead, interval.apply(lead.ratio)))
                                .collect(joining(", and ")))
                + ".";
    }

    private String phrase(Lead lead, Optional<TimeRatio.Ends> ends) {
        String name = lead.winner.name();
        String margin = (lead.ratio.bound() == TimeRatio.Bound.LOWER ? "at least " : "")
                + Numbers.threeFigures(lead.ratio.value()) + " times as fast as "
                + lead.next.name()
                + FigureTables.coverage(summary.overall(), lead.ratio) + FigureTables.sureness(ends);
        if (ends.filter(known -> known.low() > 1).isEmpty()) {
            return (ends.isEmpty() ? "" : "there is no clear winner: ") + name + " was " + margin;
        }
        String among = field.size() < summary.engines().size()
                ? " of the " + field.size() + " with a time for every puzzle"
                : "";
        return name + (lead.isOverAll ? " is the fastest" + among + ": " : " is ") + margin;
    }
}
