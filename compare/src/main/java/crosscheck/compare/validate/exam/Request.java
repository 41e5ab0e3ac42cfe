package crosscheck.compare.validate.exam;

import java.io.Serializable;
import java.time.Duration;

/** What an {@link Examinee} asks of its child. */
sealed interface Request extends Serializable {
    /** Puzzles follow. The child says whether it could begin a sitting of them afresh. */
    record Begin() implements Request {}

    /** The child sends its reply to the next puzzle, and its notes. */
    record Next(Duration limit) implements Request {}

    /** A puzzle and its solution follow. The child sends its {@link Sighting}. */
    record Observe(Duration limit) implements Request {}
}
