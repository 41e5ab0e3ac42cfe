package crosscheck.compare.benchmark.store;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Answer;
import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Judge;
import crosscheck.compare.judge.Status;
import crosscheck.compare.worker.WorkerCost;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** One engine's results over the puzzles and rounds of a run, in a few bytes per solve. */
public final class Series {
    /** The puzzles that were answered in one round, those that time ran out on, and the times of both. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Round(BitSet answered, BitSet late, float[] nanos, float[] searchNanos) {}

    /** What is kept of a puzzle's tries as a sum. */
    @SuppressWarnings("ImmutableEnumChecker") // Its function has no state.
    public enum Counter {
        NODES(Cost::nodes),
        DEAD_ENDS(Cost::deadEnds),
        CPU_NANOS(Cost::cpuNanos);

        private final ToLongFunction<Cost> of;

        Counter(ToLongFunction<Cost> of) {
            this.of = of;
        }
    }

    private final String name;
    private final long timeoutNanos;
    private final Status[] statuses;
    private final int[] claims;
    private final List<Round> rounds = new ArrayList<>();
    private final Map<Counter, double[]> sums = new EnumMap<>(Counter.class);
    private final float[] peakBytes;
    private final List<WorkerCost> workers = new ArrayList<>();
    private final Map<Status, String> firstFaults = new EnumMap<>(Status.class);
    private boolean batchTimed;

    Series(String name, Manifest manifest) {
        this.name = name;
        timeoutNanos = manifest.settings().timeout().toNanos();
        statuses = new Status[manifest.puzzleCount()];
        Arrays.fill(statuses, Status.SKIPPED);

        claims = new int[statuses.length];
        Arrays.fill(claims, Judge.NO_CLAIM);
        Stream.of(Counter.values()).forEach(counter -> sums.put(counter, new double[statuses.length]));
        peakBytes = new float[statuses.length];
    }

    void add(int puzzle, int round, Answer answer) {
        if (round == rounds.size()) {
            rounds.add(new Round(new BitSet(), new BitSet(), new float[statuses.length], new float[statuses.length]));
        }
        if (answer.status() == Status.SKIPPED) {
            return;
        }
        if (answer.status() != Status.ANSWERED || statuses[puzzle] == Status.SKIPPED) {
            statuses[puzzle] = answer.status();
        }
        if (answer.status() != Status.ANSWERED) {
            firstFaults.putIfAbsent(answer.status(), answer.fault());
        }
        Cost cost = answer.cost();
        Round times = rounds.get(round);
        boolean isLate = answer.status() == Status.TIMEOUT;
        times.answered.set(puzzle, answer.status() == Status.ANSWERED);
        times.late.set(puzzle, isLate);
        times.nanos[puzzle] = isLate ? timeoutNanos : cost.nanos();
        times.searchNanos[puzzle] = isLate ? Math.max(0, timeoutNanos - cost.buildNanos()) : cost.searchNanos();
        batchTimed |= cost.batchMean();
        peakBytes[puzzle] = Math.max(peakBytes[puzzle], (float) cost.peakBytes());
        sums.forEach((counter, sum) -> {
            long count = counter.of.applyAsLong(cost);
            // To give up early must not save processor time.
            long unused = isLate && counter == Counter.CPU_NANOS ? Math.max(0, timeoutNanos - cost.nanos()) : 0;
            sum[puzzle] += count == Cost.UNCOUNTED ? Double.NaN : count + unused;
        });
        if (answer.status().isFault()) {
            claims[puzzle] = Judge.NO_CLAIM;
        } else if (answer.status() == Status.ANSWERED && answer.exhausted()) {
            claims[puzzle] = answer.solutions();
        }
    }

    void add(WorkerCost worker) {
        workers.add(worker);
    }

    public String name() {
        return name;
    }

    /** {@code ANSWERED} if it was so in every round run, {@code SKIPPED} before the first, and otherwise the latest failure. */
    public Status status(int puzzle) {
        return statuses[puzzle];
    }

    /** What went wrong the first time that it had this status. */
    public String firstFault(Status status) {
        return firstFaults.getOrDefault(status, "");
    }

    /** Whether the puzzle has a time: that of its answers, or the time limit as a lower bound. */
    public boolean isTimed(int puzzle) {
        return statuses[puzzle] == Status.ANSWERED || statuses[puzzle] == Status.TIMEOUT;
    }

    /** How many rounds have begun. */
    public int rounds() {
        return rounds.size();
    }

    public boolean isAnswered(int puzzle, int round) {
        return round < rounds.size() && rounds.get(round).answered.get(puzzle);
    }

    /** Whether time ran out. */
    public boolean isLate(int puzzle, int round) {
        return round < rounds.size() && rounds.get(round).late.get(puzzle);
    }

    /** How many of the rounds it answered the puzzle in. */
    public int answers(int puzzle) {
        int answers = 0;
        for (Round round : rounds) {
            answers += round.answered.get(puzzle) ? 1 : 0;
        }
        return answers;
    }

    /** The time of a try, or of its search alone. A time-out has the time limit, or what building left of that for the search. */
    public double nanos(int puzzle, int round, boolean searchOnly) {
        return (searchOnly ? rounds.get(round).searchNanos : rounds.get(round).nanos)[puzzle];
    }

    /** The sum over a puzzle's tries; NaN if one of them lacks it. */
    public double sum(Counter counter, int puzzle) {
        return requireNonNull(sums.get(counter))[puzzle];
    }

    /** The highest peak of the processes that were started for a puzzle, or 0 if it had none of its own. */
    public double peakBytes(int puzzle) {
        return peakBytes[puzzle];
    }

    /** The number of solutions that it has claimed and that nothing has refuted, or {@link Judge#NO_CLAIM}. */
    public int claim(int puzzle) {
        return claims[puzzle];
    }

    public long timeoutNanos() {
        return timeoutNanos;
    }

    public List<WorkerCost> workers() {
        return Collections.unmodifiableList(workers);
    }

    /** Whether its times are batch means, which say nothing of single puzzles. */
    public boolean isBatchTimed() {
        return batchTimed;
    }
}
