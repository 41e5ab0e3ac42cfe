package crosscheck.compare.benchmark.report;

import crosscheck.compare.judge.Status;
import java.util.List;

/**
 * A status other than an answer, in the words of each view.
 *
 * @param heading of its column
 * @param key in the JSON
 * @param phrase what an engine did, to be followed by some puzzles
 */
record Shortfall(Status status, String heading, String key, String phrase) {
    static final List<Shortfall> ALL = List.of(
            new Shortfall(Status.TIMEOUT, "time-outs", "timeouts", "ran out of time on"),
            new Shortfall(Status.WRONG, "wrong", "wrong", "was wrong on"),
            new Shortfall(Status.CRASH, "crashes", "crashes", "crashed on"),
            new Shortfall(Status.OUT_OF_MEMORY, "out of memory", "outOfMemory", "ran out of memory on"),
            new Shortfall(Status.KILLED, "killed", "killed", "was killed from outside on"),
            new Shortfall(Status.NOT_UNDERSTOOD, "not understood", "notUnderstood", "gave output not understood on"),
            new Shortfall(Status.UNSUPPORTED, "unsupported", "unsupported", "does not support"));
}
