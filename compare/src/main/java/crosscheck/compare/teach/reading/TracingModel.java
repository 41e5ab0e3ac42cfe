package crosscheck.compare.teach.reading;

import crosscheck.compare.worker.Stacks;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.OptionalInt;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.constraints.nary.automata.FA.IAutomaton;
import org.chocosolver.solver.variables.IntVar;

/**
 * A Choco model that can be read afterwards. It notes the line that posts each constraint. A propagator works from what
 * its table or automaton held when it was made, but keeps the object, so each gets a copy that nobody can change.
 */
final class TracingModel extends Model {
    private final IdentityHashMap<Constraint, String> places = new IdentityHashMap<>();

    TracingModel() {
        super(SettingsBuilder.prod().build());
    }

    /** What users call one of its constraints. */
    String source(Constraint constraint) {
        return "the " + constraint.getName().toLowerCase(Locale.ROOT).replace("constraint", "") + " constraint"
                + places.getOrDefault(constraint, "");
    }

    @Override
    public void post(Constraint... constraints) {
        super.post(constraints);
        String place = Stacks.usersLine().map(line -> " at " + line).orElse("");
        Arrays.stream(constraints).forEach(constraint -> places.put(constraint, place));
    }

    @Override
    public Constraint table(IntVar[] variables, Tuples tuples, String algorithm) {
        int[][] rows = new int[tuples.nbTuples()][];
        Arrays.setAll(rows, row -> tuples.get(row).clone());
        OptionalInt star = tuples.allowUniversalValue() ? OptionalInt.of(tuples.getStarValue()) : OptionalInt.empty();
        return super.table(variables, new Tuples(rows, tuples.isFeasible(), star), algorithm);
    }

    @Override
    public Constraint regular(IntVar[] variables, IAutomaton automaton) {
        try {
            return super.regular(variables, automaton.clone());
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }
}
