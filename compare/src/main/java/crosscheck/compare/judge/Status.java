package crosscheck.compare.judge;

import java.util.Locale;

/** The judge's finding on one engine's attempt at one puzzle. */
public enum Status {
    ANSWERED,
    /** Nothing is known: not "none", not "unique", not agreement. */
    TIMEOUT,
    WRONG,
    CRASH,
    UNSUPPORTED,
    /** Not tried, because an earlier round was not answered. */
    SKIPPED;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** Whether this makes the verdict "disagree". */
    public boolean isFault() {
        return this == WRONG || this == CRASH;
    }

    @Override
    public String toString() {
        return word;
    }
}
