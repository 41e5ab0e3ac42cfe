package crosscheck.compare.teach;

import java.util.Locale;

/** How a model compares with the rules. One that is both too weak and too strong is called too weak. */
public enum Verdict {
    EXACT,
    /** It accepts a grid that breaks a rule. */
    TOO_WEAK,
    /** It rejects a valid grid. */
    TOO_STRONG,
    /** Time ran out before a counter-example or a proof was found. */
    INCOMPLETE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
