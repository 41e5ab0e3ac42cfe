package crosscheck.compare.judge;

import java.util.Locale;

/** What the engines are asked of each puzzle. */
public enum Task {
    /** Find one solution. */
    SOLVE,
    /** Count to two, which tells whether the solution is unique. */
    UNIQUE,
    /** Enumerate the solutions, up to a limit. */
    COUNT;

    /** How many solutions to look for, given the limit of {@link #COUNT}. */
    public int limit(int countLimit) {
        return switch (this) {
            case SOLVE -> 1;
            case UNIQUE -> 2;
            case COUNT -> countLimit;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
