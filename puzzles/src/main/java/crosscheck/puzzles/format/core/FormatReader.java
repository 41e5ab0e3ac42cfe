package crosscheck.puzzles.format.core;

import java.io.IOException;

/** Reads one format, and reports to {@link Findings}. */
public interface FormatReader {
    /** Reads a little more, and says whether anything may be left. It throws if the rest cannot be read. */
    boolean advance() throws IOException;
}
