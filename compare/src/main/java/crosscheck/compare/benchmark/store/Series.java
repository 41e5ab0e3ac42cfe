package crosscheck.compare.benchmark.store;

import crosscheck.compare.judge.Answer;
import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Judge;
import crosscheck.compare.judge.Status;
import crosscheck.compare.runner.WorkerCost;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One engine's results over the puzzles and rounds of a run, in a few bytes per solve. */
public final class Series {
    /** Totals over the answered solves of one input. Counters that the engine lacks are NaN. */
    public static final class Effort {
        public long solves;
        public double buildNanos;
        public double searchNanos;
        public double nodes;
        public double deadEnds;

        public void add(Effort other) {
            solves += other.solves;
            buildNanos += other.buildNanos;
            searchNanos += other.searchNanos;
            nodes += other.nodes;
            deadEnds += other.deadEnds;
        }
    }

    private final String name;
    private final long timeoutNanos;
    private final Status[] statuses;
    private final int[] claims;
    private final int[] roundsTried;
    private final List<float[]> nanosByRound = new ArrayList<>();
    private final Effort[] efforts;
    private final List<WorkerCost> workers = new ArrayList<>();
    private final Map<Status, String> firstFaults = new EnumMap<>(Status.class);
    private boolean batchTimed;

    Series(String name, Manifest manifest) {
        this.name = name;
        timeoutNanos = manifest.settings().timeout().toNanos();
        statuses = new Status[manifest.puzzleCount()];
        Arrays.fill(statuses, Status.SKIPPED);
        roundsTried = new int[statuses.length];
        claims = new int[statuses.length];
        Arrays.fill(claims, Judge.NO_CLAIM);
        efforts = new Effort[manifest.inputs().size()];
        Arrays.setAll(efforts, input -> new Effort());
    }

    void add(int input, int puzzle, int round, Answer answer) {
        if (round == nanosByRound.size()) {
            nanosByRound.add(new float[statuses.length]);
        }
        if (answer.status() == Status.SKIPPED) {
            return;
        }
        statuses[puzzle] = answer.status();
        roundsTried[puzzle]++;
        if (answer.status() != Status.ANSWERED) {
            firstFaults.putIfAbsent(answer.status(), answer.fault());
        }
        Cost cost = answer.cost();
        nanosByRound.get(round)[puzzle] = statuses[puzzle] == Status.TIMEOUT ? timeoutNanos : cost.nanos();
        batchTimed |= cost.batchMean();
        if (answer.status() == Status.ANSWERED) {
            Effort effort = efforts[input];
            effort.solves++;
            effort.buildNanos += cost.buildNanos();
            effort.searchNanos += cost.searchNanos();
            effort.nodes += cost.nodes() == Cost.UNCOUNTED ? Double.NaN : cost.nodes();
            effort.deadEnds += cost.deadEnds() == Cost.UNCOUNTED ? Double.NaN : cost.deadEnds();
        }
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

    /** {@code ANSWERED} if it was so in every round run, {@code SKIPPED} before the first, and otherwise the failure. */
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

    /** It is not tried again after a failure. */
    public int roundsTried(int puzzle) {
        return roundsTried[puzzle];
    }

    /** The time in a round that it tried. For a time-out, it is the time limit. */
    public double nanos(int puzzle, int round) {
        return nanosByRound.get(round)[puzzle];
    }

    /** The mean time over the rounds that it tried, for a puzzle that {@link #isTimed}. */
    public double meanNanos(int puzzle) {
        double total = 0;
        for (int round = 0; round < roundsTried[puzzle]; round++) {
            total += nanos(puzzle, round);
        }
        return total / roundsTried[puzzle];
    }

    /** The number of solutions that it has claimed and that nothing has refuted, or {@link Judge#NO_CLAIM}. */
    public int claim(int puzzle) {
        return claims[puzzle];
    }

    public long timeoutNanos() {
        return timeoutNanos;
    }

    public Effort effort(int input) {
        return efforts[input];
    }

    public List<WorkerCost> workers() {
        return Collections.unmodifiableList(workers);
    }

    /** Whether its times are batch means, which say nothing of single puzzles. */
    public boolean isBatchTimed() {
        return batchTimed;
    }
}
