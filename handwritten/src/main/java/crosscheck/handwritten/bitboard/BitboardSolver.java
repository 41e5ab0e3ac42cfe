package crosscheck.handwritten.bitboard;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Tally;
import java.util.Arrays;

/** The {@code bitboard} engine: candidates as bits, narrowed 54 at a time, and a guess when that stalls. */
public final class BitboardSolver implements Solver {
    /** A board for each depth. Each guess solves a cell, which bounds the depth. */
    private final Board[] boards = new Board[Spots.CELLS + 1];

    private final Guesser guesser = new Guesser();

    public BitboardSolver() {
        Arrays.setAll(boards, depth -> new Board());
    }

    @Override
    public boolean supports(Layout layout) {
        return layout.side() == 9 && layout.isClassic();
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        requireSupport(puzzle.layout());
        boards[0].load(puzzle);
        guesser.forget();
        return (limit, deadline, sink) -> {
            Tally tally = new Tally(limit, deadline, sink);
            if (boards[0].propagate()) {
                search(0, tally);
            }
            return tally.outcome();
        };
    }

    /** Finds the solutions of a propagated board: first with a cell's smallest candidate, then without it. */
    private void search(int depth, Tally tally) {
        Board board = boards[depth];
        while (!board.isSolved()) {
            int spot = guesser.choose(board);
            Board guess = boards[depth + 1];
            guess.copy(board);
            guess.keepSmallest(spot);
            tally.node();
            if (survives(guess, spot, tally)) {
                search(depth + 1, tally);
            }
            if (tally.stopped()) {
                return;
            }
            board.removeSmallest(spot);
            if (!survives(board, spot, tally)) {
                return;
            }
        }
        tally.solution(board::solution);
    }

    private boolean survives(Board board, int spot, Tally tally) {
        if (board.propagate()) {
            return true;
        }
        guesser.blame(spot);
        tally.deadEnd();
        return false;
    }
}
