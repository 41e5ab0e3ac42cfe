package crosscheck.cp.cpsat;

import com.google.ortools.sat.BoolArgumentProto;
import com.google.ortools.sat.ConstraintProto;
import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.IntegerVariableProto;
import com.google.ortools.sat.LinearConstraintProto;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Rule;
import java.util.function.IntToLongFunction;

/**
 * The rules over one Boolean per candidate: "this cell holds this digit". It writes CP-SAT's protocol buffer, where a
 * variable is its index, because the Java wrappers make several native calls for each variable.
 */
final class BooleanModel {
    private static final IntegerVariableProto BOOLEAN =
            IntegerVariableProto.newBuilder().addDomain(0).addDomain(1).build();
    private static final IntegerVariableProto TRUE =
            IntegerVariableProto.newBuilder().addDomain(1).addDomain(1).build();

    private final CpModelProto.Builder model = CpModelProto.newBuilder();
    private final int side;
    private final long[] candidates;
    /** The variable of each cell's smallest candidate. Those of its other candidates follow it. */
    private final int[] firstVariable;

    BooleanModel(Layout layout, long[] candidates) {
        this.side = layout.side();
        this.candidates = candidates;

        // Variables: one per candidate, of which each cell takes exactly one.
        firstVariable = new int[candidates.length];
        for (int cell = 0; cell < candidates.length; cell++) {
            addCell(cell);
        }

        // Constraints: one per sum, and one per digit of any other rule.
        for (Rule rule : layout.rules()) {
            if (rule instanceof Rule.Sum sum) {
                addSum(sum);
            } else {
                addDiffer(rule);
            }
        }
    }

    private void addCell(int cell) {
        firstVariable[cell] = model.getVariablesCount();
        BoolArgumentProto.Builder digits = BoolArgumentProto.newBuilder();
        for (int digit : Digits.toArray(candidates[cell])) {
            model.addVariables(Long.bitCount(candidates[cell]) == 1 ? TRUE : BOOLEAN);
            digits.addLiterals(holds(cell, digit));
        }
        addExactlyOne(digits);
    }

    /** A house holds each digit exactly once, and a smaller set of cells at most once. */
    private void addDiffer(Rule rule) {
        for (int digit = 1; digit <= side; digit++) {
            BoolArgumentProto.Builder places = BoolArgumentProto.newBuilder();
            for (int cell : rule.cells()) {
                if (Digits.contains(candidates[cell], digit)) {
                    places.addLiterals(holds(cell, digit));
                }
            }
            if (rule.cells().size() == side) {
                addExactlyOne(places);
            } else if (places.getLiteralsCount() > 1) {
                model.addConstraints(ConstraintProto.newBuilder().setAtMostOne(places));
            }
        }
    }

    private void addExactlyOne(BoolArgumentProto.Builder choices) {
        // Loading constraints is most of the time of an easy puzzle, and "exactly one of: true" says nothing.
        if (choices.getLiteralsCount() != 1
                || !model.getVariables(choices.getLiterals(0)).equals(TRUE)) {
            model.addConstraints(ConstraintProto.newBuilder().setExactlyOne(choices));
        }
    }

    private void addSum(Rule.Sum sum) {
        LinearConstraintProto.Builder terms = LinearConstraintProto.newBuilder();
        for (int cell : sum.cells()) {
            for (int digit : Digits.toArray(candidates[cell])) {
                terms.addVars(holds(cell, digit)).addCoeffs(digit);
            }
        }
        model.addConstraints(ConstraintProto.newBuilder()
                .setLinear(terms.addDomain(sum.total()).addDomain(sum.total())));
    }

    /** The variable of one of the cell's candidates. */
    private int holds(int cell, int digit) {
        return firstVariable[cell] + Long.bitCount(candidates[cell] & Digits.upTo(digit - 1));
    }

    CpModelProto proto() {
        return model.build();
    }

    /** The grid that these values of the variables stand for. */
    Grid grid(IntToLongFunction values) {
        return Grid.of(candidates.length, cell -> {
            long digits = candidates[cell];
            while (values.applyAsLong(holds(cell, Digits.smallest(digits))) == 0) {
                digits &= digits - 1;
            }
            return Digits.smallest(digits);
        });
    }
}
