package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.Solver;
import org.jspecify.annotations.Nullable;

/** The {@code propagate} engine: singles, locked candidates and cage combinations before every guess. */
public final class PropagateSolver implements Solver {
    private final SearchListener listener;
    private @Nullable Model model;

    /** All that depends on the layout alone. It is kept for the next puzzle. */
    private record Model(Layout layout, RuleIndex index, Candidates candidates, Propagation propagation) {}

    public PropagateSolver() {
        this(SearchListener.NONE);
    }

    public PropagateSolver(SearchListener listener) {
        this.listener = listener;
    }

    @Override
    public boolean supports(Layout layout) {
        return true;
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        Layout layout = puzzle.layout();
        if (model == null || !model.layout.equals(layout)) {
            RuleIndex index = new RuleIndex(ImpliedSums.addedTo(layout.rules(), layout.side()), layout.cellCount());
            Candidates candidates = new Candidates(index, listener);
            model = new Model(layout, index, candidates, new Propagation(index, layout.side(), candidates));
        }
        if (!model.candidates.load(puzzle)) {
            return Search.NO_SOLUTION;
        }
        return new GuessingSearch(model.candidates, model.propagation, new Branching(model.index), listener);
    }
}
