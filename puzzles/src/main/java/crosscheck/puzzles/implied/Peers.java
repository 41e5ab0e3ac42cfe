package crosscheck.puzzles.implied;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Which cells of a layout must differ, by any of its rules. */
public final class Peers {
    private final int words;

    /** For each cell, a bit for each of its peers, in so many words. */
    private final long[] bits;

    public Peers(Layout layout) {
        words = (layout.cellCount() + Long.SIZE - 1) / Long.SIZE;
        bits = new long[layout.cellCount() * words];
        long[] members = new long[words];
        for (Rule rule : layout.rules()) {
            if (rule instanceof Rule.Differ || (rule instanceof Rule.Pair pair && excludesEqualDigits(pair))) {
                addGroup(rule.cells(), members);
            }
        }
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            bits[cell * words + cell / Long.SIZE] &= ~(1L << (cell % Long.SIZE));
        }
    }

    private void addGroup(List<Integer> cells, long[] members) {
        Arrays.fill(members, 0);
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            members[cell / Long.SIZE] |= 1L << (cell % Long.SIZE);
        }
        for (int i = 0; i < cells.size(); i++) {
            int first = cells.get(i) * words;
            for (int word = 0; word < words; word++) {
                bits[first + word] |= members[word];
            }
        }
    }

    private static boolean excludesEqualDigits(Rule.Pair pair) {
        return Digits.where(pair.partners().size(), digit -> pair.allows(digit, digit)) == 0;
    }

    public int words() {
        return words;
    }

    /** The cell's peers among the 64 cells from {@code 64 * word} on, as bits. */
    public long word(int cell, int word) {
        return bits[cell * words + word];
    }

    private boolean differ(int a, int b) {
        return ((word(a, b / Long.SIZE) >>> (b % Long.SIZE)) & 1) != 0;
    }

    public boolean allDiffer(List<Integer> cells) {
        for (int i = 1; i < cells.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (!differ(cells.get(i), cells.get(j))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The cells parted into groups whose cells all differ. It takes the largest group that it finds, again and again. */
    public List<List<Integer>> groups(List<Integer> cells) {

        List<List<Integer>> groups = new ArrayList<>();
        List<Integer> left = new ArrayList<>(cells);
        while (!left.isEmpty()) {
            List<Integer> largest = List.of();
            for (int seed = 0; seed < Math.min(left.size(), Layout.MAX_SIDE) && largest.size() < left.size(); seed++) {
                List<Integer> group = new ArrayList<>();
                for (int i = 0; i < left.size(); i++) {
                    int cell = left.get((seed + i) % left.size());
                    if (group.stream().allMatch(member -> differ(cell, member))) {
                        group.add(cell);
                    }
                }
                largest = group.size() > largest.size() ? group : largest;
            }
            groups.add(largest);
            left.removeAll(largest);
        }
        return groups;
    }
}
