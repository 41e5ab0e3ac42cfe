package crosscheck.puzzles;

import crosscheck.puzzles.Outcome.Stop;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The bookkeeping of one {@link Search}: it feeds the sink, counts, and knows when to stop and why. */
public final class Tally {
    /** Reading the clock costs more than a node of a plain search. */
    private static final int NODES_PER_CLOCK_READING = 64;

    private final long limit;
    private final Deadline deadline;
    private final Consumer<Grid> sink;
    private Stop stop = Stop.EXHAUSTED;
    private long solutions;
    private long nodes;
    private long deadEnds;

    public Tally(long limit, Deadline deadline, Consumer<Grid> sink) {
        if (limit < 1) {
            throw new IllegalArgumentException("the solution limit must be at least 1, not " + limit);
        }
        this.limit = limit;
        this.deadline = deadline;
        this.sink = sink;
    }

    /** Whether the limit or the deadline has ended the search. */
    public boolean stopped() {
        return stop != Stop.EXHAUSTED;
    }

    /** Reports a solution, which is built only if the sink wants it. After the stop, it is ignored. */
    public void solution(Supplier<Grid> solution) {
        if (stopped()) {
            return;
        }
        if (sink != Search.DISCARD) {
            sink.accept(solution.get());
        }
        if (++solutions == limit) {
            stop = Stop.LIMIT_REACHED;
        }
    }

    /** Counts a choice, and now and then looks at the clock. */
    public void node() {
        if (++nodes % NODES_PER_CLOCK_READING == 0 && deadline.hasPassed(nodes)) {
            outOfTime();
        }
    }

    public void deadEnd() {
        deadEnds++;
    }

    /** Adds the counters of a library that does its own search. */
    public void add(long nodes, long deadEnds) {
        this.nodes += nodes;
        this.deadEnds += deadEnds;
    }

    /** Records that the search was cut short, unless it had reached its limit by then. */
    public void outOfTime() {
        if (!stopped()) {
            stop = Stop.OUT_OF_TIME;
        }
    }

    public Outcome outcome() {
        return new Outcome(stop, solutions, nodes, deadEnds);
    }
}
