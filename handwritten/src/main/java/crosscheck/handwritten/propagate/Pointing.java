package crosscheck.handwritten.propagate;

import crosscheck.puzzles.SearchListener.Inference;
import crosscheck.puzzles.implied.Peers;

/** If some cells need a digit, then any cell that is a peer of all their places for it loses that digit. */
final class Pointing {
    private final Candidates candidates;
    private final Peers peers;

    Pointing(Peers peers, Candidates candidates) {
        this.candidates = candidates;
        this.peers = peers;
    }

    void apply(int[] cells, long needed, int rule) {
        for (; needed != 0 && !candidates.isDeadEnd(); needed &= needed - 1) {
            int shift = Long.numberOfTrailingZeros(needed);
            for (int word = 0; word < peers.words(); word++) {
                long common = -1;
                long places = 0;
                for (int cell : cells) {
                    long isPlace = (candidates.of(cell) >>> shift) & 1;
                    common &= peers.word(cell, word) | (isPlace - 1);
                    places += isPlace;
                }
                if (places == 0) {
                    candidates.fail(rule);
                    return;
                }
                for (; common != 0; common &= common - 1) {
                    candidates.remove(
                            word * Long.SIZE + Long.numberOfTrailingZeros(common), 1L << shift, Inference.LOCKED, rule);
                }
            }
        }
    }
}
