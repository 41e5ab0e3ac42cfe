package crosscheck.puzzles.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.RuleNames;
import crosscheck.puzzles.format.core.FormatReader;
import crosscheck.puzzles.format.core.Lines;
import crosscheck.puzzles.format.core.Words;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Streams the records of a file in any format that docs/formats.md lists. A malformed record is an invalid entry. A
 * file that cannot be read any further, or can be read in two ways, is a {@link BadInputException}.
 */
public final class PuzzleReader implements Iterator<Entry>, Closeable {
    private final InputStream bytes;
    private final String source;
    private final ReadOptions options;
    private final Records records;
    private @Nullable FormatReader reader;
    private @Nullable Entry upcoming;

    private PuzzleReader(InputStream bytes, String source, ReadOptions options) {
        this.bytes = bytes;
        this.source = source;
        this.options = options;
        records = new Records(source, options);
    }

    /** Reads these bytes, and closes them when it is closed. {@code source} names them in messages. */
    public static PuzzleReader open(InputStream bytes, String source, ReadOptions options) {
        return new PuzzleReader(bytes, source, options);
    }

    /** The first puzzle in this text. It is refused if the text names a rule and gives none. */
    public static Puzzle parse(String text) {
        Entry.Valid entry = first(text, ReadOptions.DEFAULT);
        if (entry.puzzle().layout().isClassic()
                && RuleNames.first(entry.unread()).isPresent()) {
            throw new BadInputException(Words.quote(entry.unread()) + " names a rule that the puzzle does not have");
        }
        return entry.puzzle();
    }

    static Entry.Valid first(String text, ReadOptions options) {
        PuzzleReader reader = open(new ByteArrayInputStream(text.getBytes(UTF_8)), "text", options);
        if (!reader.hasNext()) {
            throw new BadInputException(Words.quote(text) + " is no puzzle");
        }
        Entry entry = reader.next();
        if (entry instanceof Entry.Invalid invalid) {
            throw new BadInputException(invalid.cause());
        }
        return (Entry.Valid) entry;
    }

    @Override
    public boolean hasNext() {
        try {
            if (reader == null) {
                Lines lines = new Lines(text(unzipped(bytes)), source);
                Format format = options.format().isPresent() ? options.format().get() : FormatChoice.of(lines, options);
                reader = format.reader(lines, records);
            }
            if (upcoming == null) {
                upcoming = records.next(reader);
            }
            return upcoming != null;
        } catch (IOException e) {
            throw unreadable(e);
        } catch (UncheckedIOException e) {
            throw unreadable(requireNonNull(e.getCause()));
        }
    }

    @Override
    public Entry next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Entry entry = requireNonNull(upcoming);
        upcoming = null;
        return entry;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }

    private RuntimeException unreadable(IOException e) {
        return e instanceof ZipException || e instanceof EOFException
                ? new BadInputException(source + ": the gzip data is damaged or cut short")
                : new UncheckedIOException(new IOException(source + ": " + e.getMessage(), e));
    }

    private static InputStream unzipped(InputStream bytes) throws IOException {
        PushbackInputStream peeked = new PushbackInputStream(bytes, 2);
        byte[] magic = peeked.readNBytes(2);
        peeked.unread(magic);
        if (!Arrays.equals(magic, new byte[] {0x1f, (byte) 0x8b})) {
            return peeked;
        }
        // The JDK stops after one part of a joined gzip file unless the next is "available", which on a pipe is luck.
        InputStream everAvailable = new PushbackInputStream(peeked) {
            @Override
            public int available() {
                return 1;
            }
        };
        return new GZIPInputStream(everAvailable, 1 << 16);
    }

    private static Reader text(InputStream bytes) throws IOException {
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(marked, Objects.requireNonNullElse(marked.getBOMCharsetName(), "UTF-8"));
    }
}
