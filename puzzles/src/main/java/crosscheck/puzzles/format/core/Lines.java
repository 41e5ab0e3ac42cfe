package crosscheck.puzzles.format.core;

import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A text with line feeds for line endings: read by the line, or handed to a library as a {@link Reader}. It waits only
 * for text that is asked for, and what it gives never depends on the pieces in which the text arrives.
 */
public final class Lines extends Reader {
    /** The longest line, in characters. Any 64x64 puzzle fits, as JSON too. */
    public static final int MAX_LENGTH = 2_000_000;

    private static final int MAX_PEEK = 1 << 15;

    /** A spreadsheet's #N/A, a puzzle's #12 and # for blanks start no comment. */
    private static final String NO_COMMENT =
            "#(N/A|NAME\\?|[A-Z/0]{3,5}!)([,;\t].*)?|#\\d{1,7}[\\s,;:.].{0,99}[\\d._]{60}.*|(?=.*\\d#+\\d)[#1-9]{81}";

    public final String source;
    private final Reader text;
    private final char[] buffer = new char[8192];

    /** Text that has arrived. What is not yet taken begins at {@code start}. */
    private String chunk = "";

    private int start;
    private long number;
    private boolean afterReturn;
    private boolean binary;
    private boolean ended;

    public Lines(Reader text, String source) {
        this.text = text;
        this.source = source;
    }

    /** Whether it is a comment or a Markdown fence. */
    public static boolean isComment(String line) {
        String text = line.strip();
        return text.startsWith("#")
                ? !text.matches(NO_COMMENT)
                : text.startsWith("%") || text.startsWith("//") || text.startsWith("```");
    }

    /** The lines of a text that are neither empty nor comments. */
    public static List<String> filled(String text) {
        return text.lines().filter(line -> !line.isBlank() && !isComment(line)).toList();
    }

    /** The number of the line that was taken last. */
    public long number() {
        return number;
    }

    /** The next line, or null after the last. A comment is reported as prose, and its line is empty. */
    public @Nullable String next(Findings findings) throws IOException {
        int length = endOfLine(0, MAX_LENGTH + 1);
        number++;
        if (length > MAX_LENGTH) {
            throw new BadInputException(source + ":" + number + ": the line is longer than 2,000,000 characters");
        } else if (start == chunk.length()) {
            return null;
        }
        String line = chunk.substring(start, start + length);
        start = Math.min(start + length + 1, chunk.length());
        if (isComment(line)) {
            findings.prose(number, line);
            return "";
        }
        return line;
    }

    /** The coming text, without taking it: to the end of the first line that passes the test, or 32,768 characters besides comments. */
    public String peek(Predicate<String> isLast) throws IOException {
        for (int from = 0, limit = MAX_PEEK; ; ) {
            int end = endOfLine(from, limit);
            String line = chunk.substring(start + from, start + end);
            if (end == limit || start + end == chunk.length()) {
                return chunk.substring(start, start + end) + (end == limit ? "" : "\n");
            }
            limit += limit < MAX_LENGTH && isComment(line) ? line.length() + 1 : 0;
            from = end + 1;
            if (isLast.test(line)) {
                return chunk.substring(start, start + from);
            }
        }
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (start == chunk.length() && !ended) {
            receive();
        }
        int count = Math.min(length, chunk.length() - start);
        chunk.getChars(start, start + count, into, offset);
        start += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void close() {}

    /** Waits for the end of a line, or for the limit. All three places are counted from {@code start}. */
    private int endOfLine(int from, int limit) throws IOException {
        int feed;
        while ((feed = chunk.indexOf('\n', start + from)) < 0 && chunk.length() - start < limit && !ended) {
            receive();
        }
        return Math.min((feed < 0 ? chunk.length() : feed) - start, limit);
    }

    private void receive() throws IOException {
        if (binary) {
            throw new BadInputException(source + " is a binary file; save the puzzles as UTF-8 text or CSV");
        }
        int count = text.read(buffer);
        ended = count < 0;
        int skipped = afterReturn && count > 0 && buffer[0] == '\n' ? 1 : 0;
        String more = new String(buffer, skipped, Math.max(count, 0) - skipped);
        afterReturn = more.endsWith("\r");
        binary = more.indexOf('\0') >= 0;
        more = binary ? more.substring(0, more.indexOf('\0')) : more;
        chunk = chunk.substring(start)
                .concat(
                        more.indexOf('\r') < 0
                                ? more
                                : more.replace("\r\n", "\n").replace('\r', '\n'));
        start = 0;
    }
}
