package crosscheck.compare.benchmark.stats;

import java.util.List;
import java.util.Optional;

/** Within a run, every engine is measured against one baseline: the one that is named, or else the first with the most puzzles. */
record WithinRun(Optional<String> named) implements Section.Pairing {
    @Override
    public Optional<SubjectSeries> baseline(SubjectSeries subject, List<SubjectSeries> ranked) {
        // An engine that was added later was timed beside one engine only.
        Optional<String> wanted = named.or(() -> ranked.stream()
                .filter(SubjectSeries::isAdded)
                .map(added -> added.results().series().get(0).name())
                .findFirst());
        return ranked.stream()
                .filter(one -> wanted.equals(Optional.of(one.name())))
                .findFirst()
                .or(() -> ranked.stream().findFirst());
    }

    @Override
    public Optional<TimeRatio> ratio(
            SubjectSeries subject, SubjectSeries baseline, int[] puzzles, TimeRatio.Kind kind) {
        return subject.beside(baseline)
                .flatMap(rival -> TimeRatio.of(subject, rival, puzzles, kind))
                .or(() -> baseline.beside(subject).flatMap(rival -> TimeRatio.of(rival, baseline, puzzles, kind)));
    }
}
