package crosscheck.compare.runner;

import java.io.Serializable;
import java.time.Duration;

/** What a {@link Worker} asks of its process. Puzzles travel as {@link Wire} writes them. */
@SuppressWarnings("ArrayRecordComponent") // A request is sent once, and never compared.
sealed interface Request extends Serializable {
    /** Readies the subject. The value is the time of its own start, or 0. */
    record Open(Subject subject, Terms terms) implements Request {}

    /** The value is whether its timings became steady. */
    record WarmUp(byte[] puzzles, Duration cap) implements Request {}

    /** The value is the mean time so far of a round trip to its program, or 0. */
    record Ask(byte[] puzzles, Duration limit) implements Request {}

    /** The value is whether the subject has left nothing behind in the process. */
    record Reset() implements Request {}

    /** The value is the job's. */
    record Perform(Job<?> job, Duration limit) implements Request {}
}
