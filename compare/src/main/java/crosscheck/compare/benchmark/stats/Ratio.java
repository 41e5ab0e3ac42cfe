package crosscheck.compare.benchmark.stats;

import crosscheck.compare.benchmark.store.Series;
import crosscheck.compare.judge.Status;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * The geometric mean, over puzzles and rounds, of one engine's time over another's on the same board.
 *
 * @param low the lower end of the 95% interval; absent where it is unknown
 * @param high the upper end; absent where it is unknown
 */
public record Ratio(String baseline, double value, Bound bound, OptionalDouble low, OptionalDouble high) {
    /** A time-out counts as the time limit, and the true time is longer. */
    public enum Bound {
        EXACT,
        /** The engine timed out: the true ratio is at least this. */
        LOWER,
        /** The baseline timed out: the true ratio is at most this. */
        UPPER
    }

    /**
     * Over those of the puzzles that one of the two answered and the other answered or timed out on. It is absent if
     * there are none, if either has batch means only, or if each timed out where the other did not: that bounds nothing.
     */
    static Optional<Ratio> of(SubjectSeries subject, SubjectSeries baseline, int[] puzzles) {
        Series ours = subject.series();
        Series theirs = baseline.series();
        int[] paired = Arrays.stream(puzzles)
                .filter(puzzle -> ours.isTimed(puzzle) && theirs.isTimed(puzzle))
                .filter(puzzle -> ours.status(puzzle) == Status.ANSWERED || theirs.status(puzzle) == Status.ANSWERED)
                .toArray();
        boolean atLeast = Arrays.stream(paired).anyMatch(puzzle -> ours.status(puzzle) == Status.TIMEOUT);
        boolean atMost = Arrays.stream(paired).anyMatch(puzzle -> theirs.status(puzzle) == Status.TIMEOUT);
        if (paired.length == 0 || ours.isBatchTimed() || theirs.isBatchTimed() || (atLeast && atMost)) {
            return Optional.empty();
        }
        int rounds = Arrays.stream(paired)
                .map(puzzle -> Math.min(
                        subject.results().roundsRun(puzzle), baseline.results().roundsRun(puzzle)))
                .min()
                .orElseThrow();
        Interval log = Interval.of(paired.length, rounds, (i, round) -> logRatio(ours, theirs, paired[i], round));
        return Optional.of(new Ratio(
                baseline.name(),
                Math.exp(log.mean()),
                atLeast ? Bound.LOWER : atMost ? Bound.UPPER : Bound.EXACT,
                atMost ? OptionalDouble.empty() : end(log, -1),
                atLeast ? OptionalDouble.empty() : end(log, 1)));
    }

    /** A round after a time-out was never tried. It takes the mean of those that were, and so adds nothing. */
    private static double logRatio(Series ours, Series theirs, int puzzle, int round) {
        int tried = Math.min(ours.roundsTried(puzzle), theirs.roundsTried(puzzle));
        return round < tried
                ? Math.log(Math.max(1, ours.nanos(puzzle, round)) / Math.max(1, theirs.nanos(puzzle, round)))
                : IntStream.range(0, tried)
                                .mapToDouble(earlier -> logRatio(ours, theirs, puzzle, earlier))
                                .sum()
                        / tried;
    }

    private static OptionalDouble end(Interval log, int sign) {
        return log.halfWidth().stream()
                .map(margin -> Math.exp(log.mean() + sign * margin))
                .findAny();
    }

    /** Whether the whole interval lies below 1. */
    public boolean isFaster() {
        return high.orElse(1) < 1;
    }

    /** Whether the whole interval lies above 1. */
    public boolean isSlower() {
        return low.orElse(1) > 1;
    }
}
