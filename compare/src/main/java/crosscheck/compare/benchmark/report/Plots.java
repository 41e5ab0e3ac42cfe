package crosscheck.compare.benchmark.report;

import crosscheck.compare.benchmark.stats.SubjectSeries;
import crosscheck.compare.benchmark.store.Series;
import crosscheck.compare.judge.Status;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The data of a report's plots. Times are in microseconds.
 *
 * @param cactus for each engine, points of {puzzles answered, time allowed for each}
 * @param scatter a sample of the puzzles, which always has the slowest
 */
public record Plots(List<String> engines, List<List<List<Float>>> cactus, List<Point> scatter, int puzzles) {
    /** A puzzle's time with each engine: negative for a time-out, and null where there is none. */
    public record Point(String label, List<@Nullable Float> micros) {}

    private static final int CACTUS_POINTS = 400;
    private static final int SCATTER_SAMPLE = 2000;
    private static final int SCATTER_SLOWEST = 200;
    private static final int LONGEST_LABEL = 120;

    static Plots of(List<SubjectSeries> subjects, int[] puzzles) {
        int[] timed = Arrays.stream(puzzles)
                .filter(puzzle -> longest(subjects, puzzle) >= 0)
                .toArray();
        IntStream sample = timed.length <= SCATTER_SAMPLE
                ? Arrays.stream(timed)
                : new SplittableRandom(0)
                        .ints(0, timed.length)
                        .distinct()
                        .limit(SCATTER_SAMPLE)
                        .map(i -> timed[i]);
        List<Point> scatter = IntStream.concat(sample, Arrays.stream(slowest(subjects, timed, SCATTER_SLOWEST)))
                .distinct()
                .mapToObj(puzzle -> new Point(
                        label(subjects, puzzle),
                        subjects.stream()
                                .<@Nullable Float>map(subject -> micros(subject, puzzle))
                                .toList()))
                .toList();
        return new Plots(
                subjects.stream().map(SubjectSeries::name).toList(),
                subjects.stream().map(subject -> cactus(subject, puzzles)).toList(),
                scatter,
                timed.length);
    }

    private static List<List<Float>> cactus(SubjectSeries subject, int[] puzzles) {
        double[] nanos = subject.nanos(Arrays.stream(puzzles)
                .filter(puzzle -> subject.series().status(puzzle) == Status.ANSWERED)
                .toArray());
        Arrays.sort(nanos);
        int points = Math.min(CACTUS_POINTS, nanos.length);
        return IntStream.range(0, points)
                .map(point -> points == 1 ? 0 : (int) ((long) point * (nanos.length - 1) / (points - 1)))
                .mapToObj(rank -> List.of(rank + 1f, (float) (nanos[rank] / 1000)))
                .toList();
    }

    private static @Nullable Float micros(SubjectSeries subject, int puzzle) {
        Series series = subject.series();
        if (!series.isTimed(puzzle)) {
            return null;
        }
        return (float) (series.status(puzzle) == Status.TIMEOUT ? -series.timeoutNanos() : series.meanNanos(puzzle))
                / 1000;
    }

    /** The puzzles that took some engine longest, slowest first. */
    static int[] slowest(List<SubjectSeries> subjects, int[] puzzles, int count) {
        // A float that is not negative sorts as its bits do, so a time and its puzzle sort together in one long.
        long[] ranked = Arrays.stream(puzzles)
                .mapToLong(puzzle ->
                        (long) Float.floatToIntBits((float) longest(subjects, puzzle)) << Integer.SIZE | puzzle)
                .filter(key -> key >= 0)
                .sorted()
                .toArray();
        return IntStream.range(0, Math.min(count, ranked.length))
                .map(rank -> (int) ranked[ranked.length - 1 - rank])
                .toArray();
    }

    /** The longest of the engines' times, or -1 if none has one. */
    private static double longest(List<SubjectSeries> subjects, int puzzle) {
        double longest = -1;
        for (SubjectSeries subject : subjects) {
            if (subject.series().isTimed(puzzle)) {
                longest = Math.max(longest, subject.series().meanNanos(puzzle));
            }
        }
        return longest;
    }

    /** Where a puzzle that some engine has a time for stands. Of a long path, the end says most. */
    static String label(List<SubjectSeries> subjects, int puzzle) {
        String label = subjects.stream()
                .filter(subject -> subject.series().isTimed(puzzle))
                .findFirst()
                .orElseThrow()
                .results()
                .origin(puzzle)
                .toString();
        return label.length() > LONGEST_LABEL ? "..." + label.substring(label.length() - LONGEST_LABEL) : label;
    }
}
