package crosscheck.puzzles.format;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The kinds of file that can be read. Where two read a file equally well, the earlier is chosen. */
public enum Format {
    FPUZZLES,
    JSON,
    ARRAYS,
    CSV,
    SHEET,
    HODOKU,
    JSUDOKU,
    SPACES,
    LINES,
    GRID;

    /** The formats that are nothing but cells, and so have no mark. */
    static final List<Format> UNMARKED = List.of(LINES, GRID);

    /** Whether a file's first lines show this format's mark, such as a brace or a header. */
    boolean isMarkedIn(List<String> opening) {
        return switch (this) {
            case FPUZZLES -> opening.stream().anyMatch(LinkReader::isMarked);
            case JSON -> JsonReader.isMarkedIn(opening);
            case ARRAYS -> ArrayReader.isMarkedIn(opening);
            case CSV -> TableReader.delimiter(opening).isPresent();
            case SHEET -> SheetReader.delimiter(opening).isPresent();
            case HODOKU -> opening.stream().anyMatch(HodokuReader::isMarked);
            case JSUDOKU -> opening.stream().anyMatch(JSudokuReader::isMarked);
            case SPACES -> SpacesReader.isMarkedIn(opening);
            case LINES, GRID -> false;
        };
    }

    FormatReader reader(Lines lines, Records records) throws IOException {
        lines.onComment(text -> records.heed(lines.origin(), text));
        return switch (this) {
            case FPUZZLES -> new LinkReader(lines, records);
            case JSON -> new JsonReader(lines, records);
            case ARRAYS -> new ArrayReader(lines, records);
            case CSV -> new TableReader(lines, records);
            case SHEET -> new SheetReader(lines, records);
            case HODOKU -> new HodokuReader(lines, records);
            case JSUDOKU -> new JSudokuReader(lines, records);
            case LINES -> new LineReader(lines, records);
            case GRID -> new GridReader(lines, records);
            case SPACES -> new SpacesReader(lines, records);
        };
    }

    /** The name that users write. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
