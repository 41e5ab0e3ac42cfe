package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A text with line feeds for line endings: read by the line, or handed to a library as a {@link Reader}. It waits only
 * for text that is asked for, and what it gives never depends on the pieces in which the text arrives.
 */
final class Lines extends Reader {
    /** The longest line, in characters. Any 64x64 puzzle fits, as JSON too. */
    static final int MAX_LENGTH = 2_000_000;

    private static final int MAX_PEEK = 1 << 15;

    private final Reader text;
    private final String source;
    private final char[] buffer = new char[8192];

    /** Text that has arrived. What is not yet taken begins at {@code start}. */
    private String chunk = "";

    private Consumer<String> comments = comment -> {};
    private int start;
    private long number;
    private boolean afterReturn;
    private boolean binary;
    private boolean ended;

    Lines(Reader text, String source) {
        this.text = text;
        this.source = source;
    }

    /** Whether it is a comment or a Markdown fence. A spreadsheet's #N/A, a puzzle's #12 and # for blanks are neither. */
    static boolean isComment(String line) {
        if (line.isEmpty() || Words.isDigit(line.charAt(0)) || line.charAt(0) == '.') {
            return false;
        }
        String text = Words.strip(line);
        return text.startsWith("#")
                ? !text.matches(
                        "#(N/A|NAME\\?|[A-Z/0]{3,5}!)([,;\t].*)?|#\\d{1,7}[\\s,;:.].{0,99}[\\d._]{60}.*|(?=.*\\d#+\\d)[#1-9]{81}")
                : text.startsWith("%") || text.startsWith("//") || text.startsWith("```");
    }

    /** The lines of a text that are neither empty nor comments. */
    static List<String> filled(String text) {
        return text.lines().filter(line -> !line.isBlank() && !isComment(line)).toList();
    }

    String source() {
        return source;
    }

    /** The place of the line that was taken last. */
    Origin origin() {
        return new Origin(source, number, "");
    }

    /** The next line, which is empty for a comment; or null after the last. */
    @Nullable
    String next() throws IOException {
        String line = take(MAX_LENGTH + 1);
        number++;
        if (line != null && line.length() > MAX_LENGTH) {
            throw new BadInputException(origin() + ": the line is longer than 2,000,000 characters");
        }
        return line != null && skips(line) ? "" : line;
    }

    /** Has each comment passed on, since it may name a rule. */
    void onComment(Consumer<String> listener) {
        comments = listener;
    }

    /** Whether this part of the text is a comment, which is then accounted for. */
    boolean skips(String text) {
        boolean isComment = isComment(text) || text.startsWith("/*");
        if (isComment) {
            comments.accept(text);
        }
        return isComment;
    }

    /** The coming text, without taking it: to the end of the first line that passes the test, or 32,768 characters besides comments. */
    String peek(Predicate<String> isLast) throws IOException {
        StringBuilder seen = new StringBuilder();
        int limit = MAX_PEEK;
        for (String line = take(limit); line != null; line = take(limit - seen.length())) {
            if (seen.append(line).length() == limit) {
                break;
            }
            limit += limit < MAX_LENGTH && isComment(line) ? line.length() + 1 : 0;
            if (seen.append('\n').length() == limit || isLast.test(line)) {
                break;
            }
        }
        chunk = seen + chunk.substring(start);
        start = 0;
        return seen.toString();
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (!hasText()) {
            return -1;
        }
        int count = Math.min(length, chunk.length() - start);
        chunk.getChars(start, start + count, into, offset);
        start += count;
        return count;
    }

    @Override
    public void close() {}

    /** Takes a line and its ending, or just the first {@code limit} characters of one that has as many. */
    private @Nullable String take(int limit) throws IOException {
        StringBuilder earlier = null;
        for (int room = limit; hasText(); room = limit - earlier.length()) {
            int feed = chunk.indexOf('\n', start);
            int end = Math.min(feed < 0 ? chunk.length() : feed, start + room);
            String piece = chunk.substring(start, end);
            start = piece.length() < room && end == feed ? end + 1 : end;
            if (piece.length() == room || end == feed) {
                return earlier == null ? piece : earlier.append(piece).toString();
            }
            earlier = earlier == null ? new StringBuilder(piece) : earlier.append(piece);
        }
        return earlier == null ? null : earlier.toString();
    }

    /** Waits until there is text to take, or none will come. */
    private boolean hasText() throws IOException {
        while (start == chunk.length() && !ended) {
            if (binary) {
                throw new BadInputException(source + " is a binary file; save the puzzles as UTF-8 text or CSV");
            }
            int count = text.read(buffer);
            ended = count < 0;
            String more = new String(buffer, 0, Math.max(count, 0));
            start = afterReturn && more.startsWith("\n") ? 1 : 0;
            afterReturn = more.endsWith("\r");
            binary = more.indexOf('\0') >= 0;
            chunk = binary ? more.substring(0, more.indexOf('\0')) : more;
            chunk = chunk.indexOf('\r') < 0
                    ? chunk
                    : chunk.replace("\r\n", "\n").replace('\r', '\n');
        }
        return start < chunk.length();
    }
}
