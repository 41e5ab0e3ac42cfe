package crosscheck.compare.engines;

import java.io.IOException;

/** What is done with each of a series of things. It may write, or wait for room. */
public interface Receiver<T> {
    void accept(T thing) throws IOException, InterruptedException;
}
