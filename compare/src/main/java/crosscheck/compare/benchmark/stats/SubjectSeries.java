package crosscheck.compare.benchmark.stats;

import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.Series;
import crosscheck.compare.worker.WorkerCost;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * An engine's series in the run or pass that it belongs to, under the name that a summary gives it. A <b>try</b> is a puzzle in
 * a round that it answered or ran out of time in.
 *
 * @param isAdded whether it was added to its run later, beside a fresh pass of the first engine of its results
 * @param searchOnly whether its times leave out building the model
 */
public record SubjectSeries(String name, Results results, Series series, boolean isAdded, boolean searchOnly) {
    /** Above this share of answers that are quicker than the pipes, a program's times are noise. */
    private static final double MOST_DROWNED = 0.1;

    /** Those of the puzzles that it has a time for. */
    public int[] timed(int[] puzzles) {
        return Arrays.stream(puzzles).filter(series::isTimed).toArray();
    }

    public static int[] timedByAny(List<SubjectSeries> subjects, int[] puzzles) {
        return Arrays.stream(puzzles)
                .filter(puzzle -> subjects.stream().anyMatch(subject -> subject.series.isTimed(puzzle)))
                .toArray();
    }

    public boolean isTried(int puzzle, int round) {
        return series.isTimed(puzzle) && (series.isAnswered(puzzle, round) || series.isLate(puzzle, round));
    }

    public double nanos(int puzzle, int round) {
        return series.nanos(puzzle, round, searchOnly);
    }

    /** How many tries a puzzle had. */
    public int tries(int puzzle) {
        int tries = 0;
        for (int round = 0; round < series.rounds(); round++) {
            tries += isTried(puzzle, round) ? 1 : 0;
        }
        return tries;
    }

    /** The share of a puzzle's tries that were answered; 0 if it has no time. */
    public double answeredShare(int puzzle) {
        return series.isTimed(puzzle) ? (double) series.answers(puzzle) / tries(puzzle) : 0;
    }

    /** The mean time of a puzzle's answers; 0 if there was none. */
    public double answerNanos(int puzzle) {
        double total = 0;
        for (int round = 0; round < series.rounds(); round++) {
            total += series.isAnswered(puzzle, round) ? nanos(puzzle, round) : 0;
        }
        return total / Math.max(1, series.answers(puzzle));
    }

    /** What a time-out counts as. */
    public double lateNanos() {
        return series.lateNanos(searchOnly);
    }

    /** The mean time of a puzzle's tries, where one without an answer takes so long. */
    double meanNanos(int puzzle, double unanswered) {
        double share = answeredShare(puzzle);
        return share * answerNanos(puzzle) + (1 - share) * unanswered;
    }

    /**
     * The same number of times for each of these puzzles that has one, in rising order, with infinity for a time-out. That number is
     * one, unless some puzzle was answered in only some of its tries. So no time-out is averaged with an answer.
     */
    public double[] spread(int[] puzzles) {
        int[] timed = timed(puzzles);
        int copies = Arrays.stream(timed).anyMatch(puzzle -> answeredShare(puzzle) % 1 != 0) ? series.rounds() : 1;
        double[] times = new double[timed.length * copies];
        for (int i = 0; i < timed.length; i++) {
            Arrays.fill(times, i * copies, (i + 1) * copies, Double.POSITIVE_INFINITY);
            Arrays.fill(
                    times,
                    i * copies,
                    i * copies + (int) Math.round(answeredShare(timed[i]) * copies),
                    answerNanos(timed[i]));
        }
        Arrays.sort(times);
        return times;
    }

    /** The round trip through a program's pipes, which is taken off its times; 0 for any other engine. */
    public double pipeNanos() {
        return series.workers().stream()
                .mapToLong(WorkerCost::pipeNanos)
                .average()
                .orElse(0);
    }

    /** Whether it answers these puzzles so quickly that the pipes hide its times, or that its own clock says 0. */
    boolean isDrowned(int[] puzzles) {
        double pipe = pipeNanos();
        return !series.isBatchTimed()
                && Arrays.stream(puzzles)
                                .filter(puzzle -> series.answers(puzzle) > 0 && answerNanos(puzzle) <= pipe)
                                .count()
                        > MOST_DROWNED * puzzles.length;
    }

    /** Whether the two took turns in some pass, so that their times can be paired. */
    public boolean hasMet(SubjectSeries other) {
        return beside(other).or(() -> other.beside(this)).isPresent();
    }

    /** The series in which the other was timed beside this one; empty if they ran in different passes. */
    Optional<SubjectSeries> beside(SubjectSeries other) {
        if (other.results == results) {
            return Optional.of(other);
        }
        Series again = results.series().get(0);
        return Optional.of(new SubjectSeries(other.name, results, again, true, searchOnly))
                .filter(any -> isAdded && again.name().equals(other.series.name()));
    }
}
