package crosscheck.cp.logic;

import com.google.ortools.sat.ConstraintProto;
import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.CpSolverResponse;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.LinearArgumentProto;
import com.google.ortools.sat.LinearConstraintProto;
import com.google.ortools.sat.LinearExpressionProto;
import crosscheck.cp.cpsat.CpSat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** Asks CP-SAT whether some truth values of a circuit can all be true. */
final class Prover {
    /**
     * What it found. With no values and no proof, it gave up.
     *
     * @param values the value of any term, in a case where all are true
     */
    record Answer(boolean impossible, Optional<ToLongFunction<Term>> values) {}

    private static final double FIRST_TURN = 0.25;

    private final Circuit circuit;
    private final CpModelProto.Builder model = CpModelProto.newBuilder();
    private final Map<Integer, Integer> indexOfNode = new HashMap<>();

    private Prover(Circuit circuit) {
        this.circuit = circuit;
    }

    static Answer satisfy(Circuit circuit, List<Term> truths, Effort effort) {
        if (truths.contains(Term.FALSE)) {
            return new Answer(true, Optional.empty());
        }
        Prover prover = new Prover(circuit);
        for (Term truth : truths) {
            prover.addLinear(truth, List.of(new Range(1, 1)));
        }
        return prover.solve(effort);
    }

    private ConstraintProto.Builder addLinear(Term term, List<Range> allowed) {
        LinearExpressionProto sum = expression(term);
        ConstraintProto.Builder constraint = model.addConstraintsBuilder();
        LinearConstraintProto.Builder linear =
                constraint.getLinearBuilder().addAllVars(sum.getVarsList()).addAllCoeffs(sum.getCoeffsList());
        allowed.forEach(
                range -> linear.addDomain(range.low() - term.constant()).addDomain(range.high() - term.constant()));
        return constraint;
    }

    private LinearExpressionProto expression(Term term) {
        LinearExpressionProto.Builder sum = LinearExpressionProto.newBuilder().setOffset(term.constant());
        term.coefficients().forEach((node, factor) -> sum.addVars(index(node)).addCoeffs(factor));
        return sum.build();
    }

    /** CP-SAT's variable for a node. It is defined when it is first needed. */
    private int index(int node) {
        Integer known = indexOfNode.get(node);
        if (known != null) {
            return known;
        }
        int index = model.getVariablesCount();
        model.addVariablesBuilder()
                .addDomain(circuit.range(node).low())
                .addDomain(circuit.range(node).high());
        indexOfNode.put(node, index);
        if (circuit.node(node) instanceof Circuit.Test test) {
            addLinear(test.sum(), List.of(test.range())).addEnforcementLiteral(index);
            addLinear(test.sum(), circuit.range(test.sum()).without(List.of(test.range())))
                    .addEnforcementLiteral(-index - 1);
        } else if (circuit.node(node) instanceof Circuit.Product product) {
            LinearArgumentProto.Builder times = LinearArgumentProto.newBuilder()
                    .setTarget(expression(Term.node(node)))
                    .addExprs(expression(product.left()))
                    .addExprs(expression(product.right()));
            model.addConstraintsBuilder().setIntProd(times);
        }
        return index;
    }

    /** Counting arguments need the linear relaxation, which makes others much slower. So the two take ever longer turns. */
    private CpSolverResponse respond(Effort effort) {
        CpModelProto built = model.build();
        for (int turn = 0; ; turn++) {
            double work = Math.scalb(FIRST_TURN, turn / 2);
            boolean isLinear = turn % 2 == 1;
            CpSolverResponse response = new CpSat(List.of(
                            "symmetry_level=0",
                            "max_presolve_iterations=1",
                            "linearization_level=" + (isLinear ? 2 : 0),
                            "max_deterministic_time=" + work))
                    .solve(built, effort.deadline());
            if (response.getStatus() != CpSolverStatus.UNKNOWN
                    || (isLinear && work >= effort.work())
                    || effort.deadline().hasPassed()) {
                return response;
            }
        }
    }

    private Answer solve(Effort effort) {
        CpSolverResponse response = respond(effort);
        if (response.getStatus() != CpSolverStatus.OPTIMAL) {
            return new Answer(response.getStatus() == CpSolverStatus.INFEASIBLE, Optional.empty());
        }
        return new Answer(false, Optional.of(term -> {
            Map<Integer, Term> values = new HashMap<>();
            circuit.variables(List.of(term)).stream().forEach(variable -> {
                Integer index = indexOfNode.get(variable);
                values.put(
                        variable,
                        Term.of(index == null ? circuit.range(variable).low() : response.getSolution(index)));
            });
            return circuit.substitute(List.of(term), values).get(0).constant();
        }));
    }
}
