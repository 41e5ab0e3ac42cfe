package crosscheck.compare.benchmark.stats;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.benchmark.stats.Figures.Timing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The figures of each engine on some puzzles.
 *
 * @param position where it stands along an axis: its share of givens, or its number
 * @param timed those of the puzzles that some engine has a time for
 * @param baselines the engines that others are measured against
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Section(
        String title, double position, int puzzles, int[] timed, List<Figures> engines, Set<SubjectSeries> baselines) {
    /** Says whom each engine is measured against. */
    interface Pairing {
        /** {@code ranked} are the engines that have times for single puzzles, those with the most puzzles first. */
        Optional<SubjectSeries> baseline(SubjectSeries subject, List<SubjectSeries> ranked);

        Optional<TimeRatio> ratio(SubjectSeries subject, SubjectSeries baseline, int[] puzzles, TimeRatio.Kind kind);
    }

    static Section of(String title, double position, int[] puzzles, List<SubjectSeries> subjects, Pairing pairing) {
        int[] timed = Arrays.stream(puzzles)
                .filter(puzzle ->
                        subjects.stream().anyMatch(subject -> subject.series().isTimed(puzzle)))
                .toArray();
        Map<SubjectSeries, Timing> timings =
                subjects.stream().collect(Collectors.toMap(subject -> subject, subject -> Timing.of(subject, timed)));
        Map<SubjectSeries, Long> covered = subjects.stream()
                .collect(Collectors.toMap(subject -> subject, subject -> Arrays.stream(timed)
                        .filter(subject.series()::isTimed)
                        .count()));
        List<SubjectSeries> ranked = subjects.stream()
                .filter(subject -> requireNonNull(timings.get(subject)).isPerPuzzle(subject)
                        && requireNonNull(covered.get(subject)) > 0)
                .sorted(Comparator.comparing(subject -> -requireNonNull(covered.get(subject))))
                .toList();
        Set<SubjectSeries> baselines = new LinkedHashSet<>();
        List<Figures> engines = new ArrayList<>();
        for (SubjectSeries subject : subjects) {
            Optional<SubjectSeries> baseline =
                    ranked.contains(subject) ? pairing.baseline(subject, ranked) : Optional.empty();
            baseline.ifPresent(baselines::add);
            Optional<TimeRatio> ratio = baseline.filter(other -> !other.equals(subject))
                    .flatMap(other -> pairing.ratio(subject, other, timed, TimeRatio.Kind.TYPICAL));
            engines.add(Figures.of(subject, requireNonNull(timings.get(subject)), puzzles, timed, ratio));
        }
        return new Section(title, position, puzzles.length, timed, engines, baselines);
    }

    public boolean isBaseline(Figures engine) {
        return baselines.contains(engine.subject());
    }

    /** Whether a ratio leaves out puzzles that have a time. */
    public boolean isPartial(TimeRatio ratio) {
        return ratio.puzzles() < timed.length;
    }
}
