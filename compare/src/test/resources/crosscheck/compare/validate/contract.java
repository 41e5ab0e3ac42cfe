import crosscheck.puzzles.*;

public class Counting implements Solver {
    private final Solver inner = new FewestFirst();

    public boolean supports(Layout layout) {
        return inner.supports(layout);
    }

    public Search prepare(Puzzle puzzle) {
        return (limit, deadline, sink) -> inner.prepare(puzzle).run(limit, deadline, sink);
    }

    static class FewestFirst implements Solver {
        public boolean supports(Layout layout) {
            return layout.isClassic();
        }

        public Search prepare(Puzzle puzzle) {
            return (limit, deadline, sink) -> {
                Tally tally = new Tally(limit, deadline, sink);
                fill(puzzle.layout(), puzzle.candidates(), new byte[puzzle.layout().cellCount()], tally);
                return tally.outcome();
            };
        }

        private void fill(Layout board, long[] open, byte[] digits, Tally tally) {
            int cell = -1;
            for (int i = 0; i < open.length; i++) {
                if (digits[i] == 0 && (cell < 0 || Long.bitCount(open[i]) < Long.bitCount(open[cell]))) cell = i;
            }
            if (cell < 0) {
                tally.solution(() -> Grid.of(digits));
                return;
            }
            for (int digit : Digits.toArray(open[cell])) {
                tally.node();
                if (tally.stopped()) break;
                long[] left = open.clone();
                for (int i = 0; i < left.length; i++) {
                    if (board.row(i) == board.row(cell) || board.column(i) == board.column(cell) || board.region(i) == board.region(cell)) {
                        left[i] &= ~Digits.of(digit);
                    }
                }
                digits[cell] = (byte) digit;
                fill(board, left, digits, tally);
            }
            digits[cell] = 0;
        }
    }
}
