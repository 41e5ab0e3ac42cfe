package crosscheck.compare.benchmark.report;

import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Phrases;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** An axis of a {@link Plot}, from {@code low} to {@code high}. On a logarithmic one, those are powers of ten. */
public record Axis(String label, double low, double high, boolean isLogarithmic, List<Tick> ticks) {
    private static final int MOST_TICKS = 8;

    /** A value that is written beside the axis. */
    public record Tick(double value, String text) {}

    /** An axis of nanoseconds that covers these. */
    static Axis ofTimes(String label, DoubleStream nanos) {
        DoubleSummaryStatistics range =
                nanos.map(time -> Math.log10(Math.max(1, time))).summaryStatistics();
        int low = range.getCount() == 0 ? 3 : (int) Math.floor(range.getMin());
        int high = Math.max(low + 1, (int) Math.ceil(range.getMax()));
        return new Axis(
                label,
                Math.pow(10, low),
                Math.pow(10, high),
                true,
                IntStream.rangeClosed(low, high)
                        .mapToObj(power -> new Tick(
                                Math.pow(10, power),
                                (long) Math.pow(10, power - 3 * Math.min(3, power / 3))
                                        + List.of(" ns", " µs", " ms", " s").get(Math.min(3, power / 3))))
                        .toList());
    }

    /** An axis of whole numbers that covers these two, in round steps. */
    static Axis ofNumbers(String label, double least, double most, String unit) {
        long step = LongStream.iterate(1, size -> Long.toString(size).startsWith("2") ? size * 5 / 2 : size * 2)
                .filter(size -> (most - least) / size < MOST_TICKS)
                .findFirst()
                .orElseThrow();
        long low = (long) Math.floor(least / step);
        long high = Math.max(low + 1, (long) Math.ceil(most / step));
        return new Axis(
                label,
                (double) low * step,
                (double) high * step,
                false,
                LongStream.rangeClosed(low, high)
                        .mapToObj(count -> new Tick((double) count * step, Numbers.whole(count * step) + unit))
                        .toList());
    }

    /** An axis on which the names stand at 0, 1 and so on. Of many, only some are written, and of a long one its end. */
    static Axis ofNames(String label, List<String> names) {
        int step = (names.size() + MOST_TICKS - 1) / MOST_TICKS;
        int room = 56 * step / Math.max(2, names.size());
        return new Axis(
                label,
                -0.5,
                names.size() - 0.5,
                false,
                IntStream.iterate(0, at -> at < names.size(), at -> at + step)
                        .mapToObj(at -> new Tick(at, Phrases.ending(names.get(at), room)))
                        .toList());
    }

    /** How far along the axis a value lies, from 0 to 1. */
    double share(double value) {
        return isLogarithmic
                ? Math.log(Math.max(low, value) / low) / Math.log(high / low)
                : (value - low) / (high - low);
    }
}
