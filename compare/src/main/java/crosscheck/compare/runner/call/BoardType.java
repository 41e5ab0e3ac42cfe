package crosscheck.compare.runner.call;

import crosscheck.puzzles.Grid;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A Java type that can hold a board: numbers, characters or strings, in up to two levels of arrays or lists.
 *
 * @param levels the arrays and lists, outermost first
 */
record BoardType(List<Class<?>> levels, Class<?> cell) {
    private static final Map<Class<?>, IntFunction<Object>> NUMBERS = Map.of(
            int.class, n -> n,
            Integer.class, n -> n,
            byte.class, n -> (byte) n,
            Byte.class, n -> (byte) n,
            short.class, n -> (short) n,
            Short.class, n -> (short) n,
            long.class, n -> (long) n);

    static Optional<BoardType> of(Type type) {
        List<Class<?>> levels = new ArrayList<>();
        Type inner = type;
        while (true) {
            if (inner instanceof Class<?> array && array.isArray()) {
                levels.add(array);
                inner = array.getComponentType();
            } else if (inner instanceof ParameterizedType list
                    && ((Class<?>) list.getRawType()).isAssignableFrom(ArrayList.class)) {
                levels.add(ArrayList.class);
                inner = list.getActualTypeArguments()[0];
            } else {
                break;
            }
        }
        return inner instanceof Class<?> cell
                        && levels.size() <= 2
                        && (cell == String.class || (isCell(cell) && !levels.isEmpty()))
                ? Optional.of(new BoardType(levels, cell))
                : Optional.empty();
    }

    static boolean isCell(Class<?> type) {
        return NUMBERS.containsKey(type) || type == char.class || type == Character.class;
    }

    /** The notations that it may be in. */
    List<Notation> notations(int side) {
        if (NUMBERS.containsKey(cell)) {
            return Notation.ofNumbers();
        }
        return Notation.ofCharacters(
                side,
                cell == String.class && levels.size() < 2
                        ? List.of(Notation.Text.values())
                        : List.of(Notation.Text.LINE));
    }

    /** A new board. One level of strings holds the rows. */
    Object make(Grid grid, int side, Notation notation) {
        int margin = notation.margin();
        if (levels.isEmpty()) {
            return notation.whole(grid, side);
        }
        if (levels.size() == 1) {
            return cell == String.class
                    ? level(0, side, row -> notation.row(grid, side, row))
                    : level(0, side * side, index -> cell(cell, grid.digit(index), notation));
        }
        return level(
                0,
                side + margin,
                row -> level(
                        1,
                        side + margin,
                        column -> cell(
                                cell,
                                row < margin || column < margin
                                        ? 0
                                        : grid.digit((row - margin) * side + column - margin),
                                notation)));
    }

    private Object level(int depth, int length, IntFunction<Object> element) {
        if (!levels.get(depth).isArray()) {
            return new ArrayList<>(IntStream.range(0, length).mapToObj(element).toList());
        }
        Object array = Array.newInstance(levels.get(depth).getComponentType(), length);
        for (int i = 0; i < length; i++) {
            Array.set(array, i, element.apply(i));
        }
        return array;
    }

    static Object cell(Class<?> type, int digit, Notation notation) {
        IntFunction<Object> number = NUMBERS.get(type);
        if (number != null) {
            return number.apply(notation.number(digit));
        }
        return type == String.class ? String.valueOf(notation.character(digit)) : (Object) notation.character(digit);
    }
}
