package crosscheck.cp.logic;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Integer variables, and what is computed from them. All logic is one kind of test, whether a sum lies in a range: "or" is a
 * sum of truth values that is at least 1. A test is folded where the ranges of its nodes decide it, and is otherwise made
 * once, in one form. So two models that state a rule in the same way have the very same term for it.
 */
public final class Circuit implements Serializable {
    sealed interface Node extends Serializable {}

    record Variable(String name) implements Node {}

    /** It is 1 if the sum, which has no constant, lies in the range, and otherwise 0. */
    record Test(Term sum, Range range) implements Node {}

    record Product(Term left, Term right) implements Node {}

    private final List<Node> nodes = new ArrayList<>();
    private final List<Range> ranges = new ArrayList<>();
    private final List<BitSet> variables = new ArrayList<>();
    private final Map<Node, Term> made = new HashMap<>();

    Term variable(String name, Range range) {
        BitSet itself = new BitSet();
        itself.set(nodes.size());
        return add(new Variable(name), range, itself);
    }

    private Term add(Node node, Range range, BitSet dependsOn) {
        nodes.add(node);
        ranges.add(range);
        variables.add(dependsOn);
        return Term.node(nodes.size() - 1);
    }

    /** Whether the term is from {@code low} to {@code high}. */
    Term within(Term term, long low, long high) {
        Range possible = range(term);
        long from = Math.max(low, possible.low());
        long to = Math.min(high, possible.high());
        if (from > to) {
            return Term.FALSE;
        }
        if (to == possible.high()) {
            boolean isNormal = term.isConstant() || firstCoefficient(term) > 0;
            if (from == possible.low() || isNormal) {
                return within(term, possible.low(), from - 1).not();
            }
        }
        if (firstCoefficient(term) < 0) {
            return within(term.times(-1), -to, -from);
        }
        int first = term.coefficients().firstKey();
        if (term.coefficients().size() == 1 && range(first).equals(Range.TRUTH)) {
            return from == possible.low() ? Term.node(first).not() : Term.FALSE;
        }
        long shift = term.constant();
        Test test = new Test(term.plus(-shift), new Range(from - shift, to - shift));
        return made.computeIfAbsent(test, key -> add(key, Range.TRUTH, variables(List.of(term))));
    }

    private static long firstCoefficient(Term term) {
        return term.coefficients().values().iterator().next();
    }

    Term product(Term left, Term right) {
        if (left.isConstant() || right.isConstant()) {
            return left.isConstant() ? right.times(left.constant()) : left.times(right.constant());
        }
        Range a = range(left);
        Range b = range(right);
        Range corners = Range.around(
                Math.multiplyExact(a.low(), b.low()), Math.multiplyExact(a.low(), b.high()),
                Math.multiplyExact(a.high(), b.low()), Math.multiplyExact(a.high(), b.high()));
        return made.computeIfAbsent(
                new Product(left, right), key -> add(key, corners, variables(List.of(left, right))));
    }

    Term equal(Term left, Term right) {
        return within(left.minus(right), 0, 0);
    }

    Term is(Term term, long value) {
        return within(term, value, value);
    }

    Term atMost(Term left, Term right) {
        return within(left.minus(right), Long.MIN_VALUE, 0);
    }

    public Term any(List<Term> truths) {
        return is(Term.sum(truths.stream().distinct().toList()), 0).not();
    }

    Term all(List<Term> truths) {
        return any(truths.stream().map(Term::not).toList()).not();
    }

    Term implies(Term condition, Term consequence) {
        return any(List.of(condition.not(), consequence));
    }

    /** Whether the term lies in one of these ranges, which are in order. */
    Term in(Term term, List<Range> allowed) {
        List<Range> outside = range(term).without(allowed);
        List<Range> inside = range(term).without(outside);
        boolean byOutside = outside.size() < inside.size();
        Term some = any((byOutside ? outside : inside)
                .stream().map(part -> within(term, part.low(), part.high())).toList());
        return byOutside ? some.not() : some;
    }

    Term in(Term term, LongStream values) {
        return in(
                term, values.sorted().mapToObj(value -> new Range(value, value)).toList());
    }

    /** The terms with these variables replaced, and folded again. */
    List<Term> substitute(List<Term> terms, Map<Integer, Term> replacements) {
        Map<Integer, Term> known = new HashMap<>();
        return terms.stream().map(term -> substitute(term, replacements, known)).toList();
    }

    private Term substitute(Term term, Map<Integer, Term> replacements, Map<Integer, Term> known) {
        List<Term> parts = new ArrayList<>(List.of(Term.of(term.constant())));
        term.coefficients().forEach((node, factor) -> {
            Term now = known.get(node);
            if (now == null) {
                now = node(node) instanceof Test test
                        ? within(substitute(test.sum, replacements, known), test.range.low(), test.range.high())
                        : node(node) instanceof Product product
                                ? product(
                                        substitute(product.left, replacements, known),
                                        substitute(product.right, replacements, known))
                                : replacements.getOrDefault(node, Term.node(node));
                known.put(node, now);
            }
            parts.add(now.times(factor));
        });
        return Term.sum(parts);
    }

    Node node(int node) {
        return nodes.get(node);
    }

    Range range(int node) {
        return ranges.get(node);
    }

    Range range(Term term) {
        long low = term.constant();
        long high = low;
        for (Map.Entry<Integer, Long> entry : term.coefficients().entrySet()) {
            long one =
                    Math.multiplyExact(entry.getValue(), range(entry.getKey()).low());
            long other =
                    Math.multiplyExact(entry.getValue(), range(entry.getKey()).high());
            low = Math.addExact(low, Math.min(one, other));
            high = Math.addExact(high, Math.max(one, other));
        }
        return new Range(low, high);
    }

    /** The variables that these terms depend on. */
    BitSet variables(List<Term> terms) {
        BitSet all = new BitSet();
        terms.forEach(term -> term.coefficients().keySet().forEach(node -> all.or(variables.get(node))));
        return all;
    }
}
