package crosscheck.puzzles;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The smallest deterministic automaton for some words of one length. Each state belongs to one position in the word.
 * States are numbered in order of position, from {@link #START} to the one {@linkplain #accepting accepting} state, and
 * each lies on a way from the first to the last, unless there is no such way at all.
 */
public final class Transitions {
    public static final int START = 0;
    public static final int NONE = -1;

    /** What a clue remembers after the digit at this position, from 0; empty if the digit breaks the clue. */
    public interface Step<S> {
        Optional<S> after(S state, int position, int digit);
    }

    /** A state, the one that it leads to, and the set of {@link Digits} that lead there. */
    public record Arc(int from, int to, long digits) {}

    private final int side;

    /** The first state of each position, then the accepting state, and then the number of states. */
    private final int[] firstState;

    /** At {@code state * side + digit - 1}, the next state or {@link #NONE}. */
    private final int[] next;

    /** States times digits, before states were merged. */
    private final long work;

    private Transitions(int side, int[] firstState, int[] next, long work) {
        this.work = work;
        this.side = side;
        this.firstState = firstState;
        this.next = next;
    }

    /** Follows every digit from every state that can be reached, and then merges the states that have one future. */
    static <S> Transitions unrolled(String label, int length, int side, S start, Step<S> step, Predicate<S> accepts) {
        List<int[]> layers = new ArrayList<>();
        List<S> states = List.of(start);
        long size = 0;
        for (int position = 0; position < length; position++) {
            int[] layer = new int[states.size() * side];
            size += layer.length;
            Map<S, Integer> reached = new LinkedHashMap<>();
            for (int i = 0; i < layer.length; i++) {
                Optional<S> after = step.after(states.get(i / side), position, i % side + 1);
                layer[i] = after.isEmpty() ? NONE : number(after.get(), reached);
                LayoutRules.requireRoom(label, size + (long) reached.size() * side);
            }
            layers.add(layer);
            states = List.copyOf(reached.keySet());
        }
        return merged(
                side,
                layers,
                states.stream()
                        .mapToInt(state -> accepts.test(state) ? 0 : NONE)
                        .toArray());
    }

    /** Works back from the end. Two states are one if each digit takes them to the same merged state. */
    private static Transitions merged(int side, List<int[]> layers, int[] lastNames) {
        Deque<Set<IntBuffer>> rowsByPosition = new ArrayDeque<>();
        int[] names = lastNames;
        for (int position = layers.size() - 1; position >= 0; position--) {
            int[] layer = layers.get(position);
            int[] later = names;
            Map<IntBuffer, Integer> rows = new LinkedHashMap<>();
            names = new int[layer.length / side];
            for (int state = 0; state < names.length; state++) {
                boolean leadsOn = false;
                for (int i = state * side; i < (state + 1) * side; i++) {
                    layer[i] = layer[i] == NONE ? NONE : later[layer[i]];
                    leadsOn |= layer[i] != NONE;
                }
                names[state] =
                        leadsOn || position == 0 ? number(IntBuffer.wrap(layer, state * side, side), rows) : NONE;
            }
            rowsByPosition.push(rows.keySet());
        }
        int[] firstState = new int[layers.size() + 2];
        IntStream.Builder next = IntStream.builder();
        int position = 0;
        for (Set<IntBuffer> rows : rowsByPosition) {
            int following = firstState[position] + rows.size();
            firstState[++position] = following;
            for (IntBuffer row : rows) {
                IntStream.range(row.position(), row.limit())
                        .map(row::get)
                        .forEach(to -> next.add(to == NONE ? NONE : following + to));
            }
        }
        firstState[position + 1] = firstState[position] + 1;
        return new Transitions(
                side,
                firstState,
                next.build().toArray(),
                layers.stream().mapToLong(layer -> layer.length).sum());
    }

    private static <T> int number(T value, Map<T, Integer> numbers) {
        return numbers.computeIfAbsent(value, first -> numbers.size());
    }

    public int stateCount() {
        return firstState[firstState.length - 1];
    }

    public int accepting() {
        return stateCount() - 1;
    }

    /** The first of the states that read the digit at this position. At the word's length, it is the accepting one. */
    public int firstState(int position) {
        return firstState[position];
    }

    /** The state after this digit, or {@link #NONE}. */
    public int next(int state, int digit) {
        return state == accepting() ? NONE : next[state * side + digit - 1];
    }

    /** The arcs that read the digit at this position, in order of their states. */
    public List<Arc> arcs(int position) {
        List<Arc> arcs = new ArrayList<>();
        for (int from = firstState[position]; from < firstState[position + 1]; from++) {
            Map<Integer, Long> digitsByTarget = new TreeMap<>();
            for (int digit = 1; digit <= side; digit++) {
                digitsByTarget.merge(next(from, digit), Digits.of(digit), (a, b) -> a | b);
            }
            digitsByTarget.remove(NONE);
            for (Map.Entry<Integer, Long> target : digitsByTarget.entrySet()) {
                arcs.add(new Arc(from, target.getKey(), target.getValue()));
            }
        }
        return arcs;
    }

    /** Whether it accepts no word. */
    public boolean isEmpty() {
        return arcs(0).isEmpty();
    }

    long work() {
        return work;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Transitions that && side == that.side && Arrays.equals(next, that.next));
    }

    @Override
    public int hashCode() {
        return next.length;
    }

    @Override
    public String toString() {
        return Arrays.toString(next);
    }
}
