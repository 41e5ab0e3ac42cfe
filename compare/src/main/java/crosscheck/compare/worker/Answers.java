package crosscheck.compare.worker;

import crosscheck.compare.judge.Reply;
import java.io.Serializable;
import java.util.List;

/**
 * The replies to the first puzzles of a batch, on their way from a worker.
 *
 * @param position the index of the puzzle that the last reply is to, or {@link #PRACTISING}
 * @param pipeNanos the mean time so far of a round trip to its program, or 0
 */
@SuppressWarnings("ArrayRecordComponent") // It is sent once, and never compared.
record Answers(byte[] encoded, int position, long pipeNanos) implements Serializable {
    /** The position of a subject that is solving none of the puzzles that it was asked. */
    static final int PRACTISING = -1;

    Answers(List<Reply> replies, int position, long pipeNanos) {
        this(Wire.encodeReplies(replies), position, pipeNanos);
    }

    List<Reply> replies() {
        return Wire.decodeReplies(encoded);
    }
}
