package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the records of one kind of file. A fault that leaves the rest unreadable is a {@code BadInputException}. */
interface Format {
    /** The next record, or null after the last. */
    @Nullable
    Entry next() throws IOException;

    /** Whether asking for the next record will not wait for a person or another program. */
    default boolean isReady() throws IOException {
        return true;
    }

    /** The record that this reading gives, or an invalid one that says why it was refused. */
    static Entry attempt(Origin origin, Supplier<Entry> reading) {
        try {
            return reading.get();
        } catch (BadInputException e) {
            return new Entry.Invalid(origin, String.valueOf(e.getMessage()));
        }
    }
}
