package crosscheck.compare.benchmark.run;

import crosscheck.compare.benchmark.store.Results;
import java.nio.file.Path;

/** Where a run tells the user how far it has come. By default it shows nothing. */
public interface RaceDisplay extends AutoCloseable {
    /** The run goes on from these results, which a folder already holds. */
    default void resume(Results results, Path folder) {}

    /** Shows progress towards so many trials, until it is closed. It may then be opened again. */
    default void open(long planned) {}

    default void show(long done, String activity) {}

    /** Tells the user something, on a line of its own. */
    default void notice(String message) {}

    @Override
    default void close() {}
}
