package crosscheck.compare.teach.levels;

import crosscheck.compare.teach.reading.ChocoModel;
import crosscheck.compare.teach.reading.ModelSubject;
import crosscheck.compare.teach.reading.ModelWorker;
import crosscheck.compare.worker.Job;
import crosscheck.cp.choco.Level;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;

/** What one level of propagation, or a student's model, achieves on a set of puzzles with no search. */
public final class LevelScore {
    /** The name of a student's model among the levels. */
    public static final String MODEL = "model";

    private static final int REFUTED = -1;
    private static final Duration EACH_PUZZLE = Duration.ofMillis(100);
    private static final Duration START = Duration.ofSeconds(10);

    /** Propagates puzzles in JSON with a student's model. */
    private record Propagate(ModelSubject subject, List<String> puzzles) implements Job<int[]> {
        @Override
        public int[] run() {
            return results(puzzles.stream().map(PuzzleJson::read).toList(), ((ChocoModel) subject.model())::narrow);
        }
    }

    private final String name;

    /** For each of some puzzles, the candidates that are left in open cells, or {@link #REFUTED}. */
    private final Function<List<Puzzle>, int[]> propagation;

    private int[] latest = {};
    private long solved;
    private long refuted;
    private long openCandidates;

    public LevelScore(Level level) {
        Function<Puzzle, Optional<Puzzle>> narrowing = level.narrowing();
        name = level.toString();
        propagation = puzzles -> results(puzzles, narrowing);
    }

    /** The score of a Choco model. */
    public LevelScore(ModelSubject subject, ModelWorker worker) {
        name = MODEL;
        propagation = puzzles -> Uncheck.get(() -> worker.perform(
                new Propagate(subject, puzzles.stream().map(PuzzleJson::write).toList()),
                START.plus(EACH_PUZZLE.multipliedBy(puzzles.size()))));
    }

    private static int[] results(List<Puzzle> puzzles, Function<Puzzle, Optional<Puzzle>> narrowing) {
        return puzzles.stream()
                .mapToInt(puzzle ->
                        narrowing.apply(puzzle).map(LevelScore::openCandidates).orElse(REFUTED))
                .toArray();
    }

    /** The candidates of the cells that are not yet fixed. */
    public static int openCandidates(Puzzle puzzle) {
        return Arrays.stream(puzzle.candidates())
                .mapToInt(Long::bitCount)
                .filter(count -> count > 1)
                .sum();
    }

    public void add(List<Puzzle> batch) {
        latest = propagation.apply(batch);
        for (int open : latest) {
            refuted += open == REFUTED ? 1 : 0;
            solved += open == 0 ? 1 : 0;
            openCandidates += Math.max(0, open);
        }
    }

    /** Whether it fixed every cell of this puzzle of the latest batch. */
    public boolean solves(int index) {
        return latest[index] == 0;
    }

    public String name() {
        return name;
    }

    /** The puzzles in which it fixed every cell. */
    public long solved() {
        return solved;
    }

    /** The puzzles that it showed to have no solution. */
    public long refuted() {
        return refuted;
    }

    /** The candidates that it left in open cells, over all puzzles. */
    public long openCandidates() {
        return openCandidates;
    }
}
