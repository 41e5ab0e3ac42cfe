package crosscheck.compare.judge;

import java.util.Locale;

/** The judge's finding on one attempt at one puzzle. */
public enum Status {
    ANSWERED(Verdict.PASS),
    WRONG(Verdict.FAIL),
    CRASH(Verdict.FAIL),
    /** Nothing is known: not "none", not "unique", not agreement. */
    TIMEOUT(Verdict.INCOMPLETE),
    OUT_OF_MEMORY(Verdict.INCOMPLETE),
    /** Its process was ended from outside, and then again. */
    KILLED(Verdict.INCOMPLETE),
    NOT_UNDERSTOOD(Verdict.INCOMPLETE),
    UNSUPPORTED(Verdict.INCOMPLETE),
    /** Not tried, because an earlier round was not answered. */
    SKIPPED(Verdict.INCOMPLETE);

    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');
    private final Verdict verdict;

    Status(Verdict verdict) {
        this.verdict = verdict;
    }

    /** Whether the solver is to blame. */
    public boolean isFault() {
        return verdict == Verdict.FAIL;
    }

    /** Whether the solver worked on the puzzle. */
    public boolean isTried() {
        return this != UNSUPPORTED && this != SKIPPED;
    }

    @Override
    public String toString() {
        return word;
    }
}
