package crosscheck.handwritten.propagate;

import crosscheck.handwritten.RuleIndex;
import crosscheck.puzzles.SearchListener.Inference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * If a rule needs a digit, and all its places for it lie among cells that differ by another rule, then the rest of
 * that other rule loses the digit. A set of a rule's cells is a {@code long} with a bit per position in the rule.
 */
final class LockedCandidates {
    /** Two or more cells that a rule shares with another, by their positions in each. */
    private record Overlap(long ours, int other, long theirs) {}

    private final RuleIndex index;
    private final Candidates candidates;
    /** Found on first use, since most puzzles that people set never get past the singles. */
    private final Overlap[] @Nullable [] overlapsOf;
    /** While overlaps are sought, the positions shared with each other rule; otherwise all zero. */
    private final long[] shared;

    LockedCandidates(RuleIndex index, Candidates candidates) {
        this.index = index;
        this.candidates = candidates;
        overlapsOf = new Overlap[index.ruleCount()][];
        shared = new long[index.ruleCount()];
    }

    void apply(int rule, long needed) {
        int[] cells = index.cellsOf(rule);
        long open = 0;
        for (int i = 0; i < cells.length; i++) {
            long digits = candidates.of(cells[i]);
            long ifFixed = Candidates.maskIfSingle(digits);
            open |= (1L << i) & ~ifFixed;
            needed &= ~(digits & ifFixed);
        }
        if (needed == 0) {
            return;
        }
        for (Overlap overlap : overlaps(rule)) {
            if (Candidates.isSingle(open & overlap.ours)) {
                continue;
            }
            long locked = needed & ~union(cells, open & ~overlap.ours);
            if (locked != 0) {
                int[] others = index.cellsOf(overlap.other);
                for (int i = 0; i < others.length; i++) {
                    if ((overlap.theirs & (1L << i)) == 0) {
                        candidates.remove(others[i], locked, Inference.LOCKED, rule);
                    }
                }
            }
        }
    }

    private long union(int[] cells, long positions) {
        long digits = 0;
        for (; positions != 0; positions &= positions - 1) {
            digits |= candidates.of(cells[Long.numberOfTrailingZeros(positions)]);
        }
        return digits;
    }

    private Overlap[] overlaps(int rule) {
        Overlap[] overlaps = overlapsOf[rule];
        if (overlaps == null) {
            overlaps = findOverlaps(rule);
            overlapsOf[rule] = overlaps;
        }
        return overlaps;
    }

    private Overlap[] findOverlaps(int rule) {
        int[] cells = index.cellsOf(rule);
        for (int i = 0; i < cells.length; i++) {
            for (int other : index.differsOf(cells[i])) {
                shared[other] |= 1L << i;
            }
        }
        List<Overlap> overlaps = new ArrayList<>();
        for (int cell : cells) {
            for (int other : index.differsOf(cell)) {
                long ours = shared[other];
                shared[other] = 0;
                if (!Candidates.isSingle(ours) && Long.bitCount(ours) < index.cellsOf(other).length) {
                    overlaps.add(new Overlap(ours, other, positionsIn(index.cellsOf(other), cells, ours)));
                }
            }
        }
        return overlaps.toArray(new Overlap[0]);
    }

    /** The positions in {@code others} of the chosen {@code cells}. */
    private static long positionsIn(int[] others, int[] cells, long chosen) {
        long positions = 0;
        for (; chosen != 0; chosen &= chosen - 1) {
            int cell = cells[Long.numberOfTrailingZeros(chosen)];
            int position = 0;
            while (others[position] != cell) {
                position++;
            }
            positions |= 1L << position;
        }
        return positions;
    }
}
