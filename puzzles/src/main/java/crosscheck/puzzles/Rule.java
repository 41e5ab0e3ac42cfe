package crosscheck.puzzles;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What engines read. Every {@link Clue} comes down to these four kinds, so an engine knows no others. A rule's cells
 * are all different cells.
 *
 * <p>Whatever reads rules does so through {@link #match} or {@link #visit}, so that a fifth kind would not compile until
 * each reader took it.
 */
public sealed interface Rule {
    /** The rule's name for users, such as "row 3". The rules of one clue share it. */
    String label();

    List<Integer> cells();

    /** Whether the rule holds in a grid that has a digit in each of its cells. */
    boolean accepts(Grid grid);

    /** The result of the function for this rule's kind. */
    <T> T match(
            Function<Differ, T> differ, Function<Sum, T> sum, Function<Pair, T> pair, Function<Automaton, T> automaton);

    /** Runs the action for this rule's kind. */
    default void visit(Consumer<Differ> differ, Consumer<Sum> sum, Consumer<Pair> pair, Consumer<Automaton> automaton) {
        this.<Runnable>match(
                        rule -> () -> differ.accept(rule),
                        rule -> () -> sum.accept(rule),
                        rule -> () -> pair.accept(rule),
                        rule -> () -> automaton.accept(rule))
                .run();
    }

    /** No two of the cells hold the same digit. */
    record Differ(String label, List<Integer> cells) implements Rule {
        public Differ {
            cells = List.copyOf(cells);
        }

        @Override
        public boolean accepts(Grid grid) {
            return cells.stream().map(grid::digit).distinct().count() == cells.size();
        }

        @Override
        public <T> T match(
                Function<Differ, T> differ,
                Function<Sum, T> sum,
                Function<Pair, T> pair,
                Function<Automaton, T> automaton) {
            return differ.apply(this);
        }
    }

    /** The cells' digits, each times its coefficient, add up to at least {@code least} and at most {@code most}. */
    record Sum(String label, List<Integer> cells, List<Integer> coefficients, int least, int most) implements Rule {
        public Sum {
            cells = List.copyOf(cells);
            coefficients = List.copyOf(coefficients);
        }

        /** The digits add up to the total. */
        public Sum(String label, List<Integer> cells, int total) {
            this(label, cells, Collections.nCopies(cells.size(), 1), total, total);
        }

        /** The digits of the left cells add up to as much as those of the right. A cell counts each time it is listed. */
        public static Sum balanced(String label, List<Integer> left, List<Integer> right) {
            Map<Integer, Integer> terms = new LinkedHashMap<>();
            left.forEach(cell -> terms.merge(cell, 1, Integer::sum));
            right.forEach(cell -> terms.merge(cell, -1, Integer::sum));
            terms.values().removeIf(coefficient -> coefficient == 0);
            return new Sum(label, List.copyOf(terms.keySet()), List.copyOf(terms.values()), 0, 0);
        }

        /** Whether it only says that the digits add up to a {@link #total}, as a cage does. */
        public boolean isPlain() {
            boolean isPlain = least == most;
            for (int i = 0; i < coefficients.size(); i++) {
                isPlain &= coefficients.get(i) == 1;
            }
            return isPlain;
        }

        /** What the digits of a {@linkplain #isPlain plain} sum add up to. */
        public int total() {
            if (!isPlain()) {
                throw new IllegalStateException(label + " has coefficients or bounds, and no plain total");
            }
            return least;
        }

        /** The coefficients, as libraries take them. */
        public int[] coefficientArray() {
            return coefficients.stream().mapToInt(coefficient -> coefficient).toArray();
        }

        /** The least that the terms from this position on can add, on a board of this side. */
        public int leastFrom(int position, int side) {
            return coefficients.stream()
                    .skip(position)
                    .mapToInt(c -> Math.min(c, c * side))
                    .sum();
        }

        /** The most that the terms from this position on can add, on a board of this side. */
        public int mostFrom(int position, int side) {
            return coefficients.stream()
                    .skip(position)
                    .mapToInt(c -> Math.max(c, c * side))
                    .sum();
        }

        /** The same rule as an automaton, whose state is the sum so far. */
        public Automaton asAutomaton(int side) {
            int[] leastLeft = IntStream.rangeClosed(1, cells.size())
                    .map(i -> leastFrom(i, side))
                    .toArray();
            int[] mostLeft = IntStream.rangeClosed(1, cells.size())
                    .map(i -> mostFrom(i, side))
                    .toArray();
            return Automaton.of(
                    label,
                    cells,
                    side,
                    0,
                    (before, i, digit) -> Optional.of(before + coefficients.get(i) * digit)
                            .filter(sum -> sum + leastLeft[i] <= most && sum + mostLeft[i] >= least),
                    sum -> true);
        }

        @Override
        public boolean accepts(Grid grid) {
            int sum = IntStream.range(0, cells.size())
                    .map(i -> coefficients.get(i) * grid.digit(cells.get(i)))
                    .sum();
            return least <= sum && sum <= most;
        }

        @Override
        public <T> T match(
                Function<Differ, T> differ,
                Function<Sum, T> sum,
                Function<Pair, T> pair,
                Function<Automaton, T> automaton) {
            return sum.apply(this);
        }
    }

    /**
     * Two cells hold one of some pairs of digits.
     *
     * @param partners for each digit of the first cell, from 1, the set of {@link Digits} that the second may then hold
     */
    record Pair(String label, List<Integer> cells, List<Long> partners) implements Rule {
        /** Says whether two cells may hold these digits. */
        public interface Test {
            boolean allows(int first, int second);
        }

        public Pair {
            cells = List.copyOf(cells);
            partners = List.copyOf(partners);
        }

        /** A rule with this test for each of these pairs of cells. */
        public static List<Rule> each(String label, List<List<Integer>> pairs, int side, Test test) {
            List<Long> partners = List.copyOf(IntStream.rangeClosed(1, side)
                    .mapToObj(first -> Digits.where(side, second -> test.allows(first, second)))
                    .toList());
            return pairs.stream()
                    .<Rule>map(pair -> new Pair(label, pair, partners))
                    .toList();
        }

        public boolean allows(int first, int second) {
            return Digits.contains(partners.get(first - 1), second);
        }

        /** The same rule with its cells the other way round. */
        public Pair reversed() {
            return (Pair)
                    each(label, List.of(List.of(cells.get(1), cells.get(0))), partners.size(), (a, b) -> allows(b, a))
                            .get(0);
        }

        /** The pairs of digits that are allowed, as libraries take them. */
        public int[][] table() {
            return IntStream.rangeClosed(1, partners.size())
                    .boxed()
                    .flatMap(first -> Arrays.stream(Digits.toArray(partners.get(first - 1)))
                            .mapToObj(second -> new int[] {first, second}))
                    .toArray(int[][]::new);
        }

        @Override
        public boolean accepts(Grid grid) {
            return allows(grid.digit(cells.get(0)), grid.digit(cells.get(1)));
        }

        @Override
        public <T> T match(
                Function<Differ, T> differ,
                Function<Sum, T> sum,
                Function<Pair, T> pair,
                Function<Automaton, T> automaton) {
            return pair.apply(this);
        }
    }

    /** The cells' digits, in order, lead from the start state to the accepting one. */
    record Automaton(String label, List<Integer> cells, Transitions transitions) implements Rule {
        public Automaton {
            cells = List.copyOf(cells);
        }

        /** The automaton that remembers an {@code S} of the digits so far. Equal values are one state. */
        public static <S> Automaton of(
                String label, List<Integer> cells, int side, S start, Transitions.Step<S> step, Predicate<S> accepts) {
            return new Automaton(label, cells, Transitions.unrolled(label, cells.size(), side, start, step, accepts));
        }

        @Override
        public boolean accepts(Grid grid) {
            int state = Transitions.START;
            for (int i = 0; i < cells.size() && state != Transitions.NONE; i++) {
                state = transitions.next(state, grid.digit(cells.get(i)));
            }
            return state != Transitions.NONE;
        }

        @Override
        public <T> T match(
                Function<Differ, T> differ,
                Function<Sum, T> sum,
                Function<Pair, T> pair,
                Function<Automaton, T> automaton) {
            return automaton.apply(this);
        }
    }
}
