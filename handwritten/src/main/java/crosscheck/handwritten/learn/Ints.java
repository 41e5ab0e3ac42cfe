package crosscheck.handwritten.learn;

import java.util.Arrays;

/** A list of numbers that grows. Hot loops read its array directly. */
final class Ints {
    int[] at = new int[4];
    int size;

    void add(int value) {
        if (size == at.length) {
            at = Arrays.copyOf(at, 2 * size);
        }
        at[size++] = value;
    }

    int[] toArray() {
        return Arrays.copyOf(at, size);
    }
}
