package crosscheck.handwritten.bitboard;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Tally;

/** The {@code bitboard} engine: candidates as bits, narrowed 54 cells at a time, and a guess when that stalls. */
public final class BitboardSolver implements Solver {
    /** A board for each depth. Each guess solves a cell, which bounds the depth. */
    private final Board[] boards = new Board[Spots.CELLS + 1];

    private final Guesser guesser = new Guesser();

    public BitboardSolver() {
        for (int depth = 0; depth < boards.length; depth++) {
            boards[depth] = new Board();
        }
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
            search(tally);
            return tally.outcome();
        };
    }

    /** Tries a cell with its smallest candidate on a copy of the board, and later the board itself without it. */
    private void search(Tally tally) {
        int depth = 0;
        while (!tally.stopped()) {
            Board board = boards[depth];
            if (!board.propagate()) {
                guesser.learnFrom(board);
                tally.deadEnd();
            } else if (board.isSolved()) {
                tally.solution(board::solution);
            } else {
                board.split(guesser.choose(board), boards[++depth]);
                tally.node();
                continue;
            }
            if (--depth < 0) {
                return;
            }
            boards[depth].ruleOutGuess();
        }
    }
}
