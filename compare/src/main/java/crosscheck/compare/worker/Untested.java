package crosscheck.compare.worker;

/** No way to call a solver was found, so it is neither right nor wrong. */
public final class Untested extends RuntimeException {
    private final String advice;

    /**
     * @param why one line, with the nearest miss
     * @param advice what the user can do, in as many lines as that takes
     */
    public Untested(String why, String advice) {
        super(why);
        this.advice = advice;
    }

    public String advice() {
        return advice;
    }
}
