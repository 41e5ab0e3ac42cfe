package crosscheck.compare.worker;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.List;

/** A {@link Subject} at work, inside its worker: puzzles in, replies out. */
public interface Answerer {
    /** Replies to the first puzzle, and to more if it takes them together. */
    List<Reply> answer(List<Puzzle> puzzles, Duration limit);

    /** Forgets every puzzle so far: the next one meets newly loaded classes, or a new run of the program. */
    void reset();

    /** How long a call of {@link #answer} may take before it counts as stuck. */
    Duration patience(Duration limit);

    /** The time that it takes to start, or 0 if that is the worker's own start. */
    default long ownStartNanos() {
        return 0;
    }

    /** The mean time so far of a round trip through pipes, which it takes off each time. */
    default long pipeNanos() {
        return 0;
    }

    /** Whether its replies have their processor time. If not, the worker shares out that of each turn. */
    default boolean measuresItself() {
        return false;
    }

    /** Warms up on one puzzle, and returns whether that is worth doing again. */
    default boolean practise(List<Puzzle> one, Duration limit) {
        Ending ending = answer(one, limit).get(0).ending();
        return ending != Ending.UNSUPPORTED && ending != Ending.LACKED && ending != Ending.NOT_UNDERSTOOD;
    }
}
