package crosscheck.puzzles.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Streams the records of a file with one puzzle per line. */
public final class PuzzleReader implements Iterator<Entry>, Closeable {
    private static final List<Integer> SIDES = List.of(4, 6, 9, 12, 16, 25);

    private final BufferedReader text;
    private final Iterator<Entry> entries;

    private PuzzleReader(InputStream bytes, String source, ReadOptions options) {
        text = new BufferedReader(new InputStreamReader(bytes, UTF_8));
        Lines lines = new Lines(text, source);
        entries = Stream.generate(new Supplier<Optional<Entry>>() {
                    private @Nullable Format format;

                    @Override
                    public Optional<Entry> get() {
                        try {
                            if (format == null) {
                                format = choose(lines, options);
                            }
                            return Optional.ofNullable(format.next());
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    }
                })
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .iterator();
    }

    private static Format choose(Lines lines, ReadOptions options) throws IOException {
        String opening = lines.opening().strip();
        if (opening.startsWith("{") || opening.startsWith("[")) {
            return new JsonFormat(lines, options, false);
        }
        if (opening.contains("array2d")) {
            return new CodeFormat(lines, new Notation(options));
        }
        return () -> {
            Line line = lines.next();
            while (line != null && line.isEmpty()) {
                line = lines.next();
            }
            return line == null
                    ? null
                    : entry(
                            new Origin(lines.source(), line.number(), ""),
                            line.text().strip().split("[\\s:]", 2)[0],
                            options);
        };
    }

    /** Reads these bytes, and closes them when it is closed. {@code source} names them in messages. */
    public static PuzzleReader open(InputStream bytes, String source, ReadOptions options) {
        return new PuzzleReader(bytes, source, options);
    }

    /** The first puzzle in this text. */
    public static Puzzle parse(String text) {
        PuzzleReader reader = open(new ByteArrayInputStream(text.getBytes(UTF_8)), "text", ReadOptions.DEFAULT);
        Entry entry = reader.next();
        if (entry instanceof Entry.Invalid invalid) {
            throw new BadInputException(invalid.cause());
        }
        return ((Entry.Valid) entry).puzzle();
    }

    private static Entry entry(Origin origin, String cells, ReadOptions options) {
        int side = (int) Math.sqrt(cells.length());
        if (side * side != cells.length() || !SIDES.contains(side)) {
            return new Entry.Invalid(origin, "found " + cells.length() + " cells; a 9x9 puzzle has 81");
        }
        Alphabet alphabet = options.symbols().map(Alphabet::new).orElse(Alphabet.standard(side));
        byte[] givens = new byte[cells.length()];
        for (int cell = 0; cell < givens.length; cell++) {
            char symbol = cells.charAt(cell);
            givens[cell] = (byte) (alphabet.symbols().indexOf(symbol) + 1);
            if (givens[cell] == 0 && symbol != '.' && symbol != '0') {
                return new Entry.Invalid(origin, "'" + symbol + "' is neither a digit nor a blank");
            }
        }
        Layout layout = options.box().map(Layout::boxes).orElse(Layout.classic(side));
        return new Entry.Valid(origin, Puzzle.of(layout, Grid.of(givens)), alphabet, Optional.empty());
    }

    @Override
    public boolean hasNext() {
        return entries.hasNext();
    }

    @Override
    public Entry next() {
        return entries.next();
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
