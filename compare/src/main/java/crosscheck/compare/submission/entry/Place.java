package crosscheck.compare.submission.entry;

import crosscheck.puzzles.Grid;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a solver leaves its answer.
 *
 * @param path one of the roots of a {@link Host.Aftermath}, and then fields, getters and indexes in brackets
 * @param inCell the field or getter that holds the digit, if the cells are objects; or else empty text
 */
public record Place(List<String> path, String inCell) implements Serializable {
    public static final Place RESULT = new Place(List.of(Host.RESULT), "");
    public static final Place BOARD = new Place(List.of(Host.BOARD), "");
    static final Place PRINTED = new Place(List.of(Host.PRINTED), "");

    static final long NO_NUMBER = Long.MIN_VALUE;

    private static final int DEEPEST = 4;

    /** The steps into what was printed: its last whole number, and those before it. */
    private static final List<String> FROM_LAST = List.of("#1", "#2", "#3");

    private static final Pattern WHOLE_NUMBER = Pattern.compile("(?<![\\w.])-?\\d{1,15}(?!\\w|\\.\\d)");

    /** A list of solutions has one first, and a tuple may have a status before it. */
    private static final List<String> INDEXES = List.of("[0]", "[1]");

    private static final Pattern GETTER =
            Pattern.compile("(?i)(get|to|as|print|show|display|solution|result|answer|extract|convert).*\\(\\)");

    /** The places that hold such a grid after a call, plainest first. Getters are called only if there is no other. */
    static List<Place> holding(Predicate<Grid> wanted, Host.Aftermath after, Grid givens, BoardNotation notation) {
        return Stream.of(false, true)
                .map(getters -> new Place(List.of(), "")
                        .within(after.roots(), notation, getters)
                        .filter(place -> place.read(after, givens, notation)
                                .map(BoardCells::grid)
                                .filter(wanted)
                                .isPresent())
                        .toList())
                .filter(places -> !places.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** This place, with each way to read its cells, or else the places within it. */
    private Stream<Place> within(@Nullable Object value, BoardNotation notation, boolean getters) {
        Optional<BoardCells> board = BoardCells.of(value, notation);
        if (board.isPresent()) {
            Object cell = board.get().cells().get(0);
            return (cell instanceof Map ? steps(cell, getters) : Stream.of("")).map(step -> new Place(path, step));
        }
        boolean mayGet = getters && path.size() <= 2 && !isGot();
        return steps(path.size() == DEEPEST ? null : value, mayGet)
                .flatMap(step -> new Place(Ranked.joined(path, List.of(step)), "")
                        .within(follow(value, step), notation, getters));
    }

    private static Stream<String> steps(@Nullable Object value, boolean getters) {
        return value instanceof Map<?, ?> object
                ? object.keySet().stream()
                        .map(String::valueOf)
                        .filter(key -> !key.endsWith("()")
                                || (getters && GETTER.matcher(key).matches()))
                : INDEXES.stream().limit(value instanceof List<?> list ? list.size() : 0);
    }

    /** The places where a count could be, plainest first. */
    static Stream<Place> numbers(Host.Aftermath after) {
        Stream<List<String>> paths = after.roots().keySet().stream()
                .flatMap(root -> Stream.concat(
                        Stream.of(List.of(root)),
                        (root.equals(Host.PRINTED)
                                        ? FROM_LAST.stream()
                                        : root.equals(Host.BOARD)
                                                ? Stream.<String>empty()
                                                : steps(follow(after.roots(), root), false))
                                .map(step -> List.of(root, step))));
        return paths.map(path -> new Place(path, "")).sorted(Comparator.comparing(place -> !place.equals(RESULT)));
    }

    /** The number here, where true is 1; or else {@link #NO_NUMBER}. */
    long count(Host.Aftermath after) {
        Object value = value(after);
        return value instanceof Number number
                ? number.longValue()
                : value instanceof Boolean truth ? (truth ? 1 : 0) : NO_NUMBER;
    }

    private @Nullable Object value(Host.Aftermath after) {
        Object value = after.roots();
        for (String step : path) {
            value = follow(value, step);
        }
        return value;
    }

    /** Empty if there is no board here. */
    Optional<BoardCells> read(Host.Aftermath after, Grid givens, BoardNotation notation) {
        return BoardCells.of(value(after), notation)
                .map(board -> inCell.isEmpty()
                        ? board
                        : new BoardCells(
                                board.cells().stream()
                                        .map(cell -> follow(cell, inCell))
                                        .toList(),
                                notation))
                .map(board -> equals(BOARD) ? board : board.over(givens));
    }

    private static @Nullable Object follow(@Nullable Object value, String step) {
        if (value instanceof String text && FROM_LAST.contains(step)) {
            List<String> numbers =
                    WHOLE_NUMBER.matcher(text).results().map(MatchResult::group).toList();
            int place = numbers.size() - 1 - FROM_LAST.indexOf(step);
            return place < 0 ? null : Long.valueOf(numbers.get(place));
        }
        int index = INDEXES.indexOf(step);
        Object inner = value instanceof Map<?, ?> object
                ? object.get(step)
                : value instanceof List<?> list && index >= 0 && index < list.size() ? list.get(index) : null;
        return inner instanceof Supplier<?> lazy ? lazy.get() : inner;
    }

    Stream<String> names() {
        return Stream.concat(path.stream(), Stream.of(inCell));
    }

    private boolean isGot() {
        return path.stream().anyMatch(step -> step.endsWith("()"));
    }

    /** A getter without a result gives what it prints. */
    boolean needsPrinting() {
        return path.get(0).equals(Host.PRINTED) || isGot();
    }

    /** A phrase for users, unless it is the board or the result itself. */
    Optional<String> remark() {
        String inner = String.join(".", path.subList(path.size() > 1 ? 1 : 0, path.size()))
                .replace(".[", "[");
        return Optional.of(path.get(0).equals(Host.PRINTED) ? "answer printed" : "answer in " + inner)
                .filter(any -> !equals(RESULT) && !equals(BOARD));
    }
}
