package crosscheck.compare.benchmark.stats;

import crosscheck.compare.benchmark.stats.Figures.Timing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The figures of each engine on some puzzles.
 *
 * @param position where it stands along an axis: its share of givens, or its number
 * @param timed those of the puzzles that some engine has a time for
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Section(String title, double position, int puzzles, int[] timed, List<Figures> engines) {
    /** Says whom each engine is measured against. */
    interface Pairing {
        /** {@code ranked} are the engines that have times for single puzzles, those with the most puzzles first. */
        Optional<SubjectSeries> baseline(SubjectSeries subject, List<SubjectSeries> ranked);

        Optional<TimeRatio> ratio(SubjectSeries subject, SubjectSeries baseline, int[] puzzles, TimeRatio.Kind kind);
    }

    static Section of(String title, double position, int[] puzzles, List<SubjectSeries> subjects, Pairing pairing) {
        int[] timed = SubjectSeries.timedByAny(subjects, puzzles);
        List<SubjectSeries> ranked = subjects.stream()
                .filter(subject -> subject.timed(timed).length > 0
                        && Timing.of(subject, timed).isPerPuzzle(subject))
                .sorted(Comparator.comparingInt(subject -> -subject.timed(timed).length))
                .toList();
        List<Figures> engines = new ArrayList<>();
        for (SubjectSeries subject : subjects) {
            Timing timing = Timing.of(subject, timed);
            Optional<SubjectSeries> baseline =
                    timing.isPerPuzzle(subject) ? pairing.baseline(subject, ranked) : Optional.empty();
            Optional<TimeRatio> ratio = baseline.filter(other -> !other.equals(subject) && ranked.contains(subject))
                    .flatMap(other -> pairing.ratio(subject, other, timed, TimeRatio.Kind.TYPICAL));
            engines.add(Figures.of(subject, timing, puzzles, timed, baseline, ratio));
        }
        return new Section(title, position, puzzles.length, timed, engines);
    }

    /** Whether a ratio leaves out puzzles that have a time. */
    public boolean isPartial(TimeRatio ratio) {
        return ratio.puzzles() < timed.length;
    }
}
