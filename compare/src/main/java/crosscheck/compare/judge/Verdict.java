package crosscheck.compare.judge;

/** What a command has shown, from the best to the worst, and the exit status that tells it. */
public enum Verdict {
    PASS(0),
    /** Something is untested: we could not call it, understand it or finish it. That is neither right nor wrong. */
    INCOMPLETE(3),
    /** Bad usage, or input that cannot be used. */
    BAD_INPUT(2),
    /** A solver is at fault. */
    FAIL(1),
    /** Crosscheck or its machine is at fault. */
    BROKEN(4);

    private final int exitStatus;

    Verdict(int exitStatus) {
        this.exitStatus = exitStatus;
    }

    /** The worse of the two. */
    public Verdict and(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public int exitStatus() {
        return exitStatus;
    }

    /** The word for it, in a command that has these words for a pass and a failure. */
    public String word(String pass, String fail) {
        return this == PASS ? pass : this == FAIL ? fail : "incomplete";
    }
}
