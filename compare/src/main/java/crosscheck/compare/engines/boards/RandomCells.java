package crosscheck.compare.engines.boards;

import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Random runs of cells of the kinds that setters draw clues on. */
record RandomCells(Layout board, RandomGenerator random) {
    /** A run through this cell: a line, a patch, a square of four, a loop, or a view from the edge. */
    List<Integer> through(int cell) {
        return switch (random.nextInt(8)) {
            case 0 -> fromEdge(cell, false);
            case 1 -> fromEdge(cell, true);
            case 2 -> square(cell);
            case 3 -> closed(square(cell));
            case 4 -> walk(cell, length(), false);
            default -> walk(cell, length(), true);
        };
    }

    /** Half of the cells that it picks are on the edge of the board. */
    int any() {
        int cell = random.nextInt(board.cellCount());
        return random.nextBoolean() ? cell : fromEdge(cell, false).get(0);
    }

    /** Most are short, and some are as long as the side or longer. */
    private int length() {
        return random.nextInt(4) > 0 ? 1 + random.nextInt(4) : board.side() - 3 + random.nextInt(5);
    }

    /** It may end early, where it has walled itself in. */
    List<Integer> walk(int start, int length, boolean cutsCorners) {
        List<Integer> cells = new ArrayList<>(List.of(start));
        for (int tries = 0; cells.size() < length && tries < 10 * length; tries++) {
            int down = random.nextInt(-1, 2);
            int right = down == 0 ? sign() : cutsCorners ? random.nextInt(-1, 2) : 0;
            List<Integer> ahead = board.ray(cells.get(cells.size() - 1), down, right);
            if (ahead.size() > 1 && !cells.contains(ahead.get(1))) {
                cells.add(ahead.get(1));
            }
        }
        return cells;
    }

    private List<Integer> square(int cell) {
        int side = board.side();
        int corner = Math.min(board.row(cell), side - 2) * side + Math.min(board.column(cell), side - 2);
        return List.of(corner, corner + 1, corner + side + 1, corner + side);
    }

    private static List<Integer> closed(List<Integer> line) {
        return Stream.concat(line.stream(), Stream.of(line.get(0))).toList();
    }

    private List<Integer> fromEdge(int cell, boolean diagonal) {
        boolean vertical = random.nextBoolean();
        int down = diagonal || vertical ? sign() : 0;
        int right = diagonal || !vertical ? sign() : 0;
        List<Integer> back = board.ray(cell, -down, -right);
        return board.ray(back.get(back.size() - 1), down, right);
    }

    private int sign() {
        return random.nextBoolean() ? 1 : -1;
    }
}
