package crosscheck.cp.logic;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A constant plus a multiple of each of some nodes of a {@link Circuit}. A truth value is a term that is 0 or 1. */
public record Term(SortedMap<Integer, Long> coefficients, long constant) implements Serializable {
    public static final Term FALSE = of(0);
    public static final Term TRUE = of(1);

    public static Term of(long constant) {
        return new Term(Collections.emptySortedMap(), constant);
    }

    static Term node(int node) {
        return new Term(new TreeMap<>(Map.of(node, 1L)), 0);
    }

    static Term sum(List<Term> terms) {
        SortedMap<Integer, Long> coefficients = new TreeMap<>();
        long constant = 0;
        for (Term term : terms) {
            term.coefficients.forEach((node, factor) -> coefficients.merge(node, factor, Math::addExact));
            constant = Math.addExact(constant, term.constant);
        }
        coefficients.values().removeIf(factor -> factor == 0);
        return new Term(coefficients, constant);
    }

    static Term weighted(List<Term> terms, IntToLongFunction weight) {
        return sum(IntStream.range(0, terms.size())
                .mapToObj(i -> terms.get(i).times(weight.applyAsLong(i)))
                .toList());
    }

    Term plus(long number) {
        return new Term(coefficients, Math.addExact(constant, number));
    }

    Term minus(Term other) {
        return sum(List.of(this, other.times(-1)));
    }

    Term times(long factor) {
        SortedMap<Integer, Long> scaled = new TreeMap<>(factor == 0 ? Map.of() : coefficients);
        scaled.replaceAll((node, before) -> Math.multiplyExact(before, factor));
        return new Term(scaled, Math.multiplyExact(constant, factor));
    }

    public Term not() {
        return times(-1).plus(1);
    }

    boolean isConstant() {
        return coefficients.isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Term term && constant == term.constant && coefficients.equals(term.coefficients);
    }

    /** A map's own hash adds up its entries, so that most terms of a model would share one. */
    @Override
    public int hashCode() {
        long hash = constant;
        for (Map.Entry<Integer, Long> entry : coefficients.entrySet()) {
            hash = (hash * 1_000_003 + entry.getKey()) * 31 + entry.getValue();
        }
        return Long.hashCode(hash);
    }
}
