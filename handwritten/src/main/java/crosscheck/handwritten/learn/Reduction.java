package crosscheck.handwritten.learn;

/**
 * Now and then deletes the worse half of the learned clauses, so that memory stays small and propagation quick. A clause on
 * few levels is the better one, and then a short one.
 */
final class Reduction {
    /** Filters add reasons even where there is no conflict, so this many more numbers call for a reduction too. */
    private static final int MOST_GROWTH = 4_000_000;

    private final ClauseStore store;
    private final int interval;
    private int reductions;
    private long due;
    private int sizeAfterLast;

    Reduction(ClauseStore store, int interval) {
        this.store = store;
        this.interval = interval;
        due = interval;
        sizeAfterLast = store.data.size;
    }

    /** The interval grows, so that a long search keeps more, and every search ends. */
    void runIfDue(long conflicts) {
        if (conflicts >= due || store.data.size - sizeAfterLast > MOST_GROWTH) {
            long[] costs = store.clauses()
                    .filter(this::isLearned)
                    .mapToLong(this::cost)
                    .sorted()
                    .toArray();
            long median = costs.length == 0 ? 0 : costs[costs.length / 2];
            store.retain(clause -> isLearned(clause) ? cost(clause) < median : glue(clause) != ClauseStore.PASSING);
            due = conflicts + (long) (interval * (1 + Math.sqrt(++reductions) / 8));
            sizeAfterLast = store.data.size;
        }
    }

    private int glue(int clause) {
        return store.data.at[clause + ClauseStore.GLUE];
    }

    private boolean isLearned(int clause) {
        return glue(clause) > ClauseStore.GIVEN && glue(clause) != ClauseStore.PASSING;
    }

    /** Among equals, the older costs more. */
    private long cost(int clause) {
        int size = store.data.at[clause + ClauseStore.SIZE];
        return ((Math.min(glue(clause), 0xffffL) << 16 | Math.min(size, 0xffff)) << 31) - clause;
    }
}
