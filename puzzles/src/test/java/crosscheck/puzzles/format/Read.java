package crosscheck.puzzles.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Variant;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads a whole file, for tests. */
final class Read {
    static final String ONE = "6..3....59...67..28.245..1.5.1....2....2.3....2........9.5.1.38..49285.....7...4.";
    static final String ONE_SOLVED =
            "617382495945167382832459617581674923769213854423895176296541738374928561158736249";
    static final String TWO = "1....325.6.27..4.....652.....627...8..83.....9.3....7.....9..232...378..3..1..6..";

    private Read() {}

    static List<Entry> entries(byte[] bytes, ReadOptions options) {
        List<Entry> entries = new ArrayList<>();
        PuzzleReader.open(new ByteArrayInputStream(bytes), "f", options).forEachRemaining(entries::add);
        return entries;
    }

    /** Each record as its givens, with "=" and any stored solution, or as "invalid", its place and its cause. */
    static List<String> records(String text, ReadOptions options) {
        return entries(text.getBytes(UTF_8), options).stream().map(Read::show).toList();
    }

    static List<String> records(String text) {
        return records(text, ReadOptions.DEFAULT);
    }

    static String show(Entry entry) {
        if (entry instanceof Entry.Valid valid) {
            return valid.alphabet().line(valid.puzzle().givens())
                    + valid.storedSolution()
                            .map(grid -> "=" + valid.alphabet().line(grid))
                            .orElse("");
        }
        return "invalid " + entry.origin() + ": " + ((Entry.Invalid) entry).cause();
    }

    /** The cells in rows of this width, with this between cells. */
    static String rows(String cells, int width, String between) {
        return IntStream.range(0, cells.length() / width)
                .mapToObj(row -> String.join(
                                between,
                                cells.substring(row * width, (row + 1) * width).split("")) + "\n")
                .collect(joining());
    }

    static List<Puzzle> puzzles(String text) {
        return entries(text.getBytes(UTF_8), ReadOptions.DEFAULT).stream()
                .map(entry -> entry.orThrow().puzzle())
                .toList();
    }

    static ReadOptions variants(Variant... variants) {
        return new ReadOptions(Optional.empty(), Optional.empty(), Optional.empty(), Optional.of(Set.of(variants)));
    }

    static ReadOptions format(Format format) {
        return new ReadOptions(Optional.empty(), Optional.empty(), Optional.of(format), Optional.empty());
    }

    static ReadOptions box(String shape) {
        return new ReadOptions(Optional.empty(), Optional.of(BoxShape.parse(shape)));
    }

    static ReadOptions symbols(String symbols) {
        return new ReadOptions(Optional.of(symbols), Optional.empty());
    }
}
