package crosscheck.compare.benchmark.stats;

import java.util.function.DoubleFunction;

/** A figure, which may be only a bound. One that is not known is NaN. */
public record Amount(double value, Bound bound) {
    /** How the true figure stands to the one that is given. */
    public enum Bound {
        EXACT(""),
        /** It is at least this, as where a time-out counts as the time that it was given. */
        LOWER(">"),
        UPPER("<");

        public final String sign;

        Bound(String sign) {
            this.sign = sign;
        }
    }

    public static final Amount UNKNOWN = exact(Double.NaN);

    public static Amount exact(double value) {
        return new Amount(value, Bound.EXACT);
    }

    static Amount of(double value, boolean mayBeMore) {
        return new Amount(value, mayBeMore ? Bound.LOWER : Bound.EXACT);
    }

    public boolean isKnown() {
        return !Double.isNaN(value);
    }

    public Amount over(double divisor) {
        return new Amount(value / divisor, bound);
    }

    /** The figure in these words, after the sign of its bound; a dash if it is not known. */
    public String text(DoubleFunction<String> words) {
        return isKnown() ? bound.sign + words.apply(value) : "-";
    }
}
