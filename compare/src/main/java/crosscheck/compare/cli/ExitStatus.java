package crosscheck.compare.cli;

/** What the program tells the shell. Where several apply, the first of 1, 2 and 3 wins. */
final class ExitStatus {
    static final int OK = 0;
    /** A wrong answer, a crash, or answers that contradict each other. */
    static final int WRONG = 1;

    static final int BAD_INPUT = 2;
    /** Something is unknown, as after a time-out. */
    static final int INCOMPLETE = 3;

    private ExitStatus() {}
}
