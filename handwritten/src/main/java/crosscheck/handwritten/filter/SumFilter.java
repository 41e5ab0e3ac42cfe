package crosscheck.handwritten.filter;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Rule;

/** Reasons from bounds: a term can rise above its least only as far as the sum of all the least terms leaves room. */
final class SumFilter implements Filter {
    private final int[] coefficients;
    private final int least;
    private final int most;

    SumFilter(Rule.Sum rule) {
        coefficients = rule.coefficientArray();
        least = rule.least();
        most = rule.most();
    }

    @Override
    public boolean narrow(long[] digits) {
        int roomToRise = most;
        int roomToFall = -least;
        for (int i = 0; i < coefficients.length; i++) {
            int low = coefficients[i] * Digits.smallest(digits[i]);
            int high = coefficients[i] * Digits.largest(digits[i]);
            roomToRise -= Math.min(low, high);
            roomToFall += Math.max(low, high);
        }
        boolean holds = roomToRise >= 0 && roomToFall >= 0;
        for (int i = 0; i < coefficients.length && holds; i++) {
            int up = steps(coefficients[i] > 0 ? roomToRise : roomToFall, coefficients[i]);
            int down = steps(coefficients[i] > 0 ? roomToFall : roomToRise, coefficients[i]);
            digits[i] &=
                    Digits.upTo(Digits.smallest(digits[i]) + up) & ~Digits.upTo(Digits.largest(digits[i]) - down - 1);
            holds = digits[i] != 0;
        }
        return holds;
    }

    /** How many digits a cell can move within this room. Dividing is slow, and seldom needed. */
    private static int steps(int room, int coefficient) {
        return Math.abs(coefficient) == 1 ? room : room / Math.abs(coefficient);
    }
}
