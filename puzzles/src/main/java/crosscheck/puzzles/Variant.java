package crosscheck.puzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An extra rule that needs no data but the side of the board. */
public enum Variant {
    /** Each of the two long diagonals is a house. */
    DIAGONAL,
    /** The box-sized windows that stand one cell from the edge and from each other are houses. */
    WINDOKU,
    /** Cells a knight's move apart differ. */
    ANTI_KNIGHT,
    /** Cells a king's move apart differ. */
    ANTI_KING;

    /** The variant that users write this way, in any letter case. */
    public static Variant named(String name) {
        return Choice.named(name, "rule", values());
    }

    List<Rule> rules(int side) {
        return switch (this) {
            case DIAGONAL ->
                List.of(
                        Layout.house("the falling diagonal", side, i -> i * side + i),
                        Layout.house("the rising diagonal", side, i -> i * side + side - 1 - i));
            case WINDOKU -> windows(side);
            case ANTI_KNIGHT -> moves("knight", side, new int[][] {{1, -2}, {1, 2}, {2, -1}, {2, 1}});
            // A king's other moves stay in a row or a column.
            case ANTI_KING -> moves("king", side, new int[][] {{1, -1}, {1, 1}});
        };
    }

    private static List<Rule> windows(int side) {
        int width = (int) Math.sqrt(side);
        if (width * width != side) {
            throw new BadInputException("windoku needs a side that is a square number, such as 9 or 16, not " + side);
        }
        List<Rule> windows = new ArrayList<>();
        for (int top = 1; top + width < side; top += width + 1) {
            for (int left = 1; left + width < side; left += width + 1) {
                int corner = top * side + left;
                windows.add(Layout.house(
                        "window " + (windows.size() + 1), side, i -> corner + i / width * side + i % width));
            }
        }
        return windows;
    }

    /** A rule per pair of cells one move apart. Moves lead {rows down, columns right}, so each pair comes once. */
    private static List<Rule> moves(String piece, int side, int[][] moves) {
        List<Rule> pairs = new ArrayList<>();
        for (int from = 0; from < side * side; from++) {
            for (int[] move : moves) {
                int row = from / side + move[0];
                int column = from % side + move[1];
                if (row < side && column >= 0 && column < side) {
                    int to = row * side + column;
                    String label =
                            "the " + piece + "'s move " + Layout.cellName(side, from) + "-" + Layout.cellName(side, to);
                    pairs.add(new Rule.Differ(label, List.of(from, to)));
                }
            }
        }
        return pairs;
    }

    /** The name that users write, such as {@code anti-knight}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
