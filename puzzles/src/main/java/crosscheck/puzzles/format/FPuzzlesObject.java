package crosscheck.puzzles.format;

import static crosscheck.puzzles.format.Members.elements;
import static crosscheck.puzzles.format.Members.list;
import static crosscheck.puzzles.format.Members.map;
import static crosscheck.puzzles.format.Members.optional;
import static crosscheck.puzzles.format.Members.whole;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.clue.ExtraRegion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle in the JSON of f-puzzles. Only what is marked as given belongs to the puzzle: other digits and marks are a
 * player's. A key that is not known is refused, since it might be a rule.
 */
final class FPuzzlesObject {
    private static final Set<String> NO_RULES = Set.of(
            "size",
            "grid",
            "title",
            "author",
            "ruleset",
            "solution",
            "successMessage",
            "highlightConflicts",
            "disabledlogic",
            "truecandidatesoptions",
            "fogofwar",
            "foglight");
    private static final Set<String> DRAWINGS = Set.of("line", "rectangle", "circle", "text", "cage");
    private static final Set<String> CELL_KEYS = Set.of(
            "value",
            "given",
            "region",
            "givenPencilMarks",
            "centerPencilMarks",
            "cornerPencilMarks",
            "candidates",
            "highlight");
    private static final Set<String> CELL_DRAWINGS = Set.of("c", "cArray", "parity");
    private static final int NO_REGION = -1;

    private final Map<?, ?> object;
    private final int side;
    private final List<Map<?, ?>> cells = new ArrayList<>();

    FPuzzlesObject(Map<?, ?> object) {
        this.object = object;
        side = PuzzleObject.side(object);
        List<?> rows = list(object.get("grid"), "'grid'");
        for (Object row : rows) {
            if (rows.size() != side || list(row, "a row of 'grid'").size() != side) {
                throw new BadInputException("'grid' needs " + side + " rows of " + side + " cells, as 'size' says");
            }
            list(row, "a row of 'grid'").forEach(cell -> cells.add(map(cell, "a cell of 'grid'")));
        }
    }

    /** Whether the object has a size, and a grid with an object for each cell. */
    static boolean isMarked(Map<?, ?> object) {
        return object.containsKey("size")
                && object.get("grid") instanceof List<?> rows
                && !rows.isEmpty()
                && rows.get(0) instanceof List<?> row
                && !row.isEmpty()
                && row.get(0) instanceof Map;
    }

    Entry.Valid read(Origin origin) {
        CellNames names = new CellNames(board());
        FPuzzlesClues clues = new FPuzzlesClues(names, object);
        for (Map.Entry<?, ?> member : object.entrySet()) {
            String key = member.getKey().toString();
            if (!NO_RULES.contains(key) && !DRAWINGS.contains(key) && isSet(member.getValue())) {
                clues.read(key);
            }
        }
        for (Object cage : elements(object, "cage")) {
            // Some solvers read a drawn cage with such a value as a digital root.
            if (map(cage, "a cage").get("value") instanceof String value && value.matches("(?s).*DR\\d.*")) {
                throw FPuzzlesClues.unknown("cage " + value);
            }
        }
        Layout layout = names.board().plus(clues.found());
        long[] candidates = IntStream.range(0, cells.size())
                .mapToLong(cell -> candidates(cells.get(cell), layout.cellName(cell)))
                .toArray();
        String title =
                optional(object, "title").map(Object::toString).map(Title::name).orElse("");
        return new Entry.Valid(
                origin.named(title),
                Puzzle.ofCandidates(layout, candidates),
                Alphabet.standard(side),
                solution(),
                unread());
    }

    private static boolean isSet(@Nullable Object value) {
        return value != null && !List.of(false, JsonValues.NULL, List.of()).contains(value);
    }

    /** A cell names its region only where that differs from the usual one. On a prime side, those are the rows. */
    private Layout board() {
        Layout usual = BoxShape.squarest(side).map(Layout::boxes).orElseGet(() -> Layout.latin(side));
        int[] marks = IntStream.range(0, cells.size())
                .map(cell -> cells.get(cell).containsKey("region")
                        ? optional(cells.get(cell), "region")
                                .map(region -> whole(region, "a 'region'"))
                                .orElse(NO_REGION)
                        : usual.region(cell))
                .toArray();
        if (IntStream.range(0, marks.length).allMatch(cell -> marks[cell] == usual.region(cell))) {
            return usual;
        }
        if (Arrays.stream(marks).allMatch(mark -> mark != NO_REGION)) {
            Layout jigsaw = Layout.jigsaw(side, marks);
            return IntStream.rangeClosed(2, side / 2)
                    .filter(rows -> side % rows == 0)
                    .mapToObj(rows -> Layout.boxes(new BoxShape(rows, side / rows)))
                    .filter(boxes -> boxes.regions().equals(jigsaw.regions()))
                    .findFirst()
                    .orElse(jigsaw);
        }
        return Layout.latin(side)
                .plus(Arrays.stream(marks)
                        .filter(mark -> mark != NO_REGION)
                        .distinct()
                        .mapToObj(mark -> new ExtraRegion(IntStream.range(0, marks.length)
                                .filter(cell -> marks[cell] == mark)
                                .boxed()
                                .toList()))
                        .toList());
    }

    private long candidates(Map<?, ?> cell, String name) {
        for (Object key : cell.keySet()) {
            if (!CELL_KEYS.contains(key) && !CELL_DRAWINGS.contains(key) && isSet(cell.get(key))) {
                throw FPuzzlesClues.unknown(name + " " + key);
            }
        }
        if (isSet(cell.get("given")) && isSet(cell.get("value"))) {
            int given = whole(cell.get("value"), "the given of " + name);
            if (given < 1 || given > side) {
                throw new BadInputException(name + " holds " + given + ", but the digits are 1 to " + side);
            }
            return Digits.of(given);
        }
        List<?> marks = elements(cell, "givenPencilMarks");
        return marks.isEmpty() ? Digits.upTo(side) : PuzzleObject.pencilmarks(marks, name, side);
    }

    /** Setters also store a part of the solution, or one with letters for cells that are not checked. Those are left. */
    private Optional<Grid> solution() {
        List<String> digits = object.get("solution") instanceof List<?> list
                ? list.stream().map(Object::toString).toList()
                : List.of();
        return Optional.of(digits)
                .filter(all -> all.size() == cells.size() && all.stream().allMatch(digit -> digit.matches("[1-9]\\d?")))
                .map(all -> Grid.of(all.size(), cell -> Integer.parseInt(all.get(cell))));
    }

    private String unread() {
        boolean prose = isSet(object.get("ruleset"));
        boolean drawings = DRAWINGS.stream().map(object::get).anyMatch(FPuzzlesObject::isSet)
                || cells.stream()
                        .flatMap(cell -> CELL_DRAWINGS.stream().map(cell::get))
                        .anyMatch(FPuzzlesObject::isSet);
        return prose && drawings ? "prose and drawings" : prose ? "prose" : drawings ? "drawings" : "";
    }
}
