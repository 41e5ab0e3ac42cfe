package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the boards in a value of JSON or of program text, under whatever keys. A key is the title of its board. Plain
 * facts beside the boards are passed over, but a member that could be a rule refuses its whole object.
 */
record BoardSearch(Records records) {
    /** Text as short as this is a board only where nothing else is expected, since it may be an id or a date. */
    private static final int SHORT = Layout.MAX_SIDE;

    void read(Origin origin, Object value) {
        if (value instanceof Map<?, ?> object) {
            object(origin, object);
        } else if (value instanceof List<?> list && listsBoards(list)) {
            list.forEach(element -> read(origin, element));
        } else if (value instanceof List<?> list && hasRows(list)) {
            List<Row> rows = list.stream().map(BoardSearch::row).toList();
            records.rows(origin, rows, () -> unambiguous(Board.of(origin, rows, Optional.empty())));
        } else {
            flat(origin, value);
        }
    }

    /** Whether the first element of an array is a cell or a row of a board, rather than a whole one. */
    static boolean isPart(Object first) {
        return first instanceof List<?> list
                ? list.size() <= SHORT && !hasRows(list) && !listsBoards(list)
                : !(first instanceof Map) && row(first).width() <= SHORT && !holdsBoard(first);
    }

    /** Whether there is anything in the value that is shaped like a board. */
    static boolean holdsBoard(Object value) {
        if (value instanceof Map<?, ?> object) {
            return object.entrySet().stream().anyMatch(BoardSearch::isBoardMember);
        }
        if (value instanceof List<?> list) {
            return listsBoards(list)
                    ? list.stream()
                            .anyMatch(element -> holdsBoard(element) || (isPart(element) && !(element instanceof Map)))
                    : list.size() >= Layout.MIN_SIDE
                            && (hasRows(list)
                                    ? list.stream().anyMatch(BoardSearch::isRow)
                                    : list.size() >= 16 && isRow(list));
        }
        String text = value.toString();
        return text.length() > SHORT && (text.matches("[\\w.]{144,}") || isBoardText(text, SHORT + 1));
    }

    /** The cells of a board, from a string or an array of cells or of rows. */
    static Cells cells(Object value) {
        if (value instanceof List<?> list && hasRows(list)) {
            return Board.of(
                            new Origin("", 0, ""),
                            list.stream().map(BoardSearch::row).toList(),
                            Optional.empty())
                    .cells();
        }
        return value instanceof List<?> ? Cells.of(row(value).cells()) : Cells.in(value.toString());
    }

    private static boolean isBoardText(String text, int fewest) {
        List<String> words = Words.split(text, Row.PUNCTUATION + "/");
        String cells = String.join(
                "",
                words.stream()
                        .filter(word -> !word.contains("+") && !Row.isRule(word) || word.length() == 1)
                        .toList());
        return cells.length() >= fewest && Cells.isPlain(cells);
    }

    private static boolean isBoardMember(Map.Entry<?, ?> member) {
        return holdsBoard(member.getValue())
                || (member.getValue() instanceof String text
                        && member.getKey()
                                .toString()
                                .matches("(?i).*(puzzle|board|grid|givens|clues|solution|answer)s?")
                        && isBoardText(text, 16));
    }

    private static boolean isRow(Object value) {
        Row row = row(value);
        return row.width() >= Layout.MIN_SIDE
                && row.cells().stream().filter(Cells::isCell).count() * 2 > row.width()
                && (row.separated() || row.width() > 9 || Cells.plainCount(value.toString()) > 1)
                && (row.separated()
                        || !Title.isTitle(value.toString())
                        || value.toString().matches("[A-Z\\d.]+"));
    }

    private static boolean hasRows(List<?> list) {
        return !list.isEmpty()
                && (list.get(0) instanceof List
                        || (list.get(0) instanceof String text && text.length() >= Layout.MIN_SIDE));
    }

    /** Whether the elements are whole boards. Those of 16 or 36 cells are, unless they make a square. */
    private static boolean listsBoards(List<?> list) {
        int width = hasRows(list) ? row(list.get(0)).width() : 0;
        return !list.isEmpty()
                && (!isPart(list.get(0)) || ((width == 16 || width == 36) && Math.abs(list.size() - width) > 1));
    }

    private static Row row(Object value) {
        return value instanceof List<?> cells
                ? new Row(
                        0,
                        "",
                        cells.stream().map(cell -> cell.toString().strip()).toList(),
                        true)
                : Row.of(
                        0,
                        value.toString().matches("[1-9 ]{9}") ? value.toString().replace(' ', '.') : value.toString());
    }

    private void flat(Origin origin, Object value) {
        List<Row> rows = List.of(row(value));
        try {
            Cells cells = cells(value);
            int side = value instanceof List
                    ? (int) Math.sqrt(cells.count())
                    : records.notation().sideOf(cells.count());
            if (side < Layout.MIN_SIDE || side * side != cells.count()) {
                throw records.notation().wrongCount(cells.count(), 0);
            }
            records.rows(origin, rows, () -> new Board(origin, side, cells, Cells.NONE));
        } catch (BadInputException e) {
            if (value instanceof List) {
                records.unread(origin, String.valueOf(e.getMessage()));
            } else {
                records.damaged(origin, String.valueOf(e.getMessage()));
            }
        }
    }

    private Board unambiguous(Board board) {
        if (board.side() == 16
                && records.notation().statedSide() == 0
                && board.cells().symbols().matches("[0.]*+[1-4][0-4.]*")) {
            throw new BadInputException(
                    "these 16 rows may be 4x4 puzzles; write those one per line, or for one 16x16 add --box 4x4");
        }
        return board;
    }

    private void object(Origin origin, Map<?, ?> object) {
        String name = PuzzleObject.name(object);
        Origin named = name.isEmpty() ? origin : origin.named(name);
        boolean ours = object.containsKey("size")
                && (object.containsKey("givens")
                        || object.entrySet().stream()
                                .noneMatch(member -> !PuzzleObject.KEYS.contains(
                                                member.getKey().toString())
                                        && isBoardMember(member)));
        if (ours) {
            records.whole(Records.attempt(named, () -> new PuzzleObject(object)
                    .read(named, records.notation().options())));
            return;
        }
        List<Map.Entry<?, ?>> boards = new ArrayList<>();
        for (Map.Entry<?, ?> member : object.entrySet()) {
            String key = member.getKey().toString();
            boolean isBoard = isBoardMember(member) && !RuleWords.isKey(key);
            if (isBoard) {
                boards.add(member);
            } else if (couldBeRule(key, member.getValue(), false) && records.doubts()) {
                records.whole(new Entry.Invalid(
                        named, "the key " + Words.quote(key) + " could be a rule; remove it, " + RuleWords.ADVICE));
                return;
            }
            records.mention(key);
        }
        if (boards.isEmpty()) {
            records.whole(new Entry.Invalid(named, "this object holds no board, and has no 'size'"));
            return;
        }
        records.release();
        boards.sort(Comparator.comparing(
                member -> Title.of(member.getKey().toString()).saysMore()));
        for (Map.Entry<?, ?> member : boards) {
            String key = member.getKey().toString();
            records.title(named, key);
            read(named, member.getValue());
        }
        records.finish();
    }

    /** Whether the value names a rule, stands under the name of one, or lists numbers or cells as clues do. */
    private static boolean couldBeRule(String key, Object value, boolean listed) {
        if (value instanceof Map<?, ?> object) {
            return object.entrySet().stream()
                    .anyMatch(member -> RuleWords.isKey(key)
                            || RuleWords.CLUES.isIn(member.getKey().toString())
                            || couldBeRule(member.getKey().toString(), member.getValue(), listed));
        }
        if (value instanceof List<?> list) {
            return list.stream().anyMatch(element -> couldBeRule(key, element, true));
        }
        String text = value.toString();
        return (listed
                        && (Words.isNumber(text)
                                || value instanceof Boolean
                                || RuleWords.CLUES.isIn(text)
                                || text.matches("\\w\\d")))
                || RuleWords.couldBeRule(key, text);
    }
}
