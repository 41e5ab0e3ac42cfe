package crosscheck.compare.submission;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Tally;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Optional;

/** A user's method that fills in a board, as a {@link Solver}. As on LeetCode, each puzzle gets a new instance. */
public final class BoardMethod implements Solver {
    private final Form form;
    private final Class<?> type;
    private final Method method;

    BoardMethod(EntryPoint entry, ClassLoader loader) {
        form = entry.form();
        type = entry.type(loader);
        method = entry.method(loader);
        method.setAccessible(true);
    }

    /**
     * Calls the method. Its answer is the board that it returns, or else the one that it was given.
     *
     * @return empty if it says that there is no solution, by returning false, or null in place of a board
     * @throws Thrown if it throws
     */
    public Optional<Board> call(Board board) {
        try {
            Object solver = Modifier.isStatic(method.getModifiers()) ? null : Submission.instance(type);
            Object result = method.invoke(solver, (Object) board.rows());
            if (method.getReturnType() == board.rows().getClass()) {
                return Optional.ofNullable((Object[]) result).map(Board::new);
            }
            return result instanceof Boolean solved && !solved ? Optional.empty() : Optional.of(board);
        } catch (ReflectiveOperationException e) {
            throw Thrown.by(e);
        }
    }

    @Override
    public boolean supports(Layout layout) {
        return layout.equals(Board.LAYOUT);
    }

    /** A board that is left with a blank stands for "no solution". */
    @Override
    public Search prepare(Puzzle puzzle) {
        requireSupport(puzzle.layout());
        Board board = Board.of(form, puzzle.givens());
        return (limit, deadline, sink) -> {
            Tally tally = new Tally(limit, deadline, sink);
            call(board).map(Board::grid).filter(BoardMethod::isFull).ifPresent(grid -> tally.solution(() -> grid));
            return tally.outcome();
        };
    }

    /** Whether the grid has no blank. */
    public static boolean isFull(Grid grid) {
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            if (grid.digit(cell) == 0) {
                return false;
            }
        }
        return true;
    }
}
