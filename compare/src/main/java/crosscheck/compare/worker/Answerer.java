package crosscheck.compare.worker;

import crosscheck.compare.judge.Reply;
import crosscheck.puzzles.Puzzle;
import java.util.List;
import java.util.OptionalLong;

/** The engine's side of a worker. */
sealed interface Answerer permits SolverAnswerer, ProgramAnswerer {
    /** After this long a worker reports, so that a crash loses little and few solutions pile up. */
    long SLICE_NANOS = 250_000_000;

    /** Practises, and returns whether its timings became steady. */
    boolean warmUp();

    /** Replies to the first puzzles: at least one, and as many as fit in a slice of time. */
    List<Reply> answerSome(List<Puzzle> puzzles);

    /** The time that it took to start, beyond its JVM's. Absent if it is the JVM's start that counts. */
    default OptionalLong ownStartNanos() {
        return OptionalLong.empty();
    }

    /** The peak memory of whatever does the solving, or 0 if that is unknown. */
    long peakBytes();
}
