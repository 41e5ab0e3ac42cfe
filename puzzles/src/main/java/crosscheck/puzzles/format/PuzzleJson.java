package crosscheck.puzzles.format;

import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.core.JsonValues;
import crosscheck.puzzles.format.json.ClueJson;
import crosscheck.puzzles.format.json.PuzzleObject;
import java.io.StringWriter;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;

/**
 * Writes a puzzle as one line of our JSON, and reads it back. Users store it, so it leans on no
 * default: the box is always stated, and digits are numbers unless the object lists its own symbols.
 */
public final class PuzzleJson {
    private static final String REGION_MARKS = "abcdefghijklmnopqrstuvwxyz";

    private PuzzleJson() {}

    /** The puzzle in JSON that {@code write} wrote. No other format is tried. */
    public static Puzzle read(String json) {
        return PuzzleReader.first(
                        json,
                        new ReadOptions(Optional.empty(), Optional.empty(), Optional.of(Format.JSON), Optional.empty()))
                .puzzle();
    }

    public static String write(Puzzle puzzle) {
        return write(new Entry.Valid(new Origin("", 0, ""), puzzle, plain(puzzle.layout()), Optional.empty()));
    }

    /** With the record's name, alphabet and stored solution. */
    public static String write(Entry.Valid entry) {
        Puzzle puzzle = entry.puzzle();
        String name = entry.origin().name();
        Alphabet alphabet = entry.alphabet();
        Layout layout = puzzle.layout();
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JsonValues.FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            json.writeStartObject();
            if (!name.isEmpty()) {
                json.writeStringProperty("name", name);
            }
            json.writeNumberProperty("size", layout.side());
            layout.box().ifPresent(box -> json.writeStringProperty("box", box.toString()));
            if (!alphabet.symbols().isEmpty() && !alphabet.equals(plain(layout))) {
                json.writeStringProperty("symbols", alphabet.symbols());
            }
            json.writeStringProperty("givens", alphabet.line(puzzle.givens()));
            writePencilmarks(json, puzzle);
            writeRules(json, layout);
            if (!entry.unread().isEmpty()) {
                json.writeStringProperty("unread", entry.unread());
            }
            entry.storedSolution().ifPresent(grid -> json.writeStringProperty("solution", alphabet.line(grid)));
            json.writeEndObject();
        }
        return text.toString();
    }

    private static Alphabet plain(Layout layout) {
        return layout.side() <= 9 ? Alphabet.standard(layout.side()) : Alphabet.NUMBERS;
    }

    private static void writePencilmarks(JsonGenerator json, Puzzle puzzle) {
        if (!puzzle.hasPencilmarks()) {
            return;
        }
        json.writeObjectPropertyStart("pencilmarks");
        for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
            int[] digits = Digits.toArray(puzzle.candidates(cell));
            if (digits.length != 1 && digits.length != puzzle.layout().side()) {
                json.writeName(puzzle.layout().cellName(cell)).writeArray(digits, 0, digits.length);
            }
        }
        json.writeEndObject();
    }

    private static void writeRules(JsonGenerator json, Layout layout) {
        if (!layout.hasRegions()) {
            json.writeStringProperty("box", PuzzleObject.NO_BOXES);
        } else if (layout.box().isEmpty()) {
            Alphabet marks = layout.side() <= REGION_MARKS.length() ? new Alphabet(REGION_MARKS) : Alphabet.NUMBERS;
            json.writeStringProperty(
                    "regions", marks.line(Grid.of(layout.cellCount(), cell -> layout.region(cell) + 1)));
        }
        if (!layout.variants().isEmpty()) {
            json.writeArrayPropertyStart("rules");
            layout.variants().forEach(variant -> json.writeString(variant.toString()));
            json.writeEndArray();
        }
        if (!layout.cages().isEmpty()) {
            json.writeArrayPropertyStart("cages");
            for (Cage cage : layout.cages()) {
                json.writeStartObject();
                if (cage.sum() != Cage.NO_SUM) {
                    json.writeNumberProperty("sum", cage.sum());
                }
                json.writeArrayPropertyStart("cells");
                cage.cells().forEach(cell -> json.writeString(layout.cellName(cell)));
                json.writeEndArray().writeEndObject();
            }
            json.writeEndArray();
        }
        if (!layout.otherClues().isEmpty()) {
            json.writeArrayPropertyStart("clues");
            layout.otherClues().forEach(clue -> ClueJson.write(clue, layout, json));
            json.writeEndArray();
        }
    }
}
