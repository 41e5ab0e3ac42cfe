package crosscheck.compare.worker;

/** What a solver says of a puzzle in place of a grid. */
public enum Counting {
    /** It gives a grid. */
    NONE(""),
    EXISTENCE("as a test of whether there is a solution"),
    /** Its "no" is passed on as two solutions or more, although it may mean none. */
    UNIQUENESS("as a test of whether the solution is unique"),
    /** The number of solutions. It may stop at a limit of its own. */
    NUMBER("as a counter");

    /** Counts are checked up to this many. */
    public static final int MOST = 5000;

    private final String phrase;

    Counting(String phrase) {
        this.phrase = phrase;
    }

    @Override
    public String toString() {
        return phrase;
    }
}
