package crosscheck.handwritten.propagate;

import crosscheck.puzzles.Rule;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The "rule of 45": a house has a known total, so what its whole cages leave of it has a known total too. */
final class ImpliedSums {
    private ImpliedSums() {}

    /** The rules, followed by a sum for the rest of each house that contains a sum. */
    static List<Rule> addedTo(List<Rule> rules, int side) {
        List<Rule.Sum> sums = new ArrayList<>();
        for (Rule rule : rules) {
            if (rule instanceof Rule.Sum sum && sum.isPlain()) {
                sums.add(sum);
            }
        }
        if (sums.isEmpty()) {
            return rules;
        }
        List<Rule> all = new ArrayList<>(rules);
        for (Rule rule : rules) {
            if (rule instanceof Rule.Differ && rule.cells().size() == side) {
                Rule.Sum rest = rest(rule, sums);
                if (!rest.cells().isEmpty() && rest.cells().size() < side) {
                    all.add(rest);
                }
            }
        }
        return all;
    }

    private static Rule.Sum rest(Rule house, List<Rule.Sum> sums) {
        int side = house.cells().size();
        int total = side * (side + 1) / 2;
        BitSet rest = new BitSet(side * side);
        house.cells().forEach(rest::set);
        for (Rule.Sum sum : sums) {
            if (containsAll(rest, sum.cells())) {
                sum.cells().forEach(rest::clear);
                total -= sum.total();
            }
        }
        List<Integer> cells = new ArrayList<>(house.cells());
        cells.removeIf(cell -> !rest.get(cell));
        return new Rule.Sum(house.label() + " less its whole cages", cells, total);
    }

    private static boolean containsAll(BitSet set, List<Integer> cells) {
        for (int i = 0; i < cells.size(); i++) {
            if (!set.get(cells.get(i))) {
                return false;
            }
        }
        return true;
    }
}
