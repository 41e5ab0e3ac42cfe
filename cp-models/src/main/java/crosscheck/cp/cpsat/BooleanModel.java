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
import crosscheck.puzzles.implied.Clauses;
import crosscheck.puzzles.implied.Implied;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * The rules over one Boolean per candidate: "this cell holds this digit". It writes CP-SAT's protocol buffer, where a
 * variable is its index, because the Java wrappers make several native calls for each variable.
 */
final class BooleanModel implements Clauses {
    /** Stands for a digit that is no candidate. It has no variable. Its negation is {@code ~NEVER}, as for any literal. */
    private static final int NEVER = Integer.MAX_VALUE;

    private static final IntegerVariableProto BOOLEAN =
            IntegerVariableProto.newBuilder().addDomain(0).addDomain(1).build();
    private static final IntegerVariableProto TRUE =
            IntegerVariableProto.newBuilder().addDomain(1).addDomain(1).build();

    private final CpModelProto.Builder model = CpModelProto.newBuilder();

    private final long[] candidates;
    /** The variable of each cell's smallest candidate. Those of its other candidates follow it. */
    private final int[] firstVariable;

    BooleanModel(Layout layout, long[] candidates, Implied implied) {
        this.candidates = candidates;

        // Variables: one per candidate, of which each cell takes exactly one.
        firstVariable = new int[candidates.length];
        for (int cell = 0; cell < candidates.length; cell++) {
            addCell(cell);
        }

        // Constraints: one per digit of cells that differ, one per sum, and clauses for the rest.
        addRules(layout, implied);
    }

    private void addCell(int cell) {
        firstVariable[cell] = model.getVariablesCount();
        for (int i = 0; i < Long.bitCount(candidates[cell]); i++) {
            model.addVariables(Long.bitCount(candidates[cell]) == 1 ? TRUE : BOOLEAN);
        }
        exactlyOne(
                IntStream.range(firstVariable[cell], model.getVariablesCount()).toArray());
    }

    @Override
    public void exactlyOne(int... literals) {
        BoolArgumentProto.Builder choices = possible(literals);
        // Loading constraints is most of the time of an easy puzzle, and "exactly one of: true" says nothing.
        if (choices.getLiteralsCount() != 1
                || !model.getVariables(choices.getLiterals(0)).equals(TRUE)) {
            model.addConstraints(ConstraintProto.newBuilder().setExactlyOne(choices));
        }
    }

    @Override
    public void atMostOne(int... literals) {
        BoolArgumentProto.Builder choices = possible(literals);
        if (choices.getLiteralsCount() > 1) {
            model.addConstraints(ConstraintProto.newBuilder().setAtMostOne(choices));
        }
    }

    private static BoolArgumentProto.Builder possible(int[] literals) {
        BoolArgumentProto.Builder possible = BoolArgumentProto.newBuilder();
        for (int literal : literals) {
            if (literal != NEVER) {
                possible.addLiterals(literal);
            }
        }
        return possible;
    }

    @Override
    public void addSum(Rule.Sum sum) {
        LinearConstraintProto.Builder terms = LinearConstraintProto.newBuilder();
        for (int i = 0; i < sum.cells().size(); i++) {
            int cell = sum.cells().get(i);
            for (int digit : Digits.toArray(candidates[cell])) {
                terms.addVars(holds(cell, digit))
                        .addCoeffs((long) digit * sum.coefficients().get(i));
            }
        }
        model.addConstraints(ConstraintProto.newBuilder()
                .setLinear(terms.addDomain(sum.least()).addDomain(sum.most())));
    }

    @Override
    public int holds(int cell, int digit) {
        return Digits.contains(candidates[cell], digit)
                ? firstVariable[cell] + Long.bitCount(candidates[cell] & Digits.upTo(digit - 1))
                : NEVER;
    }

    @Override
    public int newVariable() {
        return model.addVariables(BOOLEAN).getVariablesCount() - 1;
    }

    @Override
    public int not(int literal) {
        return ~literal;
    }

    @Override
    public void clause(int... literals) {
        if (Arrays.stream(literals).noneMatch(literal -> literal == ~NEVER)) {
            model.addConstraints(ConstraintProto.newBuilder().setBoolOr(possible(literals)));
        }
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
