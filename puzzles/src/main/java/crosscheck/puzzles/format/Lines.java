package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines of a text, without its comments. It can look ahead, and can tell whether that would mean waiting. */
final class Lines {
    /** The longest line, in characters. Any 64x64 puzzle fits, as JSON too. */
    static final int MAX_LENGTH = 2_000_000;

    private final Reader text;
    private final String source;
    private final ArrayDeque<Line> ahead = new ArrayDeque<>();
    private final char[] buffer = new char[8192];

    /** Text that has been read, in which the next line starts at {@code start}. */
    private String chunk = "";

    private int start;
    private long number;
    private boolean afterReturn;
    private boolean ended;

    Lines(Reader text, String source) {
        this.text = text;
        this.source = source;
    }

    String source() {
        return source;
    }

    /** The next line, or null after the last. */
    @Nullable
    Line next() throws IOException {
        return ahead.isEmpty() ? read(true) : ahead.poll();
    }

    /** Puts back lines that were just taken. */
    void unread(List<Line> taken) {
        for (int i = taken.size() - 1; i >= 0; i--) {
            ahead.push(taken.get(i));
        }
    }

    /** Whether a line that is not empty has begun to arrive. At a terminal or on a slow pipe, one may yet come. */
    boolean hasMoreNow() throws IOException {
        for (Line line : ahead) {
            if (!line.isEmpty()) {
                return true;
            }
        }
        for (Line line = read(false); line != null; line = read(false)) {
            if (!line.isEmpty() || ahead.isEmpty() || !ahead.getLast().isEmpty()) {
                ahead.add(line);
            }
            if (!line.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** The start of the text, before any line is taken, however long its first line is. */
    String opening() throws IOException {
        while (chunk.length() < 64 && chunk.indexOf('\n') < 0 && !ended) {
            fill();
        }
        return chunk;
    }

    /** The number of the line that {@link #rest} starts with. */
    long nextNumber() {
        return ahead.isEmpty() ? number + 1 : ahead.getFirst().number();
    }

    /** All that is left, for a library that reads text itself. Lines keep their numbers. */
    Reader rest() {
        StringBuilder taken = new StringBuilder();
        long at = nextNumber();
        for (Line line : ahead) {
            taken.append("\n".repeat((int) (line.number() - at))).append(line.text());
            at = line.number();
        }
        taken.append("\n".repeat((int) (number + 1 - at))).append(chunk, start, chunk.length());
        ahead.clear();
        return new Rest(new StringReader(taken.toString()));
    }

    private @Nullable Line read(boolean mayWait) throws IOException {
        while (true) {
            int end = chunk.indexOf('\n', start);
            if ((end < 0 ? chunk.length() : end) - start > MAX_LENGTH) {
                throw new BadInputException(
                        source + ":" + (number + 1) + ": the line is longer than 2,000,000 characters");
            }
            if (end >= 0) {
                Line line = new Line(++number, chunk.substring(start, end));
                start = end + 1;
                if (!line.isComment()) {
                    return line;
                }
            } else if (ended || !(mayWait || start < chunk.length() || text.ready())) {
                return null;
            } else {
                fill();
            }
        }
    }

    /** Reads more, and writes every line ending as a line feed. */
    private void fill() throws IOException {
        int count = text.read(buffer);
        ended = count < 0;
        String more = ended ? (start < chunk.length() ? "\n" : "") : new String(buffer, 0, count);
        if (more.indexOf('\0') >= 0) {
            throw new BadInputException(source + " is a binary file; save the puzzles as UTF-8 text or CSV");
        }
        boolean halfEnding = afterReturn && !ended && more.startsWith("\n");
        afterReturn = more.endsWith("\r");
        if (more.indexOf('\r') >= 0) {
            more = more.replace("\r\n", "\n").replace('\r', '\n');
        }
        chunk = chunk.substring(start).concat(halfEnding ? more.substring(1) : more);
        start = 0;
    }

    /** Hands on what has been read before it reads more, so that a line is answered as it arrives. */
    private final class Rest extends Reader {
        private Reader known;

        Rest(Reader known) {
            this.known = known;
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            int count = known.read(into, offset, length);
            while (count < 0 && !ended) {
                chunk = "";
                start = 0;
                fill();
                known = new StringReader(chunk);
                count = known.read(into, offset, length);
            }
            return count;
        }

        @Override
        public void close() {}
    }
}
