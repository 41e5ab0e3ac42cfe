package crosscheck.handwritten.learn;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * All clauses in one array. A clause is known by its place, where its size and its glue come before its literals.
 *
 * <p>A clause can force nothing while two of its literals are not false. So it is looked at only when one of its first two,
 * which are <b>watched</b>, becomes false, and then it looks for another to watch.
 */
final class ClauseStore {
    static final int NO_CONFLICT = -1;
    static final int SIZE = 0;

    /** For a learned clause, on how many levels its literals stood; or one of the three values below. */
    static final int GLUE = 1;

    static final int FIRST = 2;

    /** The glue of one of the puzzle's own clauses. */
    static final int GIVEN = 0;

    /** The glue of a group's clause, which needs no watching. */
    static final int COUNTED = -1;

    /** The glue of a clause that only explains one step, and is not watched. */
    static final int PASSING = Integer.MAX_VALUE;

    final Ints data = new Ints();
    private final Trail trail;

    /** For each literal, the clauses that watch it, each followed by another of its literals. If that is true, all is well. */
    private final int[][] watches;

    private final int[] watchSizes;

    ClauseStore(Trail trail) {
        this.trail = trail;
        watches = new int[trail.values.length][];
        Arrays.fill(watches, new int[0]);
        watchSizes = new int[watches.length];
    }

    /** Adds a clause, and returns its place. */
    int add(int[] literals, int size, int glue) {
        int clause = data.size;
        data.add(size);
        data.add(glue);

        for (int i = 0; i < size; i++) {
            data.add(literals[i]);
        }
        watch(clause);
        return clause;
    }

    private void watch(int clause) {
        if (data.at[clause + GLUE] != PASSING && data.at[clause + GLUE] != COUNTED) {
            watch(data.at[clause + FIRST], clause, data.at[clause + FIRST + 1]);
            watch(data.at[clause + FIRST + 1], clause, data.at[clause + FIRST]);
        }
    }

    private void watch(int literal, int clause, int other) {
        int size = watchSizes[literal];
        if (size == watches[literal].length) {
            watches[literal] = Arrays.copyOf(watches[literal], 2 * size + 8);
        }
        watches[literal][size] = clause;
        watches[literal][size + 1] = other;
        watchSizes[literal] = size + 2;
    }

    /** Sets what the clauses force now that this literal is false. Returns a clause that is all false, or {@link #NO_CONFLICT}. */
    int falsify(int literal) {
        return watchSizes[literal] == 0 ? NO_CONFLICT : visit(literal);
    }

    private int visit(int literal) {
        byte[] values = trail.values;
        int[] at = data.at;
        int[] watching = watches[literal];
        int size = watchSizes[literal];
        for (int i = 0; i < size; i += 2) {
            if (values[watching[i + 1]] > 0) {
                continue;
            }
            int clause = watching[i];
            int other = at[clause + FIRST] ^ at[clause + FIRST + 1] ^ literal;
            watching[i + 1] = other;
            if (values[other] > 0) {
                continue;
            }
            int end = clause + FIRST + at[clause + SIZE];
            int next = clause + FIRST + 2;
            while (next < end && values[at[next]] < 0) {
                next++;
            }
            if (next == end && values[other] < 0) {
                watchSizes[literal] = size;
                return clause;
            } else if (next == end) {
                trail.set(other, clause);
            } else if (values[at[next]] > 0) {
                watching[i + 1] = at[next];
            } else {
                at[clause + FIRST] = other;
                at[clause + FIRST + 1] = at[next];
                watch(at[next], clause, other);
                at[next] = literal;
                size -= 2;
                watching[i] = watching[size];
                watching[i + 1] = watching[size + 1];
                i -= 2;
            }
        }
        watchSizes[literal] = size;
        return NO_CONFLICT;
    }

    /** The place of each clause. */
    IntStream clauses() {
        return IntStream.iterate(0, clause -> clause < data.size, this::after);
    }

    /** The place of the clause after this one. */
    int after(int clause) {
        return clause + FIRST + data.at[clause + SIZE];
    }

    /** Keeps the clauses that pass the test, and those that are reasons on the trail. */
    void retain(IntPredicate wanted) {
        Map<Integer, Integer> reasons = new HashMap<>();
        for (int i = 0; i < trail.size; i++) {
            reasons.put(trail.reasonOf[Literals.variable(trail.literals[i])], 0);
        }
        Arrays.fill(watchSizes, 0);
        int size = 0;
        for (int clause = 0, next; clause < data.size; clause = next) {
            next = after(clause);
            if (reasons.replace(clause, size) != null || wanted.test(clause)) {
                System.arraycopy(data.at, clause, data.at, size, next - clause);
                watch(size);
                size += next - clause;
            }
        }
        data.size = size;
        for (int i = 0; i < trail.size; i++) {
            int variable = Literals.variable(trail.literals[i]);
            int reason = trail.reasonOf[variable];
            trail.reasonOf[variable] = reason < 0 ? reason : requireNonNull(reasons.get(reason));
        }
    }
}
