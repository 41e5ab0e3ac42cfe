package crosscheck.compare.worker;

import java.io.IOException;
import java.io.Serializable;

/** Work with a user's code, other than answering puzzles, that a {@link Worker} guards in the same way. */
public interface Job<T extends Serializable> extends Serializable {
    /** Runs in the worker. */
    T run() throws IOException;
}
