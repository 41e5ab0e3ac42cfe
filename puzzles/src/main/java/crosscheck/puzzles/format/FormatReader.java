package crosscheck.puzzles.format;

import java.io.IOException;

/** Reads one format. It accounts to {@link Records} for all of its input: as boards, as titles or as faults. */
interface FormatReader {
    /**
     * Reads a little more, and says whether anything may be left.
     *
     * @throws BadInputException if the rest cannot be read
     */
    boolean advance() throws IOException;
}
