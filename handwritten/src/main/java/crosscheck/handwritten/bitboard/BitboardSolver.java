package crosscheck.handwritten.bitboard;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Tally;
import java.util.Arrays;

/** The {@code bitboard} engine: for each digit, the cells where it may go, as bits. */
public final class BitboardSolver implements Solver {
    /** A board per depth: for each digit, its cells in the upper six rows and in the lower three. */
    private final long[][] boards = new long[83][18];

    @Override
    public boolean supports(Layout layout) {
        return layout.side() == 9 && layout.isClassic();
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        requireSupport(puzzle.layout());
        Arrays.fill(boards[0], 0);
        for (int cell = 0; cell < 81; cell++) {
            for (long digits = puzzle.candidates(cell); digits != 0; digits &= digits - 1) {
                boards[0][2 * Long.numberOfTrailingZeros(digits) + cell / 54] |= Bands.bit(cell);
            }
        }
        return (limit, deadline, sink) -> {
            Tally tally = new Tally(limit, deadline, sink);
            search(0, tally);
            return tally.outcome();
        };
    }

    private void search(int depth, Tally tally) {
        long[] board = boards[depth];
        while (!tally.stopped()) {
            if (!propagate(board)) {
                tally.deadEnd();
                return;
            }
            int half = holding(board, 0, 2) != 0 ? 0 : 1;
            long open = holding(board, half, 2);
            if (open == 0) {
                tally.solution(() -> Grid.of(81, cell -> firstWord(board, cell / 54, Bands.bit(cell)) / 2 + 1));
                return;
            }
            long pairs = open & ~holding(board, half, 3);
            long cell = Long.lowestOneBit(pairs != 0 ? pairs : open);
            int word = firstWord(board, half, cell);
            System.arraycopy(board, 0, boards[depth + 1], 0, board.length);
            boards[depth + 1][word] &= ~Bands.rowsOf(cell) | cell;
            board[word] &= ~cell;
            tally.node();
            search(depth + 1, tally);
        }
    }

    private static int firstWord(long[] board, int half, long cell) {
        int word = half;
        while ((board[word] & cell) == 0) {
            word += 2;
        }
        return word;
    }

    /** The cells with at least this many candidates, from 1 to 3. */
    private static long holding(long[] board, int half, int count) {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        for (int word = half; word < 18; word += 2) {
            thrice |= twice & board[word];
            twice |= once & board[word];
            once |= board[word];
        }
        return count == 1 ? once : count == 2 ? twice : thrice;
    }

    private static boolean propagate(long[] board) {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int half = 0; half < 2; half++) {
                changed |= placeSingles(board, half);
            }
            for (int word = 0; word < 18; word += 2) {
                changed |= filterDigit(board, word);
                if (board[word] == 0) {
                    return false;
                }
            }
            if (holding(board, 0, 1) != Bands.UPPER || holding(board, 1, 1) != Bands.LOWER) {
                return false;
            }
        }
        return true;
    }

    private static boolean placeSingles(long[] board, int half) {
        long naked = ~holding(board, half, 2);
        long taken = 0;
        for (int word = half; word < 18; word += 2) {
            taken |= Bands.aloneInRow(board[word]);
        }
        long changes = 0;
        long claimed = 0;
        for (int word = half; word < 18; word += 2) {
            long cells = board[word];
            long own = Bands.firstInRow(cells & naked) | Bands.aloneInRow(cells);
            board[word] = (cells & ~taken & ~Bands.rowsOf(own)) | (own & ~claimed);
            claimed |= own;
            changes |= cells ^ board[word];
        }
        return changes != 0;
    }

    private static boolean filterDigit(long[] board, int word) {
        long upper = Bands.filter(board[word]);
        long lower = Bands.filter(board[word + 1]);
        long top = Bands.turnedColumns(upper);
        long middle = Bands.turnedColumns(upper >>> 32);
        long bottom = Bands.turnedColumns(lower);
        upper &= Bands.leftBy(middle, bottom) | Bands.leftBy(top, bottom) << 32;
        lower &= Bands.leftBy(top, middle);
        boolean changed = upper != board[word] || lower != board[word + 1];
        board[word] = upper;
        board[word + 1] = lower;
        return changed;
    }
}
