package crosscheck.puzzles;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Turns a layout's houses and clues into rules, and refuses a clue that makes no sense on it. */
final class LayoutRules {
    /** About how many numbers it may take to build a layout's rules. A 64x64 board with every variant takes a million. */
    private static final int MAX_SIZE = 5_000_000;

    /** What a rule takes besides its cells and its table. */
    private static final int OVERHEAD = 20;

    private LayoutRules() {}

    static List<Rule> of(Layout layout) {
        int side = layout.side();
        List<Rule> all = new ArrayList<>();
        for (int row = 0; row < side; row++) {
            int first = row * side;
            all.add(Layout.house("row " + (row + 1), side, i -> first + i));
        }
        for (int column = 0; column < side; column++) {
            int first = column;
            all.add(Layout.house("column " + (column + 1), side, i -> first + i * side));
        }
        for (int region = 0; region < layout.regions().size(); region++) {
            all.add(new Rule.Differ(
                    (layout.box().isEmpty() ? "region " : "box ") + (region + 1),
                    layout.regions().get(region)));
        }
        for (Clue clue : layout.clues()) {
            requireCells(clue, layout);
        }
        long size = 0;
        Set<List<Long>> tables = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Clue clue : layout.clues()) {
            for (Rule rule : clue.rules(layout)) {
                size += OVERHEAD
                        + rule.cells().size()
                        + rule.match(
                                differ -> 0L,
                                sum -> 0L,
                                pair -> tables.add(pair.partners()) ? 4L * side : 0L,
                                automaton -> automaton.transitions().work());
                requireRoom(rule.label(), size);
                // A sum along a loop has no solution where its cells cancel out, but it is well formed.
                if (isImpossible(rule, side) && !(clue.mayRevisit() && rule instanceof Rule.Sum)) {
                    throw new BadInputException(rule.label() + " cannot hold with the digits 1 to " + side);
                }
                all.add(rule);
            }
        }
        return List.copyOf(all);
    }

    static void requireRoom(String label, long size) {
        if (size > MAX_SIZE) {
            throw new BadInputException("with " + label
                    + ", the rules are too large: a puzzle's tables and automata are limited to 5,000,000 entries");
        }
    }

    private static void requireCells(Clue clue, Layout layout) {
        BitSet seen = new BitSet();
        for (int cell : clue.cells()) {
            if (cell < 0 || cell >= layout.cellCount()) {
                throw new BadInputException("some " + clue.noun() + " has a cell off the board");
            }
            if (seen.get(cell) && !clue.mayRevisit()) {
                throw new BadInputException(layout.cellName(cell) + " is listed twice in " + clue.label(layout));
            }
            seen.set(cell);
        }
    }

    private static boolean isImpossible(Rule rule, int side) {
        return rule.match(
                differ -> differ.cells().size() > side,
                sum -> Math.max(sum.least(), sum.leastFrom(0, side)) > Math.min(sum.most(), sum.mostFrom(0, side)),
                pair -> pair.cells().get(0).equals(pair.cells().get(1))
                        || Collections.frequency(pair.partners(), 0L) == side,
                automaton -> automaton.transitions().isEmpty());
    }
}
