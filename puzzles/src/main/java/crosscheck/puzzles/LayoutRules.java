package crosscheck.puzzles;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Turns a layout's houses and clues into rules, and refuses a clue that makes no sense on it. */
final class LayoutRules {
    /** A 64x64 board with every variant has 30,000. */
    private static final int MAX_RULES = 200_000;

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
        long transitions = 0;
        for (Clue clue : layout.clues()) {
            for (Rule rule : clue.rules(layout)) {
                transitions += rule instanceof Rule.Automaton automaton
                        ? automaton.transitions().size()
                        : 0;
                Transitions.requireRoom(rule.label(), transitions);
                if (isImpossible(rule, side)) {
                    throw new BadInputException(rule.label() + " cannot hold with the digits 1 to " + side);
                }
                all.add(rule);
            }
            if (all.size() > MAX_RULES) {
                throw new BadInputException("with " + clue.label(layout) + ", the clues make more than 200,000 rules");
            }
        }
        return List.copyOf(all);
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
