package crosscheck.compare.runner.call;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.runner.Overlay;
import crosscheck.compare.runner.PrintedGrids;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a board out of whatever a solver keeps it in. */
final class Cells {
    /** Stands in a grid for whatever is neither a digit nor a blank. A character with a digit's code is minus that. */
    private static final int STRAY = 100;

    private final List<@Nullable Object> cells;
    private final int side;
    private final Notation notation;

    private Cells(List<@Nullable Object> cells, int side, Notation notation) {
        this.cells = cells;
        this.side = side;
        this.notation = notation;
    }

    /** The cells of arrays, lists or text, in rows or in one run; empty if it is not a board of this side. */
    static Optional<Cells> of(@Nullable Object board, int side, Notation notation) {
        if (board instanceof CharSequence text) {
            return PrintedGrids.last(text.toString(), side, notation.symbols()).map(grid -> of(grid, side));
        }
        List<@Nullable Object> outer = elements(board);
        if (outer.size() == side * side && elements(outer.get(0)).size() <= 1) {
            return Optional.of(new Cells(outer, side, notation));
        }
        int margin = notation.margin();
        List<@Nullable Object> cells = new ArrayList<>(side * side);
        for (int row = margin; row < margin + side && row < outer.size(); row++) {
            List<@Nullable Object> inRow = elements(outer.get(row));
            cells.addAll(inRow.subList(Math.min(margin, inRow.size()), Math.min(margin + side, inRow.size())));
        }
        return cells.size() == side * side ? Optional.of(new Cells(cells, side, notation)) : Optional.empty();
    }

    private static Cells of(Grid grid, int side) {
        return new Cells(
                new ArrayList<>(
                        IntStream.range(0, side * side).mapToObj(grid::digit).toList()),
                side,
                Notation.USUAL);
    }

    /** With the givens, if these cells are an {@link Overlay}. */
    Cells over(Grid givens) {
        return Overlay.on(givens, grid()).map(whole -> of(whole, side)).orElse(this);
    }

    /** The elements of an array, a collection or a string; none for anything else. */
    static List<@Nullable Object> elements(@Nullable Object container) {
        if (container instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        }
        Object array = container instanceof String text ? text.toCharArray() : container;
        if (array == null || !array.getClass().isArray()) {
            return List.of();
        }
        return new AbstractList<>() {
            @Override
            public @Nullable Object get(int index) {
                return array instanceof int[] numbers
                        ? (Object) numbers[index]
                        : array instanceof char[] symbols ? (Object) symbols[index] : Array.get(array, index);
            }

            @Override
            public int size() {
                return Array.getLength(array);
            }
        };
    }

    @Nullable
    Object first() {
        return cells.get(0);
    }

    /** What a function finds in each cell, where the cells are objects. */
    Cells map(UnaryOperator<@Nullable Object> inside) {
        return new Cells(new ArrayList<>(cells.stream().map(inside).toList()), side, notation);
    }

    Grid grid() {
        return Grid.of(side * side, cell -> digit(cells.get(cell)));
    }

    private int digit(@Nullable Object held) {
        Object value = held instanceof String text && text.length() == 1 ? (Object) text.charAt(0) : held;
        if (value instanceof Character symbol) {
            int digit = notation.symbols().indexOf(symbol) + 1;
            return symbol == notation.blank()
                    ? 0
                    : digit >= 1 && digit <= side ? digit : symbol >= 1 && symbol <= side ? -symbol : STRAY;
        }
        if (value instanceof Number number) {
            long digit = number.longValue() + 1 - notation.first();
            return number.longValue() == notation.noNumber() ? 0 : digit >= 1 && digit <= side ? (int) digit : STRAY;
        }
        return value == null ? 0 : STRAY;
    }

    /** The reply of a solver that has left the board like this. */
    Reply reply(Cost cost) {
        Grid grid = grid();
        for (int cell = 0; cell < side * side; cell++) {
            if (grid.digit(cell) < 0 || grid.digit(cell) == STRAY) {
                Object held = cells.get(cell);
                Object shown = held instanceof Character symbol
                        ? symbol >= ' ' && symbol <= '~' ? "'" + symbol + "'" : "(char) " + (int) symbol
                        : held;
                String why = Layout.classic(side).cellName(cell) + " holds " + shown
                        + ", which is not a digit from 1 to " + side;
                return new Reply(
                        grid.isFull() ? Ending.MALFORMED : Ending.LEFT_BLANK, List.of(grid), cost, Detail.of(why));
            }
        }
        return Reply.filled(grid, cost);
    }
}
