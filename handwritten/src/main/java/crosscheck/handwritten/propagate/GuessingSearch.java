package crosscheck.handwritten.propagate;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.Tally;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * Depth-first search with two branches at each node: the cell holds the digit, or it does not.
 *
 * <p>One bad early guess can cost hours, so the search restarts after ever more dead ends, and {@link Branching} then
 * guesses elsewhere. It never restarts once it has a solution, so no solution is found twice.
 */
final class GuessingSearch implements Search {
    private static final int FIRST_RESTART = 200;
    private static final double RESTART_GROWTH = 1.3;

    /** A digit on trial, and how many changes the candidates had before it. */
    private record Guess(int cell, int digit, int changes) {}

    private final Candidates candidates;
    private final Propagation propagation;
    private final Branching branching;
    private final SearchListener listener;
    private final Deque<Guess> guesses = new ArrayDeque<>();
    private double patience = FIRST_RESTART;
    private long deadEndsSinceRestart;

    GuessingSearch(Candidates candidates, Propagation propagation, Branching branching, SearchListener listener) {
        this.candidates = candidates;
        this.propagation = propagation;
        this.branching = branching;
        this.listener = listener;
    }

    @Override
    public Outcome run(long limit, Deadline deadline, Consumer<Grid> sink) {
        Tally tally = new Tally(limit, deadline, sink);
        listener.recorded();
        boolean consistent = propagation.start();
        while (!tally.stopped()) {
            int cell = consistent ? branching.choose(candidates) : Candidates.NONE;
            if (cell != Candidates.NONE) {
                guess(cell);
            } else {
                endBranch(consistent, tally);
                if (tally.stopped() || guesses.isEmpty()) {
                    break;
                }
                if (deadEndsSinceRestart > patience) {
                    restart();
                    consistent = true;
                    continue;
                }
                ruleOut(guesses.pop());
            }
            tally.node();
            consistent = propagation.resume();
        }
        return tally.outcome();
    }

    private void guess(int cell) {
        int digit = Digits.smallest(candidates.of(cell));
        guesses.push(new Guess(cell, digit, candidates.changes()));
        listener.placed(cell, digit);
        candidates.keep(cell, Digits.of(digit));
    }

    private void endBranch(boolean solved, Tally tally) {
        if (solved) {
            listener.solved();
            tally.solution(candidates::grid);
            patience = Double.POSITIVE_INFINITY;
        } else {
            tally.deadEnd();
            branching.blame(candidates.brokenRule());
            deadEndsSinceRestart++;
        }
    }

    private void ruleOut(Guess guess) {
        candidates.undoTo(guess.changes);
        listener.erased(guess.cell, guess.digit);
        candidates.keep(guess.cell, ~Digits.of(guess.digit));
        listener.ruledOut(guess.cell, guess.digit);
    }

    /** What was ruled out before the first guess on trial stays ruled out. */
    private void restart() {
        candidates.undoTo(guesses.getLast().changes);
        guesses.clear();
        listener.restarted();
        deadEndsSinceRestart = 0;
        patience *= RESTART_GROWTH;
    }
}
