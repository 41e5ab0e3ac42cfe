package crosscheck.puzzles.format;

import static java.util.Objects.requireNonNull;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the boards in a value of JSON or of program text, under whatever keys. A key is the title of its board. Plain
 * facts beside the boards are passed over, but a member that could be a rule refuses its whole object.
 */
record BoardSearch(Records records) {
    void read(Origin origin, Object value) {
        if (value instanceof Map<?, ?> object) {
            object(origin, object);
        } else if (value instanceof List<?> list && listsBoards(list)) {
            list.forEach(element -> read(origin, element));
        } else {
            List<Row> rows = new ArrayList<>();
            try {
                boolean hasRows = hasRows(value);
                (hasRows ? (List<?>) value : List.of(value)).forEach(row -> rows.add(new Row(0, flat(row))));
                Board board = hasRows
                        ? board(origin, rows)
                        : board(origin, value, rows.get(0).cells());
                records.rows(origin, rows, () -> board);
            } catch (BadInputException e) {
                if (value instanceof String) {
                    records.damaged(origin, String.valueOf(e.getMessage()));
                } else {
                    records.refuse(origin, rows, e);
                }
            }
        }
    }

    /** Whether an array's first element is a whole board or more, rather than a cell or a row. */
    static boolean isWhole(Object first) {
        return first instanceof Map
                || hasRows(first)
                || width(first) > Layout.MAX_SIDE
                || (first instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Map);
    }

    /** Whether anything in the value is shaped like a board. Text that is as short as an id or a date is not. */
    static boolean holdsBoard(Object value) {
        if (value instanceof Map<?, ?> object) {
            return object.entrySet().stream()
                    .anyMatch(member -> holdsBoard(member.getKey().toString(), member.getValue()));
        } else if (value instanceof List<?> list && !list.isEmpty() && isWhole(list.get(0))) {
            return list.stream().anyMatch(BoardSearch::holdsBoard);
        }
        int fewest = hasRows(value) ? Layout.MIN_SIDE : value instanceof List ? 16 : Layout.MAX_SIDE + 1;
        return width(value) >= fewest && isCells(value);
    }

    /** The cells of a board, from a string or an array of cells or of rows. */
    static Cells cells(Object value) {
        return hasRows(value)
                ? Board.join(((List<?>) value)
                        .stream().map(row -> new Row(0, flat(row))).toList())
                : flat(value);
    }

    private static boolean holdsBoard(String key, Object value) {
        return holdsBoard(value)
                || (width(value) >= 16
                        && isCells(value)
                        && key.matches("(?i).*(puzzle|board|grid|givens|clues|solution|answer)s?"));
    }

    private static boolean isCells(Object value) {
        String symbols = Cells.in(value.toString()).symbols();
        return Cells.isPlain(symbols) || symbols.matches("[A-Y\\d.]{81,}|[a-y\\d]*\\.[a-y\\d.]{143,}");
    }

    private static boolean hasRows(Object value) {
        return value instanceof List<?> list
                && !list.isEmpty()
                && (list.get(0) instanceof List
                        || (list.get(0) instanceof String text && text.length() >= Layout.MIN_SIDE));
    }

    private static int width(Object value) {
        return value instanceof List<?> list
                ? list.size()
                : value instanceof String ? flat(value).count() : 0;
    }

    /** Whether the elements are whole boards. Those of 16 or 36 cells are, unless they make a square or nearly. */
    private static boolean listsBoards(List<?> list) {
        int width = list.isEmpty() ? 0 : width(list.get(0));
        return !list.isEmpty()
                && (isWhole(list.get(0)) || ((width == 16 || width == 36) && Math.abs(list.size() - width) > 1));
    }

    private static Cells flat(Object value) {
        if (value instanceof List<?> list) {
            return Cells.of(list.stream().map(cell -> cell.toString().strip()).toList());
        }
        String text = value.toString();
        return Cells.in(text.length() == 9 && text.matches("[1-9 ]+") ? text.replace(' ', '.') : text);
    }

    private Board board(Origin origin, List<Row> rows) {
        Board board = Board.of(origin, rows, Optional.empty());
        if (rows.size() == 16
                && records.notation().statedSide() == 0
                && board.cells().symbols().matches("[0.]*+[1-4][0-4.]*")) {
            throw new BadInputException("these 16 rows may be 4x4 puzzles; write those one per line, or add --box 4x4");
        }
        return board;
    }

    /** A bracket shows that an array is whole, so it may have any side. */
    private Board board(Origin origin, Object value, Cells cells) {
        int side = value instanceof List
                ? (int) Math.sqrt(cells.count())
                : records.notation().sideOf(cells.count());
        if (side < Layout.MIN_SIDE || side * side != cells.count()) {
            throw records.notation().wrongCount(cells.count(), 0);
        }
        return new Board(origin, side, cells, Cells.NONE);
    }

    private void object(Origin place, Map<?, ?> object) {
        Origin origin = PuzzleObject.name(object).isEmpty() ? place : place.named(PuzzleObject.name(object));
        if (FPuzzlesObject.isMarked(object)) {
            records.whole(Records.attempt(origin, () -> new FPuzzlesObject(object).read(origin)));
            return;
        }
        boolean ours = PuzzleObject.isMarked(object);
        Map<String, Object> boards = new LinkedHashMap<>();
        String doubt = "";
        for (Map.Entry<?, ?> member : (ours ? Map.of() : object).entrySet()) {
            String key = member.getKey().toString();
            records.mention(member.getValue() instanceof Number number ? key + " " + number : key);
            if (holdsBoard(key, member.getValue()) && !RuleWords.isKey(key)) {
                boards.put(key, member.getValue());
            } else if (SkippedText.matters(member.getValue().toString(), false)) {
                doubt = "the key " + Words.quote(key) + " holds cells that cannot be read; mend it or remove it";
            } else if (doubt.isEmpty() && records.doubts() && couldBeRule(key, member.getValue(), false)) {
                doubt = "the key " + Words.quote(key) + " could be a rule; remove it, " + RuleWords.ADVICE;
            }
        }
        doubt = doubt.isEmpty() ? savedGame(boards) : doubt;
        if (object.containsKey("size") && List.of("regions", "solution").containsAll(boards.keySet())) {
            records.whole(Records.attempt(origin, () -> new PuzzleObject(object)
                    .read(origin, records.notation().options())));
        } else if (boards.isEmpty() || !doubt.isEmpty()) {
            String none = "this object has no 'size', and no key holds a board as a string or an array of cells";
            records.whole(new Entry.Invalid(origin, boards.isEmpty() ? none : doubt));
        } else {
            records.release();
            for (String key : boards.keySet().stream()
                    .sorted(Comparator.comparing(key -> Title.of(key).saysMore()))
                    .toList()) {
                records.title(origin, key);
                read(origin, requireNonNull(boards.get(key)));
            }
            records.finish();
        }
    }

    /** Why one of these boards may be moves or notes rather than a puzzle; or empty text. */
    private static String savedGame(Map<String, Object> boards) {
        Map<String, Cells> open = new LinkedHashMap<>();
        boards.forEach((key, value) -> {
            Cells cells = Cells.in(value.toString());
            int side = (int) Math.sqrt(cells.count());
            if (side * side == cells.count()
                    && !cells.isFull(side)
                    && !cells.isRegionMap(side)
                    && !Title.of(key).isOfSolution()) {
                open.put(key, cells);
            }
        });
        // A saved game has few boards, and a collection too many to compare in pairs.
        for (String key : open.size() > 8 ? List.<String>of() : open.keySet()) {
            for (Map.Entry<String, Cells> other : open.entrySet()) {
                if (!other.getKey().equals(key)
                        && (key.matches("(?i)puzzle|board|grid|givens|clues|initial")
                                || other.getValue().keeps(requireNonNull(open.get(key))))) {
                    return Words.quote(key) + " and " + Words.quote(other.getKey())
                            + " may be one saved game; keep only the puzzle";
                }
            }
        }
        return "";
    }

    /** Whether the value names a rule, stands under the name of one, or lists numbers or cells as clues do. */
    private static boolean couldBeRule(String key, Object value, boolean listed) {
        if (value instanceof Map<?, ?> object) {
            return object.entrySet().stream()
                    .anyMatch(member -> RuleWords.isKey(key)
                            || RuleWords.CLUES.isIn(member.getKey().toString())
                            || SkippedText.namesCells(member.getKey().toString())
                            || couldBeRule(member.getKey().toString(), member.getValue(), listed));
        } else if (value instanceof List<?> list) {
            return list.stream().anyMatch(element -> couldBeRule(key, element, true));
        }
        String text = value.toString();
        return RuleWords.couldBeRule(key, text)
                || SkippedText.matters(text, true)
                || (listed && text.matches("(?i)\\w?\\d+|true"));
    }
}
