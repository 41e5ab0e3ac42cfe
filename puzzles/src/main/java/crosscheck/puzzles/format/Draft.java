package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A puzzle, and what has so far been found to belong to it. It has a board, a fault or both. */
final class Draft {
    final Origin origin;

    @Nullable
    Board board;

    String fault = "";
    Cells solution = Cells.NONE;
    Cells regions = Cells.NONE;

    Draft(Origin origin) {
        this.origin = origin;
    }

    /** The first fault is the one that is reported. */
    void refuse(String cause) {
        fault = fault.isEmpty() ? cause : fault;
    }

    /** Whether it has blanks and no solution, and these cells have all of its givens. */
    boolean isCompletedBy(Cells cells) {
        return board != null && solution.count() == 0 && !board.isFull() && cells.keeps(board.cells());
    }

    /** Whether it is a full board that solves this puzzle. With only a few givens, that may be chance. */
    boolean completes(Board puzzle) {
        return board != null
                && board.isFull()
                && !puzzle.isFull()
                && puzzle.cells()
                                .symbols()
                                .chars()
                                .filter(c -> !Cells.isBlank((char) c))
                                .count()
                        >= puzzle.side()
                && board.cells().keeps(puzzle.cells());
    }

    Entry.Valid read(Notation notation) {
        Board found = board;
        if (found == null || !fault.isEmpty()) {
            throw new BadInputException(fault);
        }
        Layout plain = regions.count() > 0
                ? Layout.jigsaw(found.side(), regions.symbols().chars().toArray())
                : found.box().map(Layout::boxes).orElseGet(() -> notation.layout(found.side()));
        Layout layout = plain.with(notation.options().variants().orElse(Set.of()), List.of());
        Entry.Valid entry = notation.read(origin, layout, found.cells(), solution);
        if (found.candidates().isEmpty()) {
            return entry;
        }
        long[] candidates = found.candidates().stream().mapToLong(set -> set).toArray();
        return new Entry.Valid(
                origin, Puzzle.ofCandidates(layout, candidates), entry.alphabet(), entry.storedSolution());
    }
}
