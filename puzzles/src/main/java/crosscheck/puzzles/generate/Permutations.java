package crosscheck.puzzles.generate;

import java.util.random.RandomGenerator;

/** Random orders of the numbers from 0. */
final class Permutations {
    private Permutations() {}

    static int[] random(int size, RandomGenerator random) {
        int[] order = new int[size];
        for (int i = 0; i < size; i++) {
            int j = random.nextInt(i + 1);
            order[i] = order[j];
            order[j] = i;
        }
        return order;
    }
}
