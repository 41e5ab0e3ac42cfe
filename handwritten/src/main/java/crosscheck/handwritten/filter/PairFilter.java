package crosscheck.handwritten.filter;

import crosscheck.puzzles.Rule;

/** A digit stays if the other cell has a partner for it. */
final class PairFilter implements Filter {
    private final long[] partners;

    PairFilter(Rule.Pair rule) {
        partners = rule.partners().stream().mapToLong(digits -> digits).toArray();
    }

    @Override
    public boolean narrow(long[] digits) {
        long firsts = 0;
        long seconds = 0;
        for (long rest = digits[0]; rest != 0; rest &= rest - 1) {
            long met = partners[Long.numberOfTrailingZeros(rest)] & digits[1];
            firsts |= met == 0 ? 0 : Long.lowestOneBit(rest);
            seconds |= met;
        }
        digits[0] = firsts;
        digits[1] = seconds;
        return firsts != 0;
    }
}
