package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One puzzle object of our JSON. Whatever it does not know is refused, since that might be a rule. */
final class PuzzleObject {
    static final List<String> KEYS =
            List.of("name", "size", "box", "symbols", "givens", "pencilmarks", "regions", "rules", "cages", "solution");
    private static final Pattern CELL = Pattern.compile("(?i)r(\\d{1,4})c(\\d{1,4})");

    private final Map<?, ?> object;
    private final int side;

    PuzzleObject(Map<?, ?> object) {
        requireKeys(object, KEYS);
        this.object = object;
        side = whole(object.get("size"), "'size'");
        if (side < Layout.MIN_SIDE || side > Layout.MAX_SIDE) {
            throw new BadInputException(
                    "'size' must be from " + Layout.MIN_SIDE + " to " + Layout.MAX_SIDE + ", not " + side);
        }
    }

    static String name(Map<?, ?> object) {
        Object name = object.containsKey("name") ? object.get("name") : object.get("id");
        return name instanceof String || name instanceof Number ? name.toString() : "";
    }

    Entry.Valid read(Origin origin, ReadOptions options) {
        Optional<String> symbols = member("symbols").map(value -> text(value, "'symbols'"));
        Notation notation = new Notation(new ReadOptions(symbols.or(options::symbols), options.box()));
        Layout layout = regions(notation).with(variants(), cages());
        Cells givens = cells("givens").orElseGet(() -> new Cells(".".repeat(side * side), true));
        Entry.Valid entry =
                notation.read(origin, layout, givens, cells("solution").orElse(Cells.NONE));
        return member("pencilmarks")
                .map(marks -> new Entry.Valid(
                        origin, marked(entry.puzzle(), marks), entry.alphabet(), entry.storedSolution()))
                .orElse(entry);
    }

    private Layout regions(Notation notation) {
        Optional<BoxShape> box = member("box").map(value -> BoxShape.parse(text(value, "'box'")));
        if (box.isPresent() && box.get().side() != side) {
            throw new BadInputException("'box' is " + box.get() + ", which does not fit 'size' " + side);
        }
        Optional<Cells> regions = cells("regions");
        if (regions.isPresent()) {
            return Layout.jigsaw(side, regions.get().symbols().chars().toArray());
        }
        return box.map(Layout::boxes).orElseGet(() -> notation.layout(side));
    }

    private List<Variant> variants() {
        return list(member("rules").orElse(List.of()), "'rules'").stream()
                .map(rule -> Variant.named(text(rule, "a rule")))
                .toList();
    }

    private List<Cage> cages() {
        List<Cage> cages = new ArrayList<>();
        for (Object element : list(member("cages").orElse(List.of()), "'cages'")) {
            Map<?, ?> cage = map(element, "a cage");
            requireKeys(cage, List.of("sum", "cells"));
            List<?> cells = list(cage.get("cells"), "a cage's 'cells'");
            cages.add(new Cage(
                    whole(cage.get("sum"), "a cage's 'sum'"),
                    cells.stream().map(this::cell).toList()));
        }
        return cages;
    }

    private Puzzle marked(Puzzle puzzle, Object marks) {
        long[] candidates = puzzle.candidates();
        map(marks, "'pencilmarks'").forEach((name, digits) -> {
            int cell = cell(name);
            long listed = 0;
            for (Object element : list(digits, "the pencilmarks of " + name)) {
                int digit = whole(element, "a pencilmark of " + name);
                if (digit < 1 || digit > side) {
                    throw new BadInputException(
                            name + " has pencilmark " + digit + ", but the digits are 1 to " + side);
                }
                listed |= Digits.of(digit);
            }
            candidates[cell] &= listed;
        });
        return Puzzle.ofCandidates(puzzle.layout(), candidates);
    }

    private int cell(Object name) {
        Matcher place = CELL.matcher(name.toString().strip());
        if (!place.matches()) {
            throw new BadInputException(Words.quote(name.toString()) + " is not a cell; write one as r1c1");
        }
        int row = Integer.parseInt(place.group(1));
        int column = Integer.parseInt(place.group(2));
        if (row < 1 || row > side || column < 1 || column > side) {
            throw new BadInputException("the cell " + place.group() + " is off the " + side + "x" + side + " board");
        }
        return (row - 1) * side + column - 1;
    }

    private Optional<Cells> cells(String key) {
        try {
            return member(key).map(BoardSearch::cells);
        } catch (BadInputException e) {
            throw new BadInputException("in '" + key + "', " + e.getMessage());
        }
    }

    /** A key that is null counts as absent. */
    private Optional<Object> member(String key) {
        return Optional.<Object>ofNullable(object.get(key)).filter(value -> !value.equals(JsonValues.NULL));
    }

    private static void requireKeys(Map<?, ?> object, List<String> keys) {
        for (Object key : object.keySet()) {
            if (!keys.contains(key.toString())) {
                throw new BadInputException(
                        "unknown key " + Words.quote(key.toString()) + "; the keys are " + String.join(", ", keys));
            }
        }
    }

    private static int whole(@Nullable Object value, String what) {
        if (value instanceof Number number && number.doubleValue() == number.intValue()) {
            return number.intValue();
        }
        if (value instanceof String text && text.length() < 10 && Words.isNumber(text)) {
            return Integer.parseInt(text);
        }
        throw mismatch(value, what, "a whole number");
    }

    private static String text(Object value, String what) {
        if (value instanceof String text) {
            return text.strip();
        }
        throw mismatch(value, what, "a string");
    }

    private static List<?> list(@Nullable Object value, String what) {
        if (value instanceof List<?> list) {
            return list;
        }
        throw mismatch(value, what, "an array");
    }

    private static Map<?, ?> map(Object value, String what) {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw mismatch(value, what, "an object");
    }

    private static BadInputException mismatch(@Nullable Object value, String what, String kind) {
        return new BadInputException(
                value == null
                        ? what + " is missing"
                        : what + " must be " + kind + ", not " + Words.quote(value.toString()));
    }
}
