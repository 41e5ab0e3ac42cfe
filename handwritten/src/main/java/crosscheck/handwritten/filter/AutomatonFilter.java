package crosscheck.handwritten.filter;

import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Transitions;
import java.util.Arrays;

/**
 * A digit stays if it is on a way from the start to the accepting state. One pass forwards finds the states that can be
 * reached, and one backwards keeps those that lead on to the end.
 */
final class AutomatonFilter implements Filter {
    private final Transitions.Arc[][] arcs;
    private final boolean[] reached;
    private final boolean[] leadsToEnd;

    AutomatonFilter(Rule.Automaton rule) {
        arcs = new Transitions.Arc[rule.cells().size()][];
        Arrays.setAll(arcs, position -> rule.transitions().arcs(position).toArray(new Transitions.Arc[0]));
        reached = new boolean[rule.transitions().stateCount()];
        leadsToEnd = new boolean[reached.length];
    }

    @Override
    public boolean narrow(long[] digits) {
        Arrays.fill(reached, false);
        reached[Transitions.START] = true;
        for (int i = 0; i < arcs.length; i++) {
            for (Transitions.Arc arc : arcs[i]) {
                reached[arc.to()] |= reached[arc.from()] && (arc.digits() & digits[i]) != 0;
            }
        }
        Arrays.fill(leadsToEnd, false);
        leadsToEnd[leadsToEnd.length - 1] = true;
        for (int i = arcs.length - 1; i >= 0; i--) {
            long used = 0;
            for (Transitions.Arc arc : arcs[i]) {
                if (reached[arc.from()] && leadsToEnd[arc.to()] && (arc.digits() & digits[i]) != 0) {
                    leadsToEnd[arc.from()] = true;
                    used |= arc.digits();
                }
            }
            digits[i] &= used;
        }
        return leadsToEnd[Transitions.START];
    }
}
