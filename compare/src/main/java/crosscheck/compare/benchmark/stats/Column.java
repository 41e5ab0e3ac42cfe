package crosscheck.compare.benchmark.stats;

import crosscheck.compare.output.Durations;
import crosscheck.compare.output.Numbers;
import java.util.Locale;

/** A figure that a table for a paper can have. */
public enum Column {
    SOLVED("solved", "percent", 0.01, "the share of tries that were answered"),
    MEAN("mean", "us", 1e3, "the mean time"),
    MEDIAN("median", "us", 1e3, "the median time of the puzzles"),
    PAR2("PAR-2", "us", 1e3, "the mean time, with twice the time limit for each try that gave no answer"),
    CPU("CPU", "us", 1e3, "the mean processor time"),
    MEMORY("memory", "MB", 1e6, "the highest resident size; with <, that of a process which had other puzzles too");

    public final String heading;

    /** The unit of its plain numbers. */
    public final String unit;

    private final double perUnit;
    public final String meaning;

    Column(String heading, String unit, double perUnit, String meaning) {
        this.heading = heading;
        this.unit = unit;
        this.perUnit = perUnit;
        this.meaning = meaning;
    }

    public Amount of(Figures figures) {
        return switch (this) {
            case SOLVED -> Amount.exact(figures.answeredShare());
            case MEAN -> figures.meanNanos();
            case MEDIAN -> figures.medianNanos();
            case PAR2 -> Amount.exact(figures.par2Nanos());
            case CPU -> figures.meanCpuNanos();
            case MEMORY -> figures.peakBytes();
        };
    }

    public String text(Figures figures) {
        return of(figures)
                .text(value -> this == SOLVED
                        ? Numbers.percent(value)
                        : this == MEMORY ? Numbers.bytes((long) value) : Durations.measured(value));
    }

    /** The plain number, for a spreadsheet. Only a table in words can mark a bound on memory, so that is left out. */
    public double number(Figures figures) {
        Amount amount = of(figures);
        return amount.bound() == Amount.Bound.UPPER ? Double.NaN : amount.value() / perUnit;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
