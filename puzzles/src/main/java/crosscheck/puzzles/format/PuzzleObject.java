package crosscheck.puzzles.format;

import static crosscheck.puzzles.format.Members.elements;
import static crosscheck.puzzles.format.Members.list;
import static crosscheck.puzzles.format.Members.map;
import static crosscheck.puzzles.format.Members.optional;
import static crosscheck.puzzles.format.Members.requireKeys;
import static crosscheck.puzzles.format.Members.text;
import static crosscheck.puzzles.format.Members.whole;
import static crosscheck.puzzles.format.Members.within;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One puzzle object of our JSON. Whatever it does not know is refused, since that might be a rule. */
final class PuzzleObject {
    static final List<String> KEYS = List.of(
            "name",
            "size",
            "box",
            "symbols",
            "givens",
            "pencilmarks",
            "regions",
            "rules",
            "cages",
            "clues",
            "unread",
            "solution");

    /** What stands under 'box' for a Latin square. */
    static final String NO_BOXES = "none";

    private final Map<?, ?> object;
    private final int side;

    PuzzleObject(Map<?, ?> object) {
        requireKeys(object, KEYS);
        this.object = object;
        side = side(object);
    }

    /** Whether the object shows that it is ours. Other people's objects have a size too, and a board under 'clues'. */
    static boolean isMarked(Map<?, ?> object) {
        return object.containsKey("size")
                && (object.containsKey("givens")
                        || (object.get("clues") instanceof List<?> clues
                                && clues.stream().allMatch(Map.class::isInstance)));
    }

    static int side(Map<?, ?> object) {
        int side = whole(object.get("size"), "'size'");
        if (side < Layout.MIN_SIDE || side > Layout.MAX_SIDE) {
            throw new BadInputException(
                    "'size' must be from " + Layout.MIN_SIDE + " to " + Layout.MAX_SIDE + ", not " + side);
        }
        return side;
    }

    static String name(Map<?, ?> object) {
        Object name = object.containsKey("name") ? object.get("name") : object.get("id");
        return name instanceof String || name instanceof Number ? name.toString() : "";
    }

    Entry.Valid read(Origin origin, ReadOptions options) {
        Optional<String> symbols = optional(object, "symbols").map(value -> text(value, "'symbols'"));
        Notation notation = new Notation(new ReadOptions(symbols.or(options::symbols), options.box()));
        CellNames names = new CellNames(board(notation));
        Layout layout = names.board().withClues(clues(names));
        Cells givens = cells("givens").orElseGet(() -> new Cells(".".repeat(side * side), true));
        Entry.Valid entry =
                notation.read(origin, layout, givens, cells("solution").orElse(Cells.NONE));
        Puzzle puzzle = optional(object, "pencilmarks")
                .map(marks -> marked(entry.puzzle(), marks, names))
                .orElse(entry.puzzle());
        String unread =
                optional(object, "unread").map(value -> text(value, "'unread'")).orElse("");
        return new Entry.Valid(origin, puzzle, entry.alphabet(), entry.storedSolution(), unread);
    }

    private Layout board(Notation notation) {
        Optional<String> shape = optional(object, "box").map(value -> text(value, "'box'"));
        Optional<BoxShape> box =
                shape.filter(text -> !text.equalsIgnoreCase(NO_BOXES)).map(BoxShape::parse);
        if (box.isPresent() && box.get().side() != side) {
            throw new BadInputException("'box' is " + box.get() + ", which does not fit 'size' " + side);
        }
        Optional<Cells> regions = cells("regions");
        if (regions.isPresent()) {
            return Layout.jigsaw(side, regions.get().symbols().chars().toArray());
        }
        return box.map(Layout::boxes).orElseGet(() -> shape.isPresent() ? Layout.latin(side) : notation.layout(side));
    }

    private List<Clue> clues(CellNames names) {
        List<Clue> clues = new ArrayList<>();
        elements(object, "rules").forEach(rule -> clues.add(Variant.named(text(rule, "a rule"))));
        elements(object, "cages").forEach(cage -> clues.add(cage(map(cage, "a cage"), names)));
        int number = 0;
        for (Object element : elements(object, "clues")) {
            Map<?, ?> clue = map(element, "a clue");
            String type = optional(clue, ClueJson.TYPE)
                    .map(name -> " " + Words.quote(name.toString()))
                    .orElse("");
            clues.add(within("clue " + ++number + type, () -> ClueJson.read(clue, names)));
        }
        return clues;
    }

    private static Cage cage(Map<?, ?> cage, CellNames names) {
        requireKeys(cage, List.of("sum", "cells"));
        Optional<Integer> sum = optional(cage, "sum").map(value -> whole(value, "a cage's 'sum'"));
        if (sum.equals(Optional.of(Cage.NO_SUM))) {
            throw new BadInputException("a cage has sum 0; for a cage without a sum, leave the key out");
        }
        return new Cage(sum.orElse(Cage.NO_SUM), names.cells(cage.get("cells"), "a cage's 'cells'"));
    }

    private static Puzzle marked(Puzzle puzzle, Object marks, CellNames names) {
        long[] candidates = puzzle.candidates();
        map(marks, "'pencilmarks'")
                .forEach((name, digits) -> candidates[names.cell(name)] &=
                        pencilmarks(digits, name, names.board().side()));
        return Puzzle.ofCandidates(puzzle.layout(), candidates);
    }

    /** The set of {@link Digits} in an array of numbers. */
    static long pencilmarks(Object digits, Object cellName, int side) {
        long listed = 0;
        for (Object element : list(digits, "the pencilmarks of " + cellName)) {
            int digit = whole(element, "a pencilmark of " + cellName);
            if (digit < 1 || digit > side) {
                throw new BadInputException(
                        cellName + " has pencilmark " + digit + ", but the digits are 1 to " + side);
            }
            listed |= Digits.of(digit);
        }
        return listed;
    }

    private Optional<Cells> cells(String key) {
        return within("'" + key + "'", () -> optional(object, key).map(BoardSearch::cells));
    }
}
