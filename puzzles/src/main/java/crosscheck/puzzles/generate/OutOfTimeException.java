package crosscheck.puzzles.generate;

import crosscheck.puzzles.Outcome;

/** The generator's deadline passed before it had a puzzle. */
public final class OutOfTimeException extends RuntimeException {
    private OutOfTimeException() {
        super("the generator ran out of time");
    }

    /** The outcome of a search that ended in time. */
    static Outcome unlessInTime(Outcome outcome) {
        if (outcome.stop() == Outcome.Stop.OUT_OF_TIME) {
            throw new OutOfTimeException();
        }
        return outcome;
    }
}
