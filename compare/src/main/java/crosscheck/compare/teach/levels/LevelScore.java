package crosscheck.compare.teach.levels;

import crosscheck.cp.choco.Level;
import crosscheck.cp.choco.Propagation;
import crosscheck.puzzles.Puzzle;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one level of propagation achieves on a set of puzzles, with no search. */
public final class LevelScore {
    private final Level level;
    private @Nullable Propagation propagation;
    private long solved;
    private long refuted;
    private long openCandidates;

    public LevelScore(Level level) {
        this.level = level;
    }

    /** The candidates of the cells that are not yet fixed. */
    public static int openCandidates(Puzzle puzzle) {
        return Arrays.stream(puzzle.candidates())
                .mapToInt(Long::bitCount)
                .filter(count -> count > 1)
                .sum();
    }

    public void add(Puzzle puzzle) {
        if (propagation == null || !propagation.layout().equals(puzzle.layout())) {
            propagation = level.propagation(puzzle.layout());
        }
        Optional<Puzzle> left = propagation.narrow(puzzle);
        if (left.isEmpty()) {
            refuted++;
            return;
        }
        int open = openCandidates(left.get());
        openCandidates += open;
        solved += open == 0 ? 1 : 0;
    }

    public Level level() {
        return level;
    }

    /** The puzzles in which it fixed every cell. */
    public long solved() {
        return solved;
    }

    /** The puzzles that it showed to have no solution. */
    public long refuted() {
        return refuted;
    }

    /** The candidates that it left in open cells, over all puzzles. */
    public long openCandidates() {
        return openCandidates;
    }
}
