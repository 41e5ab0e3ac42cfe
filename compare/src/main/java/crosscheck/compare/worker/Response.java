package crosscheck.compare.worker;

import java.io.Serializable;

/**
 * What came of a {@link Request}.
 *
 * @param clockNanos the worker's {@link ProcessorClock}, or 0 in a benchmark
 */
record Response(Result result, long clockNanos) implements Serializable {
    sealed interface Result extends Serializable {}

    record Done(Serializable value) implements Result {}

    /** The request cannot be met, for a reason that is to be thrown where it was made. */
    record Refused(RuntimeException reason) implements Result {}

    /** The process is of no more use. The last of the replies says why. */
    record Ended(Answers answers) implements Result {}
}
