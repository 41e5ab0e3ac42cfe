package crosscheck.compare.benchmark.store;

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

/** One engine's results over the puzzles and rounds of a run, in a few bytes per solve. */
public final class Series {
    /** Means over the answered solves of some puzzles. Counters that the engine lacks are NaN. */
    public record Effort(double buildNanos, double searchNanos, double nodes, double deadEnds) {}

    /** The puzzles that were answered in one round, those that time ran out on, and the times of the answers. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Round(BitSet answered, BitSet late, float[] nanos, float[] searchNanos) {}

    private final String name;
    private final long timeoutNanos;
    private final Status[] statuses;
    private final int[] claims;
    private final List<Round> rounds = new ArrayList<>();
    private final double[] nodes;
    private final double[] deadEnds;
    private final List<WorkerCost> workers = new ArrayList<>();
    private final Map<Status, String> firstFaults = new EnumMap<>(Status.class);
    private boolean batchTimed;
    private long longestLateBuildNanos;

    Series(String name, Manifest manifest) {
        this.name = name;
        timeoutNanos = manifest.settings().timeout().toNanos();
        statuses = new Status[manifest.puzzleCount()];
        Arrays.fill(statuses, Status.SKIPPED);

        claims = new int[statuses.length];
        Arrays.fill(claims, Judge.NO_CLAIM);
        nodes = new double[statuses.length];
        deadEnds = new double[statuses.length];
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
        times.nanos[puzzle] = cost.nanos();
        times.searchNanos[puzzle] = cost.searchNanos();
        longestLateBuildNanos = Math.max(longestLateBuildNanos, isLate ? cost.buildNanos() : 0);
        batchTimed |= cost.batchMean();
        if (answer.status() == Status.ANSWERED) {
            nodes[puzzle] += cost.nodes() == Cost.UNCOUNTED ? Double.NaN : cost.nodes();
            deadEnds[puzzle] += cost.deadEnds() == Cost.UNCOUNTED ? Double.NaN : cost.deadEnds();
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

    /** The time of an answer, or of its search alone; for a time-out, {@link #lateNanos}. */
    public double nanos(int puzzle, int round, boolean searchOnly) {
        return isLate(puzzle, round)
                ? lateNanos(searchOnly)
                : (searchOnly ? rounds.get(round).searchNanos : rounds.get(round).nanos)[puzzle];
    }

    /** The least that any of its time-outs is known to take: the time limit, or what building left of that for the search. */
    public double lateNanos(boolean searchOnly) {
        return Math.max(0, timeoutNanos - (searchOnly ? longestLateBuildNanos : 0));
    }

    /** The number of solutions that it has claimed and that nothing has refuted, or {@link Judge#NO_CLAIM}. */
    public int claim(int puzzle) {
        return claims[puzzle];
    }

    public long timeoutNanos() {
        return timeoutNanos;
    }

    public Effort effort(int[] puzzles) {
        long solves = 0;
        double build = 0;
        double search = 0;
        for (int puzzle : puzzles) {
            for (Round round : rounds) {
                if (round.answered.get(puzzle)) {
                    solves++;
                    build += round.nanos[puzzle] - round.searchNanos[puzzle];
                    search += round.searchNanos[puzzle];
                }
            }
        }
        double allNodes =
                Arrays.stream(puzzles).mapToDouble(puzzle -> nodes[puzzle]).sum();
        double allDeadEnds =
                Arrays.stream(puzzles).mapToDouble(puzzle -> deadEnds[puzzle]).sum();
        return new Effort(build / solves, search / solves, allNodes / solves, allDeadEnds / solves);
    }

    public List<WorkerCost> workers() {
        return Collections.unmodifiableList(workers);
    }

    /** Whether its times are batch means, which say nothing of single puzzles. */
    public boolean isBatchTimed() {
        return batchTimed;
    }
}
