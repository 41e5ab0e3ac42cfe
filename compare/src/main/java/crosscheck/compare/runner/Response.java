package crosscheck.compare.runner;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.runner.process.Link;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of a {@link Request}.
 *
 * @param value its result, or the {@link BadInputException} that refused it
 * @param last whether the process is of no more use. The last reply then says why.
 * @param position the index of the puzzle that it was working on, or {@link #PRACTISING}
 */
record Response(List<Reply> replies, @Nullable Serializable value, boolean last, int position) {
    /** The position of a subject that is solving none of the puzzles that it was asked. */
    static final int PRACTISING = -1;

    static Response of(Serializable value) {
        return new Response(List.of(), value, false, 0);
    }

    Reply lastReply() {
        return replies.get(replies.size() - 1);
    }

    /** Whether the subject's process, or the program that it runs, has died. */
    boolean isDeath() {
        return !replies.isEmpty() && lastReply().ending().isDeath();
    }

    void send(Link link) throws IOException {
        link.send(Wire.encodeReplies(replies));
        link.sendObject(new Serializable[] {value, last, position});
    }

    static Response receive(Link link) throws IOException {
        List<Reply> replies = Wire.decodeReplies(link.receive());
        Serializable[] rest = link.receiveObject(Serializable[].class);
        return new Response(replies, rest[0], (Boolean) rest[1], (Integer) rest[2]);
    }
}
